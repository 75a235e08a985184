"""The opposite of a request never starts it. The bots are model-written."""

from functools import cache
from unittest.mock import patch

import pytest

from rasa_starspace.text.glossary import Glossary
from rasa_starspace.text.normalization import MAX_CHARACTERS
from rasa_starspace.text.tokens import Span
from tests.fitted import Fitted

BOTS = {
    "en": {
        "thanks": ["thanks", "thank you", "thanks for that", "I appreciate it"],
        "no": ["no", "nope", "no thanks", "not at all"],
        "cancel": ["cancel my order", "please cancel the order", "don't send my order"],
        "track": ["where is my order", "my order is late", "my parcel hasn't arrived"],
        "book": ["book a table", "reserve a table for two", "I want to book a table"],
        "pay": ["pay my bill", "I want to pay the bill", "settle my bill"],
        "remind": ["enable reminders", "turn on reminders", "I want reminders"],
        "leave": ["unsubscribe me", "stop the newsletter", "unsubscribe from the newsletter"],
        "limit": ["raise my limit", "increase the limit", "I need a higher limit"],
        "damage": ["the box was damaged", "my cup is broken", "I got a broken cup"],
        "suggest": ["suggest a tea", "I love green tea", "which tea is best"],
        "faq/privacy": ["do you share my data?", "can my friends see my likes?", "delete my data"],
        "faq/abroad": ["do you ship abroad", "do you ship to Spain", "can you ship to Peru"],
    },
    "ko": {
        "block": ["카드 정지해 주세요", "카드를 정지하고 싶어요", "카드 정지 신청할게요"],
        "book": ["상담 예약해 주세요", "방문 예약하고 싶어요"],
        "remind": ["알림 켜 주세요", "알림을 활성화해 주세요"],
        "leave": ["광고 문자 그만 보내세요", "광고 차단해 줘"],
        "damage": ["상자가 파손됐어요", "컵이 깨졌어요"],
        "faq/privacy": ["개인정보를 공유하나요?", "제 정보는 어떻게 사용되나요?"],
    },
    "de": {"book": ["einen Tisch reservieren", "Tisch buchen"], "lock": ["meine Karte sperren"]},
    "es": {"book": ["reservar una mesa", "quiero una mesa"], "lock": ["bloquear mi tarjeta"]},
    "fr": {"book": ["réserver une table", "une table pour deux"], "lock": ["bloquer ma carte"]},
    "pt": {"book": ["reservar uma mesa", "quero uma mesa"], "lock": ["bloquear meu cartão"]},
}


@cache
def bot(language):
    return Fitted(BOTS[language], Glossary(language), trained=False)


@pytest.mark.parametrize(
    ("language", "label", "text"),
    [
        ("en", "cancel", "it arrived don't cancel my order"),
        ("en", "cancel", "if it is late don't cancel my order"),
        ("en", "cancel", "whatever happens do not cancel my order"),
        ("en", "cancel", "I never asked to cancel my order"),
        ("en", "cancel", "nobody told you to cancel my order"),
        ("en", "cancel", "Cancel my order. Actually no, don't."),
        ("en", "cancel", "Cancel my order. Actually, don't cancel it."),
        ("en", "cancel", "cancel my order never mind"),
        ("en", "cancel", "Cancel my order. No, keep it."),
        ("en", "cancel", "Don't cancel my order. Don't ring. Don't knock. Don't wait."),
        ("en", "cancel", "undo the cancellation of my order"),
        ("en", "cancel", "undo my order cancellation"),
        ("en", "cancel", "uncancel my order"),
        ("en", "book", "cancel the table"),
        ("en", "book", "cancel my table booking"),
        ("en", "pay", "stop paying my bill"),
        ("en", "remind", "disable reminders"),
        ("en", "remind", "turn my reminders off"),
        ("en", "leave", "resubscribe me"),
        ("en", "leave", "subscribe me to the newsletter"),
        ("en", "limit", "lower my limit"),
        ("en", "damage", "nothing was damaged"),
        ("en", "damage", "the box was undamaged"),
        ("en", "damage", "the box isn't damaged"),
        ("en", "faq/privacy", "don't delete my data"),
        ("en", "thanks", "thanks for sending me a broken cup"),
        ("en", "thanks", "I would appreciate a call"),
        ("ko", "block", "찾았으니까 카드 정지하지 마세요"),
        ("ko", "block", "카드 정지해 달라고 한 적 없어요"),
        ("ko", "block", "카드 정지해 주세요. 아니다, 하지 마세요."),
        ("ko", "block", "카드 정지해 주세요. 아 정지하지 마세요"),
        ("ko", "block", "카드 정지 신청 취소할게요"),
        ("ko", "block", "카드 정지 해제해 주세요"),
        ("ko", "book", "상담 예약 취소해 주세요"),
        ("ko", "remind", "알림을 비활성화해 주세요"),
        ("ko", "damage", "상자가 파손되지 않았어요"),
        ("de", "book", "den Tisch stornieren"),
        ("de", "lock", "meine Karte entsperren"),
        ("de", "lock", "Meine Karte sperren. Nein, doch nicht."),
        ("es", "book", "quiero cancelar una mesa"),
        ("es", "lock", "desbloquear mi tarjeta"),
        ("fr", "book", "annuler une table pour deux"),
        ("fr", "lock", "débloquer ma carte"),
        ("pt", "book", "quero cancelar uma mesa"),
        ("pt", "lock", "desbloquear meu cartão"),
    ],
)
def test_the_opposite_of_a_request_does_not_start_it(language, label, text):
    assert bot(language).accepted(text) != label


