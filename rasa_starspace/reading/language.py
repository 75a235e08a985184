"""The words of a language that negate, greet, count or point back. See docs/messages.md."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import NamedTuple

from ruamel.yaml import YAML

from rasa_starspace.features.text import fold
from rasa_starspace.reading.tokens import unaccented

# A lookup table named this, plus a list's name, adds to that list.
TABLE_PREFIX = "starspace_"
SPECIAL = {"*": r"[\w'’]*", "'": "['’ ]?", "’": "['’ ]?", " ": r"\s+", "^": "^"}
AHEAD = re.compile(r"(.+) \((.+)\)")


class Patterns(NamedTuple):
    negations: re.Pattern[str]
    wishes: re.Pattern[str]
    complaints: re.Pattern[str]
    stops: re.Pattern[str]
    yes: re.Pattern[str]
    no: re.Pattern[str]
    openings: re.Pattern[str]
    closings: re.Pattern[str]
    pleasantries: re.Pattern[str]
    fillers: re.Pattern[str]
    conjunctions: re.Pattern[str]
    numbers: re.Pattern[str]
    days: re.Pattern[str]
    months: re.Pattern[str]
    hesitations: re.Pattern[str]
    questions: re.Pattern[str]
    references: re.Pattern[str]
    impersonals: re.Pattern[str]
    links: re.Pattern[str]
    additions: re.Pattern[str]
    agreements: re.Pattern[str]
    refusals: re.Pattern[str]
    hedges: re.Pattern[str]


@dataclass
class Language:
    lists: dict[str, list[str]]

    @classmethod
    def of(cls, code: str, tables: Mapping[str, list[str]]) -> "Language":
        found = {file.name: file for file in files(f"{__package__}.languages").iterdir()}
        file = found.get(f"{code}.yml")
        built_in = YAML(typ="base").load(file.read_bytes()) if file else {}
        lists = {
            name: [*built_in.get(name, "").split(","), *tables.get(TABLE_PREFIX + name, [])]
            for name in Patterns._fields
        }
        return cls({name: list(filter(None, map(fold, lists[name]))) for name in lists})

    @cached_property
    def patterns(self) -> Patterns:
        return Patterns(**{name: _compile(phrases) for name, phrases in self.lists.items()})


def _compile(phrases: list[str]) -> re.Pattern[str]:
    """Each phrase matches whole words, the longest first. One that starts with - is an ending."""
    ordered = sorted(phrases, key=len, reverse=True)
    whole = "|".join(_phrase(one) for one in ordered if one[0] != "-") or "(?!)"
    endings = [_phrase(one[1:]) for one in ordered if one[0] == "-" and one[1:]]
    return re.compile("|".join([*endings, rf"(?<![\w'’])(?:{whole})"]), re.IGNORECASE)


def _phrase(phrase: str) -> str:
    """Accents and apostrophes may be left out, except one that ends the phrase, as in `n'`."""
    if (ahead := AHEAD.fullmatch(phrase)) is not None:
        return rf"{_phrase(ahead[1])}(?=\s+{_phrase(ahead[2])})"
    if phrase[-1] in "'’":
        return "".join(map(_letter, phrase[:-1])) + "['’]"
    return "".join(map(_letter, phrase)) + r"(?![\w'’])"


def _letter(letter: str) -> str:
    if letter in SPECIAL:
        return SPECIAL[letter]
    bare = unaccented(letter)
    return f"[{letter}{bare}]" if bare != letter and len(bare) == 1 else re.escape(letter)
