"""What the bot's stories, rules and forms expect of a message.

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
from rasa.shared.constants import IGNORED_INTENTS
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.slot_mappings import SlotMapping

from rasa_starspace import storage
from rasa_starspace.components.base import source_digest
from rasa_starspace.decision.context import Dialogue
from rasa_starspace.rasa_io.pipeline import DOMAIN, assigned_by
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

    def train(self, training_trackers: list[TrackerWithCachedStates], domain: Domain) -> Resource:
        following, entity_sets = defaultdict(set), defaultdict(set)
        # Augmented trackers are stories joined at random.
        for tracker in (one for one in training_trackers if not one.is_augmented):
            action = None
            for event in tracker.events:
                if isinstance(event, ActionExecuted) and event.action_name != ACTION_LISTEN_NAME:
                    action = event.action_name or event.action_text
                elif isinstance(event, UserUttered) and (intent := event.intent_name):
                    following[action or ""].add(intent)
                    entity_sets[intent].add(frozenset(one["entity"] for one in event.entities))
        dialogue = Dialogue(
            {action: sorted(following[action]) for action in following if action},
            {x: SlotMapping.to_list(form.get(IGNORED_INTENTS)) for x, form in domain.forms.items()},
            {intent: sorted(map(sorted, sets)) for intent, sets in entity_sets.items()},
        )
        with self._model_storage.write_to(self._resource) as folder:
            storage.save(dialogue, folder)
        return self._resource


def load_dialogue(model_storage: ModelStorage) -> Dialogue:
    """A model that was trained without stories expects nothing. Format 2 had one mapping."""
    folder = folder_of(Resource(NODE), model_storage)
    stored = storage.load(folder) if folder else {}
    return stored if isinstance(stored, Dialogue) else Dialogue(stored)


@pluggy.HookimplMarker("rasa")
def modify_default_recipe_graph_train_nodes(train_nodes: dict[str, SchemaNode]) -> None:
    """Rasa calls this before it adds the pipeline's nodes, and again only if policies follow."""
    if "intent" in map(assigned_by, train_nodes.values()):
        needs = {"training_trackers": "training_tracker_provider", "domain": DOMAIN}
        train_nodes[NODE] = SchemaNode(
            needs, ExpectedIntents, "create", "train", {}, is_target=True
        )


plugin_manager().register(sys.modules[__name__])
