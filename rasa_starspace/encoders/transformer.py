"""A pretrained transformer as a tower."""

from typing import Any

import numpy as np
import tensorflow as tf

from rasa_starspace.encoders import pretrained
from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.graph import Graph
from rasa_starspace.encoders.tokenizer import Tokenizer
from rasa_starspace.options import TuningOptions


class TransformerTower:
    def __init__(self, model: Any, tokenizer: Tokenizer, pooling: str, normalized: bool) -> None:
        self.model, self.tokenizer = model, tokenizer
        self.pooling, self.normalized = pooling, normalized
        # Weighted pooling attends to the tokens with this code. At zero it is the mean.
        self.code = tf.Variable(tf.zeros([1, model.config.hidden_size]))

    @classmethod
    def start(
        cls, name: str, options: TuningOptions, earlier: Encoder | None = None
    ) -> "TransformerTower":
        """From where an `earlier` training ended, or else from the checkpoint `name`."""
        if earlier:
            model = pretrained.rebuild(earlier.config, pretrained.PLAIN)
            tower = cls(model, earlier.tokenizer, earlier.pooling, earlier.normalized)
            earlier.graph.copy_into(tower.__call__)
            return tower
        checkpoint = Checkpoint.find(name)
        pooling = checkpoint.pooling if options.pooling == "auto" else options.pooling
        model, tokenizer = pretrained.load(checkpoint, pretrained.PLAIN, options.max_length)
        return cls(model, tokenizer, pooling, checkpoint.normalized)

    @property
    def variables(self) -> list[tf.Variable]:
        layers = pretrained.tunable(self.model)
        return [*layers, self.code] if self.pooling == "weighted" else layers

    def __call__(self, ids: tf.Tensor, mask: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """The sentences' vectors (texts, dimension) and the pieces' (texts, pieces, dimension)."""
        # Keras's dropout draws on global state. Hiding tokens does its job from our own seed.
        pieces = self.model(input_ids=ids, attention_mask=mask, training=False)[0]
        if self.pooling == "first":
            sentences = pieces[:, 0]
        else:
            sentences = attend(self.code, pieces, mask)[:, 0]
        return tf.math.l2_normalize(sentences, axis=1) if self.normalized else sentences, pieces

    def freeze(self) -> Encoder:
        graph, config = Graph.of(self.__call__, arguments=2), pretrained.config_of(self.model)
        return Encoder(self.tokenizer, graph, config, self.pooling, self.normalized)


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

    def feed(self, rows: np.ndarray, rng: np.random.Generator) -> Any:
        tokenizer = self.tower.tokenizer
        ids, mask = tokenizer.pad([tokenizer.split(*self.texts[n]).ids for n in rows])
        tokenizer.hide_some(ids, mask, rng)
        return ids, mask

    def __call__(self, fed: Any) -> tf.Tensor:
        return self.tower(*fed)[0]
