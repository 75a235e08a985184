"""From texts to word pieces."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from rasa_starspace.extras import require
from rasa_starspace.text.normalization import clean


class Tokens(NamedTuple):
    """Each field is (texts, pieces), in int32."""

    ids: Any
    mask: Any  # Padding has 0.
    segments: Any  # A prefix or the first text of a pair has 0, and the rest has 1.


class Pieces(NamedTuple):
    """One sequence."""

    ids: list[int]
    segments: list[int]
    offsets: np.ndarray  # Each piece has its start and its end in the cleaned text.


@dataclass
class Tokenizer:
    definition: str
    max_length: int
    lowercase: bool
    pad_id: int
    mask_id: int | None

    @cached_property
    def _tokenizer(self) -> Any:
        require("transformers")
        import tokenizers

        tokenizer = tokenizers.Tokenizer.from_str(self.definition)
        tokenizer.no_padding()
        tokenizer.enable_truncation(self.max_length)
        return tokenizer

    def split(self, text: str, prefix: str) -> Pieces:
        found = self._tokenizer.encode(self._cased(prefix + clean(text)))
        if not (ids := found.ids):  # A decoder's tokenizer adds no marks to an empty text.
            return Pieces([self.pad_id], [1], np.zeros((1, 2), int))
        opening = min(self._prefix_length(prefix), len(ids) - 1)
        segments = [0] * opening + [1] * (len(ids) - opening)
        return Pieces(ids, segments, np.array(found.offsets) - len(prefix))

    def _prefix_length(self, prefix: str) -> int:
        """As in sentence-transformers, the opening mark counts and the closing one does not."""
        marks = self._tokenizer.encode(self._cased(prefix)).special_tokens_mask if prefix else []
        return len(marks) - sum(marks[-1:])

    def join(self, first: str, second: str) -> Pieces:
        found = self._tokenizer.encode(self._cased(clean(first)), self._cased(clean(second)))
        return Pieces(found.ids, found.type_ids, np.array(found.offsets))

    def pad(self, rows: Sequence[Pieces]) -> Tokens:
        lengths = np.array([len(row.ids) for row in rows])
        mask = np.arange(lengths.max()) < lengths[:, None]
        ids, segments = np.full(mask.shape, self.pad_id, np.int32), np.zeros(mask.shape, np.int32)
        ids[mask] = np.concatenate([row.ids for row in rows])
        segments[mask] = np.concatenate([row.segments for row in rows])
        return Tokens(ids, mask.astype(np.int32), segments)

    def _cased(self, text: str) -> str:
        return text.lower() if self.lowercase else text
