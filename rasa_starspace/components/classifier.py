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
            self._take_choice(message, tracker, self._decider.labels.names)
            prediction = self.decide(self._decider, message, tracker)
            analysis = Analysis.of(message, self.shared)
            analysis.intent = prediction
            set_intents(message, self._decider.ranking(prediction))
            keep_entities(message, prediction.entities, analysis.taggers)
            set_requests(message, prediction.requests)
            if prediction.falls_back:
                fall_back(message, prediction.intent_confidence, self.pipeline.ambiguity_threshold)
        return messages

    def _take_choice(
        self, message: Message, tracker: DialogueStateTracker | None, labels: list[str]
    ) -> None:
        """From here on, a choice among the suggestions is a click with its whole payload."""
        analysis = Analysis.of(message, self.shared)
        text, word_lists = analysis.doc.text, self.shared.language.word_lists
        if payload := resolve_reference(text, labels, tracker) or resolve_typed(
            text, tracker, analysis.read_context(tracker), word_lists
        ):
            message.set(TEXT, payload)
