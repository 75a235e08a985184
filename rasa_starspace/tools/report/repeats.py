"""Groups of texts that are the same but for case, punctuation, digits or a few letters."""

from collections import defaultdict
from functools import partial

import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer

from rasa_starspace.arrays import unit
from rasa_starspace.retrieval.ngrams import letter_runs

MIN_SIMILARITY = 0.92
SKETCH = 256
CHUNK = 500


def repeats(texts: list[str]) -> list[list[int]]:
    """Each text joins the group of the earlier one most like it, if they are alike enough."""
    letters = HashingVectorizer(
        analyzer=partial(letter_runs, longest=5),
        n_features=2**16,
        alternate_sign=False,
        binary=True,
    )
    bags = letters.transform(texts).astype(np.float32)
    # Comparing all pairs of bags is slow, so a random projection proposes and the bags decide.
    projection = np.random.default_rng(0).standard_normal((bags.shape[1], SKETCH), np.float32)
    sketches = unit(bags @ projection)
    group_of = np.arange(len(texts))
    for start in range(1, len(texts), CHUNK):
        rows = np.arange(start, min(start + CHUNK, len(texts)))
        nearest = np.tril(sketches[rows] @ sketches[: rows[-1]].T, start - 1).argmax(axis=1)
        alike = bags[rows].multiply(bags[nearest]).sum(axis=1).A1 >= MIN_SIMILARITY
        for row, other in zip(rows[alike], nearest[alike], strict=True):
            group_of[row] = group_of[other]
    groups = defaultdict(list)
    for number, group in enumerate(group_of):
        groups[group].append(number)
    return [rows for rows in groups.values() if len(rows) > 1]
