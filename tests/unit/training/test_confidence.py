"""A confidence that is fitted to each bot."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.synthetic import Language
from rasa_starspace.retrieval.confidence import THRESHOLD, Evidence
from rasa_starspace.training.confidence import Trials, correct
from rasa_starspace.training.prior import prior_for
from tests.data import INTENTS, LAYERED
from tests.fitted import Fitted


def best(bot, texts):
    """Each text's label and its confidence."""
    names, confidences = zip(
        *(next(iter(bot.ranking(text).items())) for text in texts), strict=True
    )
    return np.array(names), np.array(confidences)


@pytest.fixture(scope="module")
def bank():
    return Fitted({name: INTENTS[name] for name in ("greet", "balance", "transfer")})


def topics(count, examples):
    """Examples by label, and a new message for each label."""
    language = Language()
    own = {f"topic{number}": language.topic() for number in range(count)}
    known = {name: [language.message(x) for _ in range(examples)] for name, x in own.items()}
    return known, [language.message(x) for x in own.values()]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"similarity_type": "inner"},
        {"loss_type": "margin"},
        {"loss_type": "logistic"},
        LAYERED,
    ],
    ids=str,
)
def test_one_threshold_serves_any_towers(options):
    examples, asked = topics(40, examples=5)
    known = dict(list(examples.items())[:20])
    names, confidences = best(Fitted(known, **options), asked)
    assert names[:20].tolist() == list(known)
    assert confidences[:20].min() > max(THRESHOLD, confidences[20:].max())
    assert np.mean(confidences[20:] < THRESHOLD) >= 0.9


@pytest.mark.parametrize(("labels", "each"), [(1, 1), (1, 8), (2, 1), (2, 2), (30, 1)])
def test_a_bot_with_little_data_still_tells_its_own_from_the_rest(labels, each):
    examples, asked = topics(labels + 10, each)
    known = dict(list(examples.items())[:labels])
    bot = Fitted(known)
    shortened = [texts[0].partition(" ")[2] for texts in known.values()]
    names, confidences = best(bot, shortened)
    assert names.tolist() == list(known) and confidences.min() > 0.6
    # Half of a message is filler, which so few examples cannot tell from their topic.
    others = best(bot, asked[labels:])[1]
    assert np.mean(others < THRESHOLD) >= 0.8 and others.max() < confidences.min()
    assert (bot.retriever.confidence.forecast is None) == (min(labels, each) == 1)


@pytest.mark.parametrize(
    "text",
    [
        "velvet walrus money trombone",
        "glacier transfer pickle tuba",
        "balance quartz otter fig",
        "river window money horse",
        "purple monkey dishwasher balance",
    ],
)
def test_one_familiar_word_does_not_carry_nonsense(bank, text):
    assert best(bank, [text])[1] < THRESHOLD


def test_a_large_intent_does_not_swallow_small_ones():
    language = Language()
    small = {f"small{number}": language.topic() for number in range(10)}
    examples = {name: [language.message(x, 6) for _ in range(5)] for name, x in small.items()}
    examples["large"] = [language.message(language.topic(), 6) for _ in range(1_000)]
    names, _ = best(Fitted(examples), [language.message(x, 9) for x in small.values()])
    assert names.tolist() == list(small)


def test_the_expected_share_scales_the_odds_against_a_message():
    def total(share):
        bot = Fitted(INTENTS, trained=False, out_of_scope_share=share)
        return sum(bot.ranking("how much is a ticket").values())

    assert total(0) == pytest.approx(1)
    assert 1 / total(0.75) - 1 == pytest.approx(3 * (1 / total(0.5) - 1))


def test_the_forecast_sees_labels_that_cannot_be_told_apart():
    examples, _ = topics(10, examples=20)
    halves = {f"{name}_{n}": texts[n::2] for name, texts in examples.items() for n in (0, 1)}
    assert Fitted(examples).retriever.confidence.forecast.accuracy > 0.95
    assert 0.35 < Fitted(halves).retriever.confidence.forecast.accuracy < 0.65


def test_the_forecast_is_chance_where_no_two_examples_are_alike():
    examples = {
        f"x{n}": [3 * letter for letter in pair] for n, pair in enumerate(["ab", "cd", "ef", "gh"])
    }
    assert Fitted(examples).retriever.confidence.forecast.accuracy == pytest.approx(1 / 4)


def test_there_is_no_forecast_from_a_few_of_the_labels():
    examples, _ = topics(10, examples=1)
    assert Fitted(examples | {"greet": INTENTS["greet"]}).retriever.confidence.forecast is None


def test_a_bot_moves_from_the_prior_as_far_as_its_trials_go():
    def trials(count, fit, *, right):
        fits, zeros = np.tile([fit, 0.0], (count, 1)), np.zeros((count, 2))
        evidence = Evidence(fits, zeros, zeros, zeros + 2, np.zeros(count))
        return Trials(evidence, np.tile([right, False], (count, 1)), np.full(count, 1 / count))

    def near_miss_confidence(count):
        """In this bot, near misses fit far better than is usual."""
        near = trials(count, 0.6, right=False)
        fitted = correct(prior, trials(count, 0.9, right=True), near, label_count=count, covered=1)
        return replace(fitted, label=prior.label).confidences(near.evidence, 0.4).max()

    prior = prior_for(0, np.array([10]))
    before = prior.confidences(trials(1, 0.6, right=False).evidence, 0.4).max()
    few, some, many = map(near_miss_confidence, (1, 10, 200))
    assert before > few > some > many
    assert before - few < 0.05 and before - many > 0.3
