"""What the classifier and the selector share: a retriever, trained on Rasa's data."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

import numpy as np
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components import data_checks
from rasa_starspace.components.base import Component
from rasa_starspace.components.forms import extracted_values
from rasa_starspace.components.glossary import read_glossary
from rasa_starspace.components.messages import featurized_message
from rasa_starspace.components.parses import NamedRanking
from rasa_starspace.conversation.completion import Understood
from rasa_starspace.conversation.follow_ups import FollowUps
from rasa_starspace.conversation.history import Turn
from rasa_starspace.errors import some
from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.model.confidence import THRESHOLD, CalibratedConfidence, Forecast
from rasa_starspace.model.embeddings import TextEncoder
from rasa_starspace.model.labels import Label
from rasa_starspace.model.parts import Ranking
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.options.components import RetrievalOptions

# On the message for `explain`, and not in the output.
COMPLETED = "starspace_completed"

OptionsT = TypeVar("OptionsT", bound=RetrievalOptions)


class RetrievalComponent(Component[OptionsT]):
    retriever: Retriever[TextEncoder] | None = None
    follow_ups: FollowUps | None = None  # With `use_context`.

    def restore_retriever(self, retriever: Retriever[TextEncoder] | None) -> None:
        self.retriever = retriever
        self.follow_ups = FollowUps(retriever) if retriever and retriever.topics else None

    def read_labels(self, data: TrainingData) -> list[Label]:
        """Those that this component learns, from data that the featurizers have been over."""
        raise NotImplementedError

    def fit_retriever(self, data: TrainingData) -> Retriever[TextEncoder] | None:
        # Imported late, since a bot that only answers has no need of it.
        from rasa_starspace.training.retriever import train_retriever

        if not (labels := self.read_labels(data)):
            return None
        for fault in data_checks.faults(labels, use_ngrams=self.options.use_ngrams):
            self.warn(fault)
        unnamed = [label.name for label in labels if not label.described_by_name]
        if unnamed and self.options.use_label_names:
            self.inform(
                f"These names are codes, numbered or left out, and are not learned: {some(unnamed)}"
            )
        glossary = read_glossary(data, self.pipeline.language, self.pipeline.oov_token)
        retriever = train_retriever(labels, self.options, self.retriever, glossary)
        if share := retriever.encoder.vectorizer.dense_share:
            self.inform(f"Dense features get {share:.0%} of the weight.")
        assert isinstance(retriever.confidence, CalibratedConfidence)
        self.inform(summary(retriever.confidence.forecast))
        return retriever

    def featurized(self, message: Message) -> FeaturizedText:
        """The message, with the features that the retriever was trained on."""
        assert self.retriever
        return featurized_message(message, self.retriever.encoder.vectorizer.origins)

    def ranker(
        self, message: Message, among: np.ndarray | None = None, *, rerank: bool = True
    ) -> Callable[[str], Ranking]:
        """What ranks the labels for the message's text, or for any text that is made of it."""
        retriever, given = self.retriever, self.featurized(message)
        assert retriever
        return cache(lambda text: retriever.retrieve(given.rewritten(text), among, rerank=rerank))

    def understand(
        self, message: Message, turns: Sequence[Turn], rank: Callable[[str], Ranking]
    ) -> Understood:
        text = message.get(TEXT) or ""
        if not (self.follow_ups and turns):
            return Understood(rank(text))
        understood = self.follow_ups.understand(text, extracted_values(message.data), turns, rank)
        message.set(COMPLETED, understood.completed or message.get(COMPLETED, ""))
        return understood

    def output_ranking(
        self, names: np.ndarray, ranking: Ranking, among: np.ndarray | None = None
    ) -> NamedRanking:
        """As `ranking_length` and `renormalize_confidences` ask. `among` is a mask of `names`."""
        rankable = np.arange(len(names)) if among is None else np.flatnonzero(among)
        top = ranking.top(self.options.ranking_length or len(rankable), rankable)
        labels, confidences = top.normalized() if self.options.renormalize_confidences else top
        at_most_one = np.minimum(confidences, 1)
        return list(zip(names[labels].tolist(), at_most_one.tolist(), strict=True))


def summary(forecast: Forecast | None) -> str:
    if forecast is None:
        return "There are too few examples to estimate the accuracy."
    return (
        f"Estimated accuracy {forecast.accuracy:.0%}, from {forecast.examples} examples. "
        f"A threshold of {THRESHOLD} accepts {forecast.accepted:.0%} of in-scope messages rightly, "
        f"and {forecast.near_misses_accepted:.0%} of near misses wrongly."
    )
