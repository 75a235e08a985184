import numpy as np
import pytest

from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.retrieval.featurized import Counts
from rasa_starspace.retrieval.labels import Label
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.training.language import fit_language
from rasa_starspace.training.retriever import train_retriever
from rasa_starspace.training.trainer import Trainer
from tests.data import featurized

BEFORE = {"a": ["cat dog", "cat"], "b": ["fox hen", "gnu yak"]}


def rows_by_word(examples, order, earlier=None):
    """A featurizer with a column for each word, which it numbers in that `order`."""
    words = order(dict.fromkeys(" ".join(x for xs in examples.values() for x in xs).split()))

    def counted(text):
        columns = np.array([words.index(word) for word in text.split()])
        return featurized(text, {"own": Counts(columns, np.ones(len(columns)), len(words))})

    labels = [Label(name, [*map(counted, texts)], [], name) for name, texts in examples.items()]
    options = ClassifierOptions(embedding_dimension=4, random_seed=1 if earlier else 0)
    retriever = train_retriever(labels, fit_language(labels, Glossary()), options, earlier)
    table = retriever.encoder.message_tower.table[retriever.encoder.vectorizer.starts[2] :]
    return retriever, {word: table[column].tolist() for column, word in enumerate(words)}


@pytest.mark.parametrize("order", [list, sorted])
def test_each_weight_stays_with_its_feature(order, monkeypatch):
    monkeypatch.setattr(Trainer, "fit", lambda *_: None)
    earlier, before = rows_by_word(BEFORE, order)
    changed = {"a": BEFORE["a"], "b": ["fox hen", "ant elk dog", "ibis"]}
    _, after = rows_by_word(changed, order, earlier)
    for word, row in after.items():
        assert row == before[word] if word in before else row not in before.values(), word


def test_fine_tuning_on_new_examples_alone_is_warned_of(monkeypatch, caplog):
    monkeypatch.setattr(Trainer, "fit", lambda *_: None)
    earlier, _ = rows_by_word(BEFORE, list)
    rows_by_word(BEFORE, list, earlier)
    assert "Fine-tune on all your data" not in caplog.text
    rows_by_word({"a": ["cat"], "b": ["ibis"]}, list, earlier)
    assert "Only 1 of the earlier model's 4 examples" in caplog.text
