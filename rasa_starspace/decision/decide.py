"""The decision: every rule between a retriever's scores and what the bot does, in its order.

Rasa runs the classifier before the selector, so the intent is decided first and then its answer.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from rasa_starspace.decision.context import Context, Entity
from rasa_starspace.decision.echoes import read_reply
from rasa_starspace.decision.follow_ups import FollowUps
from rasa_starspace.decision.prediction import Labels, NamedRanking, Prediction
from rasa_starspace.decision.reader import Reader
from rasa_starspace.decision.requests import find_requests, further_requests
from rasa_starspace.decision.slot_replies import SlotReplies
from rasa_starspace.decision.topic_prior import favour_expected
from rasa_starspace.decision.yes_no import rule_out_answers, take_answer
from rasa_starspace.options.components import RetrievalOptions
from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.retrieval.ranking import Ranking
from rasa_starspace.retrieval.retriever import Retriever, Scores
from rasa_starspace.text.doc import Doc, Language


class Decider:
    """The rules that intents and answers share."""

    def __init__(self, retriever: Retriever, language: Language, options: RetrievalOptions) -> None:
        self.labels, self._options = Labels(retriever.labels, language.courtesies), options
        self._follow_ups = retriever.topics and FollowUps(retriever, self.labels, language)

    def decide(
        self,
        doc: Doc,
        scores: Scores,
        context: Context,
        entities: Sequence[Entity] = (),
        intent: Prediction | None = None,
    ) -> Prediction:
        """An answer is chosen for the parts of the message that decided its `intent`."""
        reader = Reader(doc, scores, self.labels, entities)
        prediction = reader.read_message(intent.parts if intent else ())
        if self._follow_ups and context.turns and self._may_follow_up(scores, context):
            prediction = self._follow_ups.decide(prediction, reader, context.turns)
        return self._finish(prediction, reader, context)

    def _may_follow_up(self, scores: Scores, context: Context) -> bool:
        return True

    def _finish(self, prediction: Prediction, reader: Reader, context: Context) -> Prediction:
        return prediction

    def _top(self, names: list[str], ranking: Ranking, among: np.ndarray | None) -> NamedRanking:
        """The ranking as the options `ranking_length` and `renormalize_confidences` ask."""
        rankable = np.arange(len(names)) if among is None else np.flatnonzero(among)
        top = ranking.top(self._options.ranking_length or len(rankable), rankable)
        labels, confidences = top.normalized() if self._options.renormalize_confidences else top
        return [
            (names[n], min(x, 1.0))
            for n, x in zip(labels.tolist(), confidences.tolist(), strict=True)
        ]


class IntentDecider(Decider):
    def __init__(self, retriever: Retriever, language: Language, options: RetrievalOptions) -> None:
        super().__init__(retriever, language, options)
        self._slot_replies = SlotReplies(language, self.labels)

    def ranking(self, prediction: Prediction) -> NamedRanking:
        return self._top(self.labels.intents, prediction.intents, None)

    def _may_follow_up(self, scores: Scores, context: Context) -> bool:
        # After "Which day?", "what about Monday?" is the answer and no follow-up.
        return not context.question.wants_a_value

    def _finish(self, prediction: Prediction, reader: Reader, context: Context) -> Prediction:
        if prediction.falls_back:
            return prediction
        prediction = replace(prediction, requests=find_requests(prediction, reader))
        further = further_requests(prediction, reader, context)
        reading = read_reply(reader.doc, context, prediction.entities, further)
        answer = self._slot_replies.correction(prediction, reader, context, reading)
        if answer := answer or take_answer(prediction, reader, reading, context):
            return answer
        if not prediction.completed:
            prediction = self._slot_replies.decide(prediction, reader, context, reading)
        if prediction.is_answer:
            return prediction
        if self._options.use_context:
            prediction = favour_expected(prediction, reader.doc, context)
        return rule_out_answers(prediction, reader, reading, context)


class AnswerDecider(Decider):
    def __init__(
        self,
        retriever: Retriever,
        language: Language,
        options: RetrievalOptions,
        taken: set[str],
        threshold: float,
        withdrawn: Collection[str] = (),
    ) -> None:
        """Rasa listens to another selector for the intents in `taken`."""
        super().__init__(retriever, language, options)
        self._threshold, self._withdrawn = threshold, withdrawn
        self._own_intents = set(self.labels.intents) - taken
        self.answers_of = {intent: self.labels.of(intent) for intent in self.labels.intents}

    def ranking(self, prediction: Prediction, among: np.ndarray | None) -> NamedRanking:
        if prediction.clicked:
            return [(prediction.clicked, 1.0)]
        return self._top(self.labels.names, prediction.ranking, among)

    def _may_follow_up(self, scores: Scores, context: Context) -> bool:
        # For an intent without answers nothing is sent, so the turns are spared.
        return scores.among is not None

    def _finish(self, prediction: Prediction, reader: Reader, context: Context) -> Prediction:
        key, among = _payload(reader.doc, context), reader.scores.among
        if key in self.labels.places and intent_of(key) in self._own_intents:
            ranking = Ranking(np.array([self.labels.places[key]]), np.ones(1))
            reason = f"The message is the payload of a button for {key}."
            return prediction.revised("click", reason, ranking=ranking, clicked=key)
        if among is not None and prediction.intent in self._own_intents:
            best, confidence = self.ranking(prediction, among)[0]
            if best in self._withdrawn:
                reason = f"The answer of {best} has been deleted."
                return prediction.revised("fallback", reason, falls_back=True)
            if confidence < self._threshold:
                reason = f"No answer reaches the selector's threshold of {self._threshold:g}."
                return prediction.revised("fallback", reason, falls_back=True)
        return prediction


def is_payload(text: str) -> bool:
    """Rasa takes a message that starts with a slash for the name of an intent."""
    return text.lstrip().startswith("/")


def _payload(doc: Doc, context: Context) -> str:
    """The key in `/faq/hours`. After a fallback, `/faq` confirms the answer that was best."""
    name = doc.text.strip()[1:] if is_payload(doc.text) else ""
    for turn in context.turns[:1]:
        if name and not turn.is_answered and intent_of(turn.label) == name:
            return turn.label
    return name
