"""A sentence encoder and a cross-encoder, ready to serve."""

import hashlib
import json
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from typing import NamedTuple, TypeVar

import joblib
import numpy as np
from tqdm import tqdm

from rasa_starspace.encoders.onnx_graph import OnnxGraph
from rasa_starspace.encoders.pooling import Pooling
from rasa_starspace.encoders.tokenizer import Tokenizer

Given = TypeVar("Given")
Found = TypeVar("Found")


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
    pieces: np.ndarray  # (word pieces, the transformer's width)
    offsets: np.ndarray  # Each word piece has its start and its end in the cleaned text.


@dataclass
class Encoder:
    tokenizer: Tokenizer
    runtime: OnnxGraph  # It gives the word pieces' vectors, and may give the sentence's first.
    prefixes: Prefixes
    config: str  # More tuning builds the network again from this.
    pooling: Pooling

    def encode(self, text: str, prefix: str) -> Encoded:
        pieces = self.tokenizer.split(text, prefix)
        outputs = self.runtime.run(pieces)
        vectors, graph_pools = outputs[-1], len(outputs) > 1
        sentence = outputs[0] if graph_pools else self.pooling(vectors, pieces.segments.index(1))
        return Encoded(sentence, vectors, pieces.offsets)

    def encode_all(self, texts: Sequence[str], prefix: str) -> np.ndarray:
        """A matrix with a row for each text."""
        return np.stack(in_parallel(lambda text: self.encode(text, prefix).sentence, texts))

    def digest(self) -> str:
        parts = [astuple(self.tokenizer), astuple(self.pooling), self.runtime.digest()]
        text = json.dumps(parts, default=lambda array: hashlib.sha256(array.tobytes()).hexdigest())
        return hashlib.sha256(text.encode()).hexdigest()


def in_parallel(encode: Callable[[Given], Found], texts: Sequence[Given]) -> list[Found]:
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
