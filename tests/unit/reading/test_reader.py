"""Sentences, negation and values, with a trained retriever behind them."""

from dataclasses import replace
from functools import cache

import pytest

from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.reading.glossary import Glossary
from rasa_starspace.training.reader import fit_reader
from rasa_starspace.training.retriever import train_retriever
from tests.data import FAQ, INTENTS, labels_of

BOTS = {
    "en": INTENTS
    | FAQ
    | {
        "thanks": ["thanks", "thank you", "many thanks", "you are a star"],
        "yes": ["yes", "that is correct", "sure"],
        "no": ["no", "nope", "no way"],
        "help": ["can you help me", "I need help"],
        "close": ["close my account", "I want to close the account", "delete my account"],
        "broken": ["my card is broken", "the card stopped working", "problem with my card"],
        "praise": ["the service was good", "I am happy", "great service"],
    },
    "de": {
        "cancel": ["Bestellung stornieren", "ich möchte die Bestellung stornieren"],
        "broken": ["meine Karte ist kaputt", "Problem mit der Karte"],
        "thanks": ["danke", "vielen Dank"],
    },
    "es": {
        "cancel": ["cancela mi pedido", "quiero cancelar el pedido"],
        "broken": ["mi tarjeta está rota", "problema con mi tarjeta"],
        "thanks": ["gracias", "muchas gracias"],
    },
    "fr": {
        "cancel": ["annulez ma commande", "je veux annuler la commande"],
        "broken": ["ma carte est cassée", "problème avec ma carte"],
        "thanks": ["merci", "merci beaucoup"],
    },
    "pt": {
        "cancel": ["cancele meu pedido", "quero cancelar o pedido"],
        "broken": ["meu cartão está quebrado", "problema com meu cartão"],
        "thanks": ["obrigado", "muito obrigada"],
    },
    "ko": {
        "cancel": ["주문 취소해 주세요", "주문을 취소하고 싶어요"],
        "broken": ["카드가 고장났어요", "카드가 이상해요", "카드가 안 돼요"],
        "thanks": ["감사합니다", "고마워요"],
    },
}


@cache
def trained(language):
    labels = labels_of(BOTS[language])
    return train_retriever(labels, ClassifierOptions(), glossary=Glossary(language))


def ranking(text, language="en"):
    labels, confidences = trained(language).retrieve(FeaturizedText(text))
    return [(trained(language).labels[n], c) for n, c in zip(labels, confidences, strict=True)]


def accepted(text, language="en"):
    label, confidence = ranking(text, language)[0]
    return label if confidence >= 0.3 else None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Hello! My aunt visits on Sunday. Can I return an item? Best regards, Ada Obi",
            "faq/returns",
        ),
        ("hi there check my balance thank you so much", "balance"),
        ("Good morning. How do volcanoes form? Thanks!", None),
        ("good morning how do volcanoes form thank you", None),
        ("Why do cats purr? You are a star.", None),
        ("Thanks for the refund last spring. How do volcanoes form?", None),
        ("I hope you can close my account. It bores me.", "close"),
        ("Hi, can you help me?", "help"),
        ("I need help. It is urgent.", "help"),
        ("Great, thanks!", "thanks"),
        ("Thank you, Maria", "thanks"),
        ("Good morning. Hi there!", "greet"),
    ],
)
def test_a_courtesy_wins_only_when_it_is_all_there_is(text, expected):
    assert accepted(text) == expected


def test_two_requests_both_lead():
    found = ranking("Hi. Please check my balance. And what time do you close?")
    assert {label for label, _ in found[:2]} == {"balance", "faq/hours"}
    assert found[1][1] > 5 * found[2][1]


def test_the_request_is_found_in_a_long_message():
    story = [f"Grandma knitted scarf number {n}." for n in range(40)]
    assert accepted(" ".join([*story[:25], "How do I get a refund?", *story[25:]])) == "faq/returns"


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "no thanks", "no"),
        ("en", "that isn't correct", "no"),
        ("en", "Above all, please dont close my savings account!", None),
        ("en", "I'd rather not delete my account", None),
        ("en", "the service was not good", None),
        ("en", "don't close my account, just check my balance", "balance"),
        ("en", "I don't want my account anymore", "close"),
        ("en", "I don't want you to wipe my account", None),
        ("en", "I don't want my account closed", None),
        ("en", "don't close my account yet", None),
        ("en", "I still don´t want to close my account", None),
        ("en", "I told you not to delete my account", None),
        ("en", "Do not, on any account, close my account", None),
        ("en", "Close my account. No wait, don't close my account!", None),
        ("en", "no refund please", None),
        ("en", "I'm not pleased and want to close my account", "close"),
        ("en", "aren't you open on Sunday", "faq/hours"),
        ("en", "I don't like the service I want to close my account", "close"),
        ("en", "I don't really think I want to close my account", None),
        ("en", "no I want to close my account", "close"),
        ("en", "I can't close my account", "close"),
        ("en", "my card is not working", "broken"),
        ("de", "bitte die Bestellung nicht stornieren", None),
        ("de", "ich möchte die Bestellung nicht mehr", "cancel"),
        ("de", "ich will die Bestellung noch nicht stornieren", None),
        ("de", "nein danke", None),
        ("de", "meine Karte funktioniert nicht", "broken"),
        ("es", "no quiero cancelar el pedido", None),
        ("es", "no, quiero cancelar el pedido", "cancel"),
        ("es", "mi tarjeta no funciona", "broken"),
        ("fr", "n'annulez pas ma commande", None),
        ("fr", "non merci", None),
        ("fr", "ma carte ne marche pas", "broken"),
        ("pt", "nao cancele meu pedido", None),
        ("pt", "meu cartão não funciona", "broken"),
        ("ko", "주문 취소하지 마세요", None),
        ("ko", "제 카드가 안 돼요", "broken"),
    ],
)
def test_a_negation_reverses_a_wish_but_not_a_complaint(language, text, expected):
    assert accepted(text, language) == expected


def read(text, examples, glossary=None):
    """A value in [brackets] is annotated as `name`."""
    labels = labels_of(examples)
    for label in labels:
        label.examples[:] = [
            replace(
                one,
                text=one.text.replace("[", "").replace("]", ""),
                entities=[(one.text.index("["), one.text.index("]") - 1, "name")],
            )
            if "[" in one.text
            else one
            for one in label.examples
        ]
    reader = fit_reader(labels, glossary or Glossary(), trained("en"))
    found = reader.values.replace(text, reader.speller)
    return {change.typed: change.read for change in found}


TRAVEL = {
    "weather": ["weather in Oslo", "is it raining in Lima"],
    "flight": ["fly to Rome", "a ticket to Oslo"],
    "leave": ["may I go"],
}
PLACES = Glossary(
    lookups={"city": ["Oslo", "Lima", "Rome", "São Paulo", "May"]}, synonyms={"Sampa": "São Paulo"}
)
PEOPLE = {"doctor": ["who is [Ann Lee]", "who is [Bo Kim]", "who is [Cy Ray]"], "me": ["who am I"]}
TEAS = {"brew": ["how do I make [green] tea", "is [black] tea strong", "I brew [white] tea"]}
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
