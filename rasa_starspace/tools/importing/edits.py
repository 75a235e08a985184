"""Telling the builder's edits to a file from changes to its sheet, so that neither is lost."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import blake2s
from pathlib import Path
from typing import NamedTuple

from rasa_starspace.tools.importing.entries import Entry, wording
from rasa_starspace.tools.importing.files import Checksums, Imported


def faq_checksums(entries: list[Entry]) -> Checksums:
    return {_checksum(entry.label): [_content(entry)] for entry in entries}


def undone_edits(entries: list[Entry], old: Imported, path: Path) -> Iterator[str]:
    """The edits to an FAQ's file that the sheet lacks."""
    if not old.checksums:  # The files of version 0.2 have none.
        return
    mend = "Make the same edit in the sheet, or add --force to drop it."
    in_sheet, in_file = faq_checksums(entries), faq_checksums(old.entries)
    for entry, (key, content) in zip(old.entries, in_file.items(), strict=True):
        if content not in (old.checksums.get(key), in_sheet.get(key)):
            yield f"{entry.label} has been edited in {path}. {mend}"
    deleted = {x for key, values in old.checksums.items() if key not in in_file for x in values}
    deleted -= {content for [content] in in_file.values()}
    for entry in entries if deleted else ():
        if _content(entry) in deleted:
            yield f"{entry.place}: its answer has been deleted from {path}. {mend}"


class RowChecksums(NamedTuple):
    """What a sheet of gaps last said of one message."""

    label: str = ""
    answer: str = ""
    neighbours: str = ""

    @classmethod
    def of(cls, entry: Entry, text: str) -> "RowChecksums":
        label = entry.label if entry.is_named else entry.answer
        near = entry.neighbours.get(text, [])
        return cls(_checksum(label), _checksum(entry.answer), _checksum(label, *near))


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
        self.passed_over: list[str] = []  # The builder has since deleted or moved these messages.

    def add(self, entry: Entry) -> None:
        before = self._entries.get(entry.label) or replace(entry, questions=[], answer="")
        fresh, answers, present = [], set(), set(map(wording, before.questions))
        for text in entry.questions:
            key, row = _checksum(wording(text)), RowChecksums.of(entry, text)
            earlier = RowChecksums(*([] if self._force else self._old.checksums.get(key, [])[:3]))
            self._checksums[key] = [*row]
            answers.add(earlier.answer)
            if row.neighbours != earlier.neighbours:
                self.neighbours[text] = entry.neighbours.get(text, [])
            if row.label != earlier.label:
                self._moved[wording(text)] = entry.label
                fresh.append(self._written.get(wording(text), text))
            elif wording(text) not in present:
                self.passed_over.append(text)
        is_new = _checksum(entry.answer) not in answers or (fresh and not before.answer)
        answer = entry.answer if entry.answer and is_new else before.answer
        # A sheet may change the answer that it gave itself, and no other.
        is_own = self._force or _checksum(before.answer) in answers
        if before.answer not in ("", answer) and not is_own:
            self.faults.append(
                f"{entry.place}: {entry.label} has another answer in {self._path}. "
                "Choose a new label, delete this answer, or add --force to replace that one."
            )
        questions = list(dict.fromkeys([*before.questions, *fresh]))
        self._entries[entry.label] = replace(
            entry, questions=questions, answer=answer, is_named=before.is_named
        )

    def result(self) -> Imported:
        """A message that is labelled again moves. An answer that it leaves alone stays."""
        entries = [replace(x, questions=self._staying(x)) for x in self._entries.values()]
        asked = {entry.answer for entry in entries if entry.questions}
        kept = [x for x in entries if x.questions or (x.answer and x.answer not in asked)]
        return Imported(kept, self._checksums, self._old.comments)

    def _staying(self, entry: Entry) -> list[str]:
        return [x for x in entry.questions if self._moved.get(wording(x)) in (None, entry.label)]


def _content(entry: Entry) -> str:
    return _checksum(entry.answer, *entry.questions, str(entry.is_named))


def _checksum(*texts: str) -> str:
    return blake2s("\0".join(texts).encode(errors="replace"), digest_size=5).hexdigest()
