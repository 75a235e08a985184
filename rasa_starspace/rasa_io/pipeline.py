"""What a component needs to know of the others in its pipeline. It knows what they assign."""

from functools import cached_property
from typing import Any, Literal

from rasa.engine.graph import ExecutionContext, SchemaNode
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.classifiers.fallback_classifier import (
    AMBIGUITY_THRESHOLD_KEY,
    THRESHOLD_KEY,
    FallbackClassifier,
)

Assigns = Literal["features", "entities", "intent", "answer", "suggestions"]
DOMAIN = "domain_provider"


class Pipeline:
    def __init__(self, context: ExecutionContext) -> None:
        self.node_name: str = context.node_name or ""
        # Rasa keeps the nodes in the pipeline's order, and then copies featurizers for policies.
        nodes = context.graph_schema.nodes
        self._nodes = {name: nodes[name] for name in nodes if not name.startswith("e2e_")}

    @property
    def language(self) -> str:
        """The config's language is known only in training."""
        provider = self._nodes.get("nlu_training_data_provider")
        return str((provider and provider.config.get("language")) or "en")

    @property
    def trains_policies(self) -> bool:
        return DOMAIN in self._nodes

    @property
    def oov_token(self) -> str | None:
        tokens = (node.config.get("OOV_token") for node in self._nodes.values())
        return next((str(token) for token in tokens if token), None)

    @property
    def own_resources(self) -> list[Resource]:
        """Where each of our components keeps its files."""
        return [x.resource or Resource(name) for name, x in self._nodes.items() if assigned_by(x)]

    def names(self, *assigns: Assigns) -> set[str]:
        """The nodes of our components that assign one of these."""
        return {name for name, node in self._nodes.items() if assigned_by(node) in assigns}

    def has_classifier(self, *, after: bool) -> bool:
        """Whether any intent classifier, ours or not, stands after this component or before it."""
        return any(map(is_classifier, self._others(after=after)))

    @property
    def is_too_late_for_classifiers(self) -> bool:
        """Whether there are classifiers, and none sees what this component adds to a message."""
        return self.has_classifier(after=False) and not self.has_classifier(after=True)

    def configs(self, assigns: Assigns, *, after: bool | None = None) -> list[dict[str, Any]]:
        """The options of our components that assign this: of all, or of those on one side."""
        nodes = self._nodes.values() if after is None else self._others(after=after)
        return [node.config for node in nodes if assigned_by(node) == assigns]

    @property
    def intents_with_own_selector(self) -> set[str]:
        named = (node.config.get("retrieval_intent") for node in self._nodes.values())
        return {str(intent).strip() for intent in named if intent}

    @cached_property
    def ambiguity_threshold(self) -> float:
        """The lead over the second intent under which FallbackClassifier falls back."""
        return self._fallback_option(AMBIGUITY_THRESHOLD_KEY)

    @property
    def fallback_threshold(self) -> float:
        return self._fallback_option(THRESHOLD_KEY)

    def _fallback_option(self, key: str) -> float:
        """Without a FallbackClassifier, each of its thresholds is 0."""
        nodes = (node for node in self._nodes.values() if issubclass(node.uses, FallbackClassifier))
        return max(((x.uses.get_default_config() | x.config)[key] for x in nodes), default=0.0)

    def _others(self, *, after: bool) -> list[SchemaNode]:
        if self.node_name not in (names := list(self._nodes)):
            return []
        own = names.index(self.node_name)
        return [self._nodes[name] for name in (names[own + 1 :] if after else names[:own])]


def is_classifier(node: SchemaNode) -> bool:
    """DIET may be there for entities alone."""
    return (
        issubclass(node.uses, IntentClassifier)
        and not issubclass(node.uses, FallbackClassifier)
        and node.config.get("intent_classification", True)
    )


def assigned_by(node: SchemaNode) -> Assigns | None:
    return getattr(node.uses, "assigns", None)
