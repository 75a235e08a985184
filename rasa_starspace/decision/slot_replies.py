"""A bare reply such as "Maria" or "4" resembles no example, so its entity must tell its intent.

The reverse holds too: in "do you ship in 2 days?", the intent tells that "2" answers nothing.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from rasa_starspace.decision.context import Context, Entity, Question
from rasa_starspace.decision.prediction import INFORM, RECOGNISED, SURE, Labels, Prediction
from rasa_starspace.decision.reader import Reader
from rasa_starspace.decision.requests import answered_first, without_requests
from rasa_starspace.retrieval.confidence import THRESHOLD
from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.text.doc import Language
from rasa_starspace.text.replies import Reading
from rasa_starspace.text.stand_ins import as_neighbour
from rasa_starspace.text.tokens import END, START, Span

IDLE_LISTS = ("openings", "closings", "hesitations", "yes", "no", "fillers")
MIN_UNASKED_VALUE = 0.5  # A less likely value that nobody asked for may be nonsense.
PARTICLE_LETTERS = 3
MIN_READING = 0.5  # With this chance, a reply is taken for what its reading says.


class SlotReplies:
    def __init__(self, language: Language, labels: Labels) -> None:
        self._intents, self._no = set(labels.intents), language.replies.no_intent
        self._retrieval = {intent_of(name) for name in labels.names if "/" in name}
        # For each entity, these are the intents whose examples have it, and that have it alone.
        self._holding: dict[str, set[str]] = defaultdict(set)
        self._bare: dict[str, set[str]] = defaultdict(set)
        self._words_around: dict[str, set[str]] = defaultdict(set)
        for frame in (one for one in language.stand_ins.frames if one.label in labels.places):
            intent = intent_of(frame.label)
            if frame.is_annotated:
                self._holding[frame.kind].add(intent)
            self._words_around[intent].update(frame.before, frame.after)
            if (frame.before, frame.after) == ([START], [END]):
                self._bare[frame.kind].add(intent)
        self._replying = set().union(*self._bare.values(), self._intents & {INFORM})
        self._reply_words = set().union(*(self._words_around[one] for one in self._replying))

    def correction(
        self, prediction: Prediction, reader: Reader, context: Context, reading: Reading
    ) -> Prediction | None:
        """A no with a value, such as "no, I meant 5", gives that value and refuses nothing."""
        if not (
            context.turns and prediction.entities and self._says_no(prediction, reader, reading)
        ):
            return None
        earlier, values = intent_of(context.turns[0].label), prediction.entities
        if self._no in context.expected:
            # In "No. Where is order 48213?", the value belongs to another request.
            asides = [x for x in prediction.requests if x.label not in {earlier, *self._replying}]
            values = [x for x in values if not any(one.has(x.start, x.end) for one in asides)]
        if not values:
            return None
        value = max(values, key=lambda one: one.confidence)
        # While the bot is still asking, the request that had the old value may run again.
        is_open = context.expected or context.question.wants_a_value
        again = {earlier} if is_open else set()
        if not (intents := self._giving(value, context, again & self._holding[value.kind.entity])):
            return None
        reason = f"It corrects the entity {value.kind.entity}."
        return answered_first(_raised(prediction, intents, SURE, reason), reader, context)

    def _says_no(self, prediction: Prediction, reader: Reader, reading: Reading) -> bool:
        """Without a no, "change my flight to Paris" is the request that it looks like."""
        is_request = prediction.intent not in {self._no, *self._replying}
        is_request = is_request and prediction.intent_confidence >= RECOGNISED
        if reader.is_example or (is_request and not reader.doc.corrected.has("no")):
            return False
        return reading.plain < MIN_READING and (
            reading.no >= MIN_READING or prediction.intent == self._no
        )

    def decide(
        self, prediction: Prediction, reader: Reader, context: Context, reading: Reading
    ) -> Prediction:
        question, top = context.question, prediction.intent_confidence
        if question.takes_any_text and top < THRESHOLD:
            reason = "The slot that was asked for takes any text, and no intent fits this one."
            return _raised(prediction, self._allowed(question, self._replying), 1 - top, reason)
        if prediction.entities and (question.kinds or question.in_form):
            if reading.plain >= MIN_READING:
                return without_values(prediction, "slot", "A bare yes or no fills no slot.")
            return self._asked(prediction, reader, context)
        giving = {INFORM}.union(*(self._bare[kind.entity] for kind in question.kinds))
        is_needed = question.in_form and question.kinds and not question.takes_any_text
        if (
            is_needed
            and prediction.intent in giving - {*context.expected}
            and not reader.is_example
        ):
            # No rule may follow such an intent, and then the form would not ask again.
            reason = "It is worded like an answer, but gives no value."
            return prediction.revised("slot", reason, falls_back=True)
        return self._unasked(prediction, reader, context)

    def _asked(self, prediction: Prediction, reader: Reader, context: Context) -> Prediction:
        entities, question = prediction.entities, context.question
        answers = [one for one in entities if one.kind in question.kinds]
        # In "4. Do you have parking?", the question must not decide.
        asides = [x for x in prediction.requests if not any(x.has(*one[:2]) for one in answers)]
        own = without_requests(reader.doc.corrected, asides if answers else [])
        words = _words(_outside(reader.doc.text, own, entities).without(*IDLE_LISTS))
        fitting = {
            intent
            for answer in answers
            for intent in self._holding[answer.kind.entity]
            if words and words <= self._words_around[intent] and intent not in self._retrieval
        }
        is_bare = bool(fitting) or words <= self._reply_words
        intent, confidence = _meaning(prediction, reader, own, is_bare=is_bare)
        # "8 in the evening" is a little like "good evening", and still an answer.
        is_polite = prediction.labels.is_courtesy[prediction.labels.of(intent)].all()
        least = SURE if is_bare or (is_polite and answers) else RECOGNISED
        if intent not in self._replying and confidence >= least:
            if intent in self._retrieval and answers and not is_bare:
                others = [one for one in entities if one not in answers]
                reason = "It asks a question about the value, so it fills no slot."
                return without_values(prediction, "slot", reason, others)
            if not any(intent in self._holding[one.kind.entity] for one in entities):
                reason = f"It is taken for {intent}, which has no such value, so it fills no slot."
                return without_values(prediction, "slot", reason)
            if reader.is_example or (confidence >= SURE and not (is_bare or question.intents)):
                return prediction
        if not answers:
            return self._unasked(prediction, reader, context)
        answer = max(answers, key=lambda one: one.confidence)
        if not (intents := self._giving(answer, context, fitting)):
            return prediction
        reason = f"It gives the entity {answer.kind.entity}, which the bot has asked for."
        chance = max(answer.confidence, SURE)
        return answered_first(_raised(prediction, intents, chance, reason), reader, context)

    def _unasked(self, prediction: Prediction, reader: Reader, context: Context) -> Prediction:
        """Without a question, the message must be as bare as an intent's examples are."""
        if (entities := prediction.entities) and prediction.intent_confidence < SURE:
            words = _words(_outside(reader.doc.text, reader.doc.corrected, entities))
            bare = set().union(*(self._bare[one.kind.entity] for one in entities))
            fitting = {intent for intent in bare if words <= self._words_around[intent]}
            chance = min(one.confidence for one in entities)
            reason = "It is a bare value, as some examples are."
            if chance >= MIN_UNASKED_VALUE:
                prediction = _raised(prediction, fitting, chance, reason)
        return self._without_strays(prediction, context)

    def _without_strays(self, prediction: Prediction, context: Context) -> Prediction:
        """A rule that names entities matches only a message that has exactly those."""
        intent, entities = prediction.intent, prediction.entities
        kept = [x for x in entities if intent in self._holding[x.kind.entity] or not x.is_droppable]
        found, usual = (sorted({x.kind.entity for x in some}) for some in (entities, kept))
        named = context.entity_sets.get(intent, [])
        if context.question.in_form or found in named or not (usual and usual in named):
            return prediction
        reason = f"No example of {intent} has its other entities, which would derail its rule."
        return without_values(prediction, "slot", reason, kept)

    def _giving(self, value: Entity, context: Context, fitting: set[str]) -> set[str]:
        """The intents that a message which gives this value may get."""
        holding = self._holding[value.kind.entity]
        choices = [self._bare[value.kind.entity], holding & self._replying, fitting]
        choices += [holding.intersection(context.expected), self._replying & {INFORM}]
        if context.question.in_form:
            # The form goes on whatever the intent, so a loose fit will do.
            choices += [holding, self._replying]
        # The open question's mappings do not speak for the slot that a correction changes.
        question = context.question
        is_asked = value.kind in question.kinds
        return self._allowed(question if is_asked else replace(question, intents=()), *choices)

    def _allowed(self, question: Question, *choices: set[str]) -> set[str]:
        """The intents that the mappings name, or else the first choice that they leave."""
        named, barred = self._intents.intersection(question.intents), set(question.not_intents)
        return next(filter(None, (one - barred for one in (named, *choices))), set())


