"""Buttons for the closest meanings, and clicks on answers, through Rasa's own dialogue."""

import asyncio
import uuid

import pytest
from rasa.model_training import train
from rasa.shared.exceptions import RasaException
from rasa.shared.nlu.training_data.loading import load_data
from ruamel.yaml import YAML

from rasa_starspace.rasa_io.titles import read_titles
from tests import bots
from tests.bots import FALLBACK, classifier, selector
from tests.commands import rasa
from tests.data import ANSWERS, FAQ, INTENTS

TOKENIZER = {"name": "WhitespaceTokenizer"}
DID_YOU_MEAN = {"name": "rasa_starspace.DidYouMean"}
TITLE = "Hours {0} (and {holidays}) [0[1]]"
# Two labels that have an example in common tie on it.
SHARED = {"your policy": ["faq/shipping", "faq/returns"], "my funds": ["balance", "transfer"]}
SHARED["all of it"] = ["balance", "faq/hours", "faq/returns"]
REPLIES = ANSWERS | {intent: f"That was {intent}." for intent in INTENTS}


RULES = [
    [{"intent": "nlu_fallback"}, {"action": "utter_default"}],
    [{"intent": "nlu_fallback", "entities": ["suggestions"]}, {"action": "utter_did_you_mean"}],
]
QUICK = [classifier(epochs=3), selector(epochs=3), DID_YOU_MEAN]


def whole_bot(folder, components, fallback_rules=RULES, **changes):
    """`changes` has more content for each of the files."""
    examples = {
        label: [*texts, *(text for text in SHARED if label in SHARED[text])]
        for label, texts in (INTENTS | FAQ).items()
    }
    nlu = [
        {"intent": label, "examples": "".join(f"- {text}\n" for text in texts)}
        | ({"metadata": {"title": TITLE}} if label == "faq/hours" else {})
        for label, texts in examples.items()
    ]
    steps = [[{"intent": x}, {"action": f"utter_{x}"}] for x in [*INTENTS, "faq"]] + fallback_rules
    texts = REPLIES | {"default": "Sorry?", "did_you_mean": "Which one?"}
    files = {
        "domain": {
            "intents": [*INTENTS, "faq"],
            "responses": {f"utter_{key}": [{"text": text}] for key, text in texts.items()},
        },
        "config": {
            "recipe": "default.v1",
            "assistant_id": "test",
            "language": "en",
            "pipeline": [TOKENIZER, *components],
            "policies": [{"name": "RulePolicy"}],
            "importers": [{"name": "rasa_starspace.DidYouMeanImporter"}],
        },
        "data": {"nlu": nlu},
        "rules": {"rules": [{"rule": str(n), "steps": one} for n, one in enumerate(steps)]},
    }
    for name, content in files.items():
        YAML().dump({"version": "3.1"} | content | changes.get(name, {}), folder / f"{name}.yml")
    domain, config, *data = (str(folder / f"{name}.yml") for name in files)
    return bots.Bot(train(domain, config, data, str(folder)).model)


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    components = [classifier(), selector(), FALLBACK, DID_YOU_MEAN]
    return whole_bot(tmp_path_factory.mktemp("buttons"), components)


def reply(bot, *messages):
    sender = uuid.uuid4().hex
    return [asyncio.run(bot.agent.handle_text(x, sender_id=sender)) for x in messages][-1][0]


@pytest.mark.parametrize(
    ("message", "labels"),
    [*SHARED.items(), ("check my balance and when are you open?", ["balance", "faq/hours"])],
)
def test_a_click_gives_exactly_what_was_offered(bot, message, labels):
    asked = reply(bot, message)
    assert asked["text"] == "Which one?"
    clicked = [reply(bot, message, button["payload"])["text"] for button in asked["buttons"]]
    assert sorted(clicked) == sorted(REPLIES[label] for label in labels)


def test_a_button_leaves_out_the_entities_of_the_other_request(tmp_path):
    components = [bots.extractor(epochs=3), classifier(epochs=3), DID_YOU_MEAN]
    bot = bots.train_travel_bot(tmp_path, components)
    found = bot.parse("is flight LH404 on time? my budget is 300€")["suggestions"]
    payloads = ['/ask_status{"flight": ["LH404"]}', '/set_budget{"amount": ["300€"]}']
    assert [one["payload"] for one in found] == payloads


def test_a_title_is_the_given_one_or_the_first_example(bot):
    titles = {button["title"] for button in reply(bot, "all of it")["buttons"]}
    assert titles == {
        TITLE.replace("0[", "0 ["),
        "What is my balance",
        "What is your return policy",
    }


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("xkq zzvp", "Sorry?"),
        ("hello, and what time do you close", ANSWERS["faq/hours"]),
        ("show my account balance and how much money do I have", REPLIES["balance"]),
    ],
)
def test_nonsense_and_single_requests_get_no_buttons_even_after_some(bot, message, text):
    sent = reply(bot, "my funds", message)
    assert (sent["text"], sent.get("buttons")) == (text, None)


def test_without_a_conversation_the_suggestions_are_no_entities(bot):
    parse = bot.parse("my funds")
    assert {one["payload"] for one in parse["suggestions"]} == {"/balance", "/transfer"}
    assert (parse["intent"]["name"], parse["entities"]) == ("nlu_fallback", [])
    assert [one["name"] for one in parse["intent_ranking"]].count("nlu_fallback") == 1


