"""Ranking losses.

Each maps `scores` (inputs, candidates), the column of each input's true label (inputs,),
and which candidates are its negatives (inputs, candidates) to a loss for each input.
"""

from collections.abc import Callable
from dataclasses import dataclass

import tensorflow as tf

Loss = Callable[[tf.Tensor, tf.Tensor, tf.Tensor], tf.Tensor]

IMPOSSIBLE = -1e9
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
