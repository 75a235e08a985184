import numpy as np
import pytest

from rasa_starspace.decision.choices import offer_choices
from rasa_starspace.decision.prediction import Labels, Prediction, Request
from rasa_starspace.retrieval.ranking import Ranking
from rasa_starspace.text.tokens import Span


def choices(ranking, asked, excluded):
    names, confidences = zip(*ranking, strict=True)
    requests = [Request(Span(), name, confidence) for name, confidence in asked]
    ranking = Ranking(np.arange(len(names)), np.array(confidences))
    prediction = Prediction(Labels(names), ranking, None, requests=requests)
    return list(offer_choices(prediction, [], excluded).choices)


@pytest.mark.parametrize(
    ("ranking", "offered"),
    [
        ({"a": 0.4604, "b": 0.4599, "c": 0.01}, "ab"),
        ({"a": 0.25, "b": 0.24, "c": 0.23, "d": 0.22}, "abc"),
        ({"a": 0.8, "b": 0.15}, ""),
        ({"a": 0.1, "b": 0.09}, ""),
        ({"a": 0.9}, ""),
        ({"a": 0.3, "talk/joke": 0.3, "b": 0.25}, "ab"),
        ({"talk/joke": 0.35, "a": 0.3, "b": 0.3}, ""),
    ],
)
def test_the_best_few_are_offered_if_close_and_one_is_likely_right(ranking, offered):
    assert "".join(name for name, _ in choices([*ranking.items()], [], {"talk"})) == offered


def test_two_requests_are_offered_unless_an_intent_is_made_for_both():
    asked = [("b", 0.8), ("a", 0.9)]
    assert choices([("a", 0.9), ("b", 0.05)], asked, ()) == asked
    assert choices([("a", 0.9), ("b", 0.05)], asked, {"b"}) == []
    assert choices([("a+b", 0.9), ("a", 0.05)], asked, ()) == []
