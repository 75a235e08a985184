"""A classifier that does nothing: what a pipeline costs before any model is in it."""

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class Floor(GraphComponent):
    def __init__(self, resource: Resource) -> None:
        self.resource = resource

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "Floor":
        return cls(resource)

    def train(self, training_data: TrainingData) -> Resource:
        return self.resource

    def process(self, messages: list[Message]) -> list[Message]:
        return messages
