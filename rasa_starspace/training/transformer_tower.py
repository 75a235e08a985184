"""A pretrained transformer as a tower, in the Keras models of the `transformers` library."""

import json
from dataclasses import replace
from typing import Any

import numpy as np
import tensorflow as tf
import transformers

from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.onnx_graph import OnnxGraph
from rasa_starspace.encoders.pretrained import load_encoder
from rasa_starspace.encoders.tokenizer import Tokens
from rasa_starspace.encoders.weights import Weights, renamed
from rasa_starspace.options.training import Precision, TransformerOptions

MASKED_SHARE = 0.1

PLAIN = transformers.TFAutoModel
SCORING = transformers.TFAutoModelForSequenceClassification


class TransformerTower:
    def __init__(self, start: Encoder) -> None:
        self.start, self.pooling = start, start.pooling
        self.tokenizer, self.prefixes = start.tokenizer, start.prefixes
        self.model = keras_model(start.config, PLAIN)
        # Weighted pooling attends to the tokens with this code. At zero it is the mean.
        self.code = tf.Variable(tf.zeros([1, self.model.config.hidden_size]))
        start.runtime.copy_into(self.named_variables())

    def named_variables(self) -> dict[str, tf.Variable]:
        return named_variables(self.model) | {"pooling.weight": self.code}

    @property
    def variables(self) -> list[tf.Variable]:
        layers = tunable_variables(self.model)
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
        runtime = OnnxGraph.build(
            self.start.config, weights_of(self.named_variables()), self.pooling, precision
        )
        return replace(self.start, runtime=runtime, pooling=self.pooling)


def starting_point(name: str, options: TransformerOptions, earlier: Encoder | None) -> Encoder:
    """The encoder that an `earlier` training ended with, or else the checkpoint in float32."""
    if not earlier:
        return load_encoder(name, options.copy(update={"precision": "float32"}))
    prefixes = earlier.prefixes.override(options.message_prefix, options.answer_prefix)
    return replace(earlier, prefixes=prefixes)


def attend(codes: tf.Tensor, pieces: tf.Tensor, mask: tf.Tensor) -> tf.Tensor:
    """What each code sees in each text, in the shape (texts, codes, dimension)."""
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


def keras_model(config: str, kind: Any) -> Any:
    """The model's weights are still to be given."""
    model = kind.from_config(transformers.AutoConfig.for_model(**json.loads(config)))
    model(model.dummy_inputs)
    return model


def named_variables(model: Any) -> dict[str, tf.Variable]:
    return {ours: variable for ours, _, variable in renamed((x.name, x) for x in model.weights)}


def weights_of(variables: dict[str, tf.Variable]) -> Weights:
    return {name: variable.numpy() for name, variable in variables.items()}


def tunable_variables(model: Any) -> list[tf.Variable]:
    """The embeddings stay as they are, so that words not in the data keep their place."""
    return [
        variable
        for variable in model.trainable_variables
        if "/embeddings/" not in variable.name and "/pooler/" not in variable.name
    ]
