"""What the classifier and the selector share: training a model, and ranking with it."""

import logging
from collections.abc import Callable
from typing import Any

import numpy as np
from pydantic import Field, validator
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components import carried_over, data_checks
from rasa_starspace.components.base import Component
from rasa_starspace.components.entries import message_entry
from rasa_starspace.components.labels import read_labels
from rasa_starspace.encoders.bi_encoder import BiEncoderModel
from rasa_starspace.errors import StarSpaceError, suggest
from rasa_starspace.extras import require
from rasa_starspace.options import Options
from rasa_starspace.space.bag_model import BagModel
from rasa_starspace.space.lessons import Label
from rasa_starspace.space.reader import Entry

logger = logging.getLogger(__name__)

# In `featurizers`, the name of the plugin's own reading of the text.
OWN_READING = "text"

Model = BagModel | BiEncoderModel


class OutputOptions(Options):
    featurizers: list[str] = Field(default=[])
    ranking_length: int = Field(default=10, ge=0)
    renormalize_confidences: bool = False

    @validator("featurizers", pre=True)
    def _one_or_none(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value or []

    @property
    def reads_text(self) -> bool:
        return OWN_READING in (self.featurizers or [OWN_READING])


class RankingComponent(Component):
    options: Any
    model: Model | None = None

    def configure(self, config: dict[str, Any]) -> None:
        config, self._advice = carried_over.set_aside(config)
        self.options = self.parse_options(config)

    def parse_options(self, config: dict[str, Any]) -> OutputOptions:
        raise NotImplementedError

    def warn(self, message: str) -> None:
        logger.warning("%s: %s", type(self).__name__, message)

    def read(
        self, data: TrainingData, examples: dict[str, list[Message]], *, all_answers: bool
    ) -> list[Label]:
        """The labels of those examples, with a warning for each kind of fault."""
        if self._advice:
            self.warn(self._advice)
        if not examples:
            return []
        labels = read_labels(data, examples, self._origins(data), all_answers=all_answers)
        for fault in data_checks.faults(labels, reads_text=self.options.reads_text):
            self.warn(fault)
        return labels

    def fit(self, labels: list[Label]) -> Model:
        """Train, from the loaded model if there is one."""
        if self.options.index == "faiss":
            require("faiss")
        reads_text = self.options.reads_text
        return self.trainer()(labels, self.options, reads_text=reads_text, earlier=self.model)

    def trainer(self) -> Callable[..., Model]:
        # Imported late, since a bot that only answers has no need of it.
        from rasa_starspace.training.bag_model import train_bag_model

        return train_bag_model

    def _origins(self, data: TrainingData) -> set[str]:
        found = {
            features.origin
            for message in data.intent_examples
            for features in message.features
            if features.attribute == TEXT
        }
        valid = sorted(found | {OWN_READING})
        for name in self.options.featurizers:
            if name not in valid:
                raise StarSpaceError(
                    f"'featurizers' names '{name}', but no featurizer before this component "
                    f"gives features under that alias. There are: {', '.join(valid)}. "
                    f"{suggest(name, valid)}"
                )
        return set(self.options.featurizers) or found

    def entry(self, message: Message) -> Entry:
        """The message, with the features that the model was trained on."""
        assert self.model is not None
        return message_entry(message, {block.origin for block in self.model.reader.blocks})

    def confidences(self, entry: Entry, among: np.ndarray | None = None) -> np.ndarray:
        """One for each of the model's labels; zero outside the mask `among`."""
        assert self.model is not None
        return self.model.ranker.confidences(self.model.weigh(entry, among))

    def top(self, names: np.ndarray, confidences: np.ndarray) -> list[tuple[str, float]]:
        """The ranking, best first and cut to its length."""
        likely = np.flatnonzero(confidences)  # Sorting only the shortlist is much quicker.
        order = likely[np.argsort(-confidences[likely], kind="stable")]
        order = np.r_[order, np.flatnonzero(confidences == 0)][
            : self.options.ranking_length or None
        ]
        kept = confidences[order]
        if self.options.renormalize_confidences and kept.any():
            kept = kept / kept.sum()
        return list(zip(names[order].tolist(), np.minimum(kept, 1.0).tolist(), strict=True))
