"""The intent classifier."""

from typing import Any

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.forms import extracted_values, open_question
from rasa_starspace.components.labels import examples_by_label, intent_of, read_labels
from rasa_starspace.components.messages import chosen_origins
from rasa_starspace.components.retrieval import RetrievalComponent
from rasa_starspace.model.labels import Label
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.reading.replies import Replies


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
        slots = state.reader.values.slots if state and state.reader else []
        self._replies = Replies(slots, self._intent_of, self._intents.tolist())

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        if self.retriever is None:
            return messages
        question = open_question(tracker)
        for message in messages:
            intents = self.retriever.retrieve(self.featurized(message)).grouped(self._intent_of)
            values = extracted_values(message)
            intents = self._replies.rerank(intents, message.get(TEXT), values, question)
            ranking = [
                {"name": name, "confidence": confidence}
                for name, confidence in self.output_ranking(self._intents, intents)
            ]
            # A copy, since Rasa adds to the intent later.
            message.set(INTENT, dict(ranking[0]), add_to_output=True)
            message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
        return messages
