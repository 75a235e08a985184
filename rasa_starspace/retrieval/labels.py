"""What a retriever learns from: labels with their examples, their answers and their names."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from rasa_starspace.retrieval.featurized import FeaturizedText

# Together, a label's descriptions count as no more examples than this.
DESCRIPTIONS_WEIGHT = 2

OUT_OF_SCOPE = "out_of_scope"  # Rasa gives every bot this intent.
# In its `metadata`, `import` marks what comes from a log, and what no person has labelled.
LOGGED, MODEL_LABELLED = {"source": "log"}, {"labelled_by": "model"}
NUMBERING = re.compile(r"\s*\d+\s*")


@dataclass(frozen=True)
class Label:
    """An intent, or a key such as `faq/hours`."""

    name: str
    examples: list[FeaturizedText]
    # Descriptions are the variations of the label's answer, their passages, and its name.
    descriptions: list[FeaturizedText]
    answer: str  # This one text stands for the label in a transformer.

    @property
    def described_by_name(self) -> bool:
        return spell_out(self.name) in (one.text for one in self.descriptions)


class TrainingSet(NamedTuple):
    """Labels laid out in rows. A description serves as one more example."""

    labels: list[Label]
    texts: list[FeaturizedText]
    targets: np.ndarray  # Each is the position of a text's label.
    is_description: np.ndarray

    @classmethod
    def of(cls, labels: list[Label]) -> "TrainingSet":
        labels = _without_contradictions(labels)
        groups = [group for label in labels for group in (label.examples, label.descriptions)]
        group_of = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
        texts = [text for group in groups for text in group]
        return cls(labels, texts, group_of // 2, group_of % 2 == 1)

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
    described = {one.words for label in labels for one in label.descriptions}
    owners = defaultdict(set)
    for label in labels:
        for example in label.examples:
            if (key := example.words) in described:
                owners[key].add(label.name)
    return [
        replace(
            label,
            descriptions=[d for d in label.descriptions if owners[d.words] <= {label.name}],
        )
        for label in labels
    ]


def intent_of(label: str) -> str:
    return label.partition("/")[0]


def is_out_of_scope(label: str) -> bool:
    return intent_of(label) == OUT_OF_SCOPE


def rank_in_label(labels: np.ndarray) -> np.ndarray:
    """For each entry, how many before it have the same label."""
    by_label = labels.argsort(kind="stable")
    grouped, ranks = labels[by_label], np.empty(len(labels), int)
    ranks[by_label] = np.arange(len(labels)) - grouped.searchsorted(grouped)
    return ranks


def spell_out(label: str) -> str:
    """`faq/openingHours` and `faq/opening_hours` are both "opening hours"."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label.rpartition("/")[2])
    return " ".join(re.split(r"[\s_+.-]+", name)).strip().lower()


def informative_names(labels: Iterable[str]) -> dict[str, str]:
    """The names, spelled out, that are neither codes nor a series such as `item_1`, `item_2`."""
    names = {label: spell_out(label) for label in labels}
    series = defaultdict(set)
    for name in names.values():
        series[NUMBERING.sub("0", name)].add(name)
    return {
        label: name
        for label, name in names.items()
        if not _is_code(name) and len(series[NUMBERING.sub("0", name)]) == 1
    }


def _is_code(name: str) -> bool:
    """`42`, `kb10234`, `b` and a UUID are codes. Outside ASCII, one character can be a word."""
    letters, digits = sum(map(str.isalpha, name)), sum(map(str.isdigit, name))
    return letters < digits or (len(name) < 2 and name.isascii())
