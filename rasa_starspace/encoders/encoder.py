"""A transformer ready to serve: a saved graph, its weights and its tokenizer."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf

from rasa_starspace.encoders.extra import require_transformers
from rasa_starspace.space.text import clean
from rasa_starspace.storage import stored

TOKENS_A_BATCH = 1024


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
        require_transformers()
        import tokenizers

        tokenizer = tokenizers.Tokenizer.from_str(self.definition)
        tokenizer.no_padding()
        tokenizer.enable_truncation(self.max_length)
        return tokenizer

    def split(self, text: str, prefix: str) -> Any:
        """A `tokenizers.Encoding`, with offsets into the prefix plus the cleaned text."""
        whole = prefix + clean(text)
        return self._tokenizer.encode(whole.lower() if self.lowercase else whole)

    def pad(self, ids: Sequence[Sequence[int]]) -> tuple[np.ndarray, np.ndarray]:
        """Token ids and the attention mask, both (texts, longest)."""
        lengths = np.array([len(row) for row in ids])
        mask = np.arange(lengths.max()) < lengths[:, None]
        padded = np.full(mask.shape, self.pad_id, np.int32)
        padded[mask] = np.concatenate(ids)
        return padded, mask.astype(np.int32)


class Encoded(NamedTuple):
    sentence: np.ndarray  # (dimension,)
    pieces: np.ndarray  # (word pieces, dimension)
    offsets: np.ndarray  # (word pieces, 2) in the cleaned text


@stored
@dataclass
class Encoder:
    tokenizer: Tokenizer
    graph: np.ndarray  # A serialized GraphDef.
    inputs: list[str]  # Token ids, the attention mask, then one for each weight.
    outputs: list[str]  # The sentences' vectors and the word pieces'.
    weights: list[np.ndarray]  # In half precision, which halves the archive.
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
            sentences, pieces = (out.numpy() for out in self._run(*map(tf.constant, (ids, mask))))
            for place, row in enumerate(rows):
                offsets = np.array(split[row].offsets) - len(prefix)
                yield row, Encoded(sentences[place], pieces[place, : len(offsets)], offsets)

    def digest(self) -> str:
        digest = hashlib.sha256(repr((self.tokenizer, self.pooling, self.normalized)).encode())
        for weight in self.weights:
            digest.update(weight.tobytes())
        return digest.hexdigest()

    @cached_property
    def _run(self) -> Any:
        variables = [tf.Variable(weight.astype(np.float32)) for weight in self.weights]
        graph = tf.compat.v1.GraphDef.FromString(self.graph.tobytes())

        def connect(ids: tf.Tensor, mask: tf.Tensor) -> list[tf.Tensor]:
            tensors = [ids, mask, *(tf.identity(variable.handle) for variable in variables)]
            inputs = dict(zip(self.inputs, tensors, strict=True))
            return tf.graph_util.import_graph_def(graph, inputs, self.outputs)

        function = tf.compat.v1.wrap_function(connect, [tf.TensorSpec([None, None], tf.int32)] * 2)
        self._variables = variables  # The function holds only their handles.
        return function
