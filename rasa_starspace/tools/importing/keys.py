"""Which earlier answer a row is, and so which key it has."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import count

import regex
from rapidfuzz import fuzz, process

from rasa_starspace.text.normalization import fold
from rasa_starspace.text.tokens import APOSTROPHE
from rasa_starspace.tools.importing.entries import Entry, wording
from rasa_starspace.tools.importing.files import LABELLED_NAME
from rasa_starspace.tools.importing.folder import Folder

KEY_CHARACTERS = 40
REWORDED = 80  # The answers are this alike, out of 100.
MAX_COMPARISONS = 1_000_000
WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*")


def _same_questions(entry: Entry) -> Iterable[Hashable]:
    """A logged message that gets another answer must not take the other messages along."""
    questions = [*map(wording, entry.questions)]
    return [frozenset(questions)] if entry.is_logged else questions


# These signs show that two entries are the same one. The surest comes first.
SIGNS: list[Callable[[Entry], Iterable[Hashable]]] = [
    lambda entry: [(question, entry.answer) for question in entry.questions],
    lambda entry: [] if entry.is_logged else [*map(wording, entry.questions[:1])],
    _same_questions,
    lambda entry: [entry.answer] if entry.is_distinctive else [],
]


def assign_labels(entries: list[Entry], old: list[Entry], folder: Folder, intent: str) -> None:
    """Give each unnamed entry the label that it had before, or a new one."""
    named = {entry.label for entry in entries}
    unnamed = [entry for entry in entries if not entry.label]
    for entry, before in _pairs(unnamed, [x for x in old if x.answer and x.label not in named]):
        entry.label, entry.is_named = before.label, before.is_named

    used = {*folder.answers, *(entry.label for entry in (*old, *entries))}
    numbers: dict[str, count] = {}
    for entry in (entry for entry in unnamed if not entry.label):
        # A key can reach other customers, so it is never made from what one of them wrote.
        key = _key(text := entry.answer if entry.is_logged else entry.questions[0])
        entry.label = stem = f"{intent}/{key}"
        # A question that was deleted, and is back, finds its examples again.
        is_back = key.replace("_", " ") == wording(APOSTROPHE.sub("", text))
        while entry.label in used or (
            entry.label in folder.labels and not (is_back and entry.label == stem)
        ):
            entry.label = f"{stem}_{next(numbers.setdefault(stem, count(2)))}"
        used.add(entry.label)


def moved_keys(entries: list[Entry], old: list[Entry], folder: Folder) -> Iterator[str]:
    """The rows that would leave their examples in other files behind, or get another row's."""
    before = {id(entry): earlier.label for entry, earlier in _pairs(entries, old)}
    labels = {entry.label for entry in old}
    for entry in entries:
        was, path = before.get(id(entry)), folder.labels.get(entry.label)
        if was and was != entry.label and was in folder.labels:
            yield (
                f"{entry.place}: its key was {was}, which has examples in {folder.labels[was]}. "
                "Give it that key again, or change the key in that file too and add --force."
            )
        elif not (old and path) or was == entry.label:
            continue
        # A name says what its row is about, but a number is soon given to another.
        elif (was or (entry.is_named and entry.label[-1].isdigit())) and (
            entry.label in labels or path.name == LABELLED_NAME
        ):
            yield (
                f"{entry.place}: {entry.label} was the key of another question, and has examples "
                f"in {path}. Give the row a new key, or add --force if the examples fit it."
            )


def _pairs(entries: list[Entry], old: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Each entry that can be recognised, with what it was before."""
    left, free = dict(enumerate(entries)), {entry.label: entry for entry in old}
    for signs in SIGNS:
        owners: dict[Hashable, list[str]] = {}
        for label, earlier in free.items() if left else ():
            for sign in signs(earlier):
                owners.setdefault(sign, []).append(label)
        for n, entry in list(left.items()) if free else ():
            found = [x for sign in signs(entry) for x in owners.get(sign, []) if x in free]
            if found:
                yield left.pop(n), free.pop(entry.label if entry.label in found else found[0])
    answers = {label: x.answer for label, x in free.items() if x.is_distinctive and not x.is_logged}
    for entry in left.values() if len(left) * len(answers) <= MAX_COMPARISONS else ():
        alike = process.extract(entry.answer, answers, scorer=fuzz.ratio, score_cutoff=REWORDED)
        if label := next((x for _, _, x in alike if _is_reworded(free[x], entry)), ""):
            del answers[label]
            yield entry, free[label]


def _is_reworded(old: Entry, new: Entry) -> bool:
    """A word in place of another is a new subject, and so is one that the answer takes up too."""
    one, other = (set(WORD.findall(fold("".join(x.questions[:1])))) for x in (old, new))
    in_answers = WORD.findall(f"{fold(old.answer)} {fold(new.answer)}")
    return (
        bool(one & other) and (one < other or other < one) and (one ^ other).isdisjoint(in_answers)
    )


def _key(text: str) -> str:
    key = "_".join(WORD.findall(APOSTROPHE.sub("", fold(text)))) or "answer"
    if len(key) <= KEY_CHARACTERS:
        return key
    return key[: KEY_CHARACTERS + 1].rpartition("_")[0] or key[:KEY_CHARACTERS]
