from copy import copy
from dataclasses import replace

import numpy as np
import pytest

from rasa_starspace.retrieval.ranking import Ranking
from rasa_starspace.retrieval.retriever import Scores
from tests.data import INTENTS
from tests.fitted import Fitted

EXAMPLES = INTENTS | {"night": ["good night", "sleep well"]}


class Even:
    def estimate(self, query, candidates):
        return np.full(len(candidates.labels), 0.1)


class Reverse:
    def rerank(self, query, ranking):
        return Ranking(ranking.labels[::-1], ranking.confidences)


@pytest.fixture(scope="module")
def bot():
    return Fitted(EXAMPLES, trained=False)


def replaced(bot, **parts):
    other = copy(bot)
    other.retriever = replace(bot.retriever, **parts)
    return other


def ranked(bot, text, *among):
    return bot.ranking(text, among=np.isin(bot.retriever.labels, among) if among else None)


def test_the_confidence_and_the_reranker_can_be_exchanged(bot):
    usual, reversing = ranked(bot, "my balance"), replaced(bot, reranker=Reverse())
    assert next(iter(usual)) == "balance"
    assert list(ranked(reversing, "my balance")) == list(usual)[::-1]
    assert Scores(reversing.retriever, bot.language, None, reranks=False).reranker is None
    assert set(ranked(replaced(bot, confidence=Even()), "my balance").values()) == {0.1}


@pytest.mark.parametrize("part", [{"confidence": Even()}, {"reranker": Reverse()}])
def test_an_example_gets_its_label_whatever_the_other_parts_say(bot, part):
    found = ranked(replaced(bot, **part), "Check my BALANCE!")
    assert next(iter(found)) == "balance" and found["balance"] >= 0.9
    assert sum(found.values()) <= 1 + 1e-9 and len(found) == len(EXAMPLES)


def test_labels_that_share_an_example_share_its_confidence(bot):
    found = ranked(replaced(bot, confidence=Even()), "good night")
    assert found["bye"] == found["night"] > 0.45


def test_only_the_labels_asked_for_are_ranked(bot):
    assert set(ranked(bot, "check my balance", "greet", "bye")) == {"greet", "bye"}


def test_examples_that_differ_in_a_symbol_are_different_examples():
    examples = {"up": ["+1", "C++", ":)"], "down": ["-1", "C#", ";)"], "other": ["1", "C"]}
    bot = Fitted(examples, trained=False)
    for label, texts in examples.items():
        for text in [*texts, f"¿“{texts[1]}”?"]:
            assert ranked(bot, text)[label] >= 0.95, text
