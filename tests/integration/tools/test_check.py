import asyncio
import json

import pytest
from rasa.core.agent import Agent
from rasa.shared.core.domain import Domain

from rasa_starspace.tools.archive import Model
from rasa_starspace.tools.nlu_files import Example
from rasa_starspace.tools.outcomes import judge
from rasa_starspace.tools.parse import Parse
from tests.bots import classifier, extractor
from tests.integration.tools import shop
from tests.integration.tools.shop import ANSWERS, PIPELINE, TEST, TRAIN, write_nlu


@pytest.fixture
def check(folder, tmp_path):
    def check(model, *more, test=folder / "test.yml"):
        out = tmp_path / "check.json"
        run = shop.command("check", folder / model, "--test", test, "--out", out, *more)
        return run, json.loads(out.read_bytes())

    return check


def test_the_counts_are_those_of_the_running_bot(check, folder):
    agent, expected = Agent.load(folder / "models"), []
    for label, text in ((name, text) for name in TEST for text in TEST[name]):
        parse = asyncio.run(agent.parse_message(text))
        got = parse["intent"]["name"]
        if got == "faq":
            got = parse["response_selector"]["default"]["response"]["intent_response_key"]
        if label == "unheard_of":
            expected.append(f"out_of_scope_{'refused' if got == 'nlu_fallback' else 'accepted'}")
        else:
            expected.append({label: "right", "nlu_fallback": "refused"}.get(got, "wrong"))
    run, found = check("models")
    assert run.status == 0 and len(set(expected)) == 5
    assert {x: found["counts"][x] for x in expected} == {x: expected.count(x) for x in expected}
    assert "Counted as out of scope: unheard_of (4)." in run.out


@pytest.mark.parametrize(
    ("flag", "beyond"),
    [("min-right", 1), ("max-wrong", -1), ("max-refused", -1), ("max-out-of-scope-accepted", -1)],
)
def test_a_limit_fails_only_when_it_is_passed(check, flag, beyond):
    figure = check("models")[1]["percent"][flag[4:].replace("-", "_")]
    run, found = check("models", f"--{flag}", figure)
    assert run.status == 0 and found["passed"]
    run, found = check("models", f"--{flag}", figure + beyond)
    assert run.status == 1 and not found["passed"] and f"FAILED: --{flag}" in run.out


def test_a_deleted_intent_is_worse_than_the_baseline_and_not_out_of_scope(check, folder):
    write_nlu(
        folder / "less.yml",
        {x: TRAIN[x] for x in TRAIN if x != "faq/hours"},
        {"utter_faq/price": ANSWERS["utter_faq/price"]},
    )
    shop.train(folder, PIPELINE, "less", "less.yml")
    run, found = check("less", "--baseline", folder / "models", "--max-worse", 0)
    assert run.status == 1 and found["out_of_scope_labels"] == {"unheard_of": 4}
    [worse] = [one for one in found["worse"] if one["text"] == "when does the shop open"]
    place = f"{worse['file']}:{worse['line']}"
    assert shop.line_at(place) == "    - when does the shop open" and place in run.out
    assert worse["baseline"]["outcome"] == "right"
    run, found = check("models", "--baseline", folder / "models", "--max-worse", 0)
    assert (run.status, found["worse"], found["better"]) == (0, [], 0)


def test_the_baseline_may_be_any_rasa_model(check, folder):
    shop.train(folder, [{"name": "KeywordIntentClassifier"}], "rasas")
    _, found = check("models", "--baseline", folder / "rasas")
    assert found["baseline"]["percent"]["right"] < found["percent"]["right"] and found["better"]


def test_entities_and_the_out_of_scope_intent_are_scored(check, train, tmp_path):
    cities = ["Rome", "Oslo", "Lima", "Bern"]
    examples = {
        "fly": [f"{verb} to [{x}](city)" for x in cities for verb in ("fly", "a flight")],
        "out_of_scope": ["bake a cake", "tell me a joke"],
    }
    model = train([extractor(), classifier()], examples).archive
    test = {
        "fly": [
            "fly me to [Rome](city)",
            "fly to [Oslo](city:Bergen)",
            "[fly](city) to Lima",
            "bake a cake",
        ],
        "out_of_scope": ["tell me a joke"],
    }
    write_nlu(tmp_path / "test.yml", test)
    run, found = check(model, "--min-entity-f1", 50, test=tmp_path / "test.yml")
    counts = found["counts"]
    assert [counts[x] for x in ("entities", "entities_found", "entities_right")] == [3, 3, 1]
    assert [counts[x] for x in ("right", "refused", "out_of_scope_refused")] == [3, 1, 1]
    assert found["errors"][0]["entities_missed"] == ["city=Bergen"]
    assert run.status == 1 and found["seen_in_training"] == 4


def test_an_answer_that_the_model_lacks_fails_without_a_baseline(check, tmp_path):
    write_nlu(tmp_path / "test.yml", {"music": ["play some music"], "faq/wifi": ["got wifi?"]})
    run, found = check("models", "--min-right", 100, test=tmp_path / "test.yml")
    assert (run.status, found["percent"]["right"]) == (1, 50)


def test_an_answer_without_a_response_is_no_reply(folder):
    model = Model(folder / "models")
    assert model.parse(TRAIN["faq/tin"][0]).reply == "faq/tin"
    model.domain = Domain.from_dict({"responses": ANSWERS})
    replies = [model.parse(TRAIN[key][0]).reply for key in ("faq/tin", "faq/hours", "music")]
    assert replies == ["", "faq/hours", "music"]


def test_examples_that_rasa_would_skip_are_bad_input(folder, tmp_path):
    examples = "- intent: music\n  examples: |\n    - some jazz\n    some rock\n"
    (tmp_path / "a.yml").write_text(f"nlu:\n{examples}")
    (tmp_path / "b.yml").write_text(f"NLU:\n{examples}")
    (tmp_path / "c.yml").write_text("stories:\n- story: a\n  steps:\n  - intent: music\n")
    run = shop.command("check", folder / "models", "--test", tmp_path, "--out", tmp_path / "out")
    line, file = run.err.splitlines()
    assert run.status == 2 and "a.yml:5: Rasa skips" in line and "b.yml: Rasa skips" in file


def test_the_answers_of_out_of_scope_are_out_of_scope():
    example = Example("will it rain", "out_of_scope/weather", [], "nlu.yml:3")
    intents, answers = [("out_of_scope", 0.9)], [(example.label, 0.9)]
    parse = Parse(example.text, intents, answers, False, {"intent": {"name": "out_of_scope"}})
    [result] = judge([example], [parse], {"out_of_scope", example.label})
    assert result.outcome == "out_of_scope_refused"
