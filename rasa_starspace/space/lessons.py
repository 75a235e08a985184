"""What a model learns from."""

import logging
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rasa_starspace.space.reader import Entry, Reader

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Label:
    name: str
    examples: list[Entry]
    # Texts about the label: its answer's variations first, if it has any, and its name last.
    descriptions: list[Entry]

    @property
    def answer(self) -> str:
        return self.descriptions[0].text


class Lessons(NamedTuple):
    """Labels laid out in rows. A description serves as one more example."""

    names: list[str]
    entries: list[Entry]
    labels: np.ndarray  # Each entry's position in `names`.
    described: np.ndarray  # Whether it is a description.

    @classmethod
    def of(cls, labels: list[Label]) -> "Lessons":
        groups = [group for label in labels for group in (label.examples, label.descriptions)]
        group_of = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
        entries = [entry for group in groups for entry in group]
        return cls([label.name for label in labels], entries, group_of // 2, group_of % 2 == 1)

    @property
    def texts(self) -> list[str]:
        return [entry.text for entry in self.entries]

    def fit_reader(self, reads_text: bool) -> Reader:
        unread = self._telltales() if reads_text else []
        if unread:
            logger.info(
                "Some answers have no examples, so the text is read in place of these features: %s",
                ", ".join(unread),
            )
        return Reader.fit(self.entries, reads_text, unread)

    def _telltales(self) -> list[str]:
        """Sparse featurizers that would pull every message away from the labels without examples.

        Rasa featurizes no description, so features that most examples have come to mean
        "one of the labels with examples".
        """
        taught = self.labels[~self.described]
        if len(np.unique(taught)) == len(self.names):
            return []
        marked = Counter(
            origin
            for entry in self.entries
            for origin, found in entry.sparse.items()
            if found.counts.any()
        )
        return [origin for origin, count in marked.items() if count > len(taught) / 2]
