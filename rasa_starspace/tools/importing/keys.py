"""Which earlier answer a row is, and so which key it has."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import count

from rapidfuzz import fuzz, process

from rasa_starspace.retrieval.labels import informative_names
from rasa_starspace.text.normalization import fold
from rasa_starspace.text.tokens import APOSTROPHE
from rasa_starspace.tools.importing.edits import Remembered
from rasa_starspace.tools.importing.entries import Entry, wording
from rasa_starspace.tools.importing.files import LABELLED_NAME, Imported
from rasa_starspace.tools.importing.folder import Folder
from rasa_starspace.tools.sheets.reading import WORD

KEY_CHARACTERS = 40
REWORDED = 80  # The answers are this alike, out of 100.
MAX_COMPARISONS = 1_000_000


def _first_question(entry: Entry) -> Iterable[Hashable]:
    """A logged message that gets another answer must not take the other messages along."""
    if entry.is_logged:
        return [frozenset(map(wording, entry.questions))]
    return map(wording, entry.questions[:1])


# Two entries that have one of these in common are the same one. The surest comes first.
IDENTITIES: list[Callable[[Entry], Iterable[Hashable]]] = [
    lambda entry: [(question, entry.answer) for question in entry.questions[:1]],
    _first_question,
    lambda entry: [(question, entry.answer) for question in entry.questions],
    lambda entry: [entry.answer] if entry.is_distinctive else [],
    lambda entry: [] if entry.is_logged else map(wording, entry.questions),
]


def assign_labels(entries: list[Entry], old: Imported, folder: Folder, intent: str) -> None:
    """Give each unnamed entry the label that it had before, or a new one."""
    named = {entry.label for entry in entries}
    unnamed = [entry for entry in entries if not entry.label]
    free = [entry for entry in old.entries if entry.answer and entry.label not in named]
    for entry, before in _pairs(unnamed, free):
        entry.label, entry.is_named = before.label, before.is_named

    used = {*folder.answers, *(entry.label for entry in (*old.entries, *entries))}
    deleted = {Remembered.under(x, old).question: x for x in folder.labels if x not in used}
    # If only the FAQ's file was deleted, the labelled messages belong to these very rows.
    used |= {x for x, path in folder.labels.items() if old.entries or path.name != LABELLED_NAME}
    numbers: dict[str, count] = {}
    for entry in (entry for entry in unnamed if not entry.label):
        if label := deleted and deleted.pop(Remembered.of(entry).question, ""):
            entry.label = label
            continue
        # A key can reach other customers, so it is never made from what one of them wrote.
        key = _key(entry.answer if entry.is_logged else entry.questions[0])
        entry.label = stem = f"{intent}/{key}"
        while entry.label in used:
            entry.label = f"{stem}_{next(numbers.setdefault(stem, count(2)))}"
        used.add(entry.label)


def misplaced_examples(entries: list[Entry], old: Imported, folder: Folder) -> Iterator[str]:
    """Each doubt that the examples in other files will still get their row's answer."""
    used = [entry for entry in old.entries if entry.label in folder.labels]
    if not any(Remembered.under(x, old).question for x in folder.labels) and not used:
        return
    was = {new.label: before for new, before in _pairs(entries, old.entries)}
    names = informative_names({*was, *folder.labels, *(entry.label for entry in entries)})
    owners = {wording(text): entry.label for entry in used for text in entry.questions}
    for entry in entries:
        label, before = entry.label, was.get(entry.label)
        part_of = owners.get(wording(entry.questions[0]), label)
        if before and before.label != label and before.label in folder.labels:
            key, doubt = before.label, "its key was {}"
            mend = "Give it that key again, or change the key in that file too"
        elif not before and part_of != label:
            key, doubt = part_of, "its question was a part of {}"
            mend = "Label those again that are about this row"
        elif label not in folder.labels:
            continue
        elif before and before.label == label and not (entry.is_named or _is_alike(before, entry)):
            key, doubt = label, "it has only one wording in common with {}"
            mend = "If it is another question, delete that wording"
        elif label not in names and entry.is_named and _is_another(entry, before, old):
            # A name says what its row is about, but a number is soon given to another.
            key, doubt, mend = label, "{} was the key of another question", "Give it a new key"
        else:
            continue
        yield (
            f"{entry.place}: {doubt.format(key)}, which has examples in {folder.labels[key]}. "
            f"{mend}. If the examples are where they belong, add --force."
        )


def _is_alike(old: Entry, new: Entry) -> bool:
    one, other = ([*map(wording, entry.questions)] for entry in (old, new))
    is_asked = not {*one[:1]}.isdisjoint(other) or other[0] in one
    return is_asked or fuzz.ratio(old.answer, new.answer) >= REWORDED


def _is_another(entry: Entry, before: Entry | None, old: Imported) -> bool:
    if before:
        return before.label != entry.label and bool(Remembered.under(entry.label, old).question)
    return Remembered.under(entry.label, old).question not in ("", Remembered.of(entry).question)


def _pairs(entries: list[Entry], old: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Each entry that can be recognised, with what it was before."""
    left, free = dict(enumerate(entries)), {entry.label: entry for entry in old}
    for identities in IDENTITIES:
        owners: dict[Hashable, list[str]] = {}
        for label, earlier in free.items() if left else ():
            for identity in identities(earlier):
                owners.setdefault(identity, []).append(label)
        for n, entry in list(left.items()) if free else ():
            if found := [x for one in identities(entry) for x in owners.get(one, []) if x in free]:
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
