"""Weights that each bot chooses from its own examples."""

from dataclasses import replace

import numpy as np
import pytest

from rasa_starspace.options.components import BagSelectorOptions
from rasa_starspace.retrieval.labels import Label, TrainingSet
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.training import reranker
from rasa_starspace.training.held_out import hold_out
from rasa_starspace.training.language import fit_language
from rasa_starspace.training.retriever import train_retriever
from rasa_starspace.training.vectorizer import fit_vectorizer
from tests.data import featurized

TOPICS = ["apple", "river", "stone", "cloud", "tiger", "bread", "violin", "garden"]


def bot(*, words_tell, vectors_tell=False, examples=10):
    """Each example has a word and a vector, which are its label's or else drawn at random."""
    rng = np.random.default_rng(0)

    def example(label):
        word, axis = (label if tells else rng.integers(8) for tells in (words_tell, vectors_tell))
        text = f"{TOPICS[word]} {''.join(rng.choice(list('qxzwkj'), 4))}"
        return featurized(text, dense={"v": np.eye(8)[axis] + rng.normal(0, 0.2, 8)})

    def answer(label):
        return featurized(f"a{label}", dense={"v": rng.normal(size=8)})

    return [
        Label(f"faq/{n}", [example(n) for _ in range(examples)], [answer(n)], f"a{n}")
        for n in range(8)
    ]


def dense_share(labels):
    return fit_vectorizer(TrainingSet.of(labels), use_ngrams=True).dense_share


def test_dense_features_count_as_much_as_they_help():
    assert dense_share(bot(words_tell=False, vectors_tell=True)) > 0.9
    assert dense_share(bot(words_tell=True)) < 0.5


@pytest.mark.parametrize(("examples", "default"), [(1, 0.96), (0, 0.5)])
def test_with_nothing_to_hold_out_the_dense_share_is_a_default(examples, default):
    assert dense_share(bot(words_tell=True, examples=examples)) == pytest.approx(default)


def fitted(monkeypatch, labels, score):
    class CrossEncoder:
        def score(self, message, answers):
            return np.array([score(message, answer) for answer in answers])

    monkeypatch.setattr(reranker, "load_cross_encoder", lambda *_: CrossEncoder())
    labels = [replace(x, examples=[featurized(e.text) for e in x.examples]) for x in labels]
    options = BagSelectorOptions(cross_encoder="any", cross_encoder_top_k=8, epochs=2)
    return train_retriever(labels, fit_language(labels, Glossary()), options).reranker


def test_a_reranker_that_knows_better_gets_the_weight(monkeypatch):
    labels = bot(words_tell=False, examples=20)
    truth = {(one.text, label.answer) for label in labels for one in label.examples}
    found = fitted(monkeypatch, labels, lambda *pair: 5.0 * (pair in truth))
    assert found.weight > 0.3
    # It is always right, so it may be surer than its scores say.
    assert found.scale > 1


def test_a_reranker_that_guesses_gets_next_to_none(monkeypatch):
    rng = np.random.default_rng(0)
    assert fitted(monkeypatch, bot(words_tell=True), lambda *_: rng.normal(0, 5)).weight < 0.1


def test_holding_out_loses_no_example_and_empties_no_label():
    labels = [*bot(words_tell=True)[:4], *bot(words_tell=True, examples=1)[4:]]
    kept, held = hold_out(labels, 200)
    assert len(held) == 8 and all(label.examples for label in kept)
    left = [(one.text, n) for n, label in enumerate(kept) for one in label.examples]
    everything = [(one.text, n) for n, label in enumerate(labels) for one in label.examples]
    assert sorted(left + [(one.text, n) for one, n in held]) == sorted(everything)
