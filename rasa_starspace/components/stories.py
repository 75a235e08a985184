"""Which intents can follow each action, by the bot's stories and rules.

A pipeline component cannot ask for the stories: `rasa train nlu` has none, and would refuse its
graph. So a node of its own joins the graph where there are some, through Rasa's plugin hook.
Editing a story then trains only that node again, and not the classifier.
"""

import sys
from collections import defaultdict
from typing import Any

import pluggy
from rasa.engine.graph import ExecutionContext, GraphComponent, SchemaNode
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.plugin import plugin_manager
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.generator import TrackerWithCachedStates

from rasa_starspace import storage
from rasa_starspace.components.base import source_digest
from rasa_starspace.rasa_io.shared import folder_of

NODE = "train_ExpectedIntents"


class ExpectedIntents(GraphComponent):
    def __init__(self, model_storage: ModelStorage, resource: Resource) -> None:
        self._model_storage, self._resource = model_storage, resource

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "ExpectedIntents":
        return cls(model_storage, resource)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return source_digest()

    def train(self, training_trackers: list[TrackerWithCachedStates]) -> Resource:
        following = defaultdict(set)
        # Augmented trackers are stories joined at random.
        for tracker in (one for one in training_trackers if not one.is_augmented):
            action = None
            for event in tracker.events:
                if isinstance(event, ActionExecuted) and event.action_name != ACTION_LISTEN_NAME:
                    action = event.action_name or event.action_text
                elif isinstance(event, UserUttered) and action and event.intent_name:
                    following[action].add(event.intent_name)
        with self._model_storage.write_to(self._resource) as folder:
            storage.save({action: sorted(following[action]) for action in following}, folder)
        return self._resource


def load_expected_intents(model_storage: ModelStorage) -> dict[str, list[str]]:
    """A model that was trained without stories expects nothing."""
    folder = folder_of(Resource(NODE), model_storage)
    return storage.load(folder) if folder else {}


@pluggy.HookimplMarker("rasa")
def modify_default_recipe_graph_train_nodes(train_nodes: dict[str, SchemaNode]) -> None:
    """Rasa calls this before it adds the pipeline's nodes, and again only if policies follow."""
    if any(node.config.get("use_context") for node in train_nodes.values()):
        needs = {"training_trackers": "training_tracker_provider"}
        train_nodes[NODE] = SchemaNode(
            needs, ExpectedIntents, "create", "train", {}, is_target=True
        )


plugin_manager().register(sys.modules[__name__])
