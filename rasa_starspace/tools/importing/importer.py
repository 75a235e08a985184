"""One import, from the sheet to the files."""

from dataclasses import replace
from pathlib import Path

from rasa_starspace.errors import StarSpaceError, refuse
from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.importing import advice, files
from rasa_starspace.tools.importing.entries import (
    Entry,
    faq_entries,
    gaps_entries,
    is_faq,
    is_gaps,
)
from rasa_starspace.tools.importing.keys import assign_labels
from rasa_starspace.tools.importing.neighbours import NeighboursFile
from rasa_starspace.tools.output import Output, explained
from rasa_starspace.tools.sheets.reading import HEADER_WITHIN, read_sheet


def import_sheet(path: Path, out: Path, intent: str, encoding: str) -> list[str]:
    """Returns what to tell the builder. A sheet with a fault changes no file."""
    sheet = read_sheet(path, encoding, lambda headings: is_faq(headings) or is_gaps(headings))
    if not sheet:
        raise StarSpaceError(
            f"{path} has no header in its first {HEADER_WITHIN} rows. Put the headings "
            "'question' and 'answer' above their columns, and check --encoding."
        )
    from_gaps = is_gaps(sheet.headings)
    with explained(out):
        out.mkdir(parents=True, exist_ok=True)
    name = "labelled_messages.yml" if from_gaps else f"imported_{intent}.yml"
    output = Output.marked(out / name, files.MARK)
    old, folder = files.read_entries(output.path), files.Folder.around(output.path)
    neighbours = NeighboursFile(out) if from_gaps else None
    known = {*folder.labels, *folder.answers, *(entry.label for entry in old)}

    entries = gaps_entries(sheet, intent, known) if from_gaps else faq_entries(sheet, intent)
    if not entries:
        wanted = "a label or an answer" if from_gaps else "a question and an answer"
        raise StarSpaceError(f"No row of {path} has {wanted}. Fill some in, and save the sheet.")
    refuse(
        f"{entry.place}: {entry.label} already has an answer in {folder.answers[entry.label]}. "
        "Keep one of them, or choose another name."
        for entry in entries
        if entry.answer and entry.label in folder.answers
    )
    assign_labels(entries, old, known, intent)
    new = _added(old, entries) if from_gaps else entries
    if len(old) > 1 and {x.label for x in old}.isdisjoint(x.label for x in new) and not from_gaps:
        raise StarSpaceError(
            f"{path} has none of the {len(old):,} answers in {output.path}. If it is a second FAQ, "
            "give it an --intent of its own. If it replaces the first, delete that file."
        )
    output.write(files.entries_bytes(new, files.GAPS_NOTE if from_gaps else files.FAQ_NOTE))

    questions, answers = sum(len(x.questions) for x in new), sum(bool(x.answer) for x in new)
    told = [f"Wrote {output.path}. Questions: {questions:,}. Answers: {answers:,}."]
    told += advice.changes(old, new, folder)
    told += neighbours.update(entries, new) if neighbours else []
    told += _write_rules(out, _answered(new) - _answered(old) - folder.uttered)
    told += [] if from_gaps else advice.unread(sheet)
    return [*told, *advice.warnings(old, new, folder), *advice.needs(old, new, folder)]


def _added(old: list[Entry], entries: list[Entry]) -> list[Entry]:
    """Each week's sheet adds to those before it. A message that is labelled again moves."""
    moved = {canonical(text) or text: entry.label for entry in entries for text in entry.questions}

    def staying(entry: Entry) -> list[str]:
        return [x for x in entry.questions if moved.get(canonical(x) or x) in (None, entry.label)]

    merged = {entry.label: replace(entry, questions=staying(entry)) for entry in old}
    for entry in entries:
        before = merged.get(entry.label, entry)
        merged[entry.label] = replace(
            entry,
            questions=list(dict.fromkeys([*before.questions, *entry.questions])),
            answer=entry.answer or before.answer,
            is_named=before.is_named,
        )
    return [entry for entry in merged.values() if entry.questions]


def _answered(entries: list[Entry]) -> set[str]:
    return {intent_of(entry.label) for entry in entries if entry.answer}


def _write_rules(out: Path, intents: set[str]) -> list[str]:
    """Only an intent's first answers get a rule, so that one which was deleted stays away."""
    told = []
    for intent in sorted(intents):
        if not (path := out / f"rule_for_{intent}.yml").exists():
            Output.marked(path, files.MARK).write(files.rule_bytes(intent))
            told.append(f"Wrote {path}. Delete it if the bot has a rule for {intent} elsewhere.")
    return told
