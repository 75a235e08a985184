"""Turn spans into tags, and tags into spans.

Tag 0 is outside any entity. Then each entity has four: for a token that begins a value, is
inside it, is its last, or is a unit by itself.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from rasa_starspace.entities.sentence import EntitySpan, Kind, Sentence

PLACES = BEGIN, INSIDE, LAST, UNIT = "BILU"
OUTSIDE = "O"


def tags(entities: Sequence[str]) -> list[list[str]]:
    """Each tag is a bag, so that the tags of one entity or one place learn from each other."""
    return [
        [f"tag {OUTSIDE}"],
        *([f"tag {x}-{name}", f"tag {x}", f"tag of {name}"] for name in entities for x in PLACES),
    ]


def valid_transitions(entities: Sequence[str]) -> np.ndarray:
    """A mask of shape (from tag, to tag)."""
    places = np.array([OUTSIDE, *PLACES * len(entities)])
    entity = np.r_[-1, np.arange(len(entities)).repeat(len(PLACES))]
    goes_on, continues = np.isin(places, [BEGIN, INSIDE]), np.isin(places, [INSIDE, LAST])
    return np.where(goes_on[:, None], continues & (entity[:, None] == entity), ~continues)


def encode(sentence: Sentence, entities: Sequence[str]) -> list[int]:
    path = [0] * len(sentence)
    for start, end, kind in sentence.spans:
        places = BEGIN + INSIDE * (end - start - 2) + LAST if end - start > 1 else UNIT
        first = 1 + len(PLACES) * entities.index(kind.entity)
        path[start:end] = [first + PLACES.index(place) for place in places]
    return path


def decode(path: Sequence[int], entities: Sequence[str]) -> Iterator[EntitySpan]:
    start = 0
    for n, tag in enumerate(path):
        entity, place = divmod(tag - 1, len(PLACES))
        if tag and PLACES[place] in (BEGIN, UNIT):
            start = n
        if tag and PLACES[place] in (LAST, UNIT):
            yield EntitySpan(start, n + 1, Kind(entities[entity]))
