import numpy as np
import pytest
from hypothesis import given

from rasa_starspace.retrieval.featurized import Counts
from rasa_starspace.retrieval.vectorizer import Vectorizer
from tests.data import FAQ, featurized, seeded, texts

VECTORIZER = Vectorizer.fit([featurized(x) for xs in FAQ.values() for x in xs], use_ngrams=True)


def transform(text):
    return VECTORIZER.transform(featurized(text))


def test_unknown_words_shorten_the_bag():
    found = [transform(text) for text in ("when are you open", "when are you xkq", "xkq")]
    lengths = [np.linalg.norm(features.bag.weights) for features in found]
    assert lengths[0] == pytest.approx(1) and lengths[0] > lengths[1] > lengths[2] == 0
    assert [features.oov_rate for features in found] == pytest.approx([0, 1 / 6, 1 / 3])


def test_unknown_words_count_against_a_featurizer_that_drops_them():
    def counted(text):
        return featurized(text, {"counts": Counts(np.array([0]), np.ones(1), 1)})

    vectorizer = Vectorizer.fit([counted("my friend")], use_ngrams=False)
    known, unknown = (vectorizer.transform(counted(x)).bag for x in ("my friend", "my roof leaks"))
    assert known.weights == pytest.approx([1]) and 0 < unknown.weights[0] < 0.4


@seeded
@given(text=texts)
def test_spacing_and_invisible_characters_change_nothing(text):
    clean, typed = transform(text).bag, transform(f" {text.replace(' ', '  ')}\u200b\n").bag
    assert np.array_equal(clean.columns, typed.columns)
    assert np.array_equal(clean.weights, typed.weights)
