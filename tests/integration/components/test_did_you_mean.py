"""Buttons for the closest meanings, and clicks on answers, through Rasa's own dialogue."""

import asyncio
import uuid

import pytest
from rasa.model_training import train
from rasa.shared.exceptions import RasaException
from ruamel.yaml import YAML

from tests import bots
from tests.bots import FALLBACK, classifier, selector
from tests.data import ANSWERS, FAQ, INTENTS

TOKENIZER = {"name": "WhitespaceTokenizer"}
DID_YOU_MEAN = {"name": "rasa_starspace.DidYouMean"}
TITLE = "Hours {0} (and {holidays}) [0[1]]"
# Two labels that have an example in common tie on it.
SHARED = {"your policy": ["faq/shipping", "faq/returns"], "my funds": ["balance", "transfer"]}
SHARED["all of it"] = ["balance", "faq/hours", "faq/returns"]
REPLIES = ANSWERS | {intent: f"That was {intent}." for intent in INTENTS}


def whole_bot(folder, components, fallback_rules):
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
        YAML().dump({"version": "3.1"} | content, folder / f"{name}.yml")
    domain, config, *data = (str(folder / f"{name}.yml") for name in files)
    return bots.Bot(train(domain, config, data, str(folder)).model)


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    components = [classifier(), selector(), FALLBACK, DID_YOU_MEAN]
    rules = [
        [{"intent": "nlu_fallback"}, {"action": "utter_default"}],
        [{"intent": "nlu_fallback", "entities": ["suggestions"]}, {"action": "utter_did_you_mean"}],
    ]
    return whole_bot(tmp_path_factory.mktemp("buttons"), components, rules)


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


def test_a_misspelt_exclusion_is_refused(train):
    with pytest.raises(RasaException, match="Did you mean 'greet'"):
        train([classifier(epochs=1), DID_YOU_MEAN | {"exclude": "gret"}])
