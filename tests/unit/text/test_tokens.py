import unicodedata

import pytest
from hypothesis import given

from rasa_starspace.text.doc import clauses, sentences
from rasa_starspace.text.normalization import composed
from rasa_starspace.text.tokens import tokenize
from rasa_starspace.text.word_lists import WordLists
from tests.data import seeded, texts

LISTS = {code: WordLists.of(code, {}) for code in ("en", "fr", "ko")}


def read(text, language="en"):
    return LISTS[language].annotate(tokenize(text))


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Don´t e-mail me at 7:30!", "dont e mail me at 7:30"),
        ("C++ or 3 - 4€?", "c + + or 3 - 4 €"),
        ("北京 👍🦒", "北 京 👍 🦒"),
        (":-) ?!", ":-) ?!"),
    ],
)
def test_words_and_symbols_are_tokens(text, keys):
    assert tokenize(text).keys == tuple(keys.split())


@seeded
@given(texts)
def test_each_word_stands_where_it_was_typed(text):
    typed = f"  {text}"
    for token in (one for one in tokenize(typed) if one.text.isalnum()):
        assert token.text in composed(typed[token.start : token.end])


def test_width_composition_and_invisible_characters_leave_the_offsets_right():
    text = f"ｔｏ {unicodedata.normalize('NFD', 'Zürich')}, ﬂy\u200bing"
    found = [(token.text, text[token.start : token.end]) for token in tokenize(text)]
    assert found == list(
        zip(["to", "Zürich", "flying"], text.replace(",", "").split(), strict=True)
    )


def test_sentences_and_clauses():
    span = read("Hi! It costs 1,200.50, but why - really?\nIt doesn't fit I want a refund")
    assert [len(one) for one in sentences(span)] == [1, 7, 7]
    parts = ["Hi!", "It costs 1,200.50", "why", "really?", "It doesn't fit I", "want a refund"]
    assert [one.text for one in clauses(span)] == parts


@pytest.mark.parametrize(
    ("language", "word_list", "text", "rest"),
    [
        ("en", "negations", "I DON T, do not, dont care", "I care"),
        ("en", "closings", "thankyou, thank. You", "You"),
        ("en", "links", "and tea and milk", "tea and milk"),
        ("en", "conjunctions", "tea and milk and I go", "tea and milk I go"),
        ("fr", "negations", "n’annulez pas", "annulez"),
        ("fr", "openings", "desole, excusez-moi Anne", "Anne"),
        ("ko", "negations", "주문 취소하지 마세요", "주문 취소하"),
    ],
)
def test_the_notation_of_the_word_lists(language, word_list, text, rest):
    assert read(text, language).without(word_list).text == rest
