"""Read a new value as one that the examples have in the same place.

Lookup tables, synonyms and regexes say which words are values. So do examples that vary an
entity or a number, or hold Rasa's OOV_token: any unknown word may stand in that place.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from rasa_starspace.features.ngrams import DIGIT
from rasa_starspace.reading.spelling import COMMON, Speller
from rasa_starspace.reading.tokens import END, START, Change, Token, keys, tokenize, unaccented

WINDOW = 3
# The kinds of value that the data does not name.
UNKNOWN, NUMBER, OOV, SYNONYM = "unknown words", "a number", "OOV_token", "synonyms of "
BREAK = re.compile(r"[,;:!?\n]|\.\s")
# On the lexicon's scale, for listed values such as "switch" and "it".
EVERYDAY_WORD, FUNCTION_WORD = 4.5, 5.8
# How many words of an example's context show that unknown words are a value.
MIN_CONTEXT = 2


class Span(NamedTuple):
    """Of tokens."""

    start: int
    end: int
    kind: str


class Found(NamedTuple):
    """What may be a value in a message. Its neighbours are as in a slot."""

    text: str
    kind: str
    before: list[str]
    after: list[str]


@dataclass(frozen=True)
class Slot:
    """A value in an example."""

    kind: str  # An entity, a lookup table, a regex or a group of synonyms.
    value: str
    label: int
    before: list[str]  # The nearest word first.
    after: list[str]
    is_open: bool  # Whether any unknown word may stand here.
    is_annotated: bool  # Whether the example calls it an entity.

    def shared(self, found: Found) -> list[str]:
        """The neighbours that it has too, up to the first that differs on each side."""
        return [*_common_start(self.before, found.before), *_common_start(self.after, found.after)]


@dataclass
class Matcher:
    """Finds the values that the data lists."""

    phrases: dict[str, str]  # The kind of each.
    regexes: list[list[str]]  # Each is a kind and a pattern.

    @cached_property
    def _longest(self) -> int:
        return max((phrase.count(" ") + 1 for phrase in self.phrases), default=0)

    @cached_property
    def _compiled(self) -> list[tuple[str, re.Pattern[str]]]:
        return [(kind, re.compile(pattern, re.IGNORECASE)) for kind, pattern in self.regexes]

    def find(self, text: str, tokens: list[Token]) -> Iterator[Span]:
        """Spans may overlap."""
        words = [unaccented(token.key) for token in tokens] if self.phrases else []
        for length in range(min(self._longest, len(words)), 0, -1):
            for start in range(len(words) - length + 1):
                if kind := self.phrases.get(" ".join(words[start : start + length])):
                    yield Span(start, start + length, kind)
        for kind, pattern in self._compiled:
            for found in pattern.finditer(text):
                # A code is a code in any case, but [A-Z]+ does not mean every word.
                if any(map(str.isdigit, found[0])) or re.search(pattern.pattern, found[0]):
                    yield from span_at(tokens, *found.span(), kind)


@dataclass
class Values:
    matcher: Matcher
    slots: list[Slot]
    fixed_numbers: list[str]  # Those that tell labels apart, as in "error 404".

    @cached_property
    def _of_kind(self) -> dict[str, list[Slot]]:
        found = defaultdict(list)
        for slot in self.slots:
            found[slot.kind].append(slot)
        return found

    @cached_property
    def _beside(self) -> dict[tuple[str, str, str], list[int]]:
        """The slots that unknown words or a number may fill, by their nearest neighbours."""
        found = defaultdict(list)
        for n, slot in enumerate(self.slots):
            if slot.is_open or slot.kind == NUMBER:
                for key in _nearest(NUMBER if slot.kind == NUMBER else UNKNOWN, slot):
                    found[key].append(n)
        return dict(found)

    @cached_property
    def _has_open(self) -> bool:
        return any(kind == UNKNOWN for kind, *_ in self._beside)

    @cached_property
    def _used(self) -> set[str]:
        return {phrase(slot.value) for slot in self.slots}

    def replace(self, text: str, speller: Speller) -> list[Change]:
        only_numbers = not (self.matcher.phrases or self.matcher.regexes or self._has_open)
        if not self.slots or (only_numbers and not DIGIT.search(text)):
            return []
        tokens, changes, taken = tokenize(text), [], set[int]()
        for span in self._spans(text, tokens, speller.in_examples):
            if not taken.isdisjoint(range(span.start, span.end)):
                continue
            start, end = tokens[span.start].start, tokens[span.end - 1].end
            found = Found(text[start:end], span.kind, *context(tokens, span))
            read = self._stand_in(found, self._fitting(found, speller))
            if read or span.kind != UNKNOWN:
                taken.update(range(span.start, span.end))
            if read and phrase(read) != phrase(found.text):
                changes.append(Change(start, end, found.text, read))
        return changes

    def _spans(self, text: str, tokens: list[Token], known: Collection[str]) -> Iterator[Span]:
        yield from sorted(self.matcher.find(text, tokens), key=lambda span: span.start - span.end)
        for n, token in enumerate(tokens):
            if is_number(token.key) and token.key not in self.fixed_numbers:
                yield Span(n, n + 1, NUMBER)
        if self._has_open:
            yield from _unknown_runs(text, tokens, known)

    def _fitting(self, found: Found, speller: Speller) -> list[Slot]:
        """The more a value looks like an ordinary word, the more its place must show."""
        words = keys(found.text)
        frequency = min(map(speller.lexicon.frequency, words)) if found.text.islower() else 0
        if found.kind in (UNKNOWN, NUMBER):
            near = {n for key in _nearest(found.kind, found) for n in self._beside.get(key, ())}
            slots = [self.slots[n] for n in sorted(near)]
        else:
            slots = self._of_kind.get(found.kind, [])
        if found.kind == UNKNOWN and frequency:
            # "How do I make lasagna" names no tea, as "how do I make green tea" does.
            slots = [x for x in slots if x.kind == OOV or x.after[0] in (END, found.after[0])]
        if found.kind == UNKNOWN and frequency >= COMMON:
            # "I am angry" does not give a name, as "I am Ann" does.
            slots = [x for x in slots if x.value[0].islower() or _neighbours(x, found) >= WINDOW]
        if found.kind in (UNKNOWN, NUMBER) or frequency >= FUNCTION_WORD:
            return [slot for slot in slots if _expects(slot, found)]
        if not found.kind.startswith(SYNONYM) and phrase(found.text) in self._used:
            return []
        if frequency >= EVERYDAY_WORD or speller.in_examples.issuperset(words):
            return [slot for slot in slots if slot.shared(found)]
        return slots

    def _stand_in(self, found: Found, slots: list[Slot]) -> str | None:
        """The value of the slot whose neighbours are most like those that were found."""
        fits = [len(slot.shared(found)) for slot in slots]
        most = max(fits, default=0)
        best = [slot for slot, fit in zip(slots, fits, strict=True) if fit == most]
        labels_of = Counter(value for value, _ in dict.fromkeys((x.value, x.label) for x in best))
        if not best or phrase(found.text) in map(phrase, labels_of):
            return None
        length = len(found.text.split())
        value = max(labels_of, key=lambda x: (labels_of[x], -abs(len(x.split()) - length)))
        # Where the same place leads to several labels, the value itself would decide between them.
        same_place = found.kind == UNKNOWN or any(_is_whole(slot, found) for slot in best)
        return None if same_place and labels_of[value] < len({x.label for x in best}) else value


def _nearest(kind: str, place: Slot | Found) -> list[tuple[str, str, str]]:
    """Keys that a slot shares with all that it expects: a neighbour, or the lack of any."""
    sides = [(kind, place.before[0], END), (kind, START, place.after[0])]
    return [key for key in sides if key[1:] != (START, END)] or sides[:1]


def _expects(slot: Slot, found: Found) -> bool:
    """Whether the slot's neighbours show that these words are its value."""
    if len(found.text.split()) > len(slot.value.split()) + 1:
        return False
    if _is_whole(slot, found):
        return bool(_neighbours(slot, found)) or slot.kind in (OOV, NUMBER)
    alike = slot.kind == OOV or (found.text[0].isupper() and slot.value[0].isupper())
    return _neighbours(slot, found) + alike >= MIN_CONTEXT


