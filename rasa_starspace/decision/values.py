"""Which of the values that the tagger finds may fill a slot. In doubt, none does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rasa_starspace.decision.context import Context
from rasa_starspace.decision.prediction import SURE
from rasa_starspace.decision.whole_values import WholeValues
from rasa_starspace.entities.recognizer import Choice, Recognizer, TaggedEntity
from rasa_starspace.entities.sentence import FILLER, EntitySpan, Kind, Sentence
from rasa_starspace.entities.stance import Stance
from rasa_starspace.entities.value_types import DATE, OTHER, TIME
from rasa_starspace.entities.word_classes import CORRECTING, LINK, are_listed
from rasa_starspace.text.glossary import lookup_key

MAX_CORRECTABLE = 4  # A correction reaches back over this many kinds of values.


class Value(NamedTuple):
    entity: TaggedEntity
    span: EntitySpan
    stance: Stance


class ValueReader:
    """It reads one message. `split` cuts a value at its commas."""

    def __init__(
        self,
        recognizer: Recognizer,
        sentence: Sentence,
        context: Context,
        split: Callable[[TaggedEntity], list[TaggedEntity]],
    ) -> None:
        self._recognizer, self._types, self._split = recognizer, recognizer.types, split
        self._sentence, self._tokens = sentence, sentence.tokens
        self._context, self._asked = context, context.question.kinds
        self._values = self._corrected() or self._as_answer(
            self._untangled(self._tagged(self._asked))
        )

    def given(self, typed: Sequence[str]) -> list[TaggedEntity]:
        """`typed` has the words as they were typed."""
        whole = WholeValues(self._types, self._tokens, typed)
        values = [self._widened(one, whole) for one in self._values]
        offered = [one for one in values if one.stance != Stance.REFUSED]
        offered = [one for one in offered if not self._is_outranked(one, offered)]
        rivals = {one.span for one in self._rivals(offered)}
        spans = (one.span for one in values)
        sound = {x for x in spans if whole.is_well_formed(x, is_answer=x.kind in self._asked)}
        taken = {n for span in sound for n in range(span.start, span.end)}
        certain = {span for span in sound - rivals if not whole.may_be_cut(span, taken)}
        return [
            one.entity
            for one in offered
            if (one.span in certain or not self._is_checked(one)) and not self._is_aside(one)
        ]

    def refused(self) -> list[TaggedEntity]:
        return [one.entity for one in self._values if one.stance == Stance.REFUSED]

    def refused_among(self, others: Sequence[EntitySpan]) -> set[EntitySpan]:
        """Those of other extractors' values that the customer refuses."""
        spans = [one.span for one in self._values]
        for span in others:
            spans += [] if any(map(span.overlaps, spans)) else [span]
        spans.sort(key=lambda span: span.start)
        stances = dict(zip(spans, self._stances(spans, self._asked), strict=True))
        stances |= {one.span: one.stance for one in self._values}
        refused = [span for span in spans if stances[span] == Stance.REFUSED]
        return {span for span in others if any(map(span.overlaps, refused))}

    def _tagged(self, asked: Sequence[Kind]) -> list[Value]:
        found = self._recognizer.recognize(replace(self._sentence, asked=asked))
        entities = [part for one in found for part in self._split(one)]
        spans = [one.span for one in entities]
        return [*map(Value, entities, spans, self._stances(spans, asked))]

    def _stances(self, spans: list[EntitySpan], asked: Sequence[Kind]) -> list[Stance]:
        sentence = replace(self._sentence, spans=spans, asked=asked)
        return self._recognizer.stances.stances(sentence, self._types)

    def _corrected(self) -> list[Value]:
        """A correction answers an earlier question, so it is tagged as a reply to that."""
        turns = self._context.turns
        if not turns or CORRECTING.isdisjoint(token.word_class for token in self._tokens):
            return []
        # After a reply that gave no value, a correction is a second try at the open question.
        kinds = [] if turns[0].entities else [*self._asked]
        kinds += [one.kind for turn in turns for one in reversed(turn.entities)]
        known = dict.fromkeys(kind for kind in kinds if kind.entity in self._types.of_entity)
        for kind in [*known][:MAX_CORRECTABLE]:
            values = self._tagged([kind])
            if any(self._corrects(x, kind) for x in values if x.span.kind.entity == kind.entity):
                return values
        return []

    def _corrects(self, value: Value, kind: Kind) -> bool:
        """Either the customer says so, or refuses the value that they have just given."""
        if value.stance == Stance.MEANT:
            return self._types.fits(kind.entity, self._tokens[value.span.start : value.span.end])
        turn = self._context.turns[0]
        given = (lookup_key(turn.text[x.start : x.end]) for x in turn.entities if x.kind == kind)
        return value.stance == Stance.REFUSED and self._words(value) in given

    def _untangled(self, values: list[Value]) -> list[Value]:
        """A question makes answers of both cities in "from Rome to Oslo". Try without it."""
        rivals = [x.span for x in self._rivals([x for x in values if x.stance == Stance.GIVEN])]
        if not rivals or self._types.of(rivals[0].kind.entity) != OTHER:
            return values
        if are_listed(self._tokens[rivals[0].end : rivals[-1].start]):
            return values
        again = self._tagged([])
        sure = {x.span[:2] for x in again if x.entity.choices["entity"].confidence >= SURE}
        return again if sure.issuperset(span[:2] for span in rivals) else values

    def _as_answer(self, values: list[Value]) -> list[Value]:
        """After "What time?", the 7 of "about 7" is the time, though it looks like a head count."""
        if len(values) != 1 or values[0].span.kind in self._asked:
            return values
        entity, (start, end, _), stance = values[0]
        rest = (*self._tokens[:start], *self._tokens[end:])
        if all(x.word_class == LINK or FILLER in x.traits for x in rest):
            for kind in (one for one in self._asked if not self._types.is_free_text(one.entity)):
                if self._types.fits(kind.entity, self._tokens[start:end]):
                    chance = entity.choices["entity"].confidence
                    choices = {
                        x: Choice(name, chance) for x, name in kind._asdict().items() if name
                    }
                    entity = entity._replace(choices=choices)
                    return [Value(entity, entity.span, stance)]
        return values

    def _widened(self, value: Value, whole: WholeValues) -> Value:
        taken = {n for one in self._values for n in range(one.span.start, one.span.end)}
        span = (
            whole.with_capitals(value.span, taken) if value.span.kind in self._asked else value.span
        )
        return Value(value.entity._replace(start=span.start, end=span.end), span, value.stance)

    def _is_outranked(self, value: Value, others: list[Value]) -> bool:
        """A question makes the tagger eager. In "for 2 at 7 pm", the 2 is no rival to the time."""
        rivals = self._rivals(others)
        if value not in rivals or self._is_clear(value):
            return False
        clear = [one.span for one in rivals if self._is_clear(one)]
        pairs = (sorted([span[:2], value.span[:2]]) for span in clear)
        return bool(clear) and not any(are_listed(self._tokens[x[1] : y[0]]) for x, y in pairs)

    def _is_clear(self, value: Value) -> bool:
        start, end, (entity, *_) = value.span
        if self._types.is_free_text(entity):
            return value.entity.choices["entity"].confidence >= SURE
        return self._types.of_value(self._tokens[start:end]) == self._types.of(entity)

    def _rivals(self, values: list[Value]) -> list[Value]:
        """The answers, if they differ and the slot holds only one."""
        answers = [one for one in values if one.span.kind in self._asked]
        differ = len(answers) > 1 and len({*map(self._words, answers)}) > 1
        return answers if differ and not self._context.question.takes_a_list else []

    def _is_checked(self, value: Value) -> bool:
        """Outside a reply, only the words of dates and times are known well enough."""
        return bool(self._asked) or self._types.of(value.span.kind.entity) in (DATE, TIME)

    def _is_aside(self, value: Value) -> bool:
        """The 10 of "is 10 too many?" answers nothing, but a question may need its product."""
        kind = value.span.kind
        could_answer = kind in self._asked or not self._types.is_free_text(kind.entity)
        return bool(self._asked) and could_answer and value.stance == Stance.MENTIONED

    def _words(self, value: Value) -> str:
        return lookup_key(" ".join(x.word for x in self._tokens[value.span.start : value.span.end]))
