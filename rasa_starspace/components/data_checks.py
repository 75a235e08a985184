"""Faults in the training data that do not stop training, but that its author should hear of."""

from collections import defaultdict
from collections.abc import Iterator

from rasa_starspace.errors import some
from rasa_starspace.features.text import MAX_CHARACTERS, fold
from rasa_starspace.model.labels import Label


def faults(labels: list[Label], *, use_ngrams: bool) -> Iterator[str]:
    labels_of = defaultdict(list)
    featureless, long = [], []
    for label in labels:
        for example in label.examples:
            labels_of[fold(example.text)].append(label.name)
            where = f"{example.text[:60]!r} ({label.name})"
            if not (example.origins or (use_ngrams and fold(example.text))):
                featureless.append(where)
            if len(example.text) > MAX_CHARACTERS:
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
