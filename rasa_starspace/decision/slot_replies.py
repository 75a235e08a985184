"""A bare reply such as "Maria" or "4" resembles no example, so its entity must tell its intent.

The reverse holds too: in "do you ship in 2 days?", the intent tells that "2" answers nothing.
"""

from collections import defaultdict

from rasa_starspace.decision.context import Entity, Question
from rasa_starspace.decision.prediction import RECOGNISED, SURE, Labels, Prediction
from rasa_starspace.decision.reader import Reader
from rasa_starspace.retrieval.confidence import THRESHOLD
from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.text.stand_ins import Frame, as_neighbour
from rasa_starspace.text.tokens import END, START, Span

IDLE_LISTS = ("openings", "closings", "hesitations", "yes", "no", "fillers")


class SlotReplies:
    def __init__(self, frames: list[Frame], labels: Labels) -> None:
        self._intents = set(labels.intents)
        # For each entity, these are the intents whose examples have it, and that have it alone.
        self._holding: dict[str, set[str]] = defaultdict(set)
        self._bare: dict[str, set[str]] = defaultdict(set)
        self._words_around: dict[str, set[str]] = defaultdict(set)
        for frame in (one for one in frames if one.label in labels.places):
            intent = intent_of(frame.label)
            if frame.is_annotated:
                self._holding[frame.kind].add(intent)
            self._words_around[intent].update(frame.before, frame.after)
            if (frame.before, frame.after) == ([START], [END]):
                self._bare[frame.kind].add(intent)
        self._replying = set().union(*self._bare.values())
        self._reply_words = set().union(*(self._words_around[one] for one in self._replying))

    def decide(self, prediction: Prediction, reader: Reader, question: Question) -> Prediction:
        entities, top = prediction.entities, prediction.intent_confidence
        if question.takes_any_text and top < THRESHOLD:
            reason = "The slot that was asked for takes any text, and no intent fits this one."
            return _raised(prediction, self._allowed(question, self._replying), 1 - top, reason)
        if not entities:
            return prediction
        span = reader.doc.corrected
        values = [span.within(one.start, one.end) for one in entities]
        inside = {token for value in values for token in value}
        rest = Span(token for token in span if token not in inside)
        if not (question.kinds or question.in_form):
            return self._unasked(prediction, rest)
        is_bare = _words(rest.without(*IDLE_LISTS)) <= self._reply_words
        # In "yes, 4" the filler must not decide, and in "agent please" the value must.
        meant = reader.read(Span.join(values)) if is_bare else prediction
        is_recognised = meant.intent_confidence >= (SURE if is_bare else RECOGNISED)
        takes_a_value = any(meant.intent in self._holding.get(x.kind.entity, ()) for x in entities)
        if is_recognised and not (takes_a_value or meant.intent in self._replying):
            reason = (
                f"It is taken for {meant.intent}, which has no such value, so it fills no slot."
            )
            return without_values(prediction, "slot", reason)
        if not (answers := [one for one in entities if one.kind in question.kinds]):
            return self._unasked(prediction, rest)
        if top >= SURE and not (is_bare or question.intents):
            return prediction
        return self._answered(prediction, max(answers, key=lambda one: one.confidence), question)

    def _answered(self, prediction: Prediction, answer: Entity, question: Question) -> Prediction:
        entity = answer.kind.entity
        choices = [self._bare.get(entity, set())]
        if question.in_form:
            # The form goes on whatever the intent, so a loose fit will do.
            holding = self._holding.get(entity, set())
            choices += [holding & self._replying, holding, self._replying]
        reason = f"It gives the entity {entity}, which the bot has asked for."
        return _raised(prediction, self._allowed(question, *choices), answer.confidence, reason)

    def _unasked(self, prediction: Prediction, rest: Span) -> Prediction:
        """Without a question, the message must be as bare as an intent's examples are."""
        if prediction.intent_confidence >= SURE:
            return prediction
        bare = set().union(*(self._bare.get(one.kind.entity, ()) for one in prediction.entities))
        fitting = {intent for intent in bare if _words(rest) <= self._words_around[intent]}
        chance = min(one.confidence for one in prediction.entities)
        return _raised(prediction, fitting, chance, "It is a bare value, as some examples are.")

    def _allowed(self, question: Question, *choices: set[str]) -> set[str]:
        """The intents that the mappings name, or else the first choice that they leave."""
        named, barred = self._intents.intersection(question.intents), set(question.not_intents)
        return next(filter(None, (one - barred for one in (named, *choices))), set())


def without_values(prediction: Prediction, rule: str, reason: str) -> Prediction:
    kept = [one for one in prediction.entities if not one.is_droppable]
    is_same = len(kept) == len(prediction.entities)
    return prediction if is_same else prediction.revised(rule, reason, entities=kept)


def _raised(prediction: Prediction, intents: set[str], chance: float, reason: str) -> Prediction:
    if not intents:
        return prediction
    return prediction.revised("slot", reason, ranking=prediction.raised(intents, chance))


def _words(span: Span) -> set[str]:
    return set(map(as_neighbour, span.keys))
