"""The response selector."""

import json
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import RESPONSE_SELECTOR, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.clicks import clicked_answer, take_click
from rasa_starspace.components.fallback import fall_back
from rasa_starspace.components.labels import examples_by_label, read_labels
from rasa_starspace.components.messages import chosen_origins
from rasa_starspace.components.parses import NamedRanking, best_intent
from rasa_starspace.components.retrieval import RetrievalComponent
from rasa_starspace.components.tracker import read_history
from rasa_starspace.conversation.history import Turn
from rasa_starspace.errors import StarSpaceError, some, suggest
from rasa_starspace.model.labels import Label, intent_of
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.options.components import SelectorOptions, selector_options

# Rasa looks for its own selector's class, and so raises this falsely.
warnings.filterwarnings("ignore", ".*does not include a response selector component")


@dataclass
class Answers:
    retriever: Retriever | None
    retrieval_intents: list[str]  # All that the data has, also those of other selectors.
    responses: list[str]  # Each label's variations as JSON, so that each parse gets its own copy.


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class BiEncoderResponseSelector(RetrievalComponent[SelectorOptions]):
    """Embeds messages and answers apart, and picks among the predicted intent's answers."""

    @staticmethod
    def parse_options(config: dict[str, Any]) -> SelectorOptions:
        return selector_options(config)

    @property
    def title(self) -> str:
        wanted = self.options.retrieval_intent
        return f"{super().title} for {wanted}" if wanted else super().title

    def misplacement(self) -> str | None:
        if self.options.use_context and self.pipeline.has_classifier_without_context:
            return (
                "It has use_context, but the classifier does not, and may fall back on a "
                "follow-up. Set it on StarSpaceClassifier too."
            )
        if self.pipeline.follows_a_classifier:
            return None
        if self.pipeline.precedes_a_classifier:
            return (
                "It stands before the intent classifier, so its answer may not belong to the "
                "intent, and fallback_threshold does nothing. Move it below the classifier."
            )
        if self.options.fallback_threshold:
            return "fallback_threshold does nothing without an intent classifier. Add one above it."
        return None

    def read_labels(self, data: TrainingData) -> list[Label]:
        wanted, known = self.options.retrieval_intent, sorted(data.retrieval_intents)
        if wanted and wanted not in known:
            advice = suggest(wanted, known) or f"Add examples under {wanted}/..., or remove it."
            raise StarSpaceError(
                f"'retrieval_intent' is '{wanted}', but the data has no such retrieval intent. "
                f"{advice}"
            )
        examples = {
            key: found
            for key, found in examples_by_label(data).items()
            if "/" in key and wanted in (None, "", intent_of(key))
        }
        origins = chosen_origins(data, self.options.featurizers)
        use_names = self.options.use_label_names
        return read_labels(data, examples, origins, use_names=use_names, all_answers=True)

    def fit(self, data: TrainingData) -> Answers:
        if not data.retrieval_intents:
            self.warn("The data has no retrieval intent (such as faq/hours) to answer.")
        retriever = self.fit_retriever(data)
        keys = retriever.labels if retriever else []
        variations = {key: data.responses.get(f"utter_{key}") for key in keys}
        if unanswered := [key for key in keys if not variations[key]]:
            self.warn(
                "These have no utter_<key> response. If it is in the domain, give "
                f"`rasa train nlu` the option --domain: {some(unanswered)}"
            )
        if plain := sorted(examples_by_label(data).keys() & map(intent_of, keys)):
            self.warn(
                "These retrieval intents also have examples without a key, which no answer "
                f"belongs to. Move them under a key such as {plain[0]}/other, or under an intent "
                f"of another name: {some(plain)}"
            )
        # YAML may hold dates, hence the default.
        responses = [json.dumps(variations[key] or [{TEXT: key}], default=str) for key in keys]
        return Answers(retriever, sorted(data.retrieval_intents), responses)

    def restore(self, state: Answers) -> None:
        self.restore_retriever(state.retriever)
        self._retrieval_intents = state.retrieval_intents
        keys = state.retriever.labels if state.retriever else []
        self._keys = np.array(keys)
        self._responses = dict(zip(keys, state.responses, strict=True))
        intents = np.array([intent_of(key) for key in keys])
        self._answers_of = {intent: intents == intent for intent in set(intents.tolist())}

    def warm_up(self, message: Message) -> None:
        self._rank(message, next(iter(self._answers_of.values()), None), ())

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        own_key = self.options.retrieval_intent or "default"
        turns = read_history(tracker if self.follow_ups else None).turns
        for message in messages:
            key = clicked_answer(message, tracker)
            if is_click := key in self._responses and self._is_responsible_for(intent_of(key)):
                take_click(message, key)
            intent, _ = best_intent(message.data)
            among = self._answers_of.get(intent)
            selection = self._selection(
                [(key, 1.0)] if is_click else self._rank(message, among, turns)
            )
            selections = message.get(RESPONSE_SELECTOR, {})
            known = {*selections.get("all_retrieval_intents", []), *self._retrieval_intents}
            selections |= {"all_retrieval_intents": sorted(known), own_key: selection}
            message.set(RESPONSE_SELECTOR, selections, add_to_output=True)
            confidence = selection["response"]["confidence"]
            if confidence < self.options.fallback_threshold and self._is_responsible_for(intent):
                fall_back(message, confidence, self.pipeline.ambiguity_threshold)
        return messages

    def _is_responsible_for(self, intent: str) -> bool:
        """Rasa prefers the answer of a selector that is set to the intent, wherever it stands."""
        taken = intent in self.pipeline.intents_with_own_selector
        return intent in self._answers_of and bool(self.options.retrieval_intent or not taken)

    def _rank(
        self, message: Message, among: np.ndarray | None, turns: Sequence[Turn]
    ) -> NamedRanking:
        if not self.retriever:
            return []
        # Without a retrieval intent no answer is sent, so the re-ranking and the turns are spared.
        rank = self.ranker(message, among, rerank=among is not None)
        found, _ = self.understand(message, () if among is None else turns, rank)
        return self.output_ranking(self._keys, found, among)

    def _selection(self, ranking: NamedRanking) -> dict[str, Any]:
        key, confidence = ranking[0] if ranking else (None, 0.0)
        return {
            "response": {
                "responses": json.loads(self._responses[key]) if key else None,
                "confidence": confidence,
                "intent_response_key": key,
                "utter_action": f"utter_{key}",
            },
            "ranking": [{"confidence": c, "intent_response_key": key} for key, c in ranking],
        }
