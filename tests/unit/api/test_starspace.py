"""The Python API, and the recipes in its manual."""

import doctest
import subprocess
import sys

import numpy as np
import pytest

from rasa_starspace import StarSpace, pairs
from rasa_starspace.errors import StarSpaceError
from tests.data import ROOT

PAIRS = [
    (["red", "round"], "apple"),
    ({"yellow": 1.0, "long": 2.0}, "banana"),
    (["yellow", "round", "sour"], ["citrus", "lemon"]),
    ([7, "green"], {3: 0.5, "lime": 1.0}),
    ("hairy", 42),
]


@pytest.fixture(scope="module")
def space():
    return StarSpace().fit(iter(PAIRS))


def test_the_recipes_run_as_printed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    recipes = doctest.DocTestParser().get_doctest(page.replace("```", ""), {}, "python.md", "", 0)
    results = doctest.DocTestRunner().run(recipes)
    assert results.attempted > 20 and results.failed == 0


def test_labels_come_back_as_they_were_given(space):
    assert [space.rank(bag, k=1)[0][0] for bag, _ in PAIRS] == [label for _, label in PAIRS]


def test_a_ranking_is_sorted_cut_and_filtered(space):
    whole = space.rank(["round"], k=99)
    assert [score for _, score in whole] == sorted((score for _, score in whole), reverse=True)
    assert len(whole) == len(PAIRS) and space.rank("round", k=2) == whole[:2]
    rest = [label for label, _ in space.rank("round", exclude=[("lemon", "citrus"), "unheard of"])]
    assert rest == [label for label, _ in whole if label != ["citrus", "lemon"]]
    assert "apple" not in [label for label, _ in space.rank("round", exclude="apple")]


def test_a_bag_is_the_weighted_sum_of_its_features():
    space = StarSpace(similarity_type="dot", epochs=1).fit(PAIRS)
    expected = 2 * space.embed("red") + space.embed("long")
    for bag in ({"red": 2, "long": np.float32(1)}, ["red", "long", "red"]):
        np.testing.assert_allclose(space.embed(bag), expected, atol=1e-6)


def test_unknown_features_are_ignored(space):
    assert space.rank(["red", "unheard of"]) == space.rank("red")
    assert space.rank("unheard of") == space.rank([]) == space.neighbours("unheard of") == []
    assert not space.embed("unheard of").any()


def test_new_candidates_are_ranked_by_name(space):
    basket = space.with_labels({"pie": ["apple", "crust"], 1: "banana"})
    assert [name for name, _ in basket.rank("long")] == [1, "pie"]
    assert space.with_labels({}).rank("long") == []


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([], "at least one pair"),
        ([([], "a")], "empty input or label"),
        ([({"x": float("nan")}, "a")], "weight of 'x' is nan"),
        ([("x", {"a": float("inf")})], "weight of 'a' is inf"),
        ([([0.5], "a")], "mapping of name to weight"),
        (["ab"], r"Each pair is \(input, label\)"),
    ],
)
def test_bad_pairs_are_refused(given, message):
    with pytest.raises(StarSpaceError, match=message):
        StarSpace().fit(given)


def test_other_mistakes_are_named(space, tmp_path):
    for mistake, message in (
        (lambda: StarSpace(epoch=1), "Did you mean 'epochs'"),
        (lambda: StarSpace().rank("red"), "Call fit or load first"),
        (lambda: list(pairs.content([["a", "b"]], {"a": "x"})), "holds 'b'"),
        (lambda: list(pairs.sentences(["hello there"])), "is one text"),
        (lambda: list(pairs.word_windows("hot tea")), "is one text"),
        (lambda: space.rank("red", k=0), "at least 1"),
        (lambda: space.rank({"red": float("nan")}), "finite"),
        (lambda: StarSpace.load(tmp_path / "nowhere"), "not a folder that StarSpace.save wrote"),
    ):
        with pytest.raises(StarSpaceError, match=message):
            mistake()


def test_a_saved_space_ranks_alike_without_tensorflow_or_rasa(space, tmp_path):
    space.save(tmp_path / "fruit")
    code = "import sys; from rasa_starspace import StarSpace, pairs;"
    code += (
        "print(StarSpace.load('fruit').rank(['round', 7]), {'rasa', 'tensorflow'} & {*sys.modules})"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert printed == f"{space.rank(['round', 7])} set()\n"


def test_no_candidates_rank_nothing_under_faiss():
    assert StarSpace(index="faiss", epochs=1).fit(PAIRS).with_labels({}).rank("red") == []


def test_one_label_to_exclude_may_be_a_numpy_integer(space):
    assert space.rank("hairy", exclude=np.int64(42)) == space.rank("hairy")[1:]


def test_an_option_that_does_nothing_is_named(caplog):
    StarSpace(margin=0.2, epochs=1).fit(PAIRS)
    assert "work only with 'loss_type: margin': margin." in caplog.text
