"""A sentence encoder ready to serve."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from rasa_starspace.encoders.runtime import Runtime
from rasa_starspace.encoders.tokenizer import Tokenizer

PIECES_PER_BATCH = 1024


@dataclass(frozen=True)
class Pooling:
    """From the word pieces' vectors to the sentence's."""

    mode: str  # first, mean or weighted
    normalized: bool
    include_prefix: bool


@dataclass(frozen=True)
class Prefixes:
    """Put before a message, and before an answer or a label's name."""

    message: str
    answer: str

    def override(self, message: str | None, answer: str | None) -> "Prefixes":
        return Prefixes(
            self.message if message is None else message, self.answer if answer is None else answer
        )


class Encoded(NamedTuple):
    sentence: np.ndarray  # (dimension,)
    pieces: np.ndarray  # (word pieces, dimension)
    offsets: np.ndarray  # (word pieces, 2) in the cleaned text


@dataclass
class Encoder:
    tokenizer: Tokenizer
    runtime: Runtime  # It gives the sentences' vectors and the word pieces'.
    prefixes: Prefixes
    # What it takes to build the network again for more tuning.
    config: str
    pooling: Pooling

    def encode(self, texts: Sequence[str], prefix: str) -> Iterator[tuple[int, Encoded]]:
        """Each text's position and result, longest first so that batches hold little padding."""
        split = [self.tokenizer.split(text, prefix) for text in texts]
        waiting = sorted(range(len(texts)), key=lambda row: len(split[row].ids))
        while waiting:
            size = min(len(waiting), max(PIECES_PER_BATCH // len(split[waiting[-1]].ids), 1))
            rows = [waiting.pop() for _ in range(size)]
            sentences, pieces = self.runtime.run(self.tokenizer.pad([split[row] for row in rows]))
            for place, row in enumerate(rows):
                offsets = split[row].offsets
                yield row, Encoded(sentences[place], pieces[place, : len(offsets)], offsets)

    def encode_all(self, texts: Sequence[str], prefix: str) -> np.ndarray:
        """(texts, dimension)"""
        results = tqdm(self.encode(texts, prefix), "Encoding", len(texts), unit="text", delay=2)
        vectors = {row: encoded.sentence for row, encoded in results}
        return np.stack([vectors[row] for row in range(len(texts))])

    def digest(self) -> str:
        parts = (self.tokenizer, self.pooling, self.runtime.digest())
        return hashlib.sha256(repr(parts).encode()).hexdigest()
