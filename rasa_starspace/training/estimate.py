"""One estimate for a bot, from how the same left-out examples fared in each of its components."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rasa_starspace.retrieval.confidence import THRESHOLD, CalibratedConfidence
from rasa_starspace.retrieval.labels import intent_of, is_out_of_scope
from rasa_starspace.retrieval.retriever import Retriever

Example = tuple[str, int]  # These are its label and its digest.


class Record(NamedTuple):
    """What the estimate needs of one retriever."""

    example_counts: dict[str, int]  # Each label in scope has one.
    outcomes: dict[Example, tuple[bool, bool]]  # It says whether each was right, and accepted.

    @classmethod
    def of(cls, retriever: Retriever) -> "Record":
        examples, names, confidence = retriever.examples, retriever.labels, retriever.confidence
        assert examples and isinstance(confidence, CalibratedConfidence)
        counts = np.bincount(examples.labels[~examples.is_description], minlength=len(names))
        in_scope = {x: int(n) for x, n in zip(names, counts, strict=True) if not is_out_of_scope(x)}
        if not (tried := confidence.outcomes):
            return cls(in_scope, {})
        keys = ((names[examples.labels[row]], int(examples.digests[row])) for row in tried.rows)
        results = zip(tried.is_right.tolist(), tried.is_accepted.tolist(), strict=True)
        return cls(in_scope, dict(zip(keys, results, strict=True)))


class Estimate(NamedTuple):
    examples: int
    accuracy: float
    accepted: float

    def __str__(self) -> str:
        return (
            f"Estimated accuracy {self.accuracy:.0%}, from {self.examples} examples. "
            f"A threshold of {THRESHOLD} accepts {self.accepted:.0%} of in-scope messages rightly."
        )


def estimate(records: Sequence[Record]) -> Estimate | None:
    """An example is right if every component that knows its label has it right.

    There is no estimate if most labels have no example to spare, or there is only one.
    """
    counts: dict[str, int] = {}
    knowing: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        counts |= record.example_counts
        for label in record.example_counts:
            knowing[label].append(record)
    results = {
        key: np.all([one.outcomes[key] for one in knowing[key[0]]], axis=0)
        for record in records
        for key in record.outcomes
        if all(key in one.outcomes for one in knowing[key[0]])
    }
    if not results or len(counts) < 2 or np.mean([n > 1 for n in counts.values()]) < 0.5:
        return None
    weights = _weights([label for label, _ in results], counts)
    return Estimate(len(results), *np.average([*results.values()], axis=0, weights=weights))


def _weights(tried: list[str], counts: dict[str, int]) -> list[float]:
    """Each intent weighs as much as its examples, and so does each label within its intent."""
    trials, of_intent, of_tried = Counter(tried), Counter[str](), Counter[str]()
    for label, count in counts.items():
        of_intent[intent_of(label)] += count
        of_tried[intent_of(label)] += count * (label in trials)
    return [
        counts[label] / trials[label] * of_intent[intent_of(label)] / of_tried[intent_of(label)]
        for label in tried
    ]
