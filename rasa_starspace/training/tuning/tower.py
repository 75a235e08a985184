"""A pretrained transformer as a tower."""

from dataclasses import replace

import numpy as np
import tensorflow as tf

from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.pretrained import export, load_encoder
from rasa_starspace.encoders.tokenizer import Tokens
from rasa_starspace.options.training import Precision, TransformerOptions
from rasa_starspace.training.tuning import keras_model

MASKED_SHARE = 0.1


class TransformerTower:
    def __init__(self, start: Encoder) -> None:
        self.start, self.pooling = start, start.pooling
        self.tokenizer, self.prefixes = start.tokenizer, start.prefixes
        self.model = keras_model.build(start.config, keras_model.PLAIN)
        # Weighted pooling attends to the tokens with this code. At zero it is the mean.
        self.code = tf.Variable(tf.zeros([1, self.model.config.hidden_size]))
        start.runtime.copy_into(self)

    def named_variables(self) -> dict[str, tf.Variable]:
        return keras_model.named_variables(self.model) | {"pooling.weight": self.code}

    @property
    def variables(self) -> list[tf.Variable]:
        layers = keras_model.tunable(self.model)
        return [*layers, self.code] if self.pooling.mode == "weighted" else layers

    def __call__(self, tokens: Tokens) -> tuple[tf.Tensor, tf.Tensor]:
        """The sentences' vectors (texts, dimension) and the pieces' (texts, pieces, dimension)."""
        # Keras's dropout draws on global state. Masking tokens does its job from our own seed.
        pieces = self.model(input_ids=tokens.ids, attention_mask=tokens.mask, training=False)[0]
        pooled = tokens.mask if self.pooling.include_prefix else tokens.segments
        if self.pooling.mode == "first":
            first = tf.cast(pooled * tf.cumsum(pooled, axis=1) == 1, tf.float32)
            sentences = (first[:, None] @ pieces)[:, 0]
        else:
            sentences = attend(self.code, pieces, pooled)[:, 0]
        if self.pooling.normalized:
            sentences = tf.math.l2_normalize(sentences, axis=1)
        return sentences, pieces

    def freeze(self, precision: Precision) -> Encoder:
        runtime = export(self.start.config, keras_model.weights_of(self), self.pooling, precision)
        return replace(self.start, runtime=runtime, pooling=self.pooling)


def starting_point(name: str, options: TransformerOptions, earlier: Encoder | None) -> Encoder:
    """Where an `earlier` training ended, or else the checkpoint `name`, not yet rounded."""
    if not earlier:
        return load_encoder(name, options.copy(update={"precision": "float32"}))
    prefixes = earlier.prefixes.override(options.message_prefix, options.answer_prefix)
    return replace(earlier, prefixes=prefixes)


def attend(codes: tf.Tensor, pieces: tf.Tensor, mask: tf.Tensor) -> tf.Tensor:
    """What each code sees in each text: (texts, codes, dimension)."""
    padding = (tf.cast(mask, tf.float32)[:, None] - 1) * 1e9
    return tf.nn.softmax(tf.matmul(codes, pieces, transpose_b=True) + padding) @ pieces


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
