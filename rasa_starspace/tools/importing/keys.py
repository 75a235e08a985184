"""Labels for the answers that a sheet does not name: those they had before, or new ones."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable
from itertools import count

from rapidfuzz import fuzz, process

from rasa_starspace.text.normalization import fold
from rasa_starspace.text.tokens import APOSTROPHE, canonical
from rasa_starspace.tools.importing.entries import Entry

KEY_CHARACTERS = 40
REWORDED = 80  # The first question and the answer together are this alike, out of 100.
MAX_COMPARISONS = 1_000_000

# These signs show that two entries are the same one. The surest comes first.
SIGNS: list[Callable[[Entry], Iterable[Hashable]]] = [
    lambda entry: [(question, entry.answer) for question in entry.questions],
    lambda entry: [canonical(question) for question in entry.questions[:1]],
    lambda entry: [canonical(question) for question in entry.questions],
    lambda entry: [entry.answer],
]


def assign_labels(
    entries: list[Entry], old: list[Entry], taken: Collection[str], intent: str
) -> None:
    """`taken` are the labels of `old` and of other files, which no new answer gets."""
    named = {entry.label for entry in entries}
    free = {entry.label: entry for entry in old if entry.answer and entry.label not in named}

    def unlabelled() -> list[Entry]:
        return [entry for entry in entries if not entry.label]

    def inherit(entry: Entry, label: str) -> None:
        entry.label, entry.is_named = label, free.pop(label).is_named

    for signs in SIGNS:
        owners = {sign: label for label in reversed(free) for sign in signs(free[label])}
        for entry in unlabelled():
            if label := next((x for x in map(owners.get, signs(entry)) if x in free), None):
                inherit(entry, label)
    wordings = {label: _wording(entry) for label, entry in free.items()}
    for entry in unlabelled() if len(unlabelled()) * len(free) <= MAX_COMPARISONS else []:
        best = process.extractOne(
            _wording(entry), wordings, scorer=fuzz.ratio, score_cutoff=REWORDED
        )
        if best:
            inherit(entry, best[2])
            del wordings[best[2]]

    used = {*taken, *(entry.label for entry in entries)}
    numbers: dict[str, count] = {}
    for entry in unlabelled():
        entry.label = stem = f"{intent}/{_key(entry.questions[0])}"
        while entry.label in used:
            entry.label = f"{stem}_{next(numbers.setdefault(stem, count(2)))}"
        used.add(entry.label)


def _wording(entry: Entry) -> str:
    """The answer counts no more than the question."""
    question = "".join(entry.questions[:1])
    return fold(f"{question} {entry.answer[: max(len(question), KEY_CHARACTERS)]}")


def _key(question: str) -> str:
    key = "_".join(re.findall(r"[^\W_]+", APOSTROPHE.sub("", fold(question)))) or "answer"
    if len(key) <= KEY_CHARACTERS:
        return key
    return key[: KEY_CHARACTERS + 1].rpartition("_")[0] or key[:KEY_CHARACTERS]
