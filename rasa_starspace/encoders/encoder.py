"""A sentence encoder and a cross-encoder, ready to serve."""

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import joblib
import numpy as np
from tqdm import tqdm

from rasa_starspace.encoders.architecture import Pooling
from rasa_starspace.encoders.onnx_graph import OnnxGraph
from rasa_starspace.encoders.tokenizer import Tokenizer

Given = TypeVar("Given")


@dataclass(frozen=True)
class Prefixes:
    """One prefix goes before a message, and one before an answer or a label's name."""

    message: str
    answer: str

    def override(self, message: str | None, answer: str | None) -> "Prefixes":
        return Prefixes(
            self.message if message is None else message, self.answer if answer is None else answer
        )


class Encoded(NamedTuple):
    sentence: np.ndarray  # (dimension,)
    pieces: np.ndarray  # (word pieces, dimension)
    offsets: np.ndarray  # Each word piece has its start and its end in the cleaned text.


@dataclass
class Encoder:
    tokenizer: Tokenizer
    runtime: OnnxGraph  # It gives the sentences' vectors and the word pieces'.
    prefixes: Prefixes
    # More tuning builds the network again from these two.
    config: str
    pooling: Pooling

    def encode(self, text: str, prefix: str) -> Encoded:
        pieces = self.tokenizer.split(text, prefix)
        sentence, vectors = self.runtime.run(pieces)
        return Encoded(sentence, vectors, pieces.offsets)

    def encode_all(self, texts: Sequence[str], prefix: str) -> np.ndarray:
        """A matrix with a row for each text."""
        return np.stack(in_parallel(lambda text: self.encode(text, prefix).sentence, texts))

    def digest(self) -> str:
        parts = (self.tokenizer, self.pooling, self.runtime.digest())
        return hashlib.sha256(repr(parts).encode()).hexdigest()


def in_parallel(encode: Callable[[Given], np.ndarray], texts: Sequence[Given]) -> list[np.ndarray]:
    """Encode on every core, with a progress bar if it takes long."""
    with ThreadPoolExecutor(joblib.cpu_count()) as pool:
        return list(tqdm(pool.map(encode, texts), "Encoding", len(texts), unit="text", delay=2))


@dataclass
class CrossEncoder:
    tokenizer: Tokenizer
    runtime: OnnxGraph  # It gives each pair's score.
    config: str  # More tuning builds the network again from this.

    def score(self, message: str, answers: Sequence[str]) -> np.ndarray:
        pairs = (self.tokenizer.join(message, answer) for answer in answers)
        return np.array([self.runtime.run(pieces)[0] for pieces in pairs])
