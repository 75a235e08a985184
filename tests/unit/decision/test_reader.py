"""Courtesies, sentences and negation. No tower is trained."""

from functools import cache

import pytest

from rasa_starspace.text.glossary import Glossary
from tests.data import FAQ, INTENTS
from tests.fitted import Fitted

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
def bot(language):
    return Fitted(BOTS[language], Glossary(language), trained=False)


def accepted(text, language="en"):
    return bot(language).accepted(text)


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
    found = list(
        bot("en").ranking("Hi. Please check my balance. And what time do you close?").items()
    )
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
        ("en", "it's not showing my balance", "balance"),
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
