"""The response selector."""

import json
import warnings
from typing import Any

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import RESPONSE_SELECTOR, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.base import WARM_UP
from rasa_starspace.components.retrieval import RetrievalComponent
from rasa_starspace.decision.decide import AnswerDecider
from rasa_starspace.decision.prediction import NamedRanking
from rasa_starspace.errors import StarSpaceError, some, suggest
from rasa_starspace.options.components import SelectorOptions, selector_options
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.labels import examples_by_label, withdrawn_keys
from rasa_starspace.rasa_io.parses import best_intent, fall_back, take_click
from rasa_starspace.retrieval.labels import Label, intent_of
from rasa_starspace.retrieval.retriever import Answers

# Rasa looks for its own selector's class, and so raises this falsely.
warnings.filterwarnings("ignore", ".*does not include a response selector component")

WITHDRAWN = "null"  # It stands for the responses of a deleted answer, as JSON.


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class BiEncoderResponseSelector(RetrievalComponent[SelectorOptions]):
    """Embeds messages and answers apart, and picks among the predicted intent's answers."""

    assigns = "answer"
    parse_options = staticmethod(selector_options)

    @property
    def title(self) -> str:
        wanted = self.options.retrieval_intent
        return f"{super().title} for {wanted}" if wanted else super().title

    def inherited_options(self) -> dict[str, Any]:
        classifier = next(iter(self.pipeline.configs("intent")), {})
        return {name: classifier[name] for name in classifier.keys() & {"out_of_scope_share"}}

    def misplacement(self) -> str | None:
        classifiers = self.pipeline.configs("intent")
        if self.options.use_context and not all(one.get("use_context") for one in classifiers):
            return (
                "It has use_context, but the classifier does not, and may fall back on a "
                "follow-up. Set it on StarSpaceClassifier too."
            )
        if self.pipeline.has_classifier(after=False):
            return None
        if self.pipeline.has_classifier(after=True):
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
        return self.labels_of(data, examples, all_answers=True)

    def fit(self, data: TrainingData) -> Answers:
        if not data.retrieval_intents:
            self.warn("The data has no retrieval intent (such as faq/hours) to answer.")
        retriever = self.fit_retriever(data)
        keys = retriever.labels if retriever else []
        variations = {key: data.responses.get(f"utter_{key}") for key in keys}
        examples = examples_by_label(data)
        if withdrawn := sorted(withdrawn_keys(examples, data).intersection(keys)):
            self.warn(
                f"These have lost their answer, so their messages fall back: {some(withdrawn)}"
            )
        if unanswered := [key for key in keys if not (variations[key] or key in withdrawn)]:
            self.warn(
                "These have no utter_<key> response. If it is in the domain, give "
                f"`rasa train nlu` the option --domain: {some(unanswered)}"
            )
        if plain := sorted(examples.keys() & map(intent_of, keys)):
            self.warn(
                "These retrieval intents also have examples without a key, which no answer "
                f"belongs to. Move them under a key such as {plain[0]}/other, or under an intent "
                f"of another name: {some(plain)}"
            )
        # YAML may hold dates, hence the default.
        responses = {key: json.dumps(variations[key] or [{TEXT: key}], default=str) for key in keys}
        responses |= dict.fromkeys(withdrawn, WITHDRAWN)
        return Answers(retriever, sorted(data.retrieval_intents), [responses[x] for x in keys])

    def restore(self, state: Answers) -> None:
        self.restore_retriever(state.retriever)
        self._retrieval_intents = state.retrieval_intents
        self._decider, self._responses = None, {}
        if state.retriever:
            # Rasa prefers the answer of a selector that is set to the intent, wherever it stands.
            taken = (
                set() if self.options.retrieval_intent else self.pipeline.intents_with_own_selector
            )
            if (threshold := self.options.fallback_threshold) is None:
                threshold = self.pipeline.fallback_threshold
            self._responses = dict(zip(state.retriever.labels, state.responses, strict=True))
            withdrawn = {key for key, stored in self._responses.items() if stored == WITHDRAWN}
            self._decider = AnswerDecider(
                state.retriever, self.shared.language, self.options, taken, threshold, withdrawn
            )
            if state.retriever.reranker:
                self.decide(
                    self._decider,
                    Message({TEXT: WARM_UP}),
                    None,
                    np.ones(len(state.responses), bool),
                )

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        for message in messages:
            ranking = self._answer(self._decider, message, tracker) if self._decider else []
            selections = message.get(RESPONSE_SELECTOR, {})
            known = {*selections.get("all_retrieval_intents", []), *self._retrieval_intents}
            selections["all_retrieval_intents"] = sorted(known)
            selections[self.options.retrieval_intent or "default"] = self._selection(ranking)
            message.set(RESPONSE_SELECTOR, selections, add_to_output=True)
        return messages

    def _answer(
        self, decider: AnswerDecider, message: Message, tracker: DialogueStateTracker | None
    ) -> NamedRanking:
        among = decider.answers_of.get(best_intent(message.data)[0])
        intent = Analysis.of(message, self.shared).intent
        prediction = self.decide(decider, message, tracker, among, intent)
        ranking = decider.ranking(prediction, among)
        if prediction.clicked:
            take_click(message, prediction.clicked)
        if prediction.falls_back:
            fall_back(message, ranking[0][1], self.pipeline.ambiguity_threshold)
        return ranking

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
