"""From texts to word pieces."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from rasa_starspace.extras import require
from rasa_starspace.space.text import clean
from rasa_starspace.storage import stored

MASKED_SHARE = 0.1


@stored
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

    def split(self, text: str, prefix: str) -> Any:
        """A `tokenizers.Encoding`, with offsets into the prefix plus the cleaned text."""
        return self._tokenizer.encode(self._cased(prefix + clean(text)))

    def join(self, pairs: Sequence[tuple[str, str]]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each pair as one sequence: token ids, the attention mask, and segments 0 and 1."""
        split = [self._tokenizer.encode(*(self._cased(clean(t)) for t in pair)) for pair in pairs]
        ids, mask = self.pad([row.ids for row in split])
        return ids, mask, self.pad([row.type_ids for row in split])[0] * mask

    def pad(self, ids: Sequence[Sequence[int]]) -> tuple[np.ndarray, np.ndarray]:
        """Token ids and the attention mask, both (texts, longest)."""
        lengths = np.array([len(row) for row in ids])
        mask = np.arange(lengths.max()) < lengths[:, None]
        padded = np.full(mask.shape, self.pad_id, np.int32)
        padded[mask] = np.concatenate(ids)
        return padded, mask.astype(np.int32)

    def hide_some(self, ids: np.ndarray, mask: np.ndarray, rng: np.random.Generator) -> None:
        """Mask tokens at random, but neither the first nor the last, which mark a text's ends."""
        if self.mask_id is not None:
            inner = ids[:, 1:-1]
            inner[(rng.random(inner.shape) < MASKED_SHARE) & (mask[:, 2:] > 0)] = self.mask_id

    def _cased(self, text: str) -> str:
        return text.lower() if self.lowercase else text
