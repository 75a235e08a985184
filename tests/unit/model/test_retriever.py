from dataclasses import replace

import numpy as np
import pytest

from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.model.parts import Ranking
from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.training.retriever import train_retriever
from tests.data import INTENTS, labels_of

EXAMPLES = INTENTS | {"night": ["good night", "sleep well"]}


class Even:
    def estimate(self, query, candidates):
        return np.full(len(candidates.labels), 0.1)


class Reverse:
    def rerank(self, query, ranking):
        return Ranking(ranking.labels[::-1], ranking.confidences)


@pytest.fixture(scope="module")
def retriever():
    return train_retriever(labels_of(EXAMPLES), ClassifierOptions())


def ranked(retriever, text, *among, **options):
    mask = np.isin(retriever.labels, among) if among else None
    labels, confidences = retriever.retrieve(FeaturizedText(text), mask, **options)
    return {
        retriever.labels[n]: confidence for n, confidence in zip(labels, confidences, strict=True)
    }


def test_the_confidence_and_the_reranker_can_be_exchanged(retriever):
    usual, reversing = ranked(retriever, "my balance"), replace(retriever, reranker=Reverse())
    assert next(iter(usual)) == "balance"
    assert list(ranked(reversing, "my balance")) == list(usual)[::-1]
    assert ranked(reversing, "my balance", rerank=False) == usual
    assert set(ranked(replace(retriever, confidence=Even()), "my balance").values()) == {0.1}


@pytest.mark.parametrize("part", [{"confidence": Even()}, {"reranker": Reverse()}])
def test_an_example_gets_its_label_whatever_the_other_parts_say(retriever, part):
    found = ranked(replace(retriever, **part), "Check my BALANCE!")
    assert next(iter(found)) == "balance" and found["balance"] >= 0.9
    assert sum(found.values()) <= 1 + 1e-9 and len(found) == len(EXAMPLES)


def test_labels_that_share_an_example_share_its_confidence(retriever):
    found = ranked(replace(retriever, confidence=Even()), "good night")
    assert found["bye"] == found["night"] > 0.45


def test_only_the_labels_asked_for_are_ranked(retriever):
    assert set(ranked(retriever, "check my balance", "greet", "bye")) == {"greet", "bye"}


def test_examples_that_differ_in_a_symbol_are_different_examples():
    examples = {"up": ["+1", "C++", ":)"], "down": ["-1", "C#", ";)"], "other": ["1", "C"]}
    retriever = train_retriever(labels_of(examples), ClassifierOptions(epochs=1))
    for label, texts in examples.items():
        for text in [*texts, f"¿“{texts[1]}”?"]:
            assert ranked(retriever, text)[label] >= 0.95, text
