"""Telling the builder's edits to a file from changes to its sheet, so that neither is lost."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import blake2s
from pathlib import Path
from typing import NamedTuple

from rasa_starspace.tools.importing.entries import Entry, wording
from rasa_starspace.tools.importing.files import Checksums, Imported


class Remembered(NamedTuple):
    """The checksums of an FAQ's key. One that was deleted has a question and no content."""

    content: str = ""
    question: str = ""

    @classmethod
    def of(cls, entry: Entry) -> "Remembered":
        content = checksum(entry.answer, *entry.questions, str(entry.is_named))
        return cls(content, checksum(*map(wording, entry.questions[:1])))

    @classmethod
    def under(cls, label: str, old: Imported) -> "Remembered":
        return cls(*old.checksums.get(checksum(label), [])[:2])


def faq_checksums(entries: list[Entry], old: Imported, used: Iterable[str]) -> Checksums:
    """A deleted key is remembered for as long as other files have examples of it."""
    deleted = {checksum(x): ["", was] for x in used if (was := Remembered.under(x, old).question)}
    return deleted | {checksum(entry.label): [*Remembered.of(entry)] for entry in entries}


def undone_edits(entries: list[Entry], old: Imported, path: Path) -> Iterator[str]:
    """The edits to an FAQ's file that the sheet lacks."""
    if not old.checksums:  # The files of version 0.2 have none.
        return
    mend = "Make the same edit in the sheet, or add --force to drop it."
    in_sheet, in_file = (
        {x.label: Remembered.of(x).content for x in one} for one in (entries, old.entries)
    )
    for label, content in in_file.items():
        if content not in (Remembered.under(label, old).content, in_sheet.get(label)):
            yield f"{label} has been edited in {path}. {mend}"
    kept = set(map(checksum, in_file))
    deleted = {x for key, values in old.checksums.items() if key not in kept for x in values[:1]}
    deleted -= set(in_file.values())
    for entry in (entry for entry in entries if in_sheet[entry.label] in deleted):
        yield f"{entry.place}: its answer has been deleted from {path}. {mend}"


class RowChecksums(NamedTuple):
    """What a sheet of gaps last said of one message."""

    label: str = ""
    answer: str = ""
    neighbours: str = ""
    earlier_labels: str = ""  # An old sheet that is imported again must not bring these back.

    @classmethod
    def of(cls, entry: Entry, text: str) -> "RowChecksums":
        label = entry.label if entry.is_named else entry.answer
        near = entry.neighbours.get(text, [])
        return cls(checksum(label), checksum(entry.answer), checksum(label, *near))


class Additions:
    """Each week's sheet adds to those before it. What a row has said once is not said again."""

    def __init__(self, old: Imported, path: Path, *, force: bool) -> None:
        self._entries = {entry.label: replace(entry) for entry in old.entries}
        self._written = {wording(x): x for entry in old.entries for x in entry.questions}
        self._old, self._path, self._force = old, path, force
        self._moved: dict[str, str] = {}
        self._checksums = dict(old.checksums)
        self.neighbours: dict[str, list[str]] = {}  # These rows have new ones.
        self.faults: list[str] = []
        self.passed_over: list[str] = []  # These messages have since been deleted or moved.

    def add(self, entry: Entry) -> None:
        before = self._entries.get(entry.label) or replace(entry, questions=[], answer="")
        fresh, answers, present = [], set(), set(map(wording, before.questions))
        for text in entry.questions:
            key, row = checksum(wording(text)), RowChecksums.of(entry, text)
            earlier = RowChecksums(*([] if self._force else self._old.checksums.get(key, [])[:4]))
            answers.add(earlier.answer)
            if row.label in (before_that := earlier.earlier_labels.split(",")):
                self.passed_over.append(text)
                answers.add(row.answer)
                continue
            labels = sorted({*before_that, earlier.label} - {row.label, ""})
            self._checksums[key] = [*row._replace(earlier_labels=",".join(labels))]
            if row.neighbours != earlier.neighbours:
                self.neighbours[text] = entry.neighbours.get(text, [])
            if row.label != earlier.label:
                self._moved[wording(text)] = entry.label
                fresh.append(self._written.get(wording(text), text))
            elif wording(text) not in present:
                self.passed_over.append(text)
        is_new = checksum(entry.answer) not in answers or (fresh and not before.answer)
        answer = entry.answer if entry.answer and is_new else before.answer
        # A sheet may change the answer that it gave itself, and no other.
        is_own = self._force or checksum(before.answer) in answers
        if before.answer not in ("", answer) and not is_own:
            self.faults.append(
                f"{entry.place}: {entry.label} has another answer in {self._path}. "
                "Choose a new label, delete this answer, or add --force to replace that one."
            )
        questions = list(dict.fromkeys([*before.questions, *fresh]))
        self._entries[entry.label] = replace(
            entry, questions=questions, answer=answer, is_named=before.is_named, title=before.title
        )

    def result(self) -> Imported:
        """A message that is labelled again moves. An answer that it leaves alone stays."""
        entries = [replace(x, questions=self._staying(x)) for x in self._entries.values()]
        asked = {entry.answer for entry in entries if entry.questions}
        kept = [x for x in entries if x.questions or (x.answer and x.answer not in asked)]
        return Imported(kept, self._checksums, self._old.comments)

    def _staying(self, entry: Entry) -> list[str]:
        return [x for x in entry.questions if self._moved.get(wording(x)) in (None, entry.label)]


def checksum(*texts: str) -> str:
    return blake2s("\0".join(texts).encode(errors="replace"), digest_size=5).hexdigest()
