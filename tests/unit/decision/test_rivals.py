"""Which of several values for one slot is taken. The tagger's finds are given."""

from types import SimpleNamespace

import numpy as np
import pytest

from rasa_starspace.decision.context import Context, Question
from rasa_starspace.decision.values import ValueReader
from rasa_starspace.entities.recognizer import Choice, TaggedEntity, Tagging
from rasa_starspace.entities.sentence import Kind, Sentence, TaggerToken
from rasa_starspace.entities.stance import Stance
from rasa_starspace.entities.value_types import ValueTypes
from rasa_starspace.entities.word_classes import OR
from rasa_starspace.entities.words import Word

TYPES = ValueTypes(
    {"time": r"\d:\d", "number": r"^\d+$"},
    {},
    {"time": ["time", "number"], "city": ["other"]},
    {},
    {},
)


@pytest.mark.parametrize(
    ("entity", "text", "confidences", "taken"),
    [
        ("time", "2 people 7:30", [0.9, 0.9], ["7:30"]),
        ("time", "7 or 7:30", [0.9, 0.9], []),
        ("time", "6:30 maybe 7:30", [0.9, 0.5], []),
        ("city", "leeds is lovely", [0.95, 0.5], ["leeds"]),
        ("city", "leeds or york", [0.95, 0.5], []),
        ("city", "leeds maybe york", [0.95, 0.9], []),
    ],
)
def test_only_a_clear_value_beats_its_rival(entity, text, confidences, taken):
    words = text.split()
    tokens = [TaggerToken(word, (), word_class=OR * (word == "or")) for word in words]
    found = [
        TaggedEntity(n, n + 1, {"entity": Choice(entity, confidence)})
        for n, confidence in zip((0, 2), confidences, strict=True)
    ]
    stances = SimpleNamespace(stances=lambda sentence, _: [Stance.GIVEN] * len(sentence.spans))
    sentence, places = Sentence(tokens, np.empty(0)), [Word(n, n + 1) for n in range(len(words))]
    recognizer = SimpleNamespace(
        types=TYPES,
        stances=stances,
        recognize=lambda _, asked: Tagging(places, sentence, found * bool(asked)),
    )
    segmented = SimpleNamespace(words=places, sentence=lambda _: sentence)
    reader = ValueReader(recognizer, segmented, Context(question=Question([Kind(entity)])), [])
    assert [words[one.span.start] for one in reader.given()] == taken
