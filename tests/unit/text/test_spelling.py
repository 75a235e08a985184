import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_starspace.retrieval.labels import Label
from rasa_starspace.text.doc import Doc
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.text.normalization import unaccented
from rasa_starspace.training.language import fit_language
from tests.data import featurized, seeded

EXAMPLES = {
    "en": [
        *("where is my card", "cancel my subscription", "good", "yes", "thank you", "my Zorblat"),
        *(
            "no",
            "not now",
            "dont cancel",
            "it was delivered",
            "is it caffeinated",
            "deactivate it",
            "unfreezing",
        ),
    ],
    "es": ["sí", "y si llueve", "cuánto cuesta el envío", "mi papá", "una papa", "mas informacion"],
    "de": ["ich möchte kündigen", "schön", "zahlen per Überweisung"],
    "vi": ["đổi hàng", "đội ơn bạn", "cho tôi hỏi", "tối nay", "chỗ bạn ở đâu"],
    "ko": ["배송 조회해 주세요", "환불하고 싶어요", "사람이 필요해요"],
    "sw": ["nataka kulipa bili", "salio langu"],
}
LANGUAGES = {
    code: fit_language([Label("x", [*map(featurized, texts)], [], "")], Glossary(code))
    for code, texts in EXAMPLES.items()
}


def mended(language, text):
    return Doc(text, LANGUAGES[language]).corrected.text


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "Wehre is my crad?", "Where is my card?"),
        ("en", "CANCLE my subscirptoin", "CANCEL my subscription"),
        ("en", "gooooood, yesss", "good, yes"),
        ("en", "yws", "yes"),
        ("en", "Nto now", "Not now"),
        ("en", "Donr cancel", "Dont cancel"),
        ("en", "cancelmy subscription", "cancel my subscription"),
        ("en", "my zorbalt", "my zorblat"),
        ("en", "the restuarant", "the restaurant"),
        ("es", "cuanto cuesta el envio", "cuánto cuesta el envío"),
        ("es", "si", "sí"),
        ("es", "mas información", "mas informacion"),
        ("de", "ich mochte kuendigen", "ich möchte kündigen"),
        ("vi", "doi hang toi nay", "đổi hàng tối nay"),
        ("vi", "doi on, cho toi hoi", "đội ơn, cho tôi hỏi"),
        ("vi", "cho ban o dau", "chỗ bạn ở đâu"),
        ("ko", "환불하고 싶어오", "환불하고 싶어요"),
        ("sw", "nataka kulpia bili", "nataka kulipa bili"),
    ],
)
def test_a_slip_is_mended(language, typed, meant):
    assert mended(language, typed) == meant


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "where is my cart, my lard, my cancer, my goods, my food"),
        ("en", "uncancel, undelivered, decaffeinated, reactivate, refreezing"),
        ("en", "Noa, Noe, noa, Yves"),
        ("en", "order AB-1234x for 1000 at www"),
        ("es", "y si llueve, una papa para mi papá"),
        ("de", "ich habe schon bezahlt"),
        ("vi", "tối đổi đội"),
        ("ko", "방송은 언제예요"),
        ("ko", "바람이 불어요"),
        ("sw", "pili pili"),
    ],
)
def test_a_real_word_is_left_alone(language, text):
    assert mended(language, text) == text


@pytest.mark.parametrize("language", EXAMPLES)
def test_an_example_is_never_changed(language):
    assert [mended(language, text) for text in EXAMPLES[language]] == EXAMPLES[language]


@seeded
@given(st.integers(0, 11), st.sampled_from("abcdefghijklmnopqrstuvwxyz"), st.integers(0, 3))
def test_any_slip_of_one_key_in_a_long_word_is_mended(place, letter, kind):
    head, tail = "subscription"[:place], "subscription"[place:]
    slips = [letter + tail, tail[1:], letter + tail[1:], tail[1::-1] + tail[2:]]
    assert mended("en", f"my {head}{slips[kind]}") == "my subscription"


def test_strokes_count_as_accents():
    assert unaccented("được łódź søt") == "duoc lodz sot"
