import numpy as np
import pytest

from rasa_starspace.retrieval.featurized import Counts
from rasa_starspace.retrieval.labels import Label, TrainingSet
from rasa_starspace.training.vectorizer import fit_vectorizer
from tests.data import featurized


def counts(*columns):
    return Counts(np.array(columns, int), np.ones(len(columns)), width=3)


OURS = {"ours": np.ones(2)}
BOTH = OURS | {"spacy": np.ones(2)}
EXAMPLES = [
    featurized("see you", {"counts": counts(0), "pattern": counts()}, BOTH),
    featurized("bye", {"counts": counts(1), "pattern": counts()}, BOTH),
    featurized("order A17", {"counts": counts(2), "pattern": counts(0)}, BOTH),
]
LABELS = [Label(example.text, [example], [], "") for example in EXAMPLES]


def origins(*descriptions, use_ngrams=True):
    labels = [*LABELS, Label("faq/x", [], list(descriptions), "")]
    return fit_vectorizer(TrainingSet.of(labels), use_ngrams).origins


def test_all_features_are_read_where_every_label_has_examples(caplog):
    assert fit_vectorizer(TrainingSet.of(LABELS), True).origins == {"counts", "pattern", *BOTH}
    assert not caplog.messages


@pytest.mark.parametrize("use_ngrams", [True, False])
def test_features_that_would_hide_an_answer_without_examples_are_left_out(caplog, use_ngrams):
    answer = featurized("an answer", dense=OURS)
    assert origins(answer, use_ngrams=use_ngrams) == {"pattern", "ours"}
    assert [message.rpartition(": ")[2] for message in caplog.messages] == ["counts, spacy."]


def test_an_answer_that_no_featurizer_reads_is_named(caplog):
    assert "counts" in origins(featurized("an answer"), use_ngrams=False)
    assert (
        "cannot be found" in caplog.text and "Add 'text'" in caplog.text and "faq/x" in caplog.text
    )


def test_an_answer_with_nothing_to_go_by_is_named(caplog):
    assert "counts" in origins()
    assert "cannot be found" in caplog.text and "faq/x" in caplog.text
