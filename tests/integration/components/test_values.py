"""Refused, corrected and whole values, through Rasa's own dialogue."""

import pytest
from rasa.model_training import train

from tests import bots
from tests.bots import classifier, extractor
from tests.integration.tools.shop import command

NLU = """
version: "3.1"
nlu:
- intent: book
  examples: |
    - I need an appointment
    - book me in for a [checkup](service)
    - can I get a [massage](service) on [Wednesday](date)
    - I'd like a [blood test](service) at [9am](time) [tomorrow](date)
    - this is [Peter Novak](name), I want to see a doctor
    - a room without [stairs](obstacle) please
    - I don't want [carpets](obstacle)
- intent: pay
  examples: |
    - where is invoice [90311](invoice)
    - resend invoice [41288](invoice)
    - I want to pay [77120](invoice)
- intent: inform
  examples: |
    - [Sarah](name)
    - [John Miller](name)
    - my name is [Priya Nair](name)
    - it's for [Lucy Adams](name)
    - [Monday](date)
    - on [Friday](date)
    - [next Thursday](date) please
    - the [12th of April](date)
    - at [3](time)
    - [10:15](time)
    - [4 pm](time)
    - [7](time) in the evening
    - [1](patients)
    - [three](patients) patients
    - for [4](patients)
    - a [scan](service)
    - [checkup](service)
- lookup: service
  examples: |
    - checkup
    - blood test
    - massage
    - scan
- synonym: massage
  examples: |
    - ruby
    - back rub
- regex: invoice
  examples: |
    - \\b\\d{5}\\b
- regex: unused
  examples: |
    - zz+top
"""
DOMAIN = """
version: "3.1"
intents: [book, pay, inform]
entities: [name, patients, date, time, service, invoice, obstacle]
slots:
  name: {type: any, mappings: [{type: from_entity, entity: name}]}
  patients: {type: any, mappings: [{type: from_entity, entity: patients}]}
  date: {type: any, mappings: [{type: from_entity, entity: date}]}
  time: {type: any, mappings: [{type: from_entity, entity: time}]}
  invoice: {type: any, mappings: [{type: from_entity, entity: invoice}]}
  obstacle: {type: any, mappings: [{type: from_entity, entity: obstacle}]}
  services:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: service}]
forms:
  booking: {required_slots: [name, patients, date, time, services]}
"""
RULES = """
version: "3.1"
rules:
  - {rule: Book, steps: [intent: book, action: booking, active_loop: booking]}
"""
ANSWERS = {"name": "Anna", "patients": "2", "date": "Friday", "time": "9am", "services": ""}


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clinic")
    files = {name: folder / f"{name}.yml" for name in ("domain", "nlu", "rules")}
    for file, text in zip(files.values(), (DOMAIN, NLU, RULES), strict=True):
        file.write_text(text)
    others = [{"name": name} for name in ("WhitespaceTokenizer", "RegexEntityExtractor")]
    pipeline = [*others, extractor(), {"name": "EntitySynonymMapper"}, classifier(epochs=3)]
    bots.write_config(folder, pipeline, "en")
    with (folder / "config.yml").open("a") as config:
        config.write("policies: [{name: RulePolicy, enable_fallback_prediction: false}]\n")
    domain, *data = map(str, files.values())
    return bots.Bot(train(domain, str(folder / "config.yml"), data, str(folder)).model)


def changes(bot, asked, text):
    """The slots that the text sets, after the form has asked for one of them or as a first turn."""
    earlier = ["/book", *list(ANSWERS.values())[: list(ANSWERS).index(asked)]] if asked else []
    tracker = bot.talk(*earlier, text)
    before = dict(zip(ANSWERS, earlier[1:], strict=False))
    slots = {x: tracker.get_slot(x) for x in (*ANSWERS, "invoice", "obstacle")}
    return {name: value for name, value in slots.items() if value != before.get(name)}


