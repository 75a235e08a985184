"""What a component needs to know of the others in its pipeline."""

import inspect
from functools import cached_property

from rasa.engine.graph import ExecutionContext, GraphNode, SchemaNode
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.classifiers.fallback_classifier import AMBIGUITY_THRESHOLD_KEY, FallbackClassifier


class Pipeline:
    def __init__(self, context: ExecutionContext) -> None:
        self.node_name: str = context.node_name or ""
        # Rasa keeps the nodes in the pipeline's order, and then copies featurizers for policies.
        nodes = context.graph_schema.nodes
        self._nodes = {name: nodes[name] for name in nodes if not name.startswith("e2e_")}

    @classmethod
    def running(cls) -> "Pipeline | None":
        """That of the graph node which called us, for where Rasa passes only a config."""
        frame = inspect.currentframe()
        while frame and not isinstance(frame.f_locals.get("self"), GraphNode):
            frame = frame.f_back
        return cls(frame.f_locals["self"]._execution_context) if frame else None

    @property
    def language(self) -> str:
        """The config's, which is known only in training."""
        provider = self._nodes.get("nlu_training_data_provider")
        return str((provider and provider.config.get("language")) or "en")

    @property
    def oov_token(self) -> str | None:
        tokens = (node.config.get("OOV_token") for node in self._nodes.values())
        return next((str(token) for token in tokens if token), None)

    @property
    def follows_a_classifier(self) -> bool:
        return any(map(is_classifier, self._others(after=False)))

    @property
    def precedes_a_classifier(self) -> bool:
        return any(map(is_classifier, self._others(after=True)))

    @property
    def is_too_late_for_classifiers(self) -> bool:
        """There are some, and none of them sees what this component adds to a message."""
        return self.follows_a_classifier and not self.precedes_a_classifier

    @property
    def has_classifier_without_context(self) -> bool:
        options = (
            node.config for node in self._nodes.values() if _is_a(node, "StarSpaceClassifier")
        )
        return any(not one.get("use_context") for one in options)

    def has(self, component: str, *, after: bool) -> bool:
        """Whether a component of this name, or a subclass, stands after this one or before it."""
        return any(_is_a(node, component) for node in self._others(after=after))

    @cached_property
    def intents_with_own_selector(self) -> set[str]:
        named = (node.config.get("retrieval_intent") for node in self._nodes.values())
        return {str(intent).strip() for intent in named if intent}

    @cached_property
    def ambiguity_threshold(self) -> float:
        """The lead over the second intent under which FallbackClassifier falls back."""
        thresholds = [
            (node.uses.get_default_config() | node.config)[AMBIGUITY_THRESHOLD_KEY]
            for node in self._nodes.values()
            if issubclass(node.uses, FallbackClassifier)
        ]
        return max(thresholds, default=0.0)

    def _others(self, *, after: bool) -> list[SchemaNode]:
        if self.node_name not in (names := list(self._nodes)):
            return []
        own = names.index(self.node_name)
        others = names[own + 1 :] if after else names[:own]
        return [self._nodes[name] for name in others]


def is_classifier(node: SchemaNode) -> bool:
    """DIET may be there for entities alone."""
    return (
        issubclass(node.uses, IntentClassifier)
        and not issubclass(node.uses, FallbackClassifier)
        and node.config.get("intent_classification", True)
    )


def _is_a(node: SchemaNode, component: str) -> bool:
    return any(kind.__name__ == component for kind in node.uses.__mro__)
