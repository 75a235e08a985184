import numpy as np
import pytest

from benchmarks.synthetic import Language
from rasa_starspace.training.estimate import Record, estimate
from tests.data import INTENTS
from tests.fitted import Fitted
from tests.unit.training.test_confidence import topics

RIGHT, REFUSED, WRONG = (True, True), (True, False), (False, False)


def estimate_of(examples):
    return estimate([Record.of(Fitted(examples).retriever)])


def test_an_example_is_right_only_if_the_classifier_and_the_selector_both_are():
    counts = {"greet": 2, "faq/a": 2, "faq/b": 2}
    keys = [(label, n) for label in counts for n in (1, 2)]
    classifier = Record(counts, dict.fromkeys(keys, RIGHT) | {("faq/a", 1): WRONG})
    answers = dict.fromkeys(keys[2:], RIGHT) | {("faq/a", 2): WRONG, ("faq/b", 1): REFUSED}
    selector = Record({"faq/a": 2, "faq/b": 2}, answers)
    assert estimate([classifier, selector]) == pytest.approx((6, 4 / 6, 3 / 6))
    assert estimate([selector]) == pytest.approx((4, 3 / 4, 2 / 4))


def test_an_intent_weighs_as_much_as_its_examples_however_few_were_tried():
    counts = {"greet": 10, "faq/a": 15, "faq/b": 15}
    outcomes = {("greet", 1): RIGHT, ("greet", 2): RIGHT, ("faq/a", 1): WRONG}
    assert estimate([Record(counts, outcomes)]).accuracy == pytest.approx(10 / 40)


@pytest.mark.parametrize(("labels", "each"), [(10, 20), (1, 150)])
def test_it_sees_labels_that_cannot_be_told_apart_though_the_towers_have_learned_them(labels, each):
    examples, _ = topics(labels, 2 * each)
    halves = {f"{name}_{n}": texts[n::2] for name, texts in examples.items() for n in (0, 1)}
    assert 0.35 < estimate_of(halves).accuracy < 0.65


def test_it_is_high_where_labels_differ():
    assert estimate_of(topics(10, examples=20)[0]).accuracy > 0.95


def test_it_is_chance_where_no_two_examples_are_alike():
    pairs = enumerate(["ab", "cd", "ef", "gh"])
    assert estimate_of({f"x{n}": [3 * x for x in pair] for n, pair in pairs}).accuracy <= 1 / 4


@pytest.mark.parametrize("one_example_labels", [0, 10])
def test_there_is_none_from_one_label(one_example_labels):
    examples, _ = topics(one_example_labels, examples=1)
    assert estimate_of(examples | {"greet": INTENTS["greet"]}) is None


@pytest.mark.parametrize("count", [30, 20, 10])
def test_the_estimate_is_the_accuracy_on_new_messages(count):
    """Labels that share a topic cannot be told apart, so the topics set the accuracy."""
    language = Language()
    drawn = [language.topic() for _ in range(count)]
    examples, new = (
        {f"l{n}": [language.message(drawn[n % count]) for _ in range(10)] for n in range(30)}
        for _ in range(2)
    )
    bot = Fitted(examples, trained=False)
    right = [next(iter(bot.ranking(text))) == label for label in new for text in new[label]]
    assert np.mean(right) == pytest.approx(count / 30, abs=0.08)
    assert estimate([Record.of(bot.retriever)]).accuracy == pytest.approx(np.mean(right), abs=0.08)
