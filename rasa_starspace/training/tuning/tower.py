"""A pretrained transformer as a tower."""

from typing import Any

import numpy as np
import tensorflow as tf

from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.encoders.encoder import Encoder, Pooling, Prefixes
from rasa_starspace.encoders.tokenizer import Tokenizer, Tokens
from rasa_starspace.options.training import TransformerOptions
from rasa_starspace.training.tuning import pretrained

MASKED_SHARE = 0.1


class TransformerTower:
    def __init__(
        self, model: Any, tokenizer: Tokenizer, pooling: Pooling, prefixes: Prefixes
    ) -> None:
        self.model, self.tokenizer = model, tokenizer
        self.pooling, self.prefixes = pooling, prefixes
        # Weighted pooling attends to the tokens with this code. At zero it is the mean.
        self.code = tf.Variable(tf.zeros([1, model.config.hidden_size]))

    @classmethod
    def start(
        cls, name: str, options: TransformerOptions, earlier: Encoder | None = None
    ) -> "TransformerTower":
        """From where an `earlier` training ended, or else from the checkpoint `name`."""
        if earlier:
            model = pretrained.rebuild(earlier.config, pretrained.PLAIN)
            tower = cls(model, earlier.tokenizer, earlier.pooling, earlier.prefixes)
            earlier.runtime.copy_into(tower)
        else:
            checkpoint = Checkpoint.find(name)
            mode = checkpoint.pooling_mode if options.pooling == "auto" else options.pooling
            tower = cls(
                pretrained.load_model(checkpoint, pretrained.PLAIN),
                pretrained.load_tokenizer(checkpoint, options.max_length),
                Pooling(mode, checkpoint.normalized, checkpoint.pools_prefix),
                checkpoint.prefixes,
            )
        tower.prefixes = tower.prefixes.override(options.message_prefix, options.answer_prefix)
        return tower

    @property
    def variables(self) -> list[tf.Variable]:
        layers = pretrained.tunable(self.model)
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

    def freeze(self) -> Encoder:
        runtime, config = pretrained.export(self), pretrained.config_of(self.model)
        return Encoder(self.tokenizer, runtime, self.prefixes, config, self.pooling)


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
        if tokenizer.mask_id is not None:
            inner = tokens.ids[:, 1:-1]
            masked = (rng.random(inner.shape) < MASKED_SHARE) & (tokens.mask[:, 2:] > 0)
            inner[masked] = tokenizer.mask_id
        return tokens

    def __call__(self, fed: Tokens) -> tf.Tensor:
        return self.tower(fed)[0]
