"""Under `--finetune`, keep what was learned about each feature and label that is still there."""

import logging
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.retrieval.bags import Tower
from rasa_starspace.retrieval.labels import TrainingSet
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.retrieval.towers import BagEncoder
from rasa_starspace.retrieval.vectorizer import NgramBlock, SparseBlock, Vectorizer
from rasa_starspace.text.normalization import MAX_CHARACTERS

logger = logging.getLogger(__name__)


@dataclass
class WarmStart:
    earlier: BagEncoder
    rows: np.ndarray  # Each row of the new tables had this row in the earlier ones, or -1.

    @classmethod
    def match(
        cls,
        earlier: Retriever[BagEncoder],
        data: TrainingSet,
        vectorizer: Vectorizer,
        label_ids: list[str],
        text_bags: csr_matrix,
    ) -> "WarmStart":
        assert earlier.examples
        encoder, examples = earlier.encoder, earlier.examples
        old = _example_rows(examples.texts, examples.is_description)
        new = _example_rows(data.strings, data.is_description)
        shared = [text for text in new if text in old]
        has_sparse = any(isinstance(block, SparseBlock) for block in vectorizer.blocks)
        if has_sparse and len(shared) < len(old) / 2:
            logger.warning(
                "Only %d of the earlier model's %d examples are in the data, so much of what it "
                "learned from Rasa's sparse featurizers is lost. Fine-tune on all your data.",
                len(shared),
                len(old),
            )
        before = _column_keys(encoder.vectorizer, examples.bags[[old[text] for text in shared]])
        after = _column_keys(vectorizer, text_bags[[new[text] for text in shared]])
        was = {key: row for row, key in enumerate([*before, *encoder.label_ids]) if key}
        return cls(encoder, np.array([was.get(key, -1) for key in [*after, *label_ids]]))

    def __call__(self, messages: Tower, labels: Tower) -> None:
        kept, first = self.rows >= 0, self.earlier.message_tower
        for new, old in ((messages, first), (labels, self.earlier.label_tower or first)):
            new.table[kept] = old.table[self.rows[kept]]
            new.kernels, new.biases = old.kernels, old.biases


def _example_rows(texts: list[str], is_description: np.ndarray) -> dict[str, int]:
    """A text that a model has cut may differ past the cut, where Rasa's featurizers still read."""
    rows = np.flatnonzero(~is_description)
    return {texts[row]: row for row in rows if len(texts[row]) < MAX_CHARACTERS}


def _column_keys(vectorizer: Vectorizer, shared_bags: csr_matrix) -> Iterator[Hashable]:
    """What each column stands for, comparable between two trainings; None if that is unknown.

    Rasa's sparse featurizers name no column, and some renumber them when new values come. So
    such a column is known by the examples of both trainings that have it. Columns that the same
    examples have are told apart by their order, which renumbering keeps.
    """
    by_column = shared_bags.tocsc()
    by_column.sort_indices()
    having = np.split(by_column.indices.astype(np.int64), by_column.indptr[1:-1])
    for block, start in zip(vectorizer.blocks, vectorizer.starts, strict=False):
        if isinstance(block, SparseBlock):
            seen: Counter[bytes] = Counter()
            for rows in map(np.ndarray.tobytes, having[start : start + block.width]):
                seen[rows] += 1
                yield (block.kind, block.origin, rows, seen[rows]) if rows else None
        else:
            names = block.vocabulary if isinstance(block, NgramBlock) else range(block.width)
            yield from ((block.kind, block.origin, name) for name in names)
