"""Read a new value as one that the examples have in the same place.

Lookup tables, synonyms and regexes say which words are values. So do examples that vary an
entity or a number, or hold Rasa's OOV_token: any unknown word may stand in that place.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby
from typing import NamedTuple

from rasa_starspace.text.glossary import Matcher, Mention, lookup_key
from rasa_starspace.text.scripts import is_letters
from rasa_starspace.text.spelling import REAL_WORD_ZIPF, Change, Speller
from rasa_starspace.text.tokens import CLAUSE_MARKS, END, START, Span, tokenize

WINDOW = 3
# These are the kinds of value that the data does not name.
UNKNOWN, ANY_NUMBER, OOV, SYNONYM = "unknown words", "a number", "OOV_token", "synonyms of "
# A listed value can be as common as "switch" or as "it", and then needs more context.
EVERYDAY_VALUE_ZIPF, FUNCTION_VALUE_ZIPF = 4.5, 5.8
# This many words of an example's context show that unknown words are a value.
MIN_CONTEXT = 2


class Candidate(NamedTuple):
    """Words of a message that may be a value, with their neighbours as a frame has them."""

    span: Span
    text: str
    kind: str
    before: list[str]
    after: list[str]


@dataclass(frozen=True)
class Frame:
    """A value in an example, with the words around it."""

    kind: str  # This names an entity, a lookup table, a regex or a group of synonyms.
    value: str
    label: str
    before: list[str]  # The nearest word comes first.
    after: list[str]
    is_open: bool  # Any unknown word may stand in an open frame.
    is_annotated: bool  # The example calls the value an entity.

    @cached_property
    def span(self) -> Span:
        return tokenize(self.value).detached()

    def shared(self, found: Candidate) -> list[str]:
        """The neighbours that both have, up to the first that differs on each side."""
        return [*_common_start(self.before, found.before), *_common_start(self.after, found.after)]


@dataclass
class StandIns:
    matcher: Matcher
    frames: list[Frame]
    fixed_numbers: list[str]  # These numbers tell labels apart, as in "error 404".

    @cached_property
    def _of_kind(self) -> dict[str, list[Frame]]:
        found = defaultdict(list)
        for frame in self.frames:
            found[frame.kind].append(frame)
        return found

    @cached_property
    def _beside(self) -> dict[tuple[str, str, str], list[int]]:
        """The frames that unknown words or a number may fill, by their nearest neighbours."""
        found = defaultdict(list)
        for n, frame in enumerate(self.frames):
            if frame.is_open or frame.kind == ANY_NUMBER:
                for key in _nearest(ANY_NUMBER if frame.kind == ANY_NUMBER else UNKNOWN, frame):
                    found[key].append(n)
        return dict(found)

    @cached_property
    def _has_open(self) -> bool:
        return any(kind == UNKNOWN for kind, *_ in self._beside)

    @cached_property
    def _used(self) -> set[str]:
        return {lookup_key(frame.span) for frame in self.frames}

    def find(self, span: Span, speller: Speller) -> list[Change]:
        changes, taken = [], set[int]()
        for mention in self._mentions(span, speller.in_examples) if self.frames else ():
            start, end, kind = mention
            if not taken.isdisjoint(range(start, end)):
                continue
            own = span[start:end]
            found = Candidate(own, bare_text(own), kind, *neighbours_of(span, mention))
            frame = self._stand_in(found, self._fitting(found, speller))
            if frame or kind != UNKNOWN:
                taken.update(range(start, end))
            if frame:
                changes.append(Change(start, end, found.text, frame.span))
        return changes

    def _mentions(self, span: Span, known: Collection[str]) -> Iterator[Mention]:
        yield from sorted(self.matcher.find(span), key=lambda one: one.start - one.end)
        for n, word in enumerate(span.keys):
            if is_number(word) and word not in self.fixed_numbers:
                yield Mention(n, n + 1, ANY_NUMBER)
        if self._has_open:
            yield from _unknown_runs(span, known)

    def _fitting(self, found: Candidate, speller: Speller) -> list[Frame]:
        """The more a value looks like an ordinary word, the more its place must show."""
        words = found.span.keys
        zipf = min(map(speller.lexicon.zipf, words)) if found.text.islower() else 0
        if found.kind in (UNKNOWN, ANY_NUMBER):
            near = {n for key in _nearest(found.kind, found) for n in self._beside.get(key, ())}
            frames = [self.frames[n] for n in sorted(near)]
        else:
            frames = self._of_kind.get(found.kind, [])
        if found.kind == UNKNOWN and zipf:
            # "How do I make lasagna" names no tea, as "how do I make green tea" does.
            frames = [x for x in frames if x.kind == OOV or x.after[0] in (END, found.after[0])]
        if found.kind == UNKNOWN and zipf >= REAL_WORD_ZIPF:
            # "I am angry" does not give a name, as "I am Ann" does.
            frames = [x for x in frames if x.value[0].islower() or _neighbours(x, found) >= WINDOW]
        if found.kind in (UNKNOWN, ANY_NUMBER) or zipf >= FUNCTION_VALUE_ZIPF:
            return [frame for frame in frames if _expects(frame, found)]
        if not found.kind.startswith(SYNONYM) and lookup_key(found.span) in self._used:
            return []
        if zipf >= EVERYDAY_VALUE_ZIPF or speller.in_examples.issuperset(words):
            return [frame for frame in frames if frame.shared(found)]
        return frames

    def _stand_in(self, found: Candidate, frames: list[Frame]) -> Frame | None:
        """The frame whose neighbours are most like those that were found."""
        fits = [len(frame.shared(found)) for frame in frames]
        most = max(fits, default=0)
        best = [frame for frame, fit in zip(frames, fits, strict=True) if fit == most]
        labels_of = Counter(value for value, _ in dict.fromkeys((x.value, x.label) for x in best))
        if not best or lookup_key(found.span) in {lookup_key(frame.span) for frame in best}:
            return None
        length = len(found.text.split())
        value = max(labels_of, key=lambda x: (labels_of[x], -abs(len(x.split()) - length)))
        # Where the same place leads to several labels, the value itself would decide between them.
        same_place = found.kind == UNKNOWN or any(_is_whole(frame, found) for frame in best)
        if same_place and labels_of[value] < len({frame.label for frame in best}):
            return None
        return next(frame for frame in best if frame.value == value)


def _nearest(kind: str, place: Frame | Candidate) -> list[tuple[str, str, str]]:
    """The keys under which a frame is found: its nearest neighbours, or its lack of any."""
    sides = [(kind, place.before[0], END), (kind, START, place.after[0])]
    return [key for key in sides if key[1:] != (START, END)] or sides[:1]


def _expects(frame: Frame, found: Candidate) -> bool:
    """Whether the frame's neighbours show that these words are its value."""
    if len(found.text.split()) > len(frame.value.split()) + 1:
        return False
    if _is_whole(frame, found):
        return bool(_neighbours(frame, found)) or frame.kind in (OOV, ANY_NUMBER)
    alike = frame.kind == OOV or (found.text[0].isupper() and frame.value[0].isupper())
    return _neighbours(frame, found) + alike >= MIN_CONTEXT


