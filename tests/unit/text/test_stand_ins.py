import pytest

from rasa_starspace.text.doc import Doc
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.training.language import fit_language
from tests.data import labels_of


def read(text, examples, glossary):
    doc = Doc(text, fit_language(labels_of(examples), glossary or Glossary()))
    return {change.typed: change.read.text for change in doc.with_stand_ins(doc.typed)[1]}


TRAVEL = {
    "weather": ["weather in Oslo", "is it raining in Lima"],
    "flight": ["fly to Rome", "a ticket to Oslo"],
    "leave": ["may I go"],
}
PLACES = Glossary(
    lookups={"city": ["Oslo", "Lima", "Rome", "São Paulo", "May"]}, synonyms={"Sampa": "São Paulo"}
)
PEOPLE = {
    "doctor": ["who is [Ann Lee](name)", "who is [Bo Kim](name)", "who is [Cy Ray](name)"],
    "me": ["who am I"],
}
TEAS = {
    "brew": [
        "how do I make [green](name) tea",
        "is [black](name) tea strong",
        "I brew [white](name) tea",
    ]
}
CODES = {"area": ["area 555"], "track": ["track AB-123"]}
ERRORS = {"missing": ["error 404", "I get 404"], "denied": ["error 403"]}


@pytest.mark.parametrize(
    ("text", "examples", "glossary", "expected"),
    [
        ("fly to sao paulo", TRAVEL, PLACES, {"sao paulo": "Rome"}),
        ("raining in Sampa", TRAVEL, PLACES, {"Sampa": "Lima"}),
        ("fly to Lima", TRAVEL, PLACES, {}),
        ("may I fly", TRAVEL, PLACES, {}),
        ("fly to pieces", TRAVEL, Glossary(regexes=[("anything", r"\w+")]), {}),
        ("who is zora neale", PEOPLE, None, {"zora neale": "Ann Lee"}),
        ("Who is Zora? Who am I?", PEOPLE, None, {"Zora": "Ann Lee"}),
        ("who is angry", PEOPLE, None, {}),
        ("is it raining", TRAVEL, Glossary(lookups={"city": ["Oslo", "IT"]}), {}),
        (
            "ZZ-111",
            CODES,
            Glossary(regexes=[("a", r"\d{3}"), ("b", r"\w\w-\d+")]),
            {"ZZ-111": "AB-123"},
        ),
        ("what is lasagna", PEOPLE, None, {}),
        ("how do I make lasagna", TEAS, None, {}),
        ("how do I make oolong tea", TEAS, None, {"oolong": "green"}),
        ("who is winning those races today", PEOPLE, None, {}),
        ("error 500", ERRORS, None, {}),
    ],
)
def test_a_value_is_replaced_only_where_the_data_expects_one(text, examples, glossary, expected):
    assert read(text, examples, glossary) == expected
