"""The component that offers the closest intents and answers as buttons."""

from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.core.constants import USER_INTENT_OUT_OF_SCOPE
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, EXTRACTOR, INTENT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.base import Component
from rasa_starspace.decision.choices import next_request, offer_choices
from rasa_starspace.decision.prediction import Prediction
from rasa_starspace.decision.typed_choice import LETTERS, NUMBERS
from rasa_starspace.errors import StarSpaceError, suggest
from rasa_starspace.options.components import DidYouMeanOptions
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.buttons import button
from rasa_starspace.rasa_io.channels import MARKS
from rasa_starspace.rasa_io.parses import (
    COUNT,
    NEXT_REQUEST,
    SUGGESTIONS,
    answers_to,
    best_intent,
    fall_back,
)
from rasa_starspace.rasa_io.titles import read_titles
from rasa_starspace.retrieval.labels import intent_of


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
        for name in (name for name in self.options.exclude if name not in known):
            fault = f"'exclude' names '{name}', but the data has no such intent or answer."
            fault = f"{fault} {suggest(name, known) or 'Remove it.'}"
            if self.pipeline.trains_policies:
                raise StarSpaceError(fault)
            self.warn(fault)  # Cross-validation leaves out the intents that have few examples.
        return titles

    def restore(self, state: dict[str, str]) -> None:
        self._titles = state
        self._excluded = {*self.options.exclude, USER_INTENT_OUT_OF_SCOPE}
        self._excluded |= {label for label, title in state.items() if not title}

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        for message in messages:
            analysis = Analysis.of(message, self.shared)
            if analysis.intent and not analysis.is_payload:
                prediction = self._suggest(analysis.intent, message, tracker)
                analysis.predictions[self.pipeline.node_name] = prediction
        return messages

    def _suggest(
        self, prediction: Prediction, message: Message, tracker: DialogueStateTracker | None
    ) -> Prediction:
        answers = answers_to(best_intent(message.data)[0], message.data)
        answered = answers[0][0] if answers else prediction.intent
        request = next_request(prediction, answered, self._excluded)
        if request and self._goes_on(prediction, message, tracker):
            offered = self._button(request.label, request.confidence, prediction, message)
            self._carry({NEXT_REQUEST: offered}, message)
            return prediction
        prediction = offer_choices(prediction, answers, self._excluded)
        if buttons := [self._button(*one, prediction, message) for one in prediction.choices]:
            fall_back(message, prediction.choices[0][1], self.pipeline.ambiguity_threshold)
            message.set(SUGGESTIONS, buttons, add_to_output=True)
            if tracker and tracker.events:
                # A form asks its question again after the list, and a number may answer that.
                first = buttons[0] | {MARKS: LETTERS if tracker.active_loop_name else NUMBERS}
                self._carry({SUGGESTIONS: [first, *buttons[1:]], COUNT: len(buttons)}, message)
        return prediction

    def _goes_on(
        self, prediction: Prediction, message: Message, tracker: DialogueStateTracker | None
    ) -> bool:
        """One more entity would derail a rule, unless a rule names it or a form takes the turn."""
        intent = message.get(INTENT)["name"]
        if not (tracker and tracker.events and NEXT_REQUEST in tracker.slots) or intent == FALLBACK:
            return False
        names = sorted({NEXT_REQUEST, *(one["entity"] for one in message.get(ENTITIES, []))})
        is_named = names in self.shared.dialogue.entity_sets.get(intent, [])
        return is_named or (prediction.is_answer and bool(tracker.active_loop_name))

    def _button(
        self, label: str, confidence: float, prediction: Prediction, message: Message
    ) -> dict[str, Any]:
        """It carries all of the message's entities but those that belong to another request."""
        others = [one for one in prediction.requests if one.label != label]
        entities = [
            entity
            for entity in message.get(ENTITIES, [])
            if not any(one.has(entity.get("start", 0), entity.get("end", 0)) for one in others)
        ]
        shown = button(label, self._titles[label], entities)
        return {"name": label, "confidence": min(confidence, 1.0)} | shown

    def _carry(self, values: dict[str, Any], message: Message) -> None:
        """Entities are the only way from a message into a response. Tests should not score them."""
        added = [{"entity": x, "value": values[x], EXTRACTOR: self.title} for x in values]
        message.set(ENTITIES, [*message.get(ENTITIES, []), *added], add_to_output=True)
