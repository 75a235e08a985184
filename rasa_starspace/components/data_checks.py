"""Faults in the training data that do not stop training, but that its author should hear of."""

from collections import defaultdict
from collections.abc import Iterator

from rasa_starspace.space.lessons import Label
from rasa_starspace.space.text import MAX_CHARACTERS, fold

SHOWN = 10


def faults(labels: list[Label], *, reads_text: bool) -> Iterator[str]:
    labels_of = defaultdict(list)
    featureless, long = [], []
    for label in labels:
        for entry in label.examples:
            labels_of[fold(entry.text)].append(label.name)
            where = f"{entry.text[:60]!r} ({label.name})"
            counted = any(counts.counts.any() for counts in entry.sparse.values())
            if not (counted or entry.dense or (reads_text and fold(entry.text))):
                featureless.append(where)
            if len(entry.text) > MAX_CHARACTERS:
                long.append(where)
    conflicts = [
        f"{text[:60]!r} ({', '.join(sorted(set(names)))})"
        for text, names in labels_of.items()
        if len(set(names)) > 1
    ]
    if conflicts:
        yield f"These examples stand under several labels; keep each under one: {some(conflicts)}"
    if featureless:
        yield (
            "The featurizers found nothing in these examples; reword them, or check the "
            f"tokenizer and featurizers for this language: {some(featureless)}"
        )
    if long:
        yield f"Only the first {MAX_CHARACTERS:,} characters of these are read: {some(long)}"


def some(items: list[str]) -> str:
    more = f", and {len(items) - SHOWN:,} more" if len(items) > SHOWN else ""
    return f"{', '.join(items[:SHOWN])}{more}."
