"""Which of the offered choices a customer has typed or spoken, as in "2" or "the second one"."""

from collections.abc import Sequence

import regex

from rasa_starspace.text.normalization import fold, unaccented
from rasa_starspace.text.word_lists import WordLists

PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}
MAX_LENGTH = 60
NUMBERS, LETTERS = "123456789", "ABCDEFGHI"  # One of these stands before each choice.
# Spaces are left out too, since Korean is written with and without them.
PUNCTUATION = regex.compile(r"[\s\p{P}\p{Me}\p{So}\p{Emoji_Modifier}]")


def typed_choice(
    text: str, titles: Sequence[str], word_lists: WordLists, marks: str, *, by_place: bool
) -> int | None:
    """The whole message must be the choice: "one second" and "2 more teas" are none.

    A title or a letter always counts. A number or a word such as "second" counts if `by_place`.
    """

    def any_of(name: str) -> list[str]:
        return [*map(_bare, word_lists.entries.get(name, []))]

    if not (typed := _bare(text)):
        return None
    places: dict[str, int] = {}
    for place, (mark, title) in enumerate(zip(marks, titles, strict=False)):
        if typed in (_bare(title), _bare(mark + title)):
            return place
        places |= {_bare(mark): place} if mark in LETTERS else {}
        places |= {NUMBERS[place]: place} if by_place else {}
    for name, place in PLACES.items() if by_place else ():
        places |= dict.fromkeys(any_of(name) if place < len(titles) else (), place % len(titles))
    around, chosen = (
        "|".join(map(regex.escape, x)) or "(?!)" for x in (any_of("choosing"), places)
    )
    pattern = f"(?:{around})*({chosen})(?:{around})*"
    found = len(typed) <= MAX_LENGTH and regex.fullmatch(pattern, typed)
    return places[found[1]] if found else None


def _bare(text: str) -> str:
    bare = PUNCTUATION.sub("", unaccented(fold(text)))
    return "".join(str(int(x)) if x.isdecimal() else x for x in bare)
