"""The confidence that a bot starts from. `python -m benchmarks.calibrate` fits these weights."""

from typing import NamedTuple

import numpy as np

from rasa_starspace.retrieval.confidence import Calibration, LabelModel, ScopeModel


class BotShape(NamedTuple):
    example_counts: np.ndarray  # Each array has an entry for each label.
    has_answer: np.ndarray  # The label is learned from its answer's text too.
    is_out_of_scope: np.ndarray
    dense_share: float
    # Without the out-of-scope examples, the bot would have accepted about this many of them.
    taught_near_misses: float = 0.0


class Prior(NamedTuple):
    label_log_ridge_score: float = 2.7
    label_centred_score: float = 2.6
    scope_ridge_score: float = 9.4
    scope_unexplained_words: float = -7.5
    scope_out_of_scope_score: float = -5.9
    scope_bias: float = -0.8
    # A label with many examples fits more messages by chance.
    label_log_examples: float = -0.9
    scope_log_examples: float = -0.8
    # An encoder makes the towers surer, and finds something in common between any two texts.
    label_centred_score_if_dense: float = 0.2
    scope_centred_score_if_dense: float = 1.8
    scope_bias_if_dense: float = -2.7
    # A question is less like an answer's text than like another question.
    label_log_ridge_score_if_answers: float = 2.8
    scope_ridge_score_if_answers: float = 4.0
    # Each near miss that a bot has been taught leaves fewer that it does not know.
    scope_log_taught_near_misses: float = 0.4

    def calibration(self, bot: BotShape) -> Calibration:
        log_examples = np.log1p(bot.example_counts)
        answers_share = np.mean(bot.has_answer / (1 + bot.example_counts))
        label = LabelModel(
            self.label_log_ridge_score + self.label_log_ridge_score_if_answers * answers_share,
            self.label_centred_score + self.label_centred_score_if_dense * bot.dense_share,
            self.label_log_examples * log_examples,
        )
        taught = np.log1p(bot.taught_near_misses) * ~bot.is_out_of_scope
        scope = ScopeModel(
            self.scope_ridge_score + self.scope_ridge_score_if_answers * answers_share,
            self.scope_centred_score_if_dense * bot.dense_share,
            self.scope_unexplained_words,
            self.scope_out_of_scope_score,
            self.scope_bias
            + self.scope_bias_if_dense * bot.dense_share
            + self.scope_log_examples * log_examples
            + self.scope_log_taught_near_misses * taught,
            lenience=np.zeros(len(log_examples)),
        )
        return Calibration(label, scope, bot.is_out_of_scope)
