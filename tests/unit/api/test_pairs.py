import pytest

from rasa_starspace import StarSpaceError, pairs


def test_what_each_pair_maker_makes():
    assert list(pairs.tags([(["a"], ["x", "y"]), (["b"], "z"), ([], ["x"])])) == [
        (["a"], "x"),
        (["a"], "y"),
        (["b"], "z"),
    ]
    assert list(pairs.histories([[1, 2, 1], [3]])) == [([2], 1), ([1], 2)]
    assert next(pairs.content([[1, 2, 3]], {1: "a", 2: "b", 3: ["b"]})) == ({"b": 2}, "a")
    assert list(pairs.links([("a", "r", "b")])) == [(["a", "r ->"], "b"), (["b", "r <-"], "a")]
    assert list(pairs.word_windows(["A b c"], 1)) == [(["b"], "a"), (["a", "c"], "b"), (["b"], "c")]
    assert list(pairs.sentences([["a", "b", ""]])) == [(["a"], ["b"]), (["b"], ["a"])]


def test_a_long_text_is_read_whole():
    start = " ".join(f"w{number}" for number in range(5_000))
    first, second = f"{start} cats", f"{start} dogs"
    assert pairs.words(first) == first.split()
    assert [x[-1] for _, x in pairs.documents([("a", first), ("b", second)])] == ["cats", "dogs"]
    assert list(pairs.word_windows([first], 1))[-1] == (["w4999"], "cats")
    assert next(pairs.sentences([[first, second]])) == (first.split(), second.split())


def test_zero_is_a_name_like_any_other():
    assert list(pairs.tags([(0, ["a"]), ("b", 0)])) == [(0, "a"), ("b", 0)]
    assert list(pairs.histories([[0, 1]])) == [([1], 0), ([0], 1)]


@pytest.mark.parametrize("missing", [float("nan"), None])
def test_a_missing_text_is_named(missing):
    for made in (
        pairs.documents([("a", missing)]),
        pairs.word_windows(["a b", missing]),
        pairs.sentences([["a", missing]]),
        pairs.sentences([missing]),
    ):
        with pytest.raises(StarSpaceError, match=f"{missing} is not"):
            list(made)
