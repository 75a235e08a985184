"""The intent classifier."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.constants import INTENT_MESSAGE_PREFIX
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.forms import drop_values, extracted_values, open_question
from rasa_starspace.components.labels import examples_by_label, read_labels
from rasa_starspace.components.messages import chosen_origins
from rasa_starspace.components.parses import NamedRanking
from rasa_starspace.components.retrieval import RetrievalComponent
from rasa_starspace.components.stories import load_expected_intents
from rasa_starspace.components.tracker import read_history
from rasa_starspace.conversation.choices import requests
from rasa_starspace.conversation.history import History
from rasa_starspace.conversation.short_replies import ShortReplies
from rasa_starspace.entities.replies import Question, Replies, Verdict
from rasa_starspace.model.labels import Label, intent_of
from rasa_starspace.model.parts import Ranking
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.options.components import ClassifierOptions

# These travel on the message, and are not in the output.
FINDINGS, EXPECTED = "starspace_findings", "starspace_expected"


class Findings(NamedTuple):
    """What the intent ranking leaves out."""

    labels: NamedRanking
    requests: NamedRanking


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class StarSpaceClassifier(RetrievalComponent[ClassifierOptions], IntentClassifier):
    """Embeds messages and intents in one space.

    One vector cannot stand for hundreds of unrelated questions, so each `faq/x` is a label
    of its own, and their confidences add up to that of `faq`.
    """

    @staticmethod
    def parse_options(config: dict[str, Any]) -> ClassifierOptions:
        return ClassifierOptions.from_config(config)

    def read_labels(self, data: TrainingData) -> list[Label]:
        examples, use_names = examples_by_label(data), self.options.use_label_names
        origins = chosen_origins(data, self.options.featurizers)
        return read_labels(data, examples, origins, use_names=use_names, all_answers=False)

    def fit(self, data: TrainingData) -> Retriever | None:
        if not data.intent_examples:
            self.warn("The data has no intent examples, so no intent will be predicted.")
        return self.fit_retriever(data)

    def restore(self, state: Retriever | None) -> None:
        self.restore_retriever(state)
        intents = [intent_of(label) for label in state.labels] if state else []
        self._intents, self._intent_of = np.unique(intents, return_inverse=True)
        reader, names = state and state.reader, self._intents.tolist()
        self._replies = reader and Replies(reader, self._intent_of, names)
        self._short_replies = reader and ShortReplies(reader, self._intent_of, names)
        self._expected = load_expected_intents(self._model_storage) if self.follow_ups else {}
        self._leaves_findings = self.pipeline.has("DidYouMean", after=True)

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        if self.retriever is None:
            return messages
        question = open_question(tracker)
        history = read_history(tracker if self.follow_ups else None)
        for message in messages:
            intents = self._rank(message, question, history)
            ranking = [
                {"name": name, "confidence": confidence}
                for name, confidence in self.output_ranking(self._intents, intents)
            ]
            # A copy, since Rasa adds to the intent later.
            message.set(INTENT, dict(ranking[0]), add_to_output=True)
            message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
        return messages

    def _rank(self, message: Message, question: Question, history: History) -> Ranking:
        text, rank_labels = message.get(TEXT) or "", self.ranker(message)

        def rank(text: str) -> Ranking:
            return rank_labels(text).grouped(self._intent_of)

        # After "Which day?", "what about Monday?" is the answer and no follow-up.
        turns = () if question.wants_a_value else history.turns
        labels, completed = self.understand(message, turns, rank_labels)
        intents = labels.grouped(self._intent_of)
        if not (self._replies and self._short_replies):
            return intents
        if not completed:
            verdict = self._replies.judge(
                text, intents, extracted_values(message.data), question, rank
            )
            intents = _applied(verdict, message)
        if expected := self._expected_after(history, question):
            message.set(EXPECTED, expected)
            verdict = self._short_replies.judge(text, intents, expected, history, rank)
            intents = _applied(verdict, message)
        if self._leaves_findings and not text.startswith(INTENT_MESSAGE_PREFIX):
            message.set(FINDINGS, self._findings(labels, intents, text, rank_labels))
        return intents

    def _expected_after(self, history: History, question: Question) -> Sequence[str]:
        """In a form, the stories tell only of interruptions, which are not what is expected."""
        following = [] if question.in_form else self._expected.get(history.action, [])
        return [*question.options, *following] if history.action else []

    def _findings(
        self, labels: Ranking, intents: Ranking, text: str, rank: Callable[[str], Ranking]
    ) -> Findings:
        assert self.retriever and self.retriever.reader
        names, own = self.retriever.labels, self._intent_of[labels.labels]
        before = np.bincount(own, labels.confidences, len(self._intents))
        scale = intents.dense(len(before)) / np.maximum(before, 1e-30)
        best = Ranking.sorted(labels.labels, labels.confidences * scale[own])
        asked = requests(text, self.retriever.reader, rank)
        return Findings(
            [
                (names[n], float(confidence))
                for n, confidence in islice(zip(*best, strict=True), 20)
            ],
            [(names[n], confidence) for n, confidence in asked.items()],
        )


def _applied(verdict: Verdict, message: Message) -> Ranking:
    if verdict.drops_values:
        drop_values(message)
    return verdict.intents
