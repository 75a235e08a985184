"""Write a transformer's ONNX graph, for one sequence. It takes no tracing and no conversion.

The graph's inputs are `ids` and `segments`, each (pieces,). It names its weights and holds none.
"""

from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from rasa_starspace.encoders.architecture import ACTIVATIONS, Architecture, Pooling, first_position
from rasa_starspace.encoders.weights import SCALE, Weights

OPSETS = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
IR_VERSION = 9


class GraphBuilder:
    """A weight that the graph needs and `weights` lacks is a KeyError."""

    def __init__(self, architecture: Architecture, weights: Weights) -> None:
        self.architecture, self.weights = architecture, weights
        self.used: Weights = {}
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def sentence_encoder(self, pooling: Pooling) -> bytes:
        """The graph gives the sentence's vector and the pieces'."""
        pooled = pieces = self._transformer(is_pair=False)
        if not pooling.include_prefix:
            wanted = self._op("Cast", "segments", to=TensorProto.BOOL)
            pooled = self._op("Compress", pieces, wanted, axis=0)
        if pooling.mode == "first":
            sentence = self._op("Gather", pooled, self._constant(0))
        elif pooling.mode == "weighted":
            code = self._op("Squeeze", self._weight("pooling.weight"))
            shares = self._op("Softmax", self._op("MatMul", pooled, code))
            sentence = self._op("MatMul", shares, pooled)
        else:
            sentence = self._op("ReduceMean", pooled, self._constant([0]), keepdims=0)
        if pooling.normalized:
            sentence = self._op("LpNormalization", sentence)
        return self._serialize(sentence, pieces)

    def cross_encoder(self) -> bytes:
        """The graph gives the pair's score."""
        pieces = self._transformer(is_pair=True)
        kind = self.architecture.model_type
        first = self._op("Gather", pieces, self._constant([0]))
        hidden = self._linear(first, "pooler" if kind == "bert" else "head")
        hidden = self._op("Relu" if kind == "distilbert" else "Tanh", hidden)
        return self._serialize(self._op("Squeeze", self._linear(hidden, "score")))

    def _transformer(self, *, is_pair: bool) -> str:
        """The output has the shape (pieces, width)."""
        kind = self.architecture.model_type
        length = self._op("Squeeze", self._op("Shape", "ids"))
        places = self._op("Range", self._constant(0), length, self._constant(1))
        positions = self._op("Add", places, self._constant(first_position(kind)))
        hidden = self._op("Add", self._rows("words", "ids"), self._rows("positions", positions))
        if kind not in ("distilbert", "mpnet"):
            has_two = is_pair and len(self.weights["segments.weight"]) > 1
            segments = "segments" if has_two else self._constant(0)
            hidden = self._op("Add", hidden, self._rows("segments", segments))
        hidden = self._norm(hidden, "embedding_norm")
        bias = self._distance_bias(places) if kind == "mpnet" else None
        for layer in range(self.architecture.layers):
            seen = self._linear(self._attention(hidden, layer, bias), f"{layer}.attention_output")
            hidden = self._norm(self._op("Add", seen, hidden), f"{layer}.attention_norm")
            inner = self._activation(self._linear(hidden, f"{layer}.intermediate"))
            output = self._linear(inner, f"{layer}.output")
            hidden = self._norm(self._op("Add", output, hidden), f"{layer}.output_norm")
        return hidden

    def _attention(self, hidden: str, layer: int, bias: str | None) -> str:
        heads = self.architecture.heads

        def by_head(name: str, *order: int) -> str:
            projected = self._linear(hidden, f"{layer}.{name}")
            split = self._op("Reshape", projected, self._constant([0, heads, -1]))
            return self._op("Transpose", split, perm=order)

        dots = self._op("MatMul", by_head("query", 1, 0, 2), by_head("key", 1, 2, 0))
        scale = np.float32((self.architecture.width / heads) ** -0.5)
        logits = self._op("Mul", dots, self._constant(scale))
        shares = self._op("Softmax", self._op("Add", logits, bias) if bias else logits)
        seen = self._op("MatMul", shares, by_head("value", 1, 0, 2))
        by_piece = self._op("Transpose", seen, perm=(1, 0, 2))
        return self._op("Reshape", by_piece, self._constant([0, -1]))

    def _distance_bias(self, places: str) -> str:
        """MPNet's bias for each head and pair of pieces. Distances from 8 on share buckets."""
        farthest = self.architecture.max_length
        ahead = np.r_[0:farthest, -farthest:0]  # A negative index then finds itself.
        far = np.minimum(8 + 2 * np.log2(np.maximum(abs(ahead), 8) / 8), 15).astype(np.int64)
        buckets = np.where(abs(ahead) < 8, abs(ahead), far) + 16 * (ahead > 0)
        distances = self._op("Sub", places, self._op("Unsqueeze", places, self._constant([1])))
        rows = self._rows(
            "distances", self._op("Gather", self._constant(buckets.astype(np.int64)), distances)
        )
        return self._op("Transpose", rows, perm=(2, 0, 1))

    def _activation(self, hidden: str) -> str:
        operator, attributes = ACTIVATIONS[self.architecture.activation]
        if operator == "Swish":
            return self._op("Mul", hidden, self._op("Sigmoid", hidden))
        return self._op(operator, hidden, **attributes)

    def _rows(self, table: str, rows: str) -> str:
        found = self._op("Gather", self._weight(name := f"{table}.weight"), rows)
        if name + SCALE not in self.weights:
            return found
        scales = self._op("Gather", self._weight(name + SCALE), rows)
        return self._op("Mul", self._op("Cast", found, to=TensorProto.FLOAT), scales)

    def _linear(self, hidden: str, layer: str) -> str:
        matrix, bias = self._weight(f"{layer}.weight"), self._weight(f"{layer}.bias")
        if matrix + SCALE not in self.weights:
            return self._op("Add", self._op("MatMul", hidden, matrix), bias)
        scales = self._op("Squeeze", self._weight(matrix + SCALE))
        # The operator rounds its whole input with one scale, so a word piece with a large value
        # would coarsen all the others. Each is therefore brought to the same peak first.
        peaks = self._op("ReduceMax", self._op("Abs", hidden), self._constant([1]))
        even = self._op("Div", hidden, self._op("Max", peaks, self._constant(np.float32(1e-12))))
        # The zero point is optional, but on a CPU without VNNI, ONNX Runtime aborts without it.
        inputs = even, matrix, scales, self._constant(np.int8(0))
        product = self._op("DynamicQuantizeMatMul", *inputs, domain="com.microsoft")
        return self._op("Add", self._op("Mul", product, peaks), bias)

    def _norm(self, hidden: str, layer: str) -> str:
        weights = self._weight(f"{layer}.weight"), self._weight(f"{layer}.bias")
        return self._op("LayerNormalization", hidden, *weights, epsilon=self.architecture.epsilon)

    def _op(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def _constant(self, value: Any) -> str:
        array = np.asarray(value, getattr(value, "dtype", np.int64))
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def _weight(self, name: str) -> str:
        self.used[name] = self.weights[name]
        return name

    def _serialize(self, *outputs: str) -> bytes:
        value = helper.make_tensor_value_info
        graph = helper.make_graph(
            self._nodes,
            "transformer",
            [value(name, TensorProto.INT64, ["pieces"]) for name in ("ids", "segments")],
            [value(name, TensorProto.FLOAT, None) for name in outputs],
            [*self._constants, *(_reference(name, array) for name, array in self.used.items())],
        )
        model = helper.make_model(graph, opset_imports=OPSETS, ir_version=IR_VERSION)
        return model.SerializeToString()


def _reference(name: str, array: np.ndarray) -> Any:
    """A tensor whose numbers are handed to ONNX Runtime beside the graph."""
    return TensorProto(
        name=name,
        dims=array.shape,
        data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
        data_location=TensorProto.EXTERNAL,
        external_data=[{"key": "location", "value": "weights"}],
    )
