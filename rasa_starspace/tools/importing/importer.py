"""One import, from the sheet to the files."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from rasa_starspace.errors import StarSpaceError, refuse, some
from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.tools.importing import advice, files
from rasa_starspace.tools.importing.edits import Additions, faq_checksums, undone_edits
from rasa_starspace.tools.importing.entries import (
    GAPS_HEADER,
    Columns,
    Entry,
    faq_entries,
    gaps_entries,
)
from rasa_starspace.tools.importing.files import Imported
from rasa_starspace.tools.importing.folder import Folder
from rasa_starspace.tools.importing.keys import assign_labels, misplaced_examples
from rasa_starspace.tools.importing.neighbours import NeighboursFile
from rasa_starspace.tools.output import Output, explained
from rasa_starspace.tools.redaction import Redactor
from rasa_starspace.tools.sheets.reading import HEADER_WITHIN, Sheet, read_sheet


@dataclass
class Settings:
    intent: str = "faq"
    encoding: str = "utf-8"
    columns: Columns = field(default_factory=Columns)
    skips_incomplete: bool = False
    redacts: bool = True
    force: bool = False


def import_sheet(path: Path, out: Path, settings: Settings) -> list[str]:
    """Returns what to tell the builder. A sheet with a fault changes no file."""
    sheet = read_sheet(path, settings.encoding, settings.columns.header, GAPS_HEADER)
    if not sheet:
        raise StarSpaceError(
            f"{path} has no header in its first {HEADER_WITHIN} rows. Head its columns 'question' "
            "and 'answer', or give their headings with --question-column and --answer-column. "
            "If you did, check their spelling and --encoding."
        )
    with explained(out):
        out.mkdir(parents=True, exist_ok=True)
    if sheet.has(settings.columns.header):
        return _Import(path, out / f"imported_{settings.intent}.yml", settings).faq(sheet)
    return _Import(path, out / files.LABELLED_NAME, settings).gaps(sheet)


class _Import:
    """The main file is written last, so an import that was cut short is simply run again."""

    def __init__(self, source: Path, target: Path, settings: Settings) -> None:
        self._source, self._settings = source, settings
        self._output = Output.marked(target, files.MARK)
        self._old, self._folder = files.read_imported(target), Folder.around(target)

    def faq(self, sheet: Sheet) -> list[str]:
        settings, old, path = self._settings, self._old, self._output.path
        refuse(
            f"{self._source} has no column for --{name.replace('_', '-')}-column. "
            f"Its headings are: {some(sheet.headings)}"
            for name, pattern in settings.columns._asdict().items()
            if pattern not in Columns() and not sheet.has([pattern])
        )
        rows = faq_entries(sheet, settings.intent, settings.columns)
        entries = [entry for entry in rows if entry.questions and entry.answer]
        skipped = [entry for entry in rows if not (entry.questions and entry.answer)]
        refuse(
            f"{entry.place}: it has no {'answer' if entry.questions else 'question'}. Write one, "
            "or add --skip-incomplete if it is a note or a section's heading."
            for entry in skipped
            if not settings.skips_incomplete
        )
        self._label(entries, "a question and an answer")
        if not settings.force:
            refuse(
                [*undone_edits(entries, old, path), *misplaced_examples(entries, old, self._folder)]
            )
            self._refuse_another_faq(entries)
        titles = {entry.label: entry.title for entry in old.entries}
        for entry in entries:
            entry.title = titles.get(entry.label, "")
        checksums = faq_checksums(entries, old, self._folder.labels)
        told = self._write(Imported(entries, checksums, old.comments), files.FAQ_NOTE)
        if places := [f"{x.place} ({[*x.questions, x.answer][0][:30]!r})" for x in skipped]:
            told.append(f"Skipped for lack of a question or an answer: {some(places, 100)}")
        return [*told, *advice.unread(sheet, settings.columns), *self._advice(entries)]

    def gaps(self, sheet: Sheet) -> list[str]:
        settings, old, folder, path = self._settings, self._old, self._folder, self._output.path
        neighbours, redact = NeighboursFile(path.parent), Redactor(is_on=settings.redacts)
        known = {
            *folder.labels,
            *folder.answers,
            *(x.label for x in old.entries if x.answer or "/" not in x.label),
        }
        entries = gaps_entries(sheet, settings.intent, known, redact)
        self._find_in_faqs([x for x in entries if x.is_distinctive and not x.label])
        self._label(entries, "a label or an answer")
        additions = Additions(old, path, force=settings.force)
        for entry in entries:
            additions.add(entry)
        refuse(additions.faults)
        new = additions.result()
        of_neighbours = neighbours.update(additions.neighbours, new.entries)
        told = [*self._write(new, files.GAPS_NOTE), *of_neighbours, *redact.summary()]
        if texts := [*map(repr, additions.passed_over)]:
            told.append(f"Changed in {path} since, which only --force undoes: {some(texts)}")
        return [*told, *self._advice(new.entries)]

    def _find_in_faqs(self, unnamed: list[Entry]) -> None:
        """An answer that was copied from an FAQ stands for its key."""
        for path in sorted(self._output.path.parent.glob("imported_*.yml")) if unnamed else ():
            with suppress(StarSpaceError):
                keys = {x.answer: x.label for x in files.read_imported(path).entries}
                for entry in (entry for entry in unnamed if entry.answer in keys):
                    entry.label, entry.answer, entry.is_named = keys[entry.answer], "", True

    def _label(self, entries: list[Entry], wanted: str) -> None:
        if not entries:
            raise StarSpaceError(
                f"No row of {self._source} has {wanted}. Fill some in, and save the sheet."
            )
        refuse(
            f"{entry.place}: {entry.label} already has an answer in {path}. "
            "Keep one of them, or choose another name."
            for entry in entries
            if entry.answer and (path := self._folder.answers.get(entry.label))
        )
        assign_labels(entries, self._old, self._folder, self._settings.intent)

    def _refuse_another_faq(self, entries: list[Entry]) -> None:
        labels = {entry.label for entry in self._old.entries}
        if len(labels) > 1 and labels.isdisjoint(entry.label for entry in entries):
            raise StarSpaceError(
                f"{self._source} has none of the {len(labels):,} keys in {self._output.path}. If "
                "it is a second FAQ, give it an --intent of its own. To replace the first, "
                "add --force."
            )

    def _write(self, new: Imported, note: str) -> list[str]:
        old, entries = self._old.entries, new.entries
        # Only an intent's first answers get a rule, so that one which was deleted stays away.
        of_rules = self._write_rules(_answered(entries) - _answered(old) - self._folder.uttered)
        self._output.write(files.imported_bytes(new, note))
        questions = sum(len(entry.questions) for entry in entries)
        answers = sum(bool(entry.answer) for entry in entries)
        wrote = f"Wrote {self._output.path}. Questions: {questions:,}. Answers: {answers:,}."
        return [wrote, *advice.changes(old, entries, self._folder), *of_rules]

    def _write_rules(self, intents: set[str]) -> list[str]:
        told = []
        for intent in sorted(intents):
            if not (path := self._output.path.with_name(f"rule_for_{intent}.yml")).exists():
                Output.marked(path, files.MARK).write(files.rule_bytes(intent))
                self._folder.uttered.add(intent)
                told.append(
                    f"Wrote {path}. Delete it if the bot has a rule for {intent} elsewhere."
                )
        return told

    def _advice(self, entries: list[Entry]) -> list[str]:
        return [*advice.warnings(entries, self._folder), *advice.needs(entries, self._folder)]


def _answered(entries: list[Entry]) -> set[str]:
    return {intent_of(entry.label) for entry in entries if entry.answer}
