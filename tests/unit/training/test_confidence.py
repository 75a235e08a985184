"""A confidence that is fitted to each bot."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.synthetic import Language
from rasa_starspace.retrieval.confidence import THRESHOLD, Evidence
from rasa_starspace.training.prior import BotShape, Prior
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


@pytest.mark.parametrize("count", [40, 300])
def test_a_broad_intent_accepts_what_is_usual_for_it_and_the_narrow_ones_stay_strict(count):
    language, rng = Language(), np.random.default_rng(0)
    narrow = {f"narrow{number}": language.topic() for number in range(8)}
    words = [word for _ in range(count // 2) for word in language.topic()]

    def complaints(count):
        return [" ".join(rng.choice(words, 12)) for _ in range(count)]

    examples = {name: [language.message(x) for _ in range(10)] for name, x in narrow.items()}
    bot = Fitted(examples | {"complaint": complaints(count)})
    names, confidences = best(bot, complaints(200))
    assert np.mean(names == "complaint") > 0.8
    assert np.mean(confidences[names == "complaint"] >= THRESHOLD) >= 0.85
    names, confidences = best(bot, [language.message(language.topic()) for _ in range(100)])
    assert np.mean((names != "complaint") & (confidences >= THRESHOLD)) <= 0.1


CARDS = {
    "block_card": ["block my card", "please block the card", "my card must be blocked"],
    "balance": ["what is my balance", "show me my balance", "how much money do I have"],
}
NEAR_MISSES = ["block my phone number", "block this phone", "can you block my phone please"]


@pytest.mark.parametrize("share", [0, 0.4])
@pytest.mark.parametrize("label", ["out_of_scope", "out_of_scope/phones"])
def test_out_of_scope_examples_refuse_their_neighbours_and_no_others(label, share):
    assert Fitted(CARDS).accepted("please block my phone") == "block_card"
    bot = Fitted(CARDS | {label: NEAR_MISSES}, out_of_scope_share=share)
    assert bot.accepted("please block my phone") == label
    assert bot.ranking("please block my phone")["block_card"] < THRESHOLD
    assert bot.accepted("can you block my card please") == "block_card"
    assert sum(bot.ranking("block it").values()) <= 1 + 1e-9


def test_a_lenient_label_gets_no_message_that_fits_the_out_of_scope_examples_better():
    prior = Prior().calibration(BotShape(np.array([9, 9]), np.zeros(2), np.array([False, True]), 0))
    lenient = replace(prior, scope=replace(prior.scope, lenience=np.array([3.0, 0])))

    def confidence(against):
        evidence = Evidence(np.arange(2), np.array([0.2, against]), np.zeros(2), np.zeros(1))
        return lenient.confidences(evidence, 0.4)[0]

    assert confidence(0) > 0.8 and confidence(0.3) < THRESHOLD


def test_out_of_scope_examples_count_together_under_whatever_keys():
    def confidence(labels):
        bot = Fitted(CARDS | labels, trained=False, use_label_names=False)
        return bot.ranking("please block my phone")["block_card"]

    apart = {f"out_of_scope/{n}": [text] for n, text in enumerate(NEAR_MISSES)}
    assert confidence(apart) == pytest.approx(confidence({"out_of_scope": NEAR_MISSES}), abs=0.03)


def test_a_bot_whose_examples_are_all_unlike_still_refuses_what_fits_nothing():
    language = Language()
    broad = {x: [language.message(language.topic()) for _ in range(40)] for x in ("one", "other")}
    assert best(Fitted(broad), ["xqv", "🦓", "ßß ÿÿ"])[1].max() < 0.1
