"""What a model learns from."""

from dataclasses import dataclass

import numpy as np

from rasa_starspace.space.reader import Entry


@dataclass(frozen=True)
class Label:
    name: str
    examples: list[Entry]
    # Texts about the label: its answer's variations first, if it has any, and its name last.
    descriptions: list[Entry]


def all_entries(labels: list[Label]) -> tuple[list[Entry], np.ndarray]:
    """Each entry and its label's number. A description serves as one more example."""
    groups = [label.examples + label.descriptions for label in labels]
    numbers = np.repeat(np.arange(len(labels)), [len(group) for group in groups])
    return [entry for group in groups for entry in group], numbers