def _neighbours(frame: Frame, found: Candidate) -> int:
    return sum(word not in (START, END) for word in frame.shared(found))


def _is_whole(frame: Frame, found: Candidate) -> bool:
    return (frame.before, frame.after) == (found.before, found.after)


def _unknown_runs(span: Span, known: Collection[str]) -> Iterator[Mention]:
    """A name may hold a known word, as "Helen Young" does. No run crosses punctuation."""
    is_new = [(word.isalnum() or is_letters(word)) and word not in known for word in span.keys]
    if not any(is_new):
        return
    opens = [True, *(bool(token.boundary) for token in span.tokens[:-1])]
    may_belong = [
        new or (not first and len(token.text) > 1 and token.text.isalpha() and token.text.istitle())
        for token, new, first in zip(span, is_new, opens, strict=True)
    ]
    for test in (may_belong, is_new):
        marks = [clause * passes for clause, passes in zip(accumulate(opens), test, strict=True)]
        for mark, group in groupby(range(len(span)), marks.__getitem__):
            if mark and any(map(is_new.__getitem__, run := list(group))):
                yield Mention(run[0], run[-1] + 1, UNKNOWN)


def bare_text(span: Span) -> str:
    """The span's text without the punctuation around it."""
    return span.text.removeprefix(span[0].lead).removesuffix(
        span[-1].trail.rstrip(f"{CLAUSE_MARKS} ")
    )


def neighbours_of(span: Span, mention: Mention) -> tuple[list[str], list[str]]:
    before = span.keys[max(mention.start - WINDOW, 0) : mention.start][::-1]
    after = span.keys[mention.end : mention.end + WINDOW]
    return [*map(as_neighbour, before), START][:WINDOW], [*map(as_neighbour, after), END][:WINDOW]


def as_neighbour(word: str) -> str:
    return "0" if is_number(word) else word


def is_number(word: str) -> bool:
    return word[0].isdigit() and word[-1].isdigit() and not any(map(str.isalpha, word))


def _common_start(one: list[str], other: list[str]) -> Iterator[str]:
    for word, theirs in zip(one, other, strict=False):
        if word != theirs:
            return
        yield word
