"""From Rasa's messages to featurized texts."""

from collections.abc import Collection, Iterable

import numpy as np
from rasa.shared.nlu.constants import FEATURE_TYPE_SENTENCE, TEXT
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message

from rasa_starspace.features.featurized import Counts, FeaturizedText

# SentenceEncoderFeaturizer files a label description's vector under this, plus the text.
DESCRIPTION = "description:"


def featurized_message(message: Message, origins: Collection[str]) -> FeaturizedText:
    found = (features for features in message.features if features.attribute == TEXT)
    return featurized_text(message.get(TEXT) or "", found, origins)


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
