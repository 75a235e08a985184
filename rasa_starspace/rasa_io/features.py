"""From what the pipeline's featurizers put on Rasa's messages to featurized texts."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from rasa.nlu.constants import TOKENS_NAMES
from rasa.shared.nlu.constants import (
    ENTITIES,
    FEATURE_TYPE_SENTENCE,
    METADATA,
    METADATA_INTENT,
    TEXT,
)
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.errors import StarSpaceError, suggest
from rasa_starspace.options.training import BUILT_IN_NGRAMS
from rasa_starspace.retrieval.featurized import Counts, FeaturizedText
from rasa_starspace.retrieval.labels import MODEL_LABELLED
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.tokens import Span


class SharedEncoder(NamedTuple):
    """What a featurizer offers for the texts that Rasa has no message for."""

    encode: Callable[[str], np.ndarray]  # It encodes a part of a message, or a mended form of it.
    descriptions: dict[str, np.ndarray]  # In training, each answer and label name has a vector.
    tuned_on: set[str]  # In training, these are the examples that its tuning has seen.


@dataclass(frozen=True)
class FeatureReader:
    lexicon: Lexicon
    origins: Collection[str] = ()  # Only these featurizers are read.
    encoders: Mapping[str, SharedEncoder] = field(default_factory=dict)

    def message(self, message: Message, span: Span | None = None, **more: Any) -> FeaturizedText:
        """Give `span` if the message has been tokenised already."""
        pooled, featurize = _pooled(self._features(message)), partial(self._part, message)
        text = message.get(TEXT) or ""
        return FeaturizedText.of(text, self.lexicon, span, featurize=featurize, **pooled, **more)

    def example(self, message: Message) -> FeaturizedText:
        entities = [(one["start"], one["end"], one["entity"]) for one in message.get(ENTITIES, [])]
        read = (one for origin, one in self.encoders.items() if origin in self.origins)
        is_tuned_on = any(message.get(TEXT) in one.tuned_on for one in read)
        is_fair = not is_tuned_on and not is_marked(message, MODEL_LABELLED)
        return self.message(message, entities=entities, is_fair_trial=is_fair)

    def description(self, text: str) -> FeaturizedText:
        known = {x: one.descriptions for x, one in self.encoders.items() if x in self.origins}
        dense = {origin: known[origin][text] for origin in known if text in known[origin]}
        return FeaturizedText.of(text, self.lexicon, dense=dense)

    def _features(self, message: Message) -> list[Features]:
        return [x for x in message.features if x.attribute == TEXT and x.origin in self.origins]

    def _part(self, message: Message, span: Span) -> FeaturizedText:
        """Other featurizers cannot be run again, so their rows for the span's tokens serve."""
        found, kept = self._features(message), []
        by_token = {one.origin for one in found if one.type != FEATURE_TYPE_SENTENCE}
        for one in found:
            is_sentence = one.type == FEATURE_TYPE_SENTENCE
            if encoder := self.encoders.get(one.origin):
                vectors = [encoder.encode(span.text)[None]] if is_sentence else []
                kept += [Features(vector, one.type, TEXT, one.origin) for vector in vectors]
            elif one.origin not in by_token:
                kept.append(one)
            elif not is_sentence:
                rows = [n for n, x in enumerate(segments(message)) if span.within(*x)]
                matrix = one.features.tocsr() if one.is_sparse() else one.features
                kept += [Features(matrix[rows], one.type, TEXT, one.origin)] if rows else []
        return FeaturizedText.of(span.text, self.lexicon, span, **_pooled(kept))


def chosen_origins(data: TrainingData, featurizers: list[str]) -> set[str]:
    """The featurizers to read, given the option of that name."""
    found = {
        features.origin
        for message in data.intent_examples
        for features in message.features
        if features.attribute == TEXT
    }
    valid = sorted(found | {BUILT_IN_NGRAMS})
    for name in featurizers if data.intent_examples else []:
        if name not in valid:
            raise StarSpaceError(
                f"'featurizers' names '{name}', but no featurizer before this component "
                f"gives features under that alias. There are: {', '.join(valid)}. "
                f"{suggest(name, valid)}"
            )
    return set(featurizers) or found


def metadata_of(example: Message) -> dict[str, Any]:
    """The `metadata` of the example's block, which Rasa copies to each of its examples."""
    metadata = (example.get(METADATA) or {}).get(METADATA_INTENT)
    return metadata if isinstance(metadata, dict) else {}


def is_marked(example: Message, mark: dict[str, str]) -> bool:
    return mark.items() <= metadata_of(example).items()


def segments(message: Message, attribute: str = TEXT) -> list[tuple[int, int]]:
    """Where the tokens of the pipeline's tokenizer stand, if it has one."""
    return [(token.start, token.end) for token in message.get(TOKENS_NAMES[attribute]) or []]


def _pooled(found: Iterable[Features]) -> dict[str, Any]:
    """Each featurizer's sentence features, or the sum of its tokens' if it gives no others."""
    ordered = sorted(found, key=lambda features: features.type == FEATURE_TYPE_SENTENCE)
    sparse, dense = {}, {}
    for origin, features in {features.origin: features for features in ordered}.items():
        if features.is_sparse():
            matrix = features.features.tocoo()
            # Summing takes longer than all the rest, and one row needs none.
            counts = Counts if matrix.shape[0] == 1 else Counts.summed
            sparse[origin] = counts(matrix.col, matrix.data.astype(np.float32), matrix.shape[1])
        else:
            vector = features.features.sum(axis=0, dtype=np.float32)
            dense[origin] = np.where(np.isfinite(vector), vector, 0)
    return {"sparse": sparse, "dense": dense}
