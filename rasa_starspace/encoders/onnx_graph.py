"""A transformer as an ONNX graph, which ONNX Runtime runs on the CPU."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from rasa_starspace.encoders.architecture import Architecture
from rasa_starspace.encoders.tokenizer import Pieces
from rasa_starspace.encoders.weights import Weights, quantize
from rasa_starspace.extras import require


@dataclass
class OnnxGraph:
    definition: np.ndarray  # These are the bytes of a ModelProto.
    weights: Weights

    @classmethod
    def build(cls, config: str, weights: Weights, precision: str, *, is_pair: bool) -> "OnnxGraph":
        from rasa_starspace.encoders.onnx_builder import GraphBuilder  # Serving needs no onnx.

        stored = quantize(weights) if precision == "int8" else weights
        builder = GraphBuilder(Architecture.of(config), stored)
        definition = builder.cross_encoder() if is_pair else builder.encoder()
        used = {name: np.ascontiguousarray(array) for name, array in builder.used.items()}
        return cls(np.frombuffer(definition, np.uint8), used)

    def run(self, pieces: Pieces) -> list[np.ndarray]:
        """The outputs for one sequence. In a batch, int8 would round a text by its neighbours."""
        inputs = {"ids": pieces.ids, "segments": pieces.segments}
        return self.session.run(None, {name: np.array(x, np.int64) for name, x in inputs.items()})

    def digest(self) -> str:
        digest = hashlib.sha256(self.definition.tobytes())
        for weight in self.weights.values():
            digest.update(weight.data)
        return digest.hexdigest()

    @cached_property
    def session(self) -> Any:
        # A second thread saves little and takes a core from other messages: docs/benchmarks.md.
        return self.open(threads=1)

    def open(self, threads: int) -> Any:
        require("transformers", "onnxruntime")
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Without VNNI, x86 sums products of uint8 and int8 in 16 bits, which overflow. On such a
        # CPU this makes the weights uint8 too, so that x86 CPUs compute the same integers.
        options.add_session_config_entry("session.x64quantprecision", "1")
        options.log_severity_level = 4  # An error is raised too, and needs no second telling.
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(x) for x in self.weights.values()]
        options.add_external_initializers(list(self.weights), values)
        session = onnxruntime.InferenceSession(
            self.definition.tobytes(), options, providers=["CPUExecutionProvider"]
        )
        session.weights = values  # The weights must live as long as the session.
        return session
