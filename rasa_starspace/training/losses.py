"""Ranking losses.

Each maps `scores` (inputs, candidates), the column of each input's true label (inputs,),
and which candidates are its negatives (inputs, candidates) to a loss for each input.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import tensorflow as tf

Loss = Callable[[tf.Tensor, tf.Tensor, tf.Tensor], tf.Tensor]

IMPOSSIBLE = -1e9
TINY = 1e-30
LOGISTIC_OFFSET = 5.0


@dataclass(frozen=True)
class Softmax:
    """Cross-entropy of the true label against its negatives."""

    scale: float

    def __call__(self, scores: tf.Tensor, targets: tf.Tensor, negative: tf.Tensor) -> tf.Tensor:
        true = tf.one_hot(targets, tf.shape(scores)[1])
        logits = tf.where(negative | (true > 0), self.scale * scores, IMPOSSIBLE)
        return -tf.reduce_sum(true * tf.nn.log_softmax(logits), axis=1)


@dataclass(frozen=True)
class Margin:
    """The hinge loss, averaged over the negatives that come within the margin."""

    margin: float

    def __call__(self, scores: tf.Tensor, targets: tf.Tensor, negative: tf.Tensor) -> tf.Tensor:
        true = tf.one_hot(targets, tf.shape(scores)[1])
        true_scores = tf.reduce_sum(true * scores, axis=1, keepdims=True)
        hinges = tf.where(negative, tf.nn.relu(self.margin - true_scores + scores), 0.0)
        violations = tf.reduce_sum(tf.cast(hinges > 0, tf.float32), axis=1)
        return tf.reduce_sum(hinges, axis=1) / tf.maximum(violations, 1.0)


@dataclass(frozen=True)
class Logistic:
    """Each pair is judged by itself, so that one threshold suits every input.

    The offset is the prior that most labels are wrong, which unknown features leave in place.
    """

    scale: float

    def __call__(self, scores: tf.Tensor, targets: tf.Tensor, negative: tf.Tensor) -> tf.Tensor:
        true = tf.one_hot(targets, tf.shape(scores)[1])
        logits = self.scale * scores - LOGISTIC_OFFSET
        wrong = tf.cast(negative, tf.float32)
        losses = true * tf.nn.softplus(-logits) + wrong * tf.nn.softplus(logits)
        return tf.reduce_sum(losses, axis=1)


@dataclass(frozen=True)
class ChainLikelihood:
    """Cross-entropy of a sequence's true tags against all its valid ones, under a CRF.

    The inputs are sequences in a row. Each ends at an input that has tag 0 and no negatives,
    and that input gets the sequence's loss.

    tensorflow-addons sums over a (sequences, tags, tags) tensor at each item. A matrix product
    does the same several times as fast, and works where addons has no wheel.
    """

    transitions: tf.Variable  # (from tag, to tag)
    valid: np.ndarray  # This mask has the shape of the transitions.

    def __call__(self, scores: tf.Tensor, targets: tf.Tensor, negative: tf.Tensor) -> tf.Tensor:
        true = tf.one_hot(targets, len(self.valid))
        # With the true tag's score taken off, the true sequence scores only its transitions.
        leads = scores - tf.reduce_sum(true * scores, axis=1, keepdims=True)
        logits = tf.where(negative | (true > 0), leads, IMPOSSIBLE)
        ends = tf.where(~tf.reduce_any(negative, axis=1))[:, 0]
        starts = tf.pad(ends[:-1] + 1, [[1, 0]])
        # Shorter sequences repeat their end, which adds alike to every path.
        rows = tf.minimum(starts + tf.range(tf.reduce_max(ends - starts) + 1)[:, None], ends)
        tags = tf.gather(targets, rows)
        pairs = tf.stack([tf.pad(tags[:-1], [[1, 0], [0, 0]]), tags], axis=-1)
        true_scores = tf.reduce_sum(tf.gather_nd(self.transitions + 0, pairs), axis=0)
        odds = tf.exp(self.transitions) * self.valid

        def advance(paths: tf.Tensor, item: tf.Tensor) -> tf.Tensor:
            peak = tf.stop_gradient(tf.reduce_max(paths, axis=1, keepdims=True))
            return tf.math.log(tf.exp(paths - peak) @ odds + TINY) + peak + item

        before = tf.one_hot(tf.zeros_like(ends), len(self.valid), 0.0, IMPOSSIBLE)
        all_scores = tf.foldl(advance, tf.gather(logits, rows), before)[:, 0]
        return tf.scatter_nd(ends[:, None], all_scores - true_scores, tf.shape(targets, tf.int64))