def without_values(
    prediction: Prediction, rule: str, reason: str, spared: Collection[Entity] = ()
) -> Prediction:
    """Other extractors' entities stay, and so do the `spared` ones."""
    kept = [one for one in prediction.entities if not one.is_droppable or one in spared]
    is_same = len(kept) == len(prediction.entities)
    return prediction if is_same else prediction.revised(rule, reason, entities=kept)


def _meaning(
    prediction: Prediction, reader: Reader, own: Span, *, is_bare: bool
) -> tuple[str, float]:
    """In "yes, 4" the filler must not decide, and in "agent please" the value must."""
    if is_bare and not reader.is_example:
        # A name is neither mended nor read as a listed value, as "Noa" and "Jasmine" would be.
        values = Span.join(reader.doc.typed.within(*one[:2]) for one in prediction.entities)
        if len(matches := reader.scores.exact_matches(values)):
            return intent_of(prediction.labels.names[matches[0]]), 1.0
        ranked = reader.scores.rank(values)
        return intent_of(prediction.labels.names[ranked.label]), ranked.confidence
    meant = prediction if own == reader.doc.corrected else reader.read(own)
    return meant.intent, meant.intent_confidence


def _raised(prediction: Prediction, intents: set[str], chance: float, reason: str) -> Prediction:
    if not intents:
        return prediction
    return prediction.revised("slot", reason, ranking=prediction.raised(intents, chance))


def _outside(text: str, span: Span, entities: Sequence[Entity]) -> Span:
    """What is left of a value's own word counts only if it is longer than a particle."""
    parts = span.cut_at(text, sorted({edge for one in entities for edge in one[:2]}))
    inside = {token for one in entities for token in parts.within(one.start, one.end)}
    kept = (x for x in parts if x in span.tokens or len(x.text) > PARTICLE_LETTERS)
    return Span(token for token in kept if token not in inside)


def _words(span: Span) -> set[str]:
    return set(map(as_neighbour, span.keys))
