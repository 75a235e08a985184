"""A traced network and its weights. Loading one builds no model and traces nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import tensorflow as tf

from rasa_starspace.storage import stored

TOKENS = tf.TensorSpec([None, None], tf.int32)


@stored
@dataclass
class Graph:
    definition: np.ndarray  # A serialized GraphDef.
    inputs: list[str]  # The network's arguments, then one for each weight.
    outputs: list[str]
    weights: list[np.ndarray]  # In half precision, which halves the archive.

    @classmethod
    def of(cls, network: Callable[..., Any], arguments: int) -> "Graph":
        """Each of the `network`'s arguments is a matrix of (texts, tokens)."""
        function, variables = _trace(network, arguments)
        return cls(
            np.frombuffer(function.graph.as_graph_def().SerializeToString(), np.uint8),
            [tensor.name for tensor in function.inputs],
            [tensor.name for tensor in function.outputs],
            [variable.numpy().astype(np.float16) for variable in variables],
        )

    def copy_into(self, network: Callable[..., Any]) -> None:
        """Give these weights to a new `network` of the same build."""
        _, variables = _trace(network, self._arguments)
        for variable, weight in zip(variables, self.weights, strict=True):
            variable.assign(weight.astype(np.float32))

    def run(self, *arguments: np.ndarray) -> list[np.ndarray]:
        return [output.numpy() for output in self._function(*map(tf.constant, arguments))]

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

        return tf.compat.v1.wrap_function(connect, [TOKENS] * self._arguments)


def _trace(network: Callable[..., Any], arguments: int) -> tuple[Any, list[tf.Variable]]:
    """The traced function, and the variables that it reads, in the order of its inputs."""
    function = tf.function(network, autograph=False).get_concrete_function(*[TOKENS] * arguments)
    # A variable that is mirrored over several devices is read from the first.
    copies = (getattr(variable, "values", [variable]) for variable in function.variables)
    by_handle = {id(first.handle): first for first, *_ in copies}
    return function, [by_handle[id(handle)] for handle in function.captured_inputs]
