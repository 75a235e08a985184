"""Fit the confidence of a bot's entities, on examples that a second tagger has not seen."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit

from rasa_starspace.entities import bilou
from rasa_starspace.entities.recognizer import UNCALIBRATED, log_odds, token_items
from rasa_starspace.entities.sentence import Sentence
from rasa_starspace.entities.tagger import Tagger

# A few examples move the slope and the intercept only a little.
PRIOR_PRECISION = np.array([20.0, 4.0])


def fit_entity_confidence(
    tagger: Tagger, held_out: Sequence[Sentence], entities: list[str]
) -> list[float]:
    """The slope and the intercept of a logistic regression on the tagger's log-odds."""
    chances, signs = [], []
    for example in held_out:
        scores = tagger.scores(token_items(example))
        path = tagger.crf.decode(scores)
        spans = [*bilou.decode(path, entities)]
        true = [*bilou.decode(bilou.encode(example, entities), entities)]
        signs += [1 if span in true else -1 for span in spans]
        chances += tagger.crf.probabilities(scores, path, [span[:2] for span in spans])
    inputs = log_odds(np.array(chances))

    def loss(weights: np.ndarray) -> float:
        prior = PRIOR_PRECISION @ (weights - UNCALIBRATED) ** 2 / 2
        return prior - log_expit(signs * (weights[0] * inputs + weights[1])).sum()

    return minimize(loss, UNCALIBRATED).x.tolist()