def _neighbours(slot: Slot, found: Found) -> int:
    return sum(word not in (START, END) for word in slot.shared(found))


def _is_whole(slot: Slot, found: Found) -> bool:
    return (slot.before, slot.after) == (found.before, found.after)


def _unknown_runs(text: str, tokens: list[Token], known: Collection[str]) -> Iterator[Span]:
    """A name may hold a known word, as "Helen Young" does. No run crosses punctuation."""
    breaks = [True, *(bool(BREAK.search(text, a.end, b.start)) for a, b in pairwise(tokens))]
    clause_of = list(accumulate(breaks))

    def is_new(n: int) -> bool:
        return tokens[n].key.isalnum() and tokens[n].key not in known

    def may_belong(n: int) -> bool:
        word = text[tokens[n].start : tokens[n].end]
        return is_new(n) or (not breaks[n] and len(word) > 1 and word.isalpha() and word.istitle())

    for test in (may_belong, is_new):
        marks = [clause_of[n] * test(n) for n in range(len(tokens))]
        for mark, group in groupby(range(len(tokens)), marks.__getitem__):
            if mark and any(map(is_new, run := list(group))):
                yield Span(run[0], run[-1] + 1, UNKNOWN)


def span_at(tokens: list[Token], start: int, end: int, kind: str) -> Iterator[Span]:
    """The tokens between these characters, unless that cuts one in two."""
    inside = [n for n, token in enumerate(tokens) if token.end > start and token.start < end]
    if inside and tokens[inside[0]].start >= start and tokens[inside[-1]].end <= end:
        yield Span(inside[0], inside[-1] + 1, kind)


def context(tokens: list[Token], span: Span) -> tuple[list[str], list[str]]:
    def read(side: list[Token], edge: str) -> list[str]:
        return [*(as_neighbour(token.key) for token in side), edge][:WINDOW]

    before = tokens[max(span.start - WINDOW, 0) : span.start][::-1]
    return read(before, START), read(tokens[span.end : span.end + WINDOW], END)


def as_neighbour(word: str) -> str:
    return "0" if is_number(word) else word


def phrase(text: str) -> str:
    return unaccented(" ".join(keys(text)))


def is_number(word: str) -> bool:
    return word[0].isdigit() and word[-1].isdigit() and not any(map(str.isalpha, word))


def _common_start(one: list[str], other: list[str]) -> Iterator[str]:
    for word, theirs in zip(one, other, strict=False):
        if word != theirs:
            return
        yield word
