"""Whether a value is one whole value. "Friday" is not, in "the Friday after Easter"."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rasa_starspace.entities.sentence import (
    DAY,
    FILLER,
    FUNCTION,
    MONTH,
    NAME,
    NAME_PARTS,
    NUMBER,
    EntitySpan,
    TaggerToken,
)
from rasa_starspace.entities.value_types import OTHER, PERSON, ValueTypes, plain
from rasa_starspace.entities.word_classes import OR, neighbours
from rasa_starspace.text.scripts import is_letters


@dataclass
class WholeValues:
    types: ValueTypes
    tokens: Sequence[TaggerToken]

    def is_well_formed(self, span: EntitySpan, *, is_answer: bool) -> bool:
        """An answer of one odd word may be a slip, but "2 adults and 3" is no number."""
        tokens, entity = self.tokens[span.start : span.end], span.kind.entity
        if self.types.is_free_text(entity) or (is_answer and len(tokens) == 1):
            return True
        return self.types.fits(entity, tokens) and all(x.word_class != OR for x in tokens)

    def may_be_cut(self, span: EntitySpan, taken: Collection[int]) -> bool:
        """Whether a word beside it, which no other value has `taken`, may be a part of it."""
        entity = span.kind.entity
        return any(
            self.types.is_part(entity, self.tokens[n])
            or self._extends_name(span, n)
            or self._is_new_unit(span, n)
            for n in neighbours(self.tokens, span)
            if n not in taken and not self.types.stands_outside(entity, self.tokens[n])
        )

    def with_capitals(self, span: EntitySpan, taken: Collection[int]) -> EntitySpan:
        """Amid lower case, a run of capitalised words is one name, as "Great Yarmouth" is."""
        start, end, kind = span
        is_marked = self.tokens[start].typed.istitle() and any(
            x.typed.islower() for x in self.tokens
        )
        if not (is_marked and self.types.is_free_text(kind.entity)):
            return span

        def joins(n: int, gap: int) -> bool:
            token = self.tokens[n]
            is_plain = n not in taken and {FILLER, DAY, MONTH}.isdisjoint(token.traits)
            is_opening = n == 0 or token.after_break or self.tokens[gap].after_break
            return is_plain and len(token.word) > 2 and token.typed.istitle() and not is_opening

        while start and joins(start - 1, start):
            start -= 1
        while end < len(self.tokens) and joins(end, end):
            end += 1
        return EntitySpan(start, end, kind)

    def _is_new_unit(self, span: EntitySpan, place: int) -> bool:
        """The 5 of "5분만" counts minutes, unless the examples have that beside the value."""
        token, known = self.tokens[place], self.types.outside.get(span.kind.entity, ())
        is_joined = place == span.end and not token.gap and NUMBER in self.tokens[place - 1].traits
        return is_joined and is_letters(token.word) and not plain([token]).startswith((*known,))

    def _extends_name(self, span: EntitySpan, place: int) -> bool:
        token, own = self.tokens[place], self.types.of(span.kind.entity)
        if own not in (PERSON, OTHER) or place not in (span.start - 1, span.end):
            return False
        is_plain = not token.word_class and {FILLER, FUNCTION}.isdisjoint(token.traits)
        is_name = token.word_class in NAME_PARTS or (is_plain and NAME in token.traits)
        if token.typed.istitle():
            # Any word may have a capital at the start of a sentence.
            return is_name or (is_plain and place > 0 and not token.after_break)
        return is_name and own == PERSON
