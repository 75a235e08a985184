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
        # sentence-transformers counts the opening mark with the prefix, but not the closing one.
        opening = len(self._tokenizer.encode(self._cased(prefix))) - 1 if prefix else 0
        segments = [int(place >= min(opening, len(found) - 1)) for place in range(len(found))]
        return Pieces(found.ids, segments, np.array(found.offsets) - len(prefix))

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