def test_confirming_faq_in_the_two_stage_fallback_gives_the_best_answer(tmp_path):
    action = "action_two_stage_fallback"
    rules = [[{"intent": "nlu_fallback"}, {"action": action}, {"active_loop": action}]]
    bot = whole_bot(tmp_path, [classifier(), selector(), FALLBACK | {"threshold": 1.0}], rules)
    message = "what time do you open"
    assert reply(bot, message)["buttons"][0]["payload"] == "/faq"
    assert reply(bot, message, "/faq")["text"] == ANSWERS["faq/hours"]


def test_a_misspelt_exclusion_is_refused(tmp_path):
    with pytest.raises(RasaException, match="Did you mean 'greet'"):
        whole_bot(tmp_path, [classifier(epochs=1), DID_YOU_MEAN | {"exclude": "gret"}])


def test_cross_validation_runs_without_the_excluded_intent_that_it_leaves_out(tmp_path):
    components = [classifier(epochs=1), DID_YOU_MEAN | {"exclude": "rare"}]
    bots.write(tmp_path, components, INTENTS | {"rare": ["a rare one"]}, {}, featurizers=[])
    rasa(tmp_path, "test", "nlu", "--nlu", "nlu.yml", "--cross-validation", "-f", "2", "--no-plot")
    assert "balance" in (tmp_path / "results/intent_report.json").read_text()


OURS, RASAS = {"name": "rasa_starspace.DidYouMeanImporter"}, {"name": "RasaFileImporter"}
OWN = {"responses": {"utter_did_you_mean": [{"text": "Mine?"}]}}


@pytest.mark.parametrize(
    "changes",
    [
        {"config": {"importers": [RASAS, OURS]}},
        {"config": {"importers": [{"name": "MultiProjectImporter"}, OURS]}},
        {"data": OWN},
    ],
    ids=["after Rasa's", "after several projects", "in the data"],
)
def test_a_response_that_would_have_no_buttons_is_refused_with_the_mend(tmp_path, changes):
    with pytest.raises(RasaException, match="List it first under 'importers', and keep"):
        whole_bot(tmp_path, QUICK, **changes)


def test_the_response_may_be_in_an_imported_project(tmp_path):
    (tmp_path / "other").mkdir()
    YAML().dump({"version": "3.1"} | OWN, tmp_path / "other/domain.yml")
    (tmp_path / "other/config.yml").write_text("language: en\n")
    config = {"importers": [OURS, {"name": "MultiProjectImporter"}], "imports": ["other"]}
    responses = {f"utter_{key}": [{"text": "Hm."}] for key in [*REPLIES, "default"]}
    bot = whole_bot(tmp_path, QUICK, config=config, domain={"responses": responses})
    asked = reply(bot, "my funds")
    assert (asked["text"], len(asked["buttons"])) == ("Mine?", 2)


def test_an_exported_domain_shows_each_suggestion_once(bot, tmp_path):
    exported = YAML(typ="safe").load(bot.agent.domain.as_yaml())
    again = whole_bot(tmp_path, QUICK, domain=exported)
    assert len(reply(again, "my funds")["buttons"]) == 2


@pytest.mark.parametrize(
    ("typed", "place"), [("1", 0), (" 2. ", 1), ("the second one, please", 1), ("last", 2)]
)
def test_a_typed_choice_is_a_click(bot, typed, place):
    payload = reply(bot, "all of it")["buttons"][place]["payload"]
    assert reply(bot, "all of it", typed)["text"] == reply(bot, "all of it", payload)["text"]


@pytest.mark.parametrize(
    "messages", [["2"], ["my funds", "3"], ["my funds", "hello", "2"], ["my funds", "1", "2"]]
)
def test_a_number_chooses_only_among_what_was_just_offered(bot, messages):
    assert not bot.talk(*messages).latest_message.parse_data["text"].startswith("/")


def test_no_title_is_made_from_a_logged_message(tmp_path):
    logged = {"metadata": {"source": "log"}, "examples": "- wifi? Jane Doe\n"}
    unnamed = logged | {"metadata": {"source": "log", "learn_name": False}}
    nlu = [logged | {"intent": "faq/free_wifi"}, unnamed | {"intent": "faq/wifi_jane_doe"}]
    responses = {f"utter_{x['intent']}": [{"text": "It is on the menu."}] for x in nlu}
    YAML().dump({"nlu": nlu, "responses": responses}, tmp_path / "nlu.yml")
    assert read_titles(load_data(str(tmp_path / "nlu.yml"))) == {
        "faq/free_wifi": "Free wifi",
        "faq/wifi_jane_doe": "It is on the menu.",
    }


def test_messages_whose_answer_was_deleted_fall_back_and_it_is_never_offered(tmp_path):
    gone = {"intent": "faq/dogs", "metadata": {"source": "log"}, "examples": "- may my dog come\n"}
    kept = [{"intent": x, "examples": "".join(f"- {y}\n" for y in FAQ[x])} for x in FAQ]
    bot = whole_bot(tmp_path, QUICK, data={"nlu": [gone, *kept]})
    assert reply(bot, "may my dog come")["text"] == "Sorry?"
    assert "suggestions" not in bot.parse(f"may my dog come? {FAQ['faq/hours'][0]}")


def test_one_miss_leaves_the_choices_open(bot):
    assert reply(bot, "my funds", "4", "2")["text"] == reply(bot, "my funds", "2")["text"]
    assert reply(bot, "my funds", "4", "5", "2")["text"] == "Sorry?"
