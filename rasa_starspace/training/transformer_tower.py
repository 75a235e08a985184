"""A pretrained transformer as a tower, which pools as `encoders.pooling` does."""

from dataclasses import replace

import numpy as np
import tensorflow as tf

from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.pretrained import load_encoder
from rasa_starspace.encoders.tokenizer import Tokens
from rasa_starspace.options.training import Precision, TransformerOptions
from rasa_starspace.training.transformer import ACTIVATIONS, Transformer, padding_bias

MASKED_SHARE = 0.1
# At a lower scale, tuning drags near misses towards the labels too.
COSINE_SCALE = 20.0


class TransformerTower:
    def __init__(self, start: Encoder, *, frozen_layers: int = 0) -> None:
        self.start, self.pooling = start, start.pooling
        self.tokenizer, self.prefixes = start.tokenizer, start.prefixes
        self.network = Transformer(
            start.config, start.runtime, is_pair=False, frozen_layers=frozen_layers
        )
        # Weighted pooling attends to the tokens with this code. At zero it is the mean.
        zero = np.zeros((1, self.network.architecture.width), np.float32)
        self.code = tf.Variable(zero if start.pooling.code is None else start.pooling.code)

    @property
    def variables(self) -> list[tf.Variable]:
        return self.network.variables + [self.code] * (self.pooling.mode == "weighted")

    def __call__(self, tokens: Tokens) -> tuple[tf.Tensor, tf.Tensor]:
        """The sentences' vectors (texts, dimension) and the pieces' (texts, pieces, width)."""
        pieces = self.network(tokens)
        pooled = tokens.mask if self.pooling.include_prefix else tokens.segments
        return self.project(self._pool(pieces, tf.cast(pooled, tf.float32))), pieces

    def project(self, vectors: tf.Tensor) -> tf.Tensor:
        for layer in self.pooling.dense:
            output = ACTIVATIONS[layer.activation](vectors @ layer.weight + layer.bias)
            vectors = output if layer.residual is None else output + vectors @ layer.residual
        return tf.math.l2_normalize(vectors, axis=-1) if self.pooling.normalized else vectors

    def _pool(self, pieces: tf.Tensor, mask: tf.Tensor) -> tf.Tensor:
        match self.pooling.mode:
            case "max":
                return tf.reduce_max(pieces + padding_bias(mask)[..., None], axis=1)
            case "weighted":
                return attend(self.code, pieces, mask)[:, 0]
            case "first" | "last" as end:
                counts = tf.cumsum(mask, axis=1, reverse=end == "last")
                mask *= tf.cast(counts == 1, tf.float32)
            case "by_position":
                mask *= tf.cumsum(tf.ones_like(mask), axis=1)
        totals = tf.reduce_sum(mask, axis=1, keepdims=True)
        shares = mask / (tf.sqrt(totals) if self.pooling.mode == "root_length" else totals)
        return (shares[:, None] @ pieces)[:, 0]

    def freeze(self, precision: Precision) -> Encoder:
        pooling = replace(self.pooling, code=self.code.numpy())
        return replace(self.start, runtime=self.network.freeze(precision), pooling=pooling)


def starting_point(name: str, options: TransformerOptions, earlier: Encoder | None) -> Encoder:
    """The encoder that an `earlier` training ended with, or else the checkpoint in float32."""
    if not earlier:
        return load_encoder(name, options.copy(update={"precision": "float32"}))
    prefixes = earlier.prefixes.override(options.message_prefix, options.answer_prefix)
    return replace(earlier, prefixes=prefixes)


def attend(codes: tf.Tensor, pieces: tf.Tensor, mask: tf.Tensor) -> tf.Tensor:
    """What each code sees in each text, in the shape (texts, codes, width)."""
    logits = tf.matmul(codes, pieces, transpose_b=True) + padding_bias(mask)[:, None]
    return tf.nn.softmax(logits) @ pieces


class TextSide:
    def __init__(self, tower: TransformerTower, texts: list[tuple[str, str]]) -> None:
        """Each of `texts` is a text and its prefix."""
        self.tower, self.texts = tower, texts

    @property
    def variables(self) -> list[tf.Variable]:
        return self.tower.variables

    def feed(self, rows: np.ndarray, rng: np.random.Generator) -> Tokens:
        """Tokens are masked at random, but neither the first nor the last, which mark the ends."""
        tokenizer = self.tower.tokenizer
        tokens = tokenizer.pad([tokenizer.split(*self.texts[row]) for row in rows])
        step = rng.integers(2**63)
        for ids, mask, row in zip(tokens.ids, tokens.mask, rows, strict=True):
            # Each text draws its own, so that it does not matter which device gets it.
            inner = ids[1 : mask.sum() - 1]
            masked = np.random.default_rng([step, row]).random(len(inner)) < MASKED_SHARE
            if tokenizer.mask_id is not None:
                inner[masked] = tokenizer.mask_id
        return tokens

    def __call__(self, fed: Tokens) -> tf.Tensor:
        return self.tower(fed)[0]
