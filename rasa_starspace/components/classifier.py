"""The intent classifier."""

from functools import cache
from typing import Any

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.forms import drop_values, extracted_values, open_question
from rasa_starspace.components.labels import examples_by_label, intent_of, read_labels
from rasa_starspace.components.messages import chosen_origins
from rasa_starspace.components.retrieval import RetrievalComponent
from rasa_starspace.entities.replies import Question, Replies
from rasa_starspace.model.labels import Label
from rasa_starspace.model.parts import Ranking
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.options.components import ClassifierOptions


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
        self.retriever = state
        intents = [intent_of(label) for label in state.labels] if state else []
        self._intents, self._intent_of = np.unique(intents, return_inverse=True)
        reader = state and state.reader
        self._replies = reader and Replies(reader, self._intent_of, self._intents.tolist())

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        if self.retriever is None:
            return messages
        question = open_question(tracker)
        for message in messages:
            intents = self._rank(message, question)
            ranking = [
                {"name": name, "confidence": confidence}
                for name, confidence in self.output_ranking(self._intents, intents)
            ]
            # A copy, since Rasa adds to the intent later.
            message.set(INTENT, dict(ranking[0]), add_to_output=True)
            message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
        return messages

    def _rank(self, message: Message, question: Question) -> Ranking:
        retriever, given = self.retriever, self.featurized(message)
        assert retriever

        @cache
        def rank(text: str) -> Ranking:
            return retriever.retrieve(given.rewritten(text)).grouped(self._intent_of)

        if not self._replies:
            return rank(given.text)
        verdict = self._replies.judge(given.text, extracted_values(message), question, rank)
        if verdict.interrupts:
            drop_values(message)
        return verdict.intents