@pytest.mark.parametrize(
    ("language", "label", "text"),
    [
        ("en", "cancel", "I'd appreciate it if you cancelled my order. My mum is ill."),
        ("en", "cancel", "why don't you cancel my order"),
        ("en", "cancel", "I can't cancel my order"),
        ("en", "cancel", "cancel my order, I don't need it"),
        ("en", "cancel", "please don't send the order"),
        ("en", "track", "my parcel has not arrived"),
        ("en", "book", "stop the clocks, book a table"),
        ("en", "book", "book a table for two, no wait, three"),
        ("en", "pay", "pay my bill instead of cancelling my order"),
        ("en", "damage", "my cup is broken, remove it"),
        ("en", "no", "no, no"),
        ("en", "faq/privacy", "don't share my data"),
        ("en", "faq/privacy", "I don't want my friends to see my likes"),
        ("en", "faq/abroad", "Let me know if you ship to Spain. I love green tea."),
        ("en", "faq/abroad", "you ship to Spain, no?"),
        ("en", "thanks", "thanks for that suggestion"),
        ("ko", "block", "상담 예약하지 말고 카드 정지해 주세요"),
        ("ko", "block", "안 쓰는 카드 정지해 주세요"),
        ("ko", "leave", "광고 문자 보내지 마세요"),
        ("ko", "faq/privacy", "제 개인정보를 공유하지 마세요"),
    ],
)
def test_a_request_keeps_its_intent(language, label, text):
    assert bot(language).accepted(text) == label


def test_a_label_that_has_both_directions_keeps_both():
    examples = BOTS["en"] | {"limit": [*BOTS["en"]["limit"], "reduce my limit"]}
    assert Fitted(examples, trained=False).accepted("lower my limit") == "limit"


def test_a_lookup_table_adds_opposites():
    examples = {"on": ["zet het licht aan", "licht aan"], "weather": ["regent het morgen"]}
    tables = {"starspace_opposites": ["aan, inschakelen / uit"]}
    found = [
        Fitted(examples, Glossary("nl", lookups), trained=False).accepted("zet het licht uit")
        for lookups in ({}, tables)
    ]
    assert found == ["on", None]


def test_a_message_that_was_not_read_whole_falls_back():
    start = "cancel my order [7](number). ".ljust(MAX_CHARACTERS + len("[](number)"), "x")
    assert not bot("en").decide(start).falls_back
    found = bot("en").decide(start + " Actually no, don't")
    assert found.falls_back and not found.entities and found.trace[-1].rule == "length"


@pytest.mark.parametrize("piece", ["don't x{} if ", "don't cancel order {} ", "no, not {}, "])
def test_the_work_grows_in_step_with_the_length(piece):
    def tokens_handled(count):
        text, sizes, make = "".join(map(piece.format, range(100, 100 + count))), [], Span.__init__

        def counted(span, tokens=()):
            make(span, tokens)
            sizes.append(len(span))

        with patch.object(Span, "__init__", counted):
            bot("en").decide(text)
        return sum(sizes)

    tokens_handled(1)
    assert tokens_handled(80) < 2.3 * tokens_handled(40)


def test_the_value_of_a_request_that_is_ruled_out_does_not_reach_the_other():
    examples = {
        "cancel": ["cancel order [1](number)", "please cancel [2](number)", "cancel my order"],
        "status": ["is order [3](number) confirmed", "confirm order [4](number)", "is it booked"],
        "pay": ["pay my bill", "settle the bill"],
    }
    text = "Cancel order [48213](number). Is order [12004](number) confirmed?"
    prediction = Fitted(examples).decide(text)
    assert prediction.intent == "cancel" and [one.start for one in prediction.entities] == [13]
