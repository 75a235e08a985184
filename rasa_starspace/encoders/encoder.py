"""A sentence encoder ready to serve."""

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import joblib
import numpy as np
from tqdm import tqdm

from rasa_starspace.encoders.runtime import Runtime
from rasa_starspace.encoders.tokenizer import Tokenizer

Given = TypeVar("Given")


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

    def encode(self, text: str, prefix: str) -> Encoded:
        pieces = self.tokenizer.split(text, prefix)
        sentence, vectors = self.runtime.run(pieces)
        return Encoded(sentence, vectors, pieces.offsets)

    def encode_all(self, texts: Sequence[str], prefix: str) -> np.ndarray:
        """(texts, dimension)"""
        return np.stack(in_parallel(lambda text: self.encode(text, prefix).sentence, texts))

    def digest(self) -> str:
        parts = (self.tokenizer, self.pooling, self.runtime.digest())
        return hashlib.sha256(repr(parts).encode()).hexdigest()


def in_parallel(encode: Callable[[Given], np.ndarray], texts: Sequence[Given]) -> list[np.ndarray]:
    """On every core, with a progress bar if it takes long."""
    with ThreadPoolExecutor(joblib.cpu_count()) as pool:
        return list(tqdm(pool.map(encode, texts), "Encoding", len(texts), unit="text", delay=2))
