"""A pretrained transformer in TensorFlow. It computes what `encoders.onnx_builder`'s graph does.

Only attention sees padding. Every other layer works on a batch's real pieces, laid end to end,
which halves the work on a bot's messages.
"""

from collections.abc import Callable
from functools import partial

import tensorflow as tf

from rasa_starspace.encoders.architecture import Architecture
from rasa_starspace.encoders.onnx_graph import OnnxGraph
from rasa_starspace.encoders.tokenizer import Tokens
from rasa_starspace.encoders.weights import TABLES, dequantize
from rasa_starspace.options.training import Precision

ACTIVATIONS: dict[str, Callable[[tf.Tensor], tf.Tensor]] = {
    "gelu": tf.nn.gelu,
    "gelu_tanh": partial(tf.nn.gelu, approximate=True),
    "identity": tf.identity,
    "mish": lambda x: x * tf.tanh(tf.nn.softplus(x)),
    "relu": tf.nn.relu,
    "sigmoid": tf.sigmoid,
    "silu": lambda x: x * tf.sigmoid(x),
    "tanh": tf.tanh,
}
# The embeddings stay as they are, so that words not in the data keep their place.
FROZEN = (*TABLES, "embedding_norm.")


class Transformer:
    def __init__(
        self, config: str, start: OnnxGraph, *, is_pair: bool, frozen_layers: int = 0
    ) -> None:
        self._config, self._is_pair = config, is_pair
        self.architecture = Architecture.of(config)
        frozen = (*FROZEN, *(f"{layer}." for layer in range(frozen_layers)))
        self.weights = {
            name: tf.Variable(array, trainable=not name.startswith(frozen))
            for name, array in dequantize(start.weights).items()
        }

    @property
    def variables(self) -> list[tf.Variable]:
        return [variable for variable in self.weights.values() if variable.trainable]

    def freeze(self, precision: Precision) -> OnnxGraph:
        weights = {name: variable.numpy() for name, variable in self.weights.items()}
        return OnnxGraph.build(self._config, weights, precision, is_pair=self._is_pair)

    def score(self, tokens: Tokens) -> tf.Tensor:
        """A cross-encoder's score for each pair."""
        layer, activation = self.architecture.head
        hidden = ACTIVATIONS[activation](self._linear(self(tokens)[:, 0], layer))
        return self._linear(hidden, "score")[:, 0]

    def __call__(self, tokens: Tokens) -> tf.Tensor:
        """The vectors (texts, pieces, width). Those of the padding mean nothing."""
        mask = tf.ensure_shape(tokens.mask, [None, None])
        real = tf.where(tf.reshape(mask, [-1]) > 0)[:, 0]
        rows = tf.reshape(tf.cumsum(tf.reshape(mask, [-1])) - 1, tf.shape(mask))

        def packed(padded: tf.Tensor) -> tf.Tensor:
            return tf.gather(tf.reshape(padded, [-1, self.architecture.width]), real)

        hidden, bias = self._norm(packed(self._embed(tokens)), "embedding_norm"), self._bias(mask)
        for layer in range(self.architecture.layers):
            seen = packed(self._attention(hidden, rows, bias, layer))
            seen = self._linear(seen, f"{layer}.attention_output")
            hidden = self._norm(seen + hidden, f"{layer}.attention_norm")
            inner = self._linear(hidden, f"{layer}.intermediate")
            inner = ACTIVATIONS[self.architecture.activation](inner)
            output = self._linear(inner, f"{layer}.output")
            hidden = self._norm(output + hidden, f"{layer}.output_norm")
        return tf.gather(hidden, rows)

    def _embed(self, tokens: Tokens) -> tf.Tensor:
        positions = tf.range(tf.shape(tokens.ids)[1]) + self.architecture.first_position
        hidden = self._rows("words", tokens.ids) + self._rows("positions", positions)
        if not self.architecture.has_segments:
            return hidden
        has_two = self._is_pair and self.weights["segments.weight"].shape[0] > 1
        return hidden + self._rows("segments", tokens.segments if has_two else 0)

    def _bias(self, mask: tf.Tensor) -> tf.Tensor:
        """What is added to attention's logits, which are (texts, heads, pieces, pieces)."""
        padding = padding_bias(mask)[:, None, None]
        if self.architecture.model_type != "mpnet":
            return padding
        places = tf.range(tf.shape(mask)[1])
        distances = places - places[:, None] + self.architecture.max_length
        buckets = tf.gather(self.architecture.distance_buckets, distances)
        return padding + tf.transpose(self._rows("distances", buckets), [2, 0, 1])

    def _attention(
        self, hidden: tf.Tensor, rows: tf.Tensor, bias: tf.Tensor, layer: int
    ) -> tf.Tensor:
        heads = self.architecture.heads
        size = self.architecture.width // heads

        def by_head(name: str) -> tf.Tensor:
            split = tf.reshape(self._linear(hidden, f"{layer}.{name}"), [-1, heads, size])
            return tf.transpose(tf.gather(split, rows), [0, 2, 1, 3])

        logits = tf.matmul(by_head("query"), by_head("key"), transpose_b=True) * size**-0.5
        return tf.transpose(tf.nn.softmax(logits + bias) @ by_head("value"), [0, 2, 1, 3])

    def _rows(self, table: str, rows: tf.Tensor) -> tf.Tensor:
        return tf.gather(self.weights[f"{table}.weight"], rows)

    def _linear(self, hidden: tf.Tensor, layer: str) -> tf.Tensor:
        product = hidden @ self.weights[f"{layer}.weight"]
        return tf.nn.bias_add(product, self.weights[f"{layer}.bias"])

    def _norm(self, hidden: tf.Tensor, layer: str) -> tf.Tensor:
        centred = hidden - tf.reduce_mean(hidden, axis=1, keepdims=True)
        variance = tf.reduce_mean(centred * centred, axis=1, keepdims=True)
        scaled = centred * tf.math.rsqrt(variance + self.architecture.epsilon)
        return scaled * self.weights[f"{layer}.weight"] + self.weights[f"{layer}.bias"]


def padding_bias(mask: tf.Tensor) -> tf.Tensor:
    """Added to logits, it keeps a softmax away from where the mask is 0."""
    return (tf.cast(mask, tf.float32) - 1) * 1e9
