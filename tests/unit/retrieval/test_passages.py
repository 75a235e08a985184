from hypothesis import given
from hypothesis import strategies as st

from rasa_starspace.retrieval.passages import best_passage, passages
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


def test_the_best_passage_shares_what_the_others_lack_or_else_comes_first():
    candidates = ["Do you like tea? So do we.", "Do bring your dog if you like."]
    assert best_passage("do you allow DOGS?", candidates) == candidates[1]
    assert best_passage("xyz", candidates) == candidates[0]


def test_passages_are_shorter_in_a_script_of_more_word_pieces():
    assert max(map(len, passages("我们的茶来自云南。" * 100))) <= 333
