"""The runtime of new models: an ONNX graph, in int8 or float32, run by ONNX Runtime on the CPU."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from rasa_starspace.encoders.architecture import Architecture
from rasa_starspace.encoders.encoder import Pooling
from rasa_starspace.encoders.quantization import dequantize, quantize
from rasa_starspace.encoders.runtime import Network
from rasa_starspace.encoders.tokenizer import Pieces
from rasa_starspace.encoders.weights import Weights
from rasa_starspace.extras import require


@dataclass
class OnnxGraph:
    definition: np.ndarray  # A serialized ModelProto.
    weights: Weights

    @classmethod
    def build(
        cls, config: str, weights: Weights, pooling: Pooling | None, precision: str
    ) -> "OnnxGraph":
        from rasa_starspace.encoders.onnx_builder import GraphBuilder  # Serving needs no onnx.

        stored = quantize(weights) if precision == "int8" else weights
        builder = GraphBuilder(Architecture.of(config), stored)
        definition = builder.sentence_encoder(pooling) if pooling else builder.cross_encoder()
        used = {name: np.ascontiguousarray(array) for name, array in builder.used.items()}
        return cls(np.frombuffer(definition, np.uint8), used)

    def run(self, pieces: Pieces) -> list[np.ndarray]:
        inputs = {"ids": pieces.ids, "segments": pieces.segments}
        return self._session.run(None, {name: np.array(x, np.int64) for name, x in inputs.items()})

    def copy_into(self, network: Network) -> None:
        weights = dequantize(self.weights)
        for name, variable in network.named_variables().items():
            if name in weights:
                variable.assign(weights[name])

    def digest(self) -> str:
        digest = hashlib.sha256(self.definition.tobytes())
        for weight in self.weights.values():
            digest.update(weight.data)
        return digest.hexdigest()

    @cached_property
    def _session(self) -> Any:
        require("transformers", "onnxruntime")
        import onnxruntime

        options = onnxruntime.SessionOptions()
        # More threads gain little on one message, and spin afterwards. Texts share the cores.
        options.intra_op_num_threads = 1
        # Without VNNI, x86 sums products of uint8 and int8 in 16 bits, which overflow. On such a
        # CPU this makes the weights uint8 too, so that every CPU computes the same integers.
        options.add_session_config_entry("session.x64quantprecision", "1")
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(x) for x in self.weights.values()]
        options.add_external_initializers(list(self.weights), values)
        session = onnxruntime.InferenceSession(
            self.definition.tobytes(), options, providers=["CPUExecutionProvider"]
        )
        session.weights = values  # They must outlive it.
        return session
