"""The classes of words and phrases that text/languages/values/ defines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from rasa_starspace.entities.sentence import EntitySpan, TaggerToken

# A cue is a class that tells what a customer does with a value, as "not" and "I meant" do.
CUE = "cue "
# The code looks for these classes. "Of" is a LINK, and "because" is a JOINT.
AND, OR, LINK, JOINT = "class and", "class or", "class link", "cue joint"
CHATTER = "class chatter"  # "Brb" and "pardon" are no names.
CORRECTING = {"cue oops", "cue mean", "cue no", "cue not", "cue except"}


def are_listed(between: Sequence[TaggerToken]) -> bool:
    """Whether the words between two values make a list of them, as "or on" does."""
    return {token.word_class for token in between} - {LINK} in ({AND}, {OR})


def neighbours(tokens: Sequence[TaggerToken], span: EntitySpan) -> Iterator[int]:
    """On each side, the place of the nearest word that is more than a link, in the same clause."""
    for places in (range(span.start - 1, -1, -1), range(span.end, len(tokens))):
        for n in places:
            if tokens[max(n, n - places.step)].after_break:
                break
            if tokens[n].word_class not in (LINK, AND, OR):
                yield n
                break


@dataclass
class WordClasses:
    phrases: dict[str, str]  # Each maps to its class. A word that ends with * is a stem.

    def marked(self, tokens: Sequence[TaggerToken]) -> list[TaggerToken]:
        """From left to right, the longest phrase gives its class to its words."""
        done: list[TaggerToken] = []
        while len(done) < len(tokens):
            length, name = self._longest(tokens, len(done))
            own = tokens[len(done) : len(done) + length]
            done += [token._replace(word_class=name) for token in own] if name else own
        return done

    def _longest(self, tokens: Sequence[TaggerToken], start: int) -> tuple[int, str]:
        found, before = (1, ""), ""
        for length, token in enumerate(tokens[start : start + self._max_words], 1):
            if before and (token.after_break or before not in self._openings):
                break
            phrase = before + token.word
            stems = (f"{phrase[:n]}*" for n in self._stem_lengths if n > len(before))
            if name := self.phrases.get(phrase) or next(
                filter(None, map(self.phrases.get, stems)), ""
            ):
                found = length, name
            before = f"{phrase} "
        return found

    @cached_property
    def _max_words(self) -> int:
        return 1 + max((phrase.count(" ") for phrase in self.phrases), default=0)

    @cached_property
    def _openings(self) -> set[str]:
        return {x[: n + 1] for x in self.phrases for n, letter in enumerate(x) if letter == " "}

    @cached_property
    def _stem_lengths(self) -> list[int]:
        return sorted({len(x) - 1 for x in self.phrases if x.endswith("*")}, reverse=True)
