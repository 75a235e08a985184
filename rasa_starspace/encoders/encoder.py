"""A transformer ready to serve: a saved graph, its weights and its tokenizer."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from rasa_starspace.encoders.graph import Graph
from rasa_starspace.encoders.tokenizer import Tokenizer
from rasa_starspace.storage import stored

TOKENS_A_BATCH = 1024


class Encoded(NamedTuple):
    sentence: np.ndarray  # (dimension,)
    pieces: np.ndarray  # (word pieces, dimension)
    offsets: np.ndarray  # (word pieces, 2) in the cleaned text


@stored
@dataclass
class Encoder:
    tokenizer: Tokenizer
    graph: Graph  # From token ids and their mask to the sentences' vectors and the word pieces'.
    # What it takes to build the model again for more tuning.
    config: str
    pooling: str
    normalized: bool

    def encode(self, texts: Sequence[str], prefix: str) -> Iterator[tuple[int, Encoded]]:
        """Each text's position and result, longest first so that batches hold little padding."""
        split = [self.tokenizer.split(text, prefix) for text in texts]
        waiting = sorted(range(len(texts)), key=lambda row: len(split[row]))
        while waiting:
            size = min(len(waiting), max(TOKENS_A_BATCH // len(split[waiting[-1]]), 1))
            rows = [waiting.pop() for _ in range(size)]
            ids, mask = self.tokenizer.pad([split[row].ids for row in rows])
            sentences, pieces = self.graph.run(ids, mask)
            for place, row in enumerate(rows):
                offsets = np.array(split[row].offsets) - len(prefix)
                yield row, Encoded(sentences[place], pieces[place, : len(offsets)], offsets)

    def encode_all(self, texts: Sequence[str], prefix: str) -> np.ndarray:
        """(texts, dimension)"""
        results = tqdm(self.encode(texts, prefix), "Encoding", len(texts), unit="text", delay=2)
        vectors = {row: encoded.sentence for row, encoded in results}
        return np.stack([vectors[row] for row in range(len(texts))])

    def digest(self) -> str:
        digest = hashlib.sha256(repr((self.tokenizer, self.pooling, self.normalized)).encode())
        for weight in self.graph.weights:
            digest.update(weight.tobytes())
        return digest.hexdigest()
