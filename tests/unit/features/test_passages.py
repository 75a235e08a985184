from hypothesis import given
from hypothesis import strategies as st

from rasa_starspace.features.passages import best_passage, passages
from tests.data import seeded

sentences = st.lists(
    st.text("ab ", max_size=90).map("{}. ".format) | st.just("茶。\n"), max_size=30
)


@seeded
@given(sentences)
def test_passages_fit_and_leave_nothing_out(parts):
    text = "".join(parts)
    found = passages(text, 60)
    assert all(len(passage) <= 60 for passage in found)
    *first, last = ("".join(passage.split()) for passage in found)
    whole, before = "".join(text.split()), "".join(first)
    assert whole.startswith(before) and whole.endswith(last)
    assert len(before) + len(last) >= len(whole)


def test_the_last_passage_is_filled_up_from_the_one_before():
    assert passages("One two. Three. Four five. Six.", 26) == [
        "One two. Three. Four five.",
        "Three. Four five. Six.",
    ]


def test_the_best_passage_shares_the_longest_words_or_else_comes_first():
    candidates = ["It is on a shelf.", "Refunds take a week."]
    assert best_passage("is it REFUNDS?", candidates) == candidates[1]
    assert best_passage("hello", candidates) == candidates[0]
