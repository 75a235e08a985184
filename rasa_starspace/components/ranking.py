"""What the classifier and the selector share: training a model, and ranking with it."""

import logging
from typing import Any

import numpy as np
from pydantic import Field, validator
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components import carried_over, data_checks
from rasa_starspace.components.base import Component
from rasa_starspace.components.entries import message_entry
from rasa_starspace.components.lessons import read_labels
from rasa_starspace.encoders.bi_encoder import BiEncoderModel
from rasa_starspace.encoders.extra import require_transformers
from rasa_starspace.errors import StarSpaceError, suggest
from rasa_starspace.options import BiEncoderOptions, Options
from rasa_starspace.space.bag_model import BagModel
from rasa_starspace.space.lessons import Label

logger = logging.getLogger(__name__)

# In `featurizers`, the name of the plugin's own reading of the text.
OWN_READING = "text"

Model = BagModel | BiEncoderModel


class OutputOptions(Options):
    featurizers: list[str] = Field([])
    ranking_length: int = Field(10, ge=0)
    renormalize_confidences: bool = False

    @validator("featurizers", pre=True)
    def _one_or_none(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value or []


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

    def fit(
        self, data: TrainingData, examples: dict[str, list[Message]], *, all_answers: bool
    ) -> Model | None:
        """Train on those examples, from the loaded model if there is one."""
        if self._advice:
            self.warn(self._advice)
        if not examples:
            return None
        labels = read_labels(data, examples, self._origins(data), all_answers=all_answers)
        for fault in data_checks.faults(labels):
            self.warn(fault)
        return self._train(labels, self.model)

    def _train(self, labels: list[Label], earlier: Any) -> Model:
        # Imported here, since a bot that only answers has no need of them.
        reads_text = OWN_READING in (self.options.featurizers or [OWN_READING])
        if isinstance(self.options, BiEncoderOptions):
            require_transformers()
            from rasa_starspace.encoders.tuning import train_bi_encoder

            return train_bi_encoder(labels, self.options, reads_text=reads_text, earlier=earlier)
        from rasa_starspace.training.bag_model import train_bag_model

        return train_bag_model(labels, self.options, reads_text=reads_text, earlier=earlier)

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

    def confidences(self, message: Message, among: np.ndarray | None = None) -> np.ndarray:
        """One for each of the model's labels."""
        assert self.model is not None
        origins = {block.origin for block in self.model.reader.blocks}
        vector, reading = self.model.embed(message_entry(message, origins))
        return self.model.ranker.rank(vector, reading, among)

    def top(self, names: np.ndarray, confidences: np.ndarray) -> list[tuple[str, float]]:
        """The ranking, best first and cut to its length."""
        order = np.argsort(-confidences, kind="stable")[: self.options.ranking_length or None]
        kept = confidences[order]
        if self.options.renormalize_confidences and kept.any():
            kept = kept / kept.sum()
        return list(zip(names[order].tolist(), np.minimum(kept, 1.0).tolist(), strict=True))
