"""What a bot's lookup tables, synonyms and regexes say about words, and how they are found."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

import regex

from rasa_starspace.text.normalization import unaccented
from rasa_starspace.text.scripts import spaced_out
from rasa_starspace.text.tokens import Span, tokenize
from rasa_starspace.text.word_lists import TABLE_PREFIX

logger = logging.getLogger(__name__)

# A pattern with nested repeats can take years on one sentence. A sound one takes microseconds.
REGEX_SECONDS = 0.05
REMEMBERED_WORDS = 10_000
# A code ends where a Korean particle or a Chinese word begins, though \b sees no boundary there.
BOUNDARY = regex.compile(r"(?<!\\)\\b(?![^\[]*\])")
EDGE = r"(?:\b|(?<=[!-~])(?=[^!-~\p{Latin}])|(?<=[^!-~\p{Latin}])(?=[!-~]))"


@dataclass(frozen=True)
class Glossary:
    language: str = "en"
    lookups: dict[str, list[str]] = field(default_factory=dict)
    synonyms: dict[str, str] = field(default_factory=dict)  # Each maps to what it stands for.
    regexes: list[tuple[str, str]] = field(default_factory=list)  # Each is a name and a pattern.
    oov_token: str | None = None

    @property
    def tables(self) -> dict[str, list[str]]:
        """The lookups that list values, without those that add to the language's word lists."""
        return {x: table for x, table in self.lookups.items() if not x.startswith(TABLE_PREFIX)}


class Mention(NamedTuple):
    """A half-open range of tokens that is a value of some kind."""

    start: int
    end: int
    kind: str


@dataclass
class Matcher:
    phrases: dict[str, str]  # Each phrase maps to its kind.
    regexes: list[list[str]]  # Each is a kind and a pattern.

    @cached_property
    def _kinds(self) -> dict[str, str]:
        return {spaced_out(phrase): kind for phrase, kind in self.phrases.items() if phrase}

    @cached_property
    def _longest(self) -> dict[str, int]:
        """For each first word or syllable, the most tokens that a phrase can have."""
        return {one[0]: len(one) for one in sorted(map(str.split, self._kinds), key=len)}

    @cached_property
    def _compiled(self) -> list[tuple[str, regex.Pattern[str]]]:
        patterns = ((kind, BOUNDARY.sub(lambda _: EDGE, x)) for kind, x in self.regexes)
        return [(kind, regex.compile(pattern, regex.IGNORECASE)) for kind, pattern in patterns]

    @cached_property
    def _reported(self) -> set[str]:
        return set()

    def find(self, span: Span) -> list[Mention]:
        """Phrases come first, from the longest down. Mentions may overlap."""
        words = [*map(_comparable, span.keys)] if self.phrases else []
        lengths = (self._longest.get(word.partition(" ")[0], 0) for word in words)
        found = [
            Mention(start, end, kind)
            for start, length in enumerate(lengths)
            for end in range(start + 1, min(start + length, len(words)) + 1)
            if (kind := self._kinds.get(" ".join(words[start:end])))
        ]
        found.sort(key=lambda mention: mention.start - mention.end)
        for kind, pattern in self._compiled:
            try:
                places = list(_matches(pattern, span.text))
            except TimeoutError:
                self._report(kind)
                continue
            offsets = _offsets(span) if places else []
            found += [mention for place in places for mention in mention_at(offsets, *place, kind)]
        return found

    def _report(self, kind: str) -> None:
        if kind not in self._reported:
            self._reported.add(kind)
            logger.warning(
                "The regex '%s' took too long on a text, and finds nothing in such texts. "
                "Write it without a repeat inside a repeat.",
                kind,
            )


@lru_cache(REMEMBERED_WORDS)
def _comparable(key: str) -> str:
    return spaced_out(unaccented(key))


def _matches(pattern: regex.Pattern[str], text: str) -> Iterator[tuple[int, int]]:
    """A code is a code in any letter case, but [A-Z]+ does not mean every word."""
    for match in pattern.finditer(text, timeout=REGEX_SECONDS):
        has_digit = any(map(str.isdigit, match[0]))
        if has_digit or regex.search(pattern.pattern, match[0], timeout=REGEX_SECONDS):
            yield match.span()


def mention_at(offsets: list[tuple[int, int]], start: int, end: int, kind: str) -> list[Mention]:
    """The tokens between these characters, unless that would cut one in two."""
    inside = [n for n, token in enumerate(offsets) if token[1] > start and token[0] < end]
    is_whole = inside and offsets[inside[0]][0] >= start and offsets[inside[-1]][1] <= end
    return [Mention(inside[0], inside[-1] + 1, kind)] if is_whole else []


def lookup_key(value: str | Span) -> str:
    """The form in which a matcher keeps a phrase."""
    return unaccented(" ".join((tokenize(value) if isinstance(value, str) else value).keys))


def _offsets(span: Span) -> list[tuple[int, int]]:
    """Where each token stands in the span's own text."""
    offsets, done = [], 0
    for token in span:
        start = done + len(token.lead)
        offsets.append((start, start + len(token.text)))
        done = start + len(token.text) + len(token.trail)
    return offsets