@pytest.mark.parametrize(
    ("asked", "text", "slots"),
    [
        ("date", "not Friday", {}),
        ("date", "Monday doesn't work", {}),
        ("date", "I can't do Monday or Tuesday", {}),
        ("date", "Tuesday, not Monday", {"date": "Tuesday"}),
        ("date", "I don't mind Monday", {"date": "Monday"}),
        ("time", "not before 5", {}),
        ("time", "before 9am", {}),
        ("time", "about 9", {"time": "9"}),
        ("name", "it is for Anna Little Bear", {"name": "Anna Little Bear"}),
        ("patients", "me and 2 friends", {}),
        ("patients", "no more than 6", {"patients": "6"}),
        ("", "book anything but a massage", {}),
        ("", "invoice 48213 hasn't arrived", {"invoice": "48213"}),
        ("", "it's invoice 48321, not 48231", {"invoice": "48321"}),
    ],
)
def test_a_refused_value_fills_no_slot_whichever_extractor_finds_it(bot, asked, text, slots):
    assert changes(bot, asked, text) == slots


def test_the_bots_own_examples_outweigh_shipped_wordings(bot):
    assert changes(bot, "", "a room without stairs") == {"obstacle": "stairs"}
    assert changes(bot, "time", "8 in the evening") == {"time": "8"}


def test_refused_values_are_kept_for_actions_and_explained(bot):
    parse = bot.talk("Tuesday, not Monday").latest_message.parse_data
    assert [(x["entity"], x["value"]) for x in parse["refused_entities"]] == [("date", "Monday")]
    assert "refused_entities" not in bot.parse("Tuesday")
    shown = command("explain", bot.archive, "Tuesday, not Monday").out
    assert "date: 'Monday'" in shown.partition("Refused values")[2]


@pytest.mark.parametrize(
    ("asked", "text", "slots"),
    [
        ("date", "no sorry, I meant 5", {"patients": "5"}),
        ("time", "no sorry, I meant 5", {"patients": "5"}),
        ("time", "no, I meant Saturday", {"date": "Saturday"}),
        ("date", "3, not 2", {"patients": "3"}),
        ("patients", "4, no wait, 5", {"patients": "5"}),
    ],
)
def test_a_correction_changes_the_slot_that_it_corrects(bot, asked, text, slots):
    assert changes(bot, asked, text) == slots


@pytest.mark.parametrize(
    ("asked", "text", "value"),
    [
        ("date", "the day after tomorrow", "day after tomorrow"),
        ("date", "I'd like to come on the 11th of this month.", "11th of this month"),
        ("time", "quarter to 5", "quarter to 5"),
        ("name", "Will Smith", "Will Smith"),
        ("name", "Jean de la Fontaine", "Jean de la Fontaine"),
    ],
)
def test_a_value_is_found_whole(bot, asked, text, value):
    assert changes(bot, asked, text) == {asked: value}


@pytest.mark.parametrize(
    ("asked", "text"),
    [
        ("date", "the Friday after my birthday"),
        ("date", "Friday or Saturday"),
        ("patients", "2 adults and 3 kids"),
        ("patients", "give me 5 minutes"),
        ("patients", "is 10 too many?"),
        ("name", "anna@example.com"),
        ("name", "brb"),
    ],
)
def test_a_doubtful_reply_fills_nothing(bot, asked, text):
    assert changes(bot, asked, text) == {}


def test_a_list_slot_takes_several_values(bot):
    tracker = bot.talk("/book", *filter(None, ANSWERS.values()), "a scan and a checkup")
    *_, said = (event for event in tracker.events if event.type_name == "user")
    ours = [x["value"] for x in said.entities if x["extractor"] == "StarSpaceEntityExtractor"]
    assert ours == ["scan", "checkup"]


def test_a_name_does_not_take_a_products_synonym(bot):
    assert changes(bot, "name", "my name is Ruby") == {"name": "Ruby"}
    assert changes(bot, "", "book me in for a back rub") == {"services": ["massage"]}
    assert "obstacle" not in bot.saved("StarSpaceEntityExtractor").unlike["service"]


def test_a_regex_that_nothing_uses_is_not_stored(bot):
    regexes = bot.saved("StarSpaceEntityExtractor").featurizer.regexes.regexes
    assert [name for name, _ in regexes] == ["invoice"]
