"""Which of the offered choices a customer has typed or spoken, as in "2" or "the second one"."""

from collections.abc import Sequence

import regex

from rasa_starspace.text.normalization import fold, unaccented
from rasa_starspace.text.word_lists import WordLists

PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}
MAX_LENGTH = 60
# Spaces are left out too, since Korean is written with and without them.
UNREAD = regex.compile(r"[\s\p{P}\p{Me}]")


def typed_choice(text: str, titles: Sequence[str], word_lists: WordLists) -> int | None:
    """The whole message must be the choice: "one second" and "2 more teas" are none."""
    if not (typed := _bare(text)):
        return None
    for place, title in enumerate(titles):
        if typed in (_bare(title), _bare(f"{place + 1}{title}")):
            return place

    def any_of(name: str) -> str:
        return "|".join(regex.escape(_bare(x)) for x in word_lists.entries.get(name, [])) or "(?!)"

    around = f"(?:{any_of('choosing')})*"
    places = "|".join(f"(?<{name}>{any_of(name)})" for name in PLACES)
    pattern = rf"{around}(?:(?<digit>\d)|{places}){around}"
    if not (found := len(typed) <= MAX_LENGTH and regex.fullmatch(pattern, typed)):
        return None
    if found.lastgroup == "last":
        return len(titles) - 1
    place = int(found["digit"]) - 1 if found["digit"] else PLACES[str(found.lastgroup)]
    return place if 0 <= place < len(titles) else None


def _bare(text: str) -> str:
    return UNREAD.sub("", unaccented(fold(text)))
