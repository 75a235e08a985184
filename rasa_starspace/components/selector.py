"""The response selector."""

import json
import warnings
from collections.abc import Callable
from itertools import takewhile
from typing import Any

import numpy as np
from pydantic import Field
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.classifiers.fallback_classifier import FallbackClassifier
from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, RESPONSE_SELECTOR, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.data_checks import some
from rasa_starspace.components.labels import examples_by_label, intent_of
from rasa_starspace.components.ranking import Model, OutputOptions, RankingComponent
from rasa_starspace.encoders.cross_encoder import Reranker
from rasa_starspace.errors import StarSpaceError, suggest
from rasa_starspace.options import BagOptions, BiEncoderOptions, CrossEncoderOptions, TuningOptions
from rasa_starspace.space.lessons import Label
from rasa_starspace.space.reader import Entry

# Rasa looks for its own selector's class, and so raises this falsely.
warnings.filterwarnings("ignore", ".*does not include a response selector component")


class SelectorOptions(OutputOptions, CrossEncoderOptions):
    retrieval_intent: str | None = None
    fallback_threshold: float = Field(default=0.0, ge=0, le=1)


class BagSelectorOptions(BagOptions, SelectorOptions):
    encoder: None = None


class TransformerSelectorOptions(BiEncoderOptions, SelectorOptions):
    pass


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class BiEncoderResponseSelector(RankingComponent):
    """Embeds messages and answers apart, and picks among the predicted intent's answers."""

    reranker: Reranker | None = None

    def configure(self, config: dict[str, Any]) -> None:
        super().configure(config)
        nodes = self._context.graph_schema.nodes
        first = next((name for name, node in nodes.items() if _is_classifier(node.uses)), None)
        if first and self._context.node_name in list(takewhile(first.__ne__, nodes)):
            self.warn(
                "It stands before the intent classifier, so its answer may not belong to the "
                "intent, and fallback_threshold does nothing. Move it below the classifier."
            )

    def parse_options(self, config: dict[str, Any]) -> OutputOptions:
        kind, other = BagSelectorOptions, TransformerSelectorOptions
        chosen, unused = (other, kind) if config.get("encoder") else (kind, other)
        if idle := sorted(config.keys() & unused.__fields__.keys() - chosen.__fields__.keys()):
            works = "without" if chosen is other else "with"
            raise StarSpaceError(f"These options work only {works} 'encoder': {some(idle)}")
        idle = sorted(config.keys() & CrossEncoderOptions.__fields__.keys() - {"cross_encoder"})
        if idle and not config.get("cross_encoder"):
            raise StarSpaceError(f"These options work only with 'cross_encoder': {some(idle)}")
        return chosen.parse(config)

    @staticmethod
    def checkpoints(config: dict[str, Any]) -> list[str]:
        return [config[option] for option in ("encoder", "cross_encoder") if config.get(option)]

    def trainer(self) -> Callable[..., Model]:
        if not self.options.encoder:
            return super().trainer()
        from rasa_starspace.encoders.tuning.bi_encoder import train_bi_encoder

        return train_bi_encoder

    def train(self, training_data: TrainingData) -> Resource:
        with self.explained():
            examples = self._examples(training_data)
            variations = {key: training_data.responses.get(f"utter_{key}") for key in examples}
            if unanswered := [key for key, found in variations.items() if not found]:
                self.warn(
                    "These have no utter_<key> response. If it is in the domain, give "
                    f"`rasa train nlu` the option --domain: {some(unanswered)}"
                )
            labels = self.read(training_data, examples, all_answers=True)
            self.model = self.fit(labels) if labels else None
            state = {
                "model": self.model,
                "reranker": self._fit_reranker(labels),
                "retrieval_intents": sorted(training_data.retrieval_intents),
                # As text, so that each parse gets a copy of its own. YAML may hold dates.
                "responses": [
                    json.dumps(found or [{TEXT: key}], default=str)
                    for key, found in variations.items()
                ],
            }
        self.restore(state)
        return self.save(state)

    def _fit_reranker(self, labels: list[Label]) -> Reranker | None:
        if not labels or not self.options.cross_encoder:
            return None
        from rasa_starspace.encoders.tuning.cross_encoder import train_reranker

        tuning = TuningOptions(epochs=self.options.epochs, random_seed=self.options.random_seed)
        return train_reranker(labels, super().confidences, self.options, tuning, self.reranker)

    def _examples(self, data: TrainingData) -> dict[str, list[Message]]:
        wanted, known = self.options.retrieval_intent, sorted(data.retrieval_intents)
        if wanted and wanted not in known:
            advice = suggest(wanted, known) or f"Add examples under {wanted}/..., or remove it."
            raise StarSpaceError(
                f"'retrieval_intent' is '{wanted}', but the data has no such retrieval intent. "
                f"{advice}"
            )
        if not known:
            self.warn("The data has no retrieval intent (such as faq/hours) to answer.")
        return {
            key: examples
            for key, examples in examples_by_label(data).items()
            if "/" in key and wanted in (None, "", intent_of(key))
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.model, self.reranker = state["model"], state["reranker"]
        self._retrieval_intents = state["retrieval_intents"]
        keys = self.model.ranker.names if self.model else []
        self._keys = np.array(keys)
        self._responses = dict(zip(keys, state["responses"], strict=True))
        intents = np.array([intent_of(key) for key in keys])
        self._answers_of = {intent: intents == intent for intent in set(intents.tolist())}

    def warm_up(self, message: Message) -> None:
        self._select(message, next(iter(self._answers_of.values()), None))

    def process(self, messages: list[Message]) -> list[Message]:
        own_key = self.options.retrieval_intent or "default"
        for message in messages:
            intent = _predicted_intent(message)
            entry = self._select(message, self._answers_of.get(intent))
            selections = message.get(RESPONSE_SELECTOR, {})
            known = {*selections.get("all_retrieval_intents", []), *self._retrieval_intents}
            selections |= {"all_retrieval_intents": sorted(known), own_key: entry}
            message.set(RESPONSE_SELECTOR, selections, add_to_output=True)
            confidence = entry["response"]["confidence"]
            if self._speaks_for(intent) and confidence < self.options.fallback_threshold:
                _fall_back(message, confidence)
        return messages

    def confidences(self, entry: Entry, among: np.ndarray | None = None) -> np.ndarray:
        confidences = super().confidences(entry, among)
        # Without a retrieval intent no answer is sent, so the slow reading is spared.
        if self.reranker and among is not None:
            return self.reranker.rerank(entry.text, confidences)
        return confidences

    def _speaks_for(self, intent: str) -> bool:
        """Rasa prefers the answer of a selector that is set to the intent, wherever it stands."""
        nodes = self._context.graph_schema.nodes.values()
        taken = {str(node.config.get("retrieval_intent")).strip() for node in nodes}
        return intent in self._answers_of and (self.options.retrieval_intent or intent not in taken)

    def _select(self, message: Message, among: np.ndarray | None) -> dict[str, Any]:
        ranking = []
        if self.model:
            shown = slice(None) if among is None else among
            ranking = self.top(
                self._keys[shown], self.confidences(self.entry(message), among)[shown]
            )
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


def _is_classifier(component: type) -> bool:
    return issubclass(component, IntentClassifier) and component is not FallbackClassifier


def _predicted_intent(message: Message) -> str:
    """What the classifier chose, also if a fallback has since been put before it."""
    intents = [message.get(INTENT) or {}, *message.get(INTENT_RANKING_KEY, [])]
    names = (intent.get("name") for intent in intents if isinstance(intent, dict))
    return next((name for name in names if name and name != FALLBACK), "")


def _fall_back(message: Message, answer_confidence: float) -> None:
    """Put `nlu_fallback` first, and so far ahead that FallbackClassifier adds no second one."""
    if message.get(INTENT)["name"] == FALLBACK:
        return
    others = [
        {**intent, "confidence": intent["confidence"] * answer_confidence}
        for intent in message.get(INTENT_RANKING_KEY) or [message.get(INTENT)]
        if intent["name"] != FALLBACK
    ]
    fallback = {"name": FALLBACK, "confidence": 1.0}
    message.set(INTENT, dict(fallback), add_to_output=True)
    message.set(INTENT_RANKING_KEY, [fallback, *others], add_to_output=True)
