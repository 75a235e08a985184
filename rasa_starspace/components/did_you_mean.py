"""The component that offers the closest intents and answers as buttons."""

import json
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.constants import USER_INTENT_OUT_OF_SCOPE
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, EXTRACTOR
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.base import Component
from rasa_starspace.components.classifier import FINDINGS, Findings
from rasa_starspace.components.fallback import fall_back
from rasa_starspace.components.importer import COUNT, SUGGESTIONS
from rasa_starspace.components.parses import NamedRanking, answers_to, best_intent
from rasa_starspace.components.titles import read_titles
from rasa_starspace.conversation.choices import choices
from rasa_starspace.errors import StarSpaceError, suggest
from rasa_starspace.model.labels import intent_of
from rasa_starspace.options.components import DidYouMeanOptions

# `rasa shell` finds a payload by its parentheses, and Rasa's templates stumble over "0[".
ESCAPES = {"(": r"\u0028", ")": r"\u0029", "0[": r"0\u005b"}


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class DidYouMean(Component[DidYouMeanOptions]):
    """Falls back, with suggestions, where the best few are close or a message asks for several."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {}

    @staticmethod
    def parse_options(config: dict[str, Any]) -> DidYouMeanOptions:
        return DidYouMeanOptions.from_config(config)

    def misplacement(self) -> str | None:
        if not self.pipeline.has("StarSpaceClassifier", after=False):
            return "It does nothing without a StarSpaceClassifier above it. Add one."
        if self.pipeline.has("BiEncoderResponseSelector", after=True):
            return "It stands before a selector, and misses its answers. Move it to the end."
        return None

    def fit(self, data: TrainingData) -> dict[str, str]:
        titles = read_titles(data)
        known = sorted({*titles, *map(intent_of, titles), USER_INTENT_OUT_OF_SCOPE})
        for name in self.options.exclude:
            if name not in known:
                raise StarSpaceError(
                    f"'exclude' names '{name}', but the data has no such intent or answer. "
                    f"{suggest(name, known) or 'Remove it.'}"
                )
        return titles

    def restore(self, state: dict[str, str]) -> None:
        self._titles = state
        self._excluded = {*self.options.exclude, USER_INTENT_OUT_OF_SCOPE}

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        for message in messages:
            found = message.get(FINDINGS)
            if found and (
                offered := choices(_ranking(message, found), found.requests, self._excluded)
            ):
                self._offer(offered, message, in_conversation=bool(tracker and tracker.events))
        return messages

    def _offer(self, offered: NamedRanking, message: Message, *, in_conversation: bool) -> None:
        entities = message.get(ENTITIES, [])
        suggestions = [
            {"name": name, "confidence": min(confidence, 1.0)}
            | {"title": self._titles[name], "payload": _payload(name, entities)}
            for name, confidence in offered
        ]
        fall_back(message, offered[0][1], self.pipeline.ambiguity_threshold)
        message.set(SUGGESTIONS, suggestions, add_to_output=True)
        if in_conversation:
            # Entities are the only way from a message into a response. Tests should not score them.
            carried = {SUGGESTIONS: suggestions, COUNT: len(suggestions)}
            added = [{"entity": x, "value": carried[x], EXTRACTOR: self.title} for x in carried]
            message.set(ENTITIES, [*entities, *added], add_to_output=True)


def _ranking(message: Message, found: Findings) -> NamedRanking:
    """The classifier's labels, except that the selector shares out the best intent's confidence."""
    intent, _ = best_intent(message.data)
    answers = answers_to(intent, message.data)
    if len(answers) < 2:
        return found.labels
    others = [one for one in found.labels if intent_of(one[0]) != intent]
    whole = sum(confidence for name, confidence in found.labels if intent_of(name) == intent)
    scale = min(1, whole / (sum(confidence for _, confidence in answers) or 1))
    shared = [(key, scale * confidence) for key, confidence in answers]
    return sorted([*shared, *others], key=lambda one: -one[1])


def _payload(label: str, entities: list[dict[str, Any]]) -> str:
    """An intent takes the entities along, since rules may ask for them. A payload has no roles."""
    values: dict[str, list[Any]] = {}
    for one in entities if "/" not in label else []:
        if not (one.get("role") or one.get("group")):
            values.setdefault(one["entity"], []).append(one["value"])
    written = json.dumps(values, ensure_ascii=False, default=str) if values else ""
    for plain, escaped in ESCAPES.items():
        written = written.replace(plain, escaped)
    return f"/{label}{written}"
