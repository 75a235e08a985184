from types import SimpleNamespace

import numpy as np
import pytest

from rasa_starspace.decision.prediction import Step
from rasa_starspace.tools.nlu_files import Example, Location
from rasa_starspace.tools.outcomes import Result
from rasa_starspace.tools.parse import Parse
from rasa_starspace.tools.report.causes import Causes, meant_by
from rasa_starspace.tools.report.repeats import repeats


def test_repeats_are_found_far_apart():
    rng = np.random.default_rng(0)
    texts = ["".join(rng.choice(list("abcdefghij "), 30)) for _ in range(1_200)]
    texts[501], texts[1_199] = texts[0].upper(), f"{texts[0]}?"
    assert repeats(texts) == [[0, 501, 1_199]]
    assert repeats(["alone"]) == []


def cause_of(parse, trace=(), falls_back=False):
    result = Result(Example(parse.text, "order", [], Location("test.yml", 1)), parse, True)
    prediction = SimpleNamespace(trace=trace, falls_back=falls_back)
    return Causes({}, threshold=0.3, ambiguity=0.1, trained=()).of(result, prediction)


@pytest.mark.parametrize(
    ("intents", "answers", "cause"),
    [
        ([], [], "no intent"),
        ([("order", 0.2)], [], "below the threshold of 0.3"),
        ([("order", 0.5), ("cancel", 0.45)], [], "cancel got 0.45, which is within the ambiguity"),
        ([("faq", 0.9)], [("faq/hours", 0.2)], "the selector's fallback_threshold"),
    ],
)
def test_a_refusal_names_the_limit_that_caused_it(intents, answers, cause):
    assert cause in cause_of(Parse("tea", intents, answers, falls_back=True))


def test_a_missing_response_is_named():
    parse = Parse("tea", [("faq", 0.9)], [("faq/tin", 0.9)], False, lacks_answer=True)
    assert cause_of(parse) == "The domain has no response utter_faq/tin."


@pytest.mark.parametrize(
    ("label", "meant"),
    [("Gret", "greet"), ("faq/price", "faq/prices"), ("prices", "faq/prices"), ("faq/access", "")],
)
def test_only_a_slip_counts_as_a_mistyped_label(label, meant):
    assert meant_by(label, ["faq", "faq/prices", "greet", "wholesale/prices"]) == meant


def test_a_rule_that_decided_gives_its_own_reason():
    trace = [Step("scores", "Ranked.", "order"), Step("negation", "It is negated.", "deny")]
    replied = Parse("no tea", [("deny", 0.9)], [], False, {"intent": {"name": "deny"}})
    assert cause_of(replied, trace) == "It is negated."
    refused = Parse("tea", [("order", 0.9)], [], falls_back=True)
    assert cause_of(refused, [Step("length", "It is too long.")], True) == "It is too long."
