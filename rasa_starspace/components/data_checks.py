"""Faults in the training data that do not stop training, but that its author should hear of."""

from collections import defaultdict
from collections.abc import Iterator

from rasa_starspace.errors import some
from rasa_starspace.features.passages import MAX_ANSWER_CHARACTERS
from rasa_starspace.features.text import MAX_CHARACTERS, canonical, fold
from rasa_starspace.model.labels import Label


def faults(labels: list[Label], *, use_ngrams: bool) -> Iterator[str]:
    labels_of: dict[str, dict[str, str]] = defaultdict(dict)
    featureless, long = [], []
    for label in labels:
        for example in label.examples:
            labels_of[canonical(example.text)][label.name] = example.text
            where = f"{example.text[:60]!r} ({label.name})"
            if not (example.origins or (use_ngrams and fold(example.text))):
                featureless.append(where)
            if len(example.text) > MAX_CHARACTERS:
                long.append(where)
    conflicts = [
        f"{texts[min(texts)][:60]!r} ({', '.join(sorted(texts))})"
        for texts in labels_of.values()
        if len(texts) > 1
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
    if cut := [
        label.name
        for label in labels
        if any(len(one.text) > MAX_ANSWER_CHARACTERS for one in label.descriptions)
    ]:
        yield (
            f"Only the first {MAX_ANSWER_CHARACTERS:,} characters of these answers are read; "
            f"split each into several: {some(cut)}"
        )
