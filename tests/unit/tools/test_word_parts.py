import pytest

from rasa_starspace.tools.explaining.word_parts import MAX_PARTS, word_parts


@pytest.mark.parametrize("fillers", [1, 10])
def test_words_that_stand_in_for_each_other_share_their_part(fillers):
    def score(text):
        return 0.8 * ("refund" in text or "money" in text) - 0.2 * ("not" in text)

    parts = dict(word_parts("refund not money" + " x" * fillers, score))
    assert parts == pytest.approx({"refund": 0.4, "money": 0.4, "not": -0.2, "x": 0})


def test_the_work_for_a_long_text_is_bounded():
    scored = []
    parts = word_parts("好" * 50_000, lambda text: scored.append(text) or len(text))
    assert len(parts) <= MAX_PARTS and len(scored) <= 2 * MAX_PARTS
    assert all(part == len(text) for text, part in parts)
