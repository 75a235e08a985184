"""The intent classifier."""

from typing import Any

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.labels import examples_by_label, intent_of
from rasa_starspace.components.ranking import Model, OutputOptions, RankingComponent
from rasa_starspace.options import BagOptions


class ClassifierOptions(BagOptions, OutputOptions):
    pass


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class StarSpaceClassifier(RankingComponent, IntentClassifier):
    """Embeds messages and intents in one space.

    One vector cannot stand for hundreds of unrelated questions, so each `faq/x` is a label
    of its own, and their confidences add up to that of `faq`.
    """

    def parse_options(self, config: dict[str, Any]) -> OutputOptions:
        return ClassifierOptions.parse(config)

    def train(self, training_data: TrainingData) -> Resource:
        with self.explained():
            labels = self.read(training_data, examples_by_label(training_data), all_answers=False)
            model = self.fit(labels) if labels else None
        if model is None:
            self.warn("The data has no intent examples, so no intent will be predicted.")
        self.restore(model)
        return self.save(model)

    def restore(self, state: Model | None) -> None:
        self.model = state
        intents = [intent_of(name) for name in state.ranker.names] if state else []
        self._intents, self._intent_of_label = np.unique(intents, return_inverse=True)

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages if self.model else []:
            confidences = np.bincount(self._intent_of_label, self.confidences(self.entry(message)))
            ranking = [
                {"name": name, "confidence": confidence}
                for name, confidence in self.top(self._intents, confidences)
            ]
            # A copy, since Rasa adds to the intent later.
            message.set(INTENT, dict(ranking[0]), add_to_output=True)
            message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
        return messages
