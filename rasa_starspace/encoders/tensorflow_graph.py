"""The runtime of format 1 models: a traced TensorFlow graph."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import tensorflow as tf

from rasa_starspace.encoders.runtime import Network
from rasa_starspace.encoders.tokenizer import Pieces, Tokens

MATRIX = tf.TensorSpec([None, None], tf.int32)


@dataclass
class TensorFlowGraph:
    definition: np.ndarray  # A serialized GraphDef.
    inputs: list[str]  # One for each leading field of Tokens that it takes, then each weight.
    outputs: list[str]
    weights: list[np.ndarray]  # In half precision.

    def run(self, pieces: Pieces) -> list[np.ndarray]:
        tokens = Tokens(pieces.ids, [1] * len(pieces.ids), pieces.segments)
        outputs = self._function(*(tf.constant([row]) for row in tokens[: self._arguments]))
        return [output.numpy()[0] for output in outputs]

    def copy_into(self, network: Network) -> None:
        for variable, weight in zip(_variables_read(network), self.weights, strict=True):
            variable.assign(weight.astype(np.float32))

    def digest(self) -> str:
        digest = hashlib.sha256()
        for weight in self.weights:
            digest.update(weight.tobytes())
        return digest.hexdigest()

    @property
    def _arguments(self) -> int:
        return len(self.inputs) - len(self.weights)

    @cached_property
    def _variables(self) -> list[tf.Variable]:
        return [tf.Variable(weight.astype(np.float32)) for weight in self.weights]

    @cached_property
    def _function(self) -> Any:
        graph = tf.compat.v1.GraphDef.FromString(self.definition.tobytes())
        variables = self._variables

        def connect(*arguments: tf.Tensor) -> list[tf.Tensor]:
            tensors = [*arguments, *(tf.identity(variable.handle) for variable in variables)]
            inputs = dict(zip(self.inputs, tensors, strict=True))
            return tf.graph_util.import_graph_def(graph, inputs, self.outputs)

        return tf.compat.v1.wrap_function(connect, [MATRIX] * self._arguments)


def _variables_read(network: Network) -> list[tf.Variable]:
    """In the order in which a trace of the network takes them."""
    traced = tf.function(lambda tokens: network(tokens), autograph=False)
    function = traced.get_concrete_function(Tokens(MATRIX, MATRIX, MATRIX))
    # A variable that is mirrored over several devices is read from the first.
    copies = (getattr(variable, "values", [variable]) for variable in function.variables)
    by_handle = {id(first.handle): first for first, *_ in copies}
    return [by_handle[id(handle)] for handle in function.captured_inputs]
