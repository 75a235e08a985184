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
from rasa_starspace.decision.choices import offer_choices
from rasa_starspace.decision.prediction import Prediction
from rasa_starspace.errors import StarSpaceError, suggest
from rasa_starspace.options.components import DidYouMeanOptions
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.parses import COUNT, SUGGESTIONS, answers_to, best_intent, fall_back
from rasa_starspace.rasa_io.titles import read_titles
from rasa_starspace.retrieval.labels import intent_of

# `rasa shell` finds a payload by its parentheses, and Rasa's templates stumble over "0[".
ESCAPES = {"(": r"\u0028", ")": r"\u0029", "0[": r"0\u005b"}


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class DidYouMean(Component[DidYouMeanOptions]):
    """Falls back, with suggestions, where the best few are close or a message asks for several."""

    assigns = "suggestions"
    parse_options = DidYouMeanOptions.from_config

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {}

    def misplacement(self) -> str | None:
        if not self.pipeline.configs("intent", after=False):
            return "It does nothing without a StarSpaceClassifier above it. Add one."
        if self.pipeline.configs("answer", after=True):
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
            analysis = Analysis.of(message, self.shared)
            if analysis.intent and not analysis.is_payload:
                answers = answers_to(best_intent(message.data)[0], message.data)
                prediction = offer_choices(analysis.intent, answers, self._excluded)
                analysis.predictions[self.pipeline.node_name] = prediction
                if prediction.choices:
                    self._offer(
                        prediction, message, in_conversation=bool(tracker and tracker.events)
                    )
        return messages

    def _offer(self, prediction: Prediction, message: Message, *, in_conversation: bool) -> None:
        entities, offered = message.get(ENTITIES, []), prediction.choices
        suggestions = [
            {"name": name, "confidence": min(confidence, 1.0)}
            | {
                "title": self._titles[name],
                "payload": _payload(name, _entities_for(name, prediction, entities)),
            }
            for name, confidence in offered
        ]
        fall_back(message, offered[0][1], self.pipeline.ambiguity_threshold)
        message.set(SUGGESTIONS, suggestions, add_to_output=True)
        if in_conversation:
            # Entities are the only way from a message into a response. Tests should not score them.
            carried = {SUGGESTIONS: suggestions, COUNT: len(suggestions)}
            added = [{"entity": x, "value": carried[x], EXTRACTOR: self.title} for x in carried]
            message.set(ENTITIES, [*entities, *added], add_to_output=True)


def _entities_for(
    label: str, prediction: Prediction, entities: list[dict[str, Any]]
) -> list[dict[str, Any]]:
    """All of the message's entities but those that belong to another request."""
    others = {x.start for one in prediction.requests if one.label != label for x in one.entities}
    return [one for one in entities if one.get("start") not in others]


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
