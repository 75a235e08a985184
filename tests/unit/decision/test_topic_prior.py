import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_starspace.decision.context import Turn
from rasa_starspace.decision.prediction import Labels, Prediction
from rasa_starspace.decision.topic_prior import CLEAR, lean
from rasa_starspace.retrieval.ranking import Ranking
from rasa_starspace.retrieval.topics import Topics
from tests.data import seeded

# Labels 0 and 1 are on one topic, and 2 and 3 on another.
TOPICS = Topics(np.array([[1.0, 0], [1, 0], [0, 1], [0, 1]]))


def after(earlier, confidences, *, has_cue=True, is_answered=True):
    turns = [Turn(None, "", str(label), 0.9, is_answered) for label in earlier]
    ranking = Ranking.sorted(np.arange(4), np.array(confidences))
    return lean(
        Prediction(Labels("0123"), ranking, None), turns, TOPICS, has_cue=has_cue
    ).ranking.dense(4)


def test_a_near_tie_goes_to_the_latest_topic():
    tie = [0, 0.2, 0, 0.21]
    assert after([0], tie).argmax() == 1
    assert after([0, 2], tie).argmax() == 1
    assert after([2, 0], tie).argmax() == 3
    assert after([0], tie)[1] > after([0], tie, has_cue=False)[1] > tie[1]


def test_a_follow_up_asks_for_something_new_unless_the_bot_did_not_answer():
    assert after([0], [0.21, 0.2, 0, 0]).argmax() == 1
    assert after([0], [0.21, 0.2, 0, 0], is_answered=False).argmax() == 0
    assert after([0], [0.21, 0.2, 0, 0], has_cue=False).argmax() == 0


@seeded
@given(
    st.lists(st.floats(0.001, 1), min_size=5, max_size=5),
    st.lists(st.integers(0, 3), min_size=1, max_size=8),
    st.booleans(),
)
def test_the_chance_of_being_in_scope_stays_and_so_does_a_clear_ranking(weights, earlier, has_cue):
    confidences = (np.array(weights) / sum(weights))[:4]
    leaning = after(earlier, confidences, has_cue=has_cue)
    assert leaning.sum() == pytest.approx(confidences.sum())
    if confidences.max() >= CLEAR:
        assert leaning == pytest.approx(confidences)
