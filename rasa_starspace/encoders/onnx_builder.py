"""Write a transformer's ONNX graph, for one sequence. It takes no tracing and no conversion.

The graph's inputs are `ids` and `segments`, each (pieces,). It names its weights and holds none.
"""

from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from rasa_starspace.encoders.architecture import Architecture
from rasa_starspace.encoders.weights import SCALE, Weights

OPSETS = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
IR_VERSION = 9
INPUTS = [
    helper.make_tensor_value_info(x, TensorProto.INT64, ["pieces"]) for x in ("ids", "segments")
]


class Nodes:
    """A part of a graph. Each method adds to it, and returns the name of the new value."""

    def __init__(self, prefix: str = "") -> None:
        self._prefix = prefix
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def op(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"{self._prefix}node{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def constant(self, value: Any) -> str:
        name = f"{self._prefix}constant{len(self.constants)}"
        array = np.asarray(value, getattr(value, "dtype", np.int64))
        self.constants.append(numpy_helper.from_array(array, name))
        return name

    def places(self) -> str:
        """The numbers of the pieces, from 0."""
        length = self.op("Squeeze", self.op("Shape", "ids"))
        return self.op("Range", self.constant(0), length, self.constant(1))


class GraphBuilder(Nodes):
    """A weight that the graph needs and `weights` lacks is a KeyError."""

    def __init__(self, architecture: Architecture, weights: Weights) -> None:
        super().__init__()
        self.architecture, self.weights = architecture, weights
        self.used: Weights = {}

    def encoder(self) -> bytes:
        """The graph gives the pieces' vectors."""
        return self._serialize(self._transformer(is_pair=False))

    def cross_encoder(self) -> bytes:
        """The graph gives the pair's score."""
        first = self.op("Gather", self._transformer(is_pair=True), self.constant([0]))
        layer, activation = self.architecture.head
        hidden = self._activation(self._linear(first, layer), activation)
        return self._serialize(self.op("Squeeze", self._linear(hidden, "score")))

    def _transformer(self, *, is_pair: bool) -> str:
        """The output has the shape (pieces, width)."""
        architecture, places = self.architecture, self.places()
        positions = self.op("Add", places, self.constant(architecture.first_position))
        hidden = self.op("Add", self._rows("words", "ids"), self._rows("positions", positions))
        if architecture.has_segments:
            has_two = is_pair and len(self.weights["segments.weight"]) > 1
            segments = "segments" if has_two else self.constant(0)
            hidden = self.op("Add", hidden, self._rows("segments", segments))
        hidden = self._norm(hidden, "embedding_norm")
        bias = self._distance_bias(places) if architecture.model_type == "mpnet" else None
        for layer in range(architecture.layers):
            seen = self._linear(self._attention(hidden, layer, bias), f"{layer}.attention_output")
            hidden = self._norm(self.op("Add", seen, hidden), f"{layer}.attention_norm")
            inner = self._linear(hidden, f"{layer}.intermediate")
            inner = self._activation(inner, architecture.activation)
            output = self._linear(inner, f"{layer}.output")
            hidden = self._norm(self.op("Add", output, hidden), f"{layer}.output_norm")
        return hidden

    def _attention(self, hidden: str, layer: int, bias: str | None) -> str:
        heads = self.architecture.heads

        def by_head(name: str, *order: int) -> str:
            projected = self._linear(hidden, f"{layer}.{name}")
            split = self.op("Reshape", projected, self.constant([0, heads, -1]))
            return self.op("Transpose", split, perm=order)

        dots = self.op("MatMul", by_head("query", 1, 0, 2), by_head("key", 1, 2, 0))
        scale = np.float32((self.architecture.width / heads) ** -0.5)
        logits = self.op("Mul", dots, self.constant(scale))
        shares = self.op("Softmax", self.op("Add", logits, bias) if bias else logits)
        seen = self.op("MatMul", shares, by_head("value", 1, 0, 2))
        by_piece = self.op("Transpose", seen, perm=(1, 0, 2))
        return self.op("Reshape", by_piece, self.constant([0, -1]))

    def _distance_bias(self, places: str) -> str:
        """MPNet's bias for each head and pair of pieces."""
        distances = self.op("Sub", places, self.op("Unsqueeze", places, self.constant([1])))
        distances = self.op("Add", distances, self.constant(self.architecture.max_length))
        buckets = self.op("Gather", self.constant(self.architecture.distance_buckets), distances)
        return self.op("Transpose", self._rows("distances", buckets), perm=(2, 0, 1))

    def _activation(self, hidden: str, name: str) -> str:
        if name == "silu":
            return self.op("Mul", hidden, self.op("Sigmoid", hidden))
        if name == "gelu_tanh":
            return self.op("Gelu", hidden, approximate="tanh")
        return self.op(name.capitalize(), hidden)

    def _rows(self, table: str, rows: str) -> str:
        found = self.op("Gather", self._weight(name := f"{table}.weight"), rows)
        if name + SCALE not in self.weights:
            return found
        scales = self.op("Gather", self._weight(name + SCALE), rows)
        return self.op("Mul", self.op("Cast", found, to=TensorProto.FLOAT), scales)

    def _linear(self, hidden: str, layer: str) -> str:
        matrix, bias = self._weight(f"{layer}.weight"), self._weight(f"{layer}.bias")
        if matrix + SCALE not in self.weights:
            return self.op("Add", self.op("MatMul", hidden, matrix), bias)
        scales = self.op("Squeeze", self._weight(matrix + SCALE))
        # The operator rounds its whole input with one scale, so a word piece with a large value
        # would coarsen all the others. Each is therefore brought to the same peak first.
        peaks = self.op("ReduceMax", self.op("Abs", hidden), self.constant([1]))
        even = self.op("Div", hidden, self.op("Max", peaks, self.constant(np.float32(1e-12))))
        # The zero point is optional, but on a CPU without VNNI, ONNX Runtime aborts without it.
        inputs = even, matrix, scales, self.constant(np.int8(0))
        product = self.op("DynamicQuantizeMatMul", *inputs, domain="com.microsoft")
        return self.op("Add", self.op("Mul", product, peaks), bias)

    def _norm(self, hidden: str, layer: str) -> str:
        weights = self._weight(f"{layer}.weight"), self._weight(f"{layer}.bias")
        return self.op("LayerNormalization", hidden, *weights, epsilon=self.architecture.epsilon)

    def _weight(self, name: str) -> str:
        self.used[name] = self.weights[name]
        return name

    def _serialize(self, output: str) -> bytes:
        graph = helper.make_graph(
            self.nodes,
            "transformer",
            INPUTS,
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)],
            [*self.constants, *(reference(name, array) for name, array in self.used.items())],
        )
        model = helper.make_model(graph, opset_imports=OPSETS, ir_version=IR_VERSION)
        return model.SerializeToString()


def reference(name: str, array: np.ndarray) -> Any:
    """A tensor whose numbers are handed to ONNX Runtime beside the graph."""
    return TensorProto(
        name=name,
        dims=array.shape,
        data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
        data_location=TensorProto.EXTERNAL,
        external_data=[{"key": "location", "value": "weights"}],
    )
