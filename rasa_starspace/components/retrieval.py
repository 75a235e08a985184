"""What the classifier and the selector share: a retriever, trained on Rasa's data."""

import logging
from typing import TypeVar

import numpy as np
from rasa.engine.storage.resource import Resource
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace import storage
from rasa_starspace.components import domain  # noqa: F401  (It adds its node to the graph.)
from rasa_starspace.components.base import Component
from rasa_starspace.decision.decide import Decider
from rasa_starspace.decision.prediction import Prediction
from rasa_starspace.errors import some
from rasa_starspace.options.components import RetrievalOptions
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.features import chosen_origins
from rasa_starspace.rasa_io.labels import faults, read_labels
from rasa_starspace.rasa_io.parses import entities_of
from rasa_starspace.rasa_io.shared import folder_of
from rasa_starspace.rasa_io.tagging import restore_literal_values
from rasa_starspace.retrieval.confidence import CalibratedConfidence
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.labels import Label
from rasa_starspace.retrieval.retriever import Answers, Retriever, Scores
from rasa_starspace.retrieval.towers import TextEncoder
from rasa_starspace.text.doc import Doc
from rasa_starspace.training.estimate import Record, estimate

logger = logging.getLogger(__name__)

OptionsT = TypeVar("OptionsT", bound=RetrievalOptions)


class RetrievalComponent(Component[OptionsT]):
    retriever: Retriever[TextEncoder] | None = None

    def read_labels(self, data: TrainingData) -> list[Label]:
        """The labels that this component learns, from data that the featurizers have read."""
        raise NotImplementedError

    def labels_of(
        self, data: TrainingData, examples: dict[str, list[Message]], *, all_answers: bool
    ) -> list[Label]:
        features = self.shared.features(chosen_origins(data, self.options.featurizers))
        use_names = self.options.use_label_names
        return read_labels(data, examples, features, use_names=use_names, all_answers=all_answers)

    def fit_retriever(self, data: TrainingData) -> Retriever[TextEncoder] | None:
        labels = self.read_labels(data)
        retriever = self._train(labels) if labels else None
        self._log_estimate(retriever)
        return retriever

    def restore_retriever(self, retriever: Retriever[TextEncoder] | None) -> None:
        self.retriever = retriever
        if retriever and isinstance(retriever.confidence, CalibratedConfidence):
            # Rasa's cache keeps a selector whose classifier has been given another share.
            retriever.confidence.out_of_scope_share = self.options.out_of_scope_share

    def _train(self, labels: list[Label]) -> Retriever[TextEncoder]:
        # A bot that only answers has no need of this import.
        from rasa_starspace.training.retriever import train_retriever

        for fault in faults(labels, use_ngrams=self.options.use_ngrams):
            self.warn(fault)
        unnamed = [label.name for label in labels if not label.described_by_name]
        if unnamed and self.options.use_label_names:
            self.inform(
                f"These names are codes, numbered or left out, and are not learned: {some(unnamed)}"
            )
        retriever = train_retriever(labels, self.shared.language, self.options, self.retriever)
        if share := retriever.encoder.vectorizer.dense_share:
            self.inform(f"Dense features get {share:.0%} of the weight.")
        return retriever

    def _log_estimate(self, retriever: Retriever | None) -> None:
        """The last component to train logs the estimate for all of them."""
        records = self.shared.records
        records[self.pipeline.node_name] = Record.of(retriever) if retriever else None
        for name in self.pipeline.names("intent", "answer") - records.keys():
            # The files of one that has not trained come from Rasa's cache, or from an older model.
            if self.options.finetuning or not (
                folder := folder_of(Resource(name), self._model_storage)
            ):
                return
            state = storage.load(folder)
            cached = state.retriever if isinstance(state, Answers) else state
            records[name] = Record.of(cached) if cached else None
        if found := [record for record in records.values() if record]:
            logger.info(estimate(found) or "There are too few examples to estimate the accuracy.")

    def featurized(self, message: Message, doc: Doc) -> FeaturizedText:
        """The message, with the features that the retriever was trained on."""
        assert self.retriever
        return self.shared.features(self.retriever.encoder.vectorizer.origins).message(
            message, doc.typed
        )

    def decide(
        self,
        decider: Decider,
        message: Message,
        tracker: DialogueStateTracker | None,
        among: np.ndarray | None = None,
        intent: Prediction | None = None,
    ) -> Prediction:
        assert self.retriever
        analysis = Analysis.of(message, self.shared)
        restore_literal_values(analysis.literal_entities, analysis.doc.text)
        doc, entities = analysis.doc, entities_of(message.data, analysis.taggers)
        # For an intent without answers nothing is sent, so the re-ranking is spared.
        scores = Scores(
            self.retriever, doc.language, self.featurized(message, doc), among, among is not None
        )
        prediction = decider.decide(doc, scores, analysis.read_context(tracker), entities, intent)
        analysis.predictions[self.pipeline.node_name] = prediction
        return prediction
