"""Labels' names, and answers without examples."""

from unittest.mock import patch

import numpy as np
import pytest
from rasa.nlu.featurizers.dense_featurizer.lm_featurizer import LanguageModelFeaturizer

from benchmarks.synthetic import help_centre
from tests import bots
from tests.bots import FALLBACK, classifier, featurizer, selector
from tests.data import ANSWERS, FAQ, INTENTS

GIFTS = {"faq/x1": "Gift cards are sold at the till, and never expire."}


def test_an_answer_without_examples_is_found_by_its_text(train):
    answers = ANSWERS | GIFTS
    bot = train([classifier(), selector(), FALLBACK], answers=answers)
    bots.assert_knows(bot, {"faq/x1": ["do gift cards expire?"]})


def test_answers_without_examples_are_not_outdone_by_the_one_that_has_some(train):
    task = help_centre(answers=30)
    examples = {"faq/a0": [text for text, key in task.train if key == "faq/a0"]}
    bot = train([classifier(), selector()], INTENTS | examples, task.answers)
    asked = [(text, key) for text, key in task.test[:100] if key != "faq/a0"]
    assert sum(bot.answer(text) == key for text, key in asked) > 0.6 * len(asked)


def test_a_labels_name_counts(train):
    bot = train([classifier()], INTENTS | {"resetPassword": ["I cannot log in", "locked out"]})
    assert bot.intent("password") == "resetPassword"


def test_names_can_be_left_out(train):
    examples = INTENTS | {"resetPassword": ["I cannot log in", "locked out"]}
    bot = train([classifier(use_label_names=False), FALLBACK], examples)
    assert bot.intent("password") == "nlu_fallback"


@pytest.mark.parametrize("encoded", [False, True])
def test_no_name_or_answer_outranks_an_example(train, tiny, encoded):
    examples = {
        "stop": ["cancel", "stop", "abort", "never mind"],
        "human_handoff": ["support"],
        "affirm": ["yes"],
        "faq/cancel": ["how do I end my subscription", "can I cancel my plan"],
        "faq/support": ["which browsers do you support"],
    }
    answers = {"faq/cancel": "Under Settings.", "faq/support": "All of them.", "faq/free": "Yes"}
    components = [*[featurizer(tiny)] * encoded, classifier(), selector(), FALLBACK]
    bots.assert_knows(train(components, examples, answers), examples)


def test_a_numbered_key_is_no_example(train):
    keys = dict(zip(FAQ, ["faq/1", "faq/2", "faq/42"], strict=True))
    examples = INTENTS | {keys[key]: texts for key, texts in FAQ.items()}
    answers = {keys[key]: text for key, text in ANSWERS.items()}
    bot = train([classifier(), selector(), FALLBACK], examples, answers)
    assert bot.response("42")["confidence"] < 0.1 and bot.intent("42") != "faq"
    bots.assert_knows(bot, {"faq/42": ["when do you open"]})


def test_an_answer_without_examples_is_found_beside_another_dense_featurizer(train, caplog):
    other = {"name": "LanguageModelFeaturizer", "model_name": "distilbert", "alias": "other"}
    with (
        patch.object(LanguageModelFeaturizer, "_load_model_instance"),
        patch.object(LanguageModelFeaturizer, "_get_docs_for_batch", alike_vectors),
    ):
        components = [other, classifier(), selector(), FALLBACK]
        bot = train(components, answers=ANSWERS | GIFTS)
        bots.assert_knows(bot, {"faq/x1": ["do gift cards expire?"]})
    assert "These featurizers are left out" in caplog.text and "other." in caplog.text


def alike_vectors(self, batch_examples, attribute, inference_mode=False):
    """As averaged word vectors are: much the same for every text."""
    vectors = [np.ones((1, 8)) + len(example.get(attribute)) / 100 for example in batch_examples]
    return [{"sequence_features": None, "sentence_features": vector} for vector in vectors]


def test_an_answer_that_the_chosen_featurizers_cannot_read_is_named(train, caplog):
    train([classifier(featurizers=["word"], epochs=1)], answers=ANSWERS | GIFTS)
    assert "cannot be found" in caplog.text and "faq/x1." in caplog.text


def test_a_plain_intent_beside_its_keys_is_named(train, caplog):
    train([selector(epochs=1)], FAQ | {"faq": ["I have a question"]}, ANSWERS)
    assert "also have examples without a key" in caplog.text
