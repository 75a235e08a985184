import pytest

from rasa_starspace.decision.typed_choice import LETTERS, NUMBERS, typed_choice
from rasa_starspace.text.word_lists import WordLists

TITLES = ["Where is my order?", "환불 규정", "Opening hours"]
CHOICES = {
    "en": [
        ["#1", "1 👍", "One.", "where is my order"],
        ["2\ufe0f\u20e3", "2nd", "I mean option two"],
        ["3) Opening hours", "the last one"],
    ],
    "ko": [
        ["1번", "첫번째요"],
        ["두 번째 거요", "2번으로 할게요", "환불규정"],
        ["마지막 거", "\uff13"],
    ],
    "de": [["die erste"], ["Nr. 2 bitte"], ["das dritte"]],
    "es": [["la primera"], ["el segundo, por favor"], ["la ultima"]],
    "fr": [["le premier"], ["la deuxieme"], ["l'option 3"]],
    "pt": [["a primeira"], ["opção 2"], ["o último"]],
    "ar": [["\u0661"], ["2"], []],
}
NO_CHOICES = {
    "en": [
        "one second",
        "a second",
        "not the first",
        "1 and 2",
        "12",
        "0",
        "4",
        "$2",
        "2 teas",
        "?",
    ],
    "ko": ["2개 주세요", "1번 말고", "두 번째 주문 취소", "네"],
    "ar": ["first"],
}


def chosen(text, word_lists):
    return typed_choice(text, TITLES, word_lists, NUMBERS, by_place=True)


@pytest.mark.parametrize("code", CHOICES)
def test_a_number_a_place_or_a_title_chooses(code):
    for place, texts in enumerate(CHOICES[code]):
        for text in texts:
            assert chosen(text, WordLists.of(code, {})) == place, text


@pytest.mark.parametrize("code", NO_CHOICES)
def test_a_message_that_says_anything_more_or_else_chooses_nothing(code):
    for text in NO_CHOICES[code]:
        assert chosen(text, WordLists.of(code, {})) is None, text


def test_a_lookup_table_adds_a_languages_words():
    word_lists = WordLists.of("nl", {"starspace_second": ["tweede"], "starspace_choosing": ["de"]})
    assert chosen("De tweede!", word_lists) == 1


@pytest.mark.parametrize(
    ("text", "place"),
    [("b", 1), ("Option C", 2), ("opening hours", 2), ("2", None), ("second", None)],
)
def test_while_a_value_is_asked_for_only_a_letter_or_a_title_chooses(text, place):
    assert typed_choice(text, TITLES, WordLists.of("en", {}), LETTERS, by_place=False) == place
