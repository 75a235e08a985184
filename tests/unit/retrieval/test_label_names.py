import pytest

from rasa_starspace.retrieval.labels import informative_names


@pytest.mark.parametrize(
    "labels",
    [
        ["faq/1", "faq/2", "faq/42"],
        ["faq/q7", "faq/q8", "faq/b"],
        ["faq/kb10234"],
        ["faq/3f9a8c7e-11d2-4b70-9c05-6e1d22a9b731"],
        ["faq/question_1", "faq/question42", "chat/Question-007"],
    ],
)
def test_codes_and_numbered_series_say_nothing(labels):
    assert informative_names(labels) == {}


def test_other_names_are_spelled_out():
    names = {"faq/openingHours": "opening hours", "chat/opening_hours": "opening hours"}
    names |= {
        "no": "no",
        "w2": "w2",
        "faq/error_404": "error 404",
        "faq/2fa": "2fa",
        "faq/茶": "茶",
    }
    assert informative_names(names) == names
