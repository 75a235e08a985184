"""A bot's questions, with no option set, through Rasa's own dialogue."""

import pytest
from rasa.model_training import train
from ruamel.yaml import YAML

from tests import bots
from tests.bots import FALLBACK, classifier, extractor, selector

EXAMPLES = {
    "affirm": ["yes", "ok", "sure", "yes please"],
    "deny": ["no", "no thanks", "nope"],
    "close": ["close my account", "I want to close the account", "delete my account"],
    "pay": ["send money", "make a transfer", "send [50](amount) euros", "pay [12](amount) euros"],
    "tip": ["[5](amount)", "[8](amount)", "tip [3](amount)"],
    "inform": ["it is [70](amount) euros", "about [25](amount) euros"],
    "faq/fees": ["what are your fees", "how much does it cost", "is the account free"],
    "faq/hours": ["when are you open", "what are your opening hours", "are you open on sunday"],
}
DOMAIN = """
version: "3.1"
intents: [affirm, deny, close, pay, tip, inform, faq]
entities: [amount, suggestions]
slots:
  amount: {type: any, mappings: [{type: from_entity, entity: amount}]}
forms:
  pay_form: {required_slots: [amount], ignored_intents: [tip]}
responses:
  utter_ask_amount: [text: "How much?"]
  utter_confirm: [text: "Shall I close your account?"]
  utter_closed: [text: Closed.]
  utter_kept: [text: Kept.]
  utter_default: [text: "Sorry?"]
"""
RULES = """
version: "3.1"
rules:
  - {rule: Ask, steps: [intent: close, action: utter_confirm]}
  - {rule: Close, steps: [action: utter_confirm, intent: affirm, action: utter_closed]}
  - {rule: Keep, steps: [action: utter_confirm, intent: deny, action: utter_kept]}
  - {rule: Pay, steps: [intent: pay, action: pay_form, active_loop: pay_form]}
  - {rule: Paid, condition: [active_loop: pay_form], steps: [action: pay_form, active_loop: null]}
  - {rule: Fall back, steps: [intent: nlu_fallback, action: utter_default]}
  - rule: Ask back
    steps:
      - {intent: nlu_fallback, entities: [suggestions]}
      - action: action_two_stage_fallback
      - active_loop: action_two_stage_fallback
"""


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("questions")
    answers = {"faq/fees": "It is free.", "faq/hours": "From nine to five."}
    pipeline = [extractor(), classifier(), selector(), FALLBACK | {"threshold": 0.35}]
    pipeline.append({"name": "rasa_starspace.DidYouMean"})
    bots.write(folder, pipeline, EXAMPLES, answers, [{"name": "WhitespaceTokenizer"}])
    config = YAML().load(folder / "config.yml")
    config["policies"] = [{"name": "RulePolicy"}]
    config["importers"] = [{"name": "rasa_starspace.DidYouMeanImporter"}]
    YAML().dump(config, folder / "config.yml")
    (folder / "domain.yml").write_text(DOMAIN)
    (folder / "rules.yml").write_text(RULES)
    domain, config, *data = (str(folder / f"{x}.yml") for x in ("domain", "config", "nlu", "rules"))
    return bots.Bot(train(domain, config, data, str(folder)).model)


def reply(bot, *messages):
    return bot.talk(*messages).latest_bot_utterance.text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("go ahead and close it", "Closed."),
        ("Yes, that's right. When are you open?", "Closed."),
        ("keep it open", "Kept."),
        ("sure?", "Sorry?"),
        ("yes please wait", "Sorry?"),
    ],
)
def test_a_reply_is_read_against_the_question(bot, text, expected):
    assert reply(bot, "/close", text) == expected


def test_the_parse_lists_each_request(bot):
    text = "Yes. When are you open? And send 40 euros"
    found = bot.talk("/close", "Yes. When are you open?").latest_message.parse_data["requests"]
    keys = ("intent", "intent_response_key", "text", "start", "end")
    assert [[one[key] for key in keys] for one in found] == [
        ["affirm", None, "Yes", 0, 3],
        ["faq", "faq/hours", "When are you open", 5, 22],
    ]
    values = {x["intent"]: [y["value"] for y in x["entities"]] for x in bot.parse(text)["requests"]}
    assert values == {"faq": [], "pay": ["40"]}
    assert "requests" not in bot.parse("when are you open?")


def test_a_bare_reply_never_gets_an_intent_that_the_form_ignores(bot):
    tracker = bot.talk("/pay", "40")
    assert tracker.get_slot("amount") == "40"


def test_with_the_manuals_rules_the_two_stage_fallback_offers_no_wild_guess(bot):
    assert reply(bot, "xkq zzvp") == "Sorry?"
    assert reply(bot, "when are you open and close my account").startswith("Did you mean '")
