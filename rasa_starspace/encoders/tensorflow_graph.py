"""A runtime: a traced TensorFlow graph. Loading one builds no model and traces nothing."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import tensorflow as tf

from rasa_starspace.encoders.runtime import Network
from rasa_starspace.encoders.tokenizer import Tokens

MATRIX = tf.TensorSpec([None, None], tf.int32)


@dataclass
class TensorFlowGraph:
    definition: np.ndarray  # A serialized GraphDef.
    inputs: list[str]  # One for each leading field of Tokens that it takes, then each weight.
    outputs: list[str]
    weights: list[np.ndarray]  # In half precision, which halves the archive.

    @classmethod
    def export(cls, network: Network) -> "TensorFlowGraph":
        function, variables = _trace(network)
        return cls(
            np.frombuffer(function.graph.as_graph_def().SerializeToString(), np.uint8),
            [tensor.name for tensor in function.inputs],
            [tensor.name for tensor in function.outputs],
            [variable.numpy().astype(np.float16) for variable in variables],
        )

    def run(self, tokens: Tokens) -> list[np.ndarray]:
        outputs = self._function(*map(tf.constant, tokens[: self._arguments]))
        return [output.numpy() for output in outputs]

    def copy_into(self, network: Network) -> None:
        for variable, weight in zip(_trace(network)[1], self.weights, strict=True):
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


def _trace(network: Network) -> tuple[Any, list[tf.Variable]]:
    """The traced function, and the variables that it reads, in the order of its inputs."""
    traced = tf.function(lambda tokens: network(tokens), autograph=False)
    function = traced.get_concrete_function(Tokens(MATRIX, MATRIX, MATRIX))
    # A variable that is mirrored over several devices is read from the first.
    copies = (getattr(variable, "values", [variable]) for variable in function.variables)
    by_handle = {id(first.handle): first for first, *_ in copies}
    return function, [by_handle[id(handle)] for handle in function.captured_inputs]
