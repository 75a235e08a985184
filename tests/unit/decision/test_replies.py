"""What a reply says to a yes-or-no question. Only the language is fitted."""

import random
from functools import cache

import pytest

from rasa_starspace.decision.context import Context, Entity, Turn
from rasa_starspace.decision.echoes import read_reply
from rasa_starspace.decision.yes_no import MIN_NO, MIN_YES
from rasa_starspace.entities.sentence import Kind
from rasa_starspace.text.doc import Doc
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.text.replies import PLACEHOLDERS
from rasa_starspace.training.language import fit_language
from rasa_starspace.training.replies import CHOICE, shipped_phrases
from tests.data import labels_of

# Each language has a plain yes, and a question whose words no shipped phrase has.
LISTED = {
    "en": ("yes", "Shall I brew the oolong?"),
    "ko": ("네", "우롱을 끓일까요?"),
    "de": ("ja", "Den Oolong aufbrühen?"),
    "es": ("sí", "¿Infusiono el oolong?"),
    "fr": ("oui", "J'infuse le oolong ?"),
    "pt": ("sim", "Fervo o oolong?"),
}
EXAMPLES = {"affirm": ["👍"], "deny": ["👎"], "book": ["book a table", "테이블 예약"]}
CANCEL, TRANSFER = "Shall I cancel your latest order?", "Shall I transfer 500 dollars to Bob?"


@cache
def language(code):
    return fit_language(labels_of(EXAMPLES, language=code), Glossary(code))


def verdict(text, question, spoken, request=None, entities=(), earlier=()):
    """Unless a `request` is given, the customer has asked in the question's own words."""
    turns = [Turn(spoken, request or question, "request", 1, True, earlier)]
    context = Context(turns, question, expected=["affirm", "deny"])
    reading = read_reply(Doc(text, spoken), context, entities)
    return "yes" if reading.yes >= MIN_YES else "no" if reading.no >= MIN_NO else "neither"


def rows(code, question, **replies):
    return [(code, question, x, want) for want in replies for x in replies[want].split(" | ")]


@pytest.mark.parametrize(
    ("code", "question", "reply", "expected"),
    [
        *rows(
            "en",
            CANCEL,
            yes="ok | YESSS!!! | cancel it | yes, I don't need it | sure, why not | why not? | "
            "yes how long does a refund take | Correct. Do you ship to Peru? | no problem, do it",
            no="leave it | no dont cancle it | keep the order | not yet | no my sister wants it",
            neither="sure? | ok wait | yeah no | no, cancel it | yes keep it | yes send it | "
            "yes if it's free | ok is there a fee | yes, the teapot | cancel it tomorrow | "
            "yes cancel the newsletter | I no longer need it | ok thanks | yes, can I ask my wife",
        ),
        *rows(
            "en",
            TRANSFER,
            yes="transfer it | yes send it | yes, 500 | yes, book a table",
            no="cancel it | make it 400 | no, to Alice | I don't need it",
            neither="yes, 50 | yes, to Alice | yes on Friday | yes cancel it | yes minus the fee",
        ),
        *rows("en", "Shall I send it?", yes="send it"),
        *rows("fr", "Faut-il que j'annule ?", yes="annulez-la", neither="oui, envoyez-la"),
        *rows("es", "¿Cancelo el pedido?", yes="cancélalo"),
        *rows("en", "Shall I keep your address?", yes="keep it", no="don't keep it"),
        *rows(
            "ko",
            "최근 주문을 취소할까요?",
            yes="넵~ | 응 취소해 | 네 이제 필요 없어요 | 네. 환불은 언제 되나요? | "
            "주문 취소해주세요",
            no="아뇨 그냥 두세요 | 취소하지 마세요 | 안 할래요",
            neither="네? | 네 잠깐만요 | 네 그냥 두세요 | 네 무료라면요 | 네 배송해 주세요 | "
            "안 좋아요",
        ),
        *rows(
            "ko",
            "금요일에 4명 예약할까요?",
            yes="예약해줘 | 네 테이블 예약해 주세요 | 네 4명이요",
            no="토요일로 바꿔 주세요 | 취소해 주세요",
            neither="네 5명이요",
        ),
        *rows(
            "de",
            "Soll ich Ihre letzte Bestellung stornieren?",
            yes="jo mach das | storniere die Bestellung | ja, ich brauche sie nicht mehr | "
            "ja, wie lange dauert die Erstattung",
            no="doch nicht | bitte nicht stornieren | ich möchte sie behalten",
            neither="jein | sicher? | ja wenn es nichts kostet | ja, schicken Sie sie | "
            "ja, wie hoch ist die Gebühr?",
        ),
        *rows(
            "es",
            "¿Quiere que cancele su último pedido?",
            yes="dale | sí, cancélalo | si ya no lo necesito | si cuanto tarda el reembolso",
            no="claro que no | no lo canceles | no, déjalo",
            neither="si es gratis | si quieres | si cancelo, ¿cuánto me devuelven? | "
            "sí, envíalo | sí, cuando pueda",
        ),
        *rows(
            "fr",
            "Dois-je annuler votre dernière commande ?",
            yes="ouais vas-y | annulez-la svp | oui, vous pouvez l'annuler | "
            "oui. Quand serai-je remboursé ?",
            no="bien sûr que non | ne l'annulez pas | je la garde",
            neither="mouais | si possible | oui, envoyez-la | oui, quand je pourrai | "
            "oui, est-ce que ça peut attendre ?",
        ),
        *rows(
            "pt",
            "Deseja cancelar o seu último pedido?",
            yes="pode cancelar | quero sim | sim, não preciso mais | "
            "sim. Quando recebo o reembolso?",
            no="quero não | não cancela | deixa pra lá",
            neither="acho que sim | pode cancelar? | sim se for de graça | sim, pode enviar | "
            "sim, tem que pagar?",
        ),
    ],
)
def test_what_a_reply_says(code, question, reply, expected):
    assert verdict(reply, question, language(code)) == expected


