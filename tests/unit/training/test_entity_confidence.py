from types import SimpleNamespace

import numpy as np
import pytest
from scipy.special import expit, logit

from rasa_starspace.entities import bilou
from rasa_starspace.entities.sentence import EntitySpan, Kind, Sentence, TaggerToken
from rasa_starspace.entities.tagger import Crf
from rasa_starspace.training.entity_confidence import fit_entity_confidence


@pytest.mark.parametrize(
    ("count", "right", "expected"), [(400, 280, 0.7), (400, 392, 0.98), (0, 0, 0.98)]
)
def test_the_confidence_becomes_the_share_that_is_right(count, right, expected):
    """The tagger calls each one-word example an entity, with a chance of 0.98."""
    crf = Crf(np.where(bilou.valid_transitions(["x"]), 0, -np.inf))
    tagger = SimpleNamespace(crf=crf, scores=lambda _: np.array([[0, 0, 0, 0, logit(0.98)]]))
    examples = [
        Sentence(
            [TaggerToken("a", ())], np.zeros((1, 0)), [EntitySpan(0, 1, Kind("x"))] * (n < right)
        )
        for n in range(count)
    ]
    slope, intercept = fit_entity_confidence(tagger, examples, ["x"])
    assert expit(slope * logit(0.98) + intercept) == pytest.approx(expected, abs=0.02)
