"""From Rasa's messages to featurized texts."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import partial

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA
from rasa.nlu.constants import TOKENS_NAMES
from rasa.shared.nlu.constants import ENTITIES, FEATURE_TYPE_SENTENCE, TEXT
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.errors import StarSpaceError, suggest
from rasa_starspace.features.featurized import Counts, FeaturizedText
from rasa_starspace.features.text import split, words
from rasa_starspace.options.training import BUILT_IN_NGRAMS

# SentenceEncoderFeaturizer files a label description's vector under this, plus the text.
DESCRIPTION = "description:"
# A word this like one in the rewritten text is that word, as it was typed.
MENDED_SIMILARITY = 0.7


class EncodedSentence(Features):
    """SentenceEncoderFeaturizer's vector. It brings the means to encode a mended text or a part."""

    encode: Callable[[str], np.ndarray]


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


def featurized_message(message: Message, origins: Collection[str]) -> FeaturizedText:
    found = [features for features in message.features if features.attribute == TEXT]
    return replace(
        featurized_text(message.get(TEXT) or "", found, origins),
        featurize=partial(_rewritten, message, origins),
    )


def featurized_example(message: Message, origins: Collection[str]) -> FeaturizedText:
    entities = [(one["start"], one["end"], one["entity"]) for one in message.get(ENTITIES, [])]
    return replace(featurized_message(message, origins), entities=entities)


def _rewritten(message: Message, origins: Collection[str], text: str) -> FeaturizedText:
    """Other featurizers cannot be run again, so their rows for the remaining tokens serve."""
    found = [one for one in message.features if one.attribute == TEXT and one.origin in origins]
    encoded = {one.origin for one in found if isinstance(one, EncodedSentence)}
    by_token = {one.origin for one in found if one.type != FEATURE_TYPE_SENTENCE} - encoded
    rows = _remaining_tokens(message, text) if by_token else []
    kept = []
    for one in found:
        if isinstance(one, EncodedSentence):
            kept.append(Features(one.encode(text), one.type, TEXT, one.origin))
        elif one.origin not in by_token:
            kept.append(one)
        elif one.type != FEATURE_TYPE_SENTENCE and rows:
            matrix = one.features.tocsr() if one.is_sparse() else one.features
            kept.append(Features(matrix[rows], one.type, TEXT, one.origin))
    return featurized_text(text, kept, origins)


def _remaining_tokens(message: Message, text: str) -> list[int]:
    remaining, tokens = set(words(text)), message.get(TOKENS_NAMES[TEXT], [])

    def remains(word: str) -> bool:
        alike = process.extractOne(word, remaining, scorer=OSA.normalized_similarity)
        return bool(alike) and alike[1] >= MENDED_SIMILARITY

    return [n for n, token in enumerate(tokens) if all(map(remains, split(token.text)))]


def featurized_text(
    text: str, found: Iterable[Features], origins: Collection[str]
) -> FeaturizedText:
    """Each featurizer's sentence features; its tokens', pooled, where it gives no others."""
    ordered = sorted(found, key=lambda features: features.type == FEATURE_TYPE_SENTENCE)
    chosen = {features.origin: features for features in ordered if features.origin in origins}
    sparse, dense = {}, {}
    for origin, features in chosen.items():
        if features.is_sparse():
            matrix = features.features.tocoo()
            # Summing takes longer than all the rest, and one row needs none.
            counts = Counts if matrix.shape[0] == 1 else Counts.summed
            sparse[origin] = counts(matrix.col, matrix.data.astype(np.float32), matrix.shape[1])
        else:
            vector = features.features.sum(axis=0, dtype=np.float32)
            dense[origin] = np.where(np.isfinite(vector), vector, 0)
    return FeaturizedText(text, sparse, dense)