def test_the_request_tells_what_is_asked_only_if_the_question_does_not():
    english, request = language("en"), "close my account"
    assert verdict("close it", "Are you sure?", english, request) == "yes"
    assert verdict("close it", "Would you like a discount instead?", english, request) == "no"
    assert verdict(request, "Are you sure?", english, request) != "yes"


@pytest.mark.parametrize(
    "question",
    [
        "You can cancel until noon. Shall I go ahead?",
        "Do you want to confirm or cancel?",
        "Shall I book it or not?",
        "Please answer yes or no.",
    ],
)
def test_a_refusal_is_no_yes_for_being_in_the_bots_own_words(question):
    replies = ("cancel it", "please cancel", "do not", "please no", "just no")
    assert "yes" not in {verdict(x, question, language("en"), "book a table") for x in replies}
    assert verdict("yes please", question, language("en"), "book a table") == "yes"


def test_a_yes_may_add_a_value_but_not_change_one():
    english, city = language("en"), Kind("city")
    reply = ("yes, for Rome", "Shall I go ahead?", english, "fly to Oslo")
    assert verdict(*reply, [Entity(9, 13, city)]) == "yes"
    assert verdict(*reply, [Entity(9, 13, city)], [Entity(7, 11, city)]) == "neither"
    for question in ("Shall I charge $45 now?", "Shall I switch reminders on?"):
        friday = [Entity(8, 14, Kind("day"))]
        assert verdict("yes, on Friday", question, english, entities=friday) == "neither"


@pytest.mark.parametrize("code", LISTED)
def test_shipped_phrases_are_read_as_their_act(code):
    """Phrases share n-grams, so a new line can change what an old one means."""
    (yes, question), rng, wrong = LISTED[code], random.Random(0), []
    for act, lines in shipped_phrases(code).items():
        for line in lines.splitlines() * 5:
            choices = (rng.choice((x or y).split("|")) for x, y in CHOICE.findall(line))
            words = " ".join(choices).split()
            if not words or PLACEHOLDERS.intersection(words):
                continue
            text = " ".join(words)
            if act in ("yes", "commit", "ok"):
                wrong += [text] * (verdict(text, question, language(code)) != "yes")
            elif act in ("no", "correction", "unsure", "unwant"):
                replies = (text, f"{yes}, {text}", f"{yes} {text}")
                wrong += [x for x in replies if verdict(x, question, language(code)) == "yes"]
    assert wrong == []


def test_without_shipped_phrases_only_the_bots_own_examples_and_tables_say_yes():
    examples = {"bevestig": ["ja", "dat klopt", "waarom niet"], "weiger": ["nee", "liever niet"]}
    tables = {"starspace_yes": ["ja"], "starspace_no": ["nee"], "starspace_agreements": ["prima*"]}
    dutch = fit_language(labels_of(examples, language="nl"), Glossary("nl", tables))
    assert (dutch.replies.yes_intent, dutch.replies.no_intent) == ("bevestig", "weiger")
    said = {
        "yes": ["Ja!", "ja, dat klopt", "waarom niet", "primaatje"],
        "no": ["nee", "liever niet"],
        "neither": ["dat klopt niet", "ja wacht", "ja?", "ja nee", "ja maar morgen"],
    }
    assert {
        want: [x for x in said[want] if verdict(x, "Annuleren?", dutch) == want] for want in said
    } == said
