"""The intent classifier."""

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.retrieval import RetrievalComponent
from rasa_starspace.components.stories import load_dialogue
from rasa_starspace.decision.decide import IntentDecider
from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.buttons import resolve_reference, resolve_typed
from rasa_starspace.rasa_io.labels import examples_by_label
from rasa_starspace.rasa_io.parses import fall_back, keep_entities, set_intents, set_requests
from rasa_starspace.retrieval.labels import Label
from rasa_starspace.retrieval.retriever import Retriever


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class StarSpaceClassifier(RetrievalComponent[ClassifierOptions], IntentClassifier):
    """Embeds messages and intents in one space.

    One vector cannot stand for hundreds of unrelated questions, so each `faq/x` is a label
    of its own, and their confidences add up to that of `faq`.
    """

    assigns = "intent"
    parse_options = ClassifierOptions.from_config

    def read_labels(self, data: TrainingData) -> list[Label]:
        return self.labels_of(data, examples_by_label(data), all_answers=False)

    def fit(self, data: TrainingData) -> Retriever | None:
        if not data.intent_examples:
            self.warn("The data has no intent examples, so no intent will be predicted.")
        return self.fit_retriever(data)

    def restore(self, state: Retriever | None) -> None:
        self.restore_retriever(state)
        self._decider = state and IntentDecider(state, self.shared.language, self.options)
        self.shared.dialogue = load_dialogue(self._model_storage)

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        if not self._decider:
            return messages
        for message in messages:
            payload = self._chosen_payload(message, tracker, self._decider.labels.names)
            if payload:
                message.set(TEXT, payload)  # From here on, the message is a click.
            prediction = self.decide(self._decider, message, tracker)
            if payload:
                prediction = prediction.revised("choice", f"It chooses the suggestion {payload}.")
            analysis = Analysis.of(message, self.shared)
            analysis.intent = analysis.predictions[self.pipeline.node_name] = prediction
            set_intents(message, self._decider.ranking(prediction))
            keep_entities(message, prediction.entities, analysis.taggers)
            set_requests(message, prediction.requests)
            if prediction.falls_back:
                fall_back(message, prediction.intent_confidence, self.pipeline.ambiguity_threshold)
        return messages

    def _chosen_payload(
        self, message: Message, tracker: DialogueStateTracker | None, labels: list[str]
    ) -> str | None:
        analysis = Analysis.of(message, self.shared)
        text, word_lists = analysis.doc.text, self.shared.language.word_lists
        context = analysis.read_context(tracker)
        whole = resolve_reference(text, labels, tracker)
        return whole or resolve_typed(text, tracker, context, word_lists)
