"""What a bot's retriever learns from."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.features.label_names import spell_out
from rasa_starspace.features.text import words

# Together, a label's descriptions count as no more examples than this.
DESCRIPTIONS_WEIGHT = 2


@dataclass(frozen=True)
class Label:
    """An intent, or a key such as `faq/hours`."""

    name: str
    examples: list[FeaturizedText]
    # Texts about the label: its answer's variations, their passages, and its name.
    descriptions: list[FeaturizedText]
    answer: str  # The one text that stands for the label in a transformer.

    @property
    def described_by_name(self) -> bool:
        return spell_out(self.name) in (one.text for one in self.descriptions)


class TrainingSet(NamedTuple):
    """Labels laid out in rows. A description serves as one more example."""

    labels: list[Label]
    texts: list[FeaturizedText]
    targets: np.ndarray  # Each text's position in `labels`.
    is_description: np.ndarray
    language: str

    @classmethod
    def of(cls, labels: list[Label], language: str = "en") -> "TrainingSet":
        labels = _without_contradictions(labels)
        groups = [group for label in labels for group in (label.examples, label.descriptions)]
        group_of = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
        texts = [text for group in groups for text in group]
        return cls(labels, texts, group_of // 2, group_of % 2 == 1, language)

    @property
    def strings(self) -> list[str]:
        return [one.text for one in self.texts]

    @property
    def weights(self) -> np.ndarray:
        """How much each text counts. A long answer's passages must not drown the examples."""
        counts = np.array([max(len(label.descriptions), 1) for label in self.labels])
        each = np.minimum(DESCRIPTIONS_WEIGHT / counts, 1)
        return np.where(self.is_description, each[self.targets], 1)


def _without_contradictions(labels: list[Label]) -> list[Label]:
    """A name or an answer that is another label's example describes that other label."""
    described = {words(one.text) for label in labels for one in label.descriptions}
    owners = defaultdict(set)
    for label in labels:
        for example in label.examples:
            if (key := words(example.text)) in described:
                owners[key].add(label.name)
    return [
        replace(
            label,
            descriptions=[d for d in label.descriptions if owners[words(d.text)] <= {label.name}],
        )
        for label in labels
    ]


def intent_of(label: str) -> str:
    return label.partition("/")[0]


def rank_in_label(labels: np.ndarray) -> np.ndarray:
    """For each entry, how many before it have the same label."""
    by_label = labels.argsort(kind="stable")
    grouped, ranks = labels[by_label], np.empty(len(labels), int)
    ranks[by_label] = np.arange(len(labels)) - grouped.searchsorted(grouped)
    return ranks
