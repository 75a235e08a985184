"""Which of the values that the tagger finds may fill a slot. In doubt, none does."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rasa_starspace.decision.context import Context
from rasa_starspace.decision.prediction import SURE
from rasa_starspace.decision.whole_values import WholeValues
from rasa_starspace.entities.recognizer import Choice, Recognizer, TaggedEntity, Tagging
from rasa_starspace.entities.segmented import Annotation, SegmentedText, spans_of
from rasa_starspace.entities.sentence import FILLER, EntitySpan, Kind, Sentence, TaggerToken
from rasa_starspace.entities.stance import Stance
from rasa_starspace.entities.value_types import DATE, OTHER, TIME
from rasa_starspace.entities.word_classes import CORRECTING, LINK, are_listed
from rasa_starspace.entities.words import COMMA, Word
from rasa_starspace.text.glossary import lookup_key

MAX_CORRECTABLE = 4  # A correction reaches back over this many kinds of values.


class Value(NamedTuple):
    entity: TaggedEntity
    stance: Stance
    tagging: Tagging  # The entity's start and end are places among these words.

    @property
    def span(self) -> EntitySpan:
        return self.entity.span

    @property
    def place(self) -> Word:
        words = self.tagging.words
        return Word(words[self.entity.start].start, words[self.entity.end - 1].end)

    @property
    def tokens(self) -> list[TaggerToken]:
        return self.tagging.sentence.tokens[self.entity.start : self.entity.end]


class ValueReader:
    """It reads one message. The values of the `split` entities are cut at their commas."""

    def __init__(
        self, recognizer: Recognizer, text: SegmentedText, context: Context, split: Collection[str]
    ) -> None:
        self._recognizer, self._types, self._split = recognizer, recognizer.types, split
        self._text, self._context, self._asked = text, context, context.question.kinds
        corrected = self._corrected()
        values = corrected or self._untangled(self._tagged(self._asked))
        # Each tagging cuts the words at its own values.
        self._places = values[0].tagging.words if values else text.words
        self._sentence = text.sentence(self._places)
        self._tokens = self._sentence.tokens
        self._values = corrected or self._as_answer(values)

    def given(self) -> list[Value]:
        whole = WholeValues(self._types, self._tokens)
        tagged = {n for one in self._values for n in range(one.entity.start, one.entity.end)}
        values = [self._widened(one, whole, tagged) for one in self._values]
        offered = [one for one in values if one.stance != Stance.REFUSED]
        outranked = self._outranked(self._rivals(offered))
        offered = [one for one in offered if one.span not in outranked]
        rivals = {one.span for one in self._rivals(offered)}
        spans = (one.span for one in values)
        sound = {x for x in spans if whole.is_well_formed(x, is_answer=x.kind in self._asked)}
        taken = {n for span in sound for n in range(span.start, span.end)}
        certain = {span for span in sound - rivals if not whole.may_be_cut(span, taken)}
        return [
            one
            for one in offered
            if (one.span in certain or not self._is_checked(one)) and not self._is_aside(one)
        ]

    def refused(self) -> list[Value]:
        return [one for one in self._values if one.stance == Stance.REFUSED]

    def refused_among(self, others: Sequence[Annotation]) -> set[Annotation]:
        """Those of other extractors' values that the customer refuses."""
        theirs = {one: span for one in others for span in spans_of([one], self._places)}
        spans = [one.span for one in self._values]
        for span in theirs.values():
            spans += [] if any(map(span.overlaps, spans)) else [span]
        spans.sort(key=lambda span: span.start)
        sentence = replace(self._sentence, asked=self._asked)
        stances = dict(zip(spans, self._stances(sentence, spans), strict=True))
        stances |= {one.span: one.stance for one in self._values}
        refused = [span for span in spans if stances[span] == Stance.REFUSED]
        return {one for one, span in theirs.items() if any(map(span.overlaps, refused))}

    def _tagged(self, asked: Sequence[Kind]) -> list[Value]:
        tagging = self._recognizer.recognize(self._text, asked)
        entities = [x for one in tagging.entities for x in self._parts(one, tagging.sentence)]
        stances = self._stances(tagging.sentence, [one.span for one in entities])
        return [Value(*pair, tagging) for pair in zip(entities, stances, strict=True)]

    def _parts(self, entity: TaggedEntity, sentence: Sentence) -> list[TaggedEntity]:
        inner = (
            range(entity.start + 1, entity.end) if entity.span.kind.entity in self._split else ()
        )
        edges = [n for n in inner if COMMA.search(sentence.tokens[n].gap)]
        ranges = pairwise([entity.start, *edges, entity.end])
        return [entity._replace(start=start, end=end) for start, end in ranges]

    def _stances(self, sentence: Sentence, spans: list[EntitySpan]) -> list[Stance]:
        return self._recognizer.stances.stances(replace(sentence, spans=spans), self._types)

    def _corrected(self) -> list[Value]:
        """A correction answers an earlier question, so it is tagged as a reply to that."""
        turns, tokens = self._context.turns, self._text.sentence(self._text.words).tokens
        if not turns or CORRECTING.isdisjoint(token.word_class for token in tokens):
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
            return self._types.fits(kind.entity, value.tokens)
        turn = self._context.turns[0]
        given = (lookup_key(turn.text[x.start : x.end]) for x in turn.entities if x.kind == kind)
        return value.stance == Stance.REFUSED and self._words(value) in given

    def _untangled(self, values: list[Value]) -> list[Value]:
        """A question makes answers of both cities in "from Rome to Oslo". Try without it."""
        rivals = self._rivals([one for one in values if one.stance == Stance.GIVEN])
        if not rivals or self._types.of(rivals[0].span.kind.entity) != OTHER:
            return values
        tokens = rivals[0].tagging.sentence.tokens
        if are_listed(tokens[rivals[0].span.end : rivals[-1].span.start]):
            return values
        again = self._tagged([])
        sure = {x.place for x in again if x.entity.choices["entity"].confidence >= SURE}
        return again if sure.issuperset(one.place for one in rivals) else values

    def _as_answer(self, values: list[Value]) -> list[Value]:
        """After "What time?", the 7 of "about 7" is the time, though it looks like a head count."""
        if len(values) != 1 or values[0].span.kind in self._asked:
            return values
        entity, (start, end, _) = values[0].entity, values[0].span
        rest = (*self._tokens[:start], *self._tokens[end:])
        if all(x.word_class == LINK or FILLER in x.traits for x in rest):
            for kind in (one for one in self._asked if not self._types.is_free_text(one.entity)):
                if self._types.fits(kind.entity, self._tokens[start:end]):
                    chance = entity.choices["entity"].confidence
                    choices = {
                        x: Choice(name, chance) for x, name in kind._asdict().items() if name
                    }
                    return [values[0]._replace(entity=entity._replace(choices=choices))]
        return values

    def _widened(self, value: Value, whole: WholeValues, taken: set[int]) -> Value:
        span = (
            whole.with_capitals(value.span, taken) if value.span.kind in self._asked else value.span
        )
        return value._replace(entity=value.entity._replace(start=span.start, end=span.end))

    def _outranked(self, rivals: list[Value]) -> set[EntitySpan]:
        """A question makes the tagger eager. In "for 2 at 7 pm", the 2 is no rival to the time."""
        clear = {one.span for one in rivals if self._is_clear(one)}
        spans = [one.span for one in rivals]
        lists = (x for x in pairwise(spans) if are_listed(self._tokens[x[0].end : x[1].start]))
        listed = {span for pair in lists if not clear.isdisjoint(pair) for span in pair}
        return set(spans) - clear - listed if clear else set()

    def _is_clear(self, value: Value) -> bool:
        entity = value.span.kind.entity
        if self._types.is_free_text(entity):
            return value.entity.choices["entity"].confidence >= SURE
        return self._types.of_value(value.tokens) == self._types.of(entity)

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
        return lookup_key(" ".join(x.word for x in value.tokens))
