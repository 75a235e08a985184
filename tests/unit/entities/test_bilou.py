from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from rasa_starspace.entities import bilou
from rasa_starspace.entities.sentence import EntitySpan, Kind, Sentence, TaggerToken
from tests.data import seeded

ENTITIES = ["city", "name"]


@seeded
@given(st.lists(st.tuples(st.integers(1, 4), st.sampled_from([None, *ENTITIES]))))
def test_spans_become_valid_tags_and_come_back(runs):
    edges = np.cumsum([0, *(length for length, _ in runs)]).tolist()
    spans = [
        EntitySpan(*x, Kind(name))
        for x, (_, name) in zip(pairwise(edges), runs, strict=True)
        if name
    ]
    sentence = Sentence([TaggerToken("x", ())] * edges[-1], np.zeros((edges[-1], 0)), spans)
    path = bilou.encode(sentence, ENTITIES)
    assert all(bilou.valid_transitions(ENTITIES)[step] for step in pairwise([0, *path, 0]))
    assert list(bilou.decode(path, ENTITIES)) == spans


def test_a_value_that_has_begun_must_end_as_the_same_entity():
    names = [tag[0].removeprefix("tag ") for tag in bilou.tags(ENTITIES)]
    valid = bilou.valid_transitions(ENTITIES)
    following = {name: set(np.compress(row, names)) for name, row in zip(names, valid, strict=True)}
    assert following["B-city"] == following["I-city"] == {"I-city", "L-city"}
    assert following["O"] == following["L-name"] == {"O", "B-city", "U-city", "B-name", "U-name"}
