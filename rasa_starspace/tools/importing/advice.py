"""What an import tells the builder."""

from collections import defaultdict
from collections.abc import Iterator

from rasa_starspace.errors import some, suggest
from rasa_starspace.retrieval.labels import OUT_OF_SCOPE, intent_of
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.importing.entries import Entry, unread_headings
from rasa_starspace.tools.importing.files import Folder
from rasa_starspace.tools.sheets.reading import Sheet

SHOWN = 20


def changes(old: list[Entry], new: list[Entry], folder: Folder) -> Iterator[str]:
    before, after = ({entry.label: entry for entry in entries} for entries in (old, new))
    kinds = {
        "added": [
            f"examples of {label}" if label in folder.labels and not entry.answer else label
            for label, entry in after.items()
            if label not in before
        ],
        "changed": [
            f"{label} ({_change(before[label], entry)})"
            for label, entry in after.items()
            if before.get(label, entry) != entry
        ],
        "removed": [label for label in before if label not in after],
    }
    same = len(after) - len(kinds["added"]) - len(kinds["changed"])
    yield f"{', '.join(f'{len(x):,} {kind}' for kind, x in kinds.items())}, {same:,} unchanged."
    for kind, labels in kinds.items():
        yield from (f"  {kind}: {label}" for label in labels[:SHOWN])
        if len(labels) > SHOWN:
            yield f"  {kind}: {len(labels) - SHOWN:,} more"


def _change(old: Entry, new: Entry) -> str:
    differs = {"questions": old.questions != new.questions, "answer": old.answer != new.answer}
    return " and ".join(part for part in differs if differs[part])


def unread(sheet: Sheet) -> Iterator[str]:
    if columns := unread_headings(sheet):
        yield f"These columns were not read: {some(columns)}"
    if rows := [row.place for row in sheet.rows if any(not name for name, _ in row.cells)]:
        yield f"These rows have a cell under no heading, which was not read: {some(rows)}"
    if tabs := [*sheet.unread_tabs]:
        yield f"These tabs lack the headings question and answer, and were not read: {some(tabs)}"


def warnings(old: list[Entry], new: list[Entry], folder: Folder) -> Iterator[str]:
    places = defaultdict(list)
    for entry in new:
        for text in dict.fromkeys(map(canonical, entry.questions)):
            places[text].append(entry.place or entry.label)
    if shared := [f"{text!r} ({', '.join(x[:3])})" for text, x in places.items() if len(x) > 1]:
        yield f"These questions have several answers, and the bot can send one: {some(shared)}"
    owners, kept = {x.answer: x.label for x in new if x.answer}, {x.label: x.answer for x in new}
    if moved := [
        f"{x.label} (now {owners[x.answer]})"
        for x in old
        if x.label in folder.labels and x.answer in owners and kept.get(x.label) != x.answer
    ]:
        yield f"These answers changed their key, but other files use the old one: {some(moved)}"
    answered = {*folder.answers, *(entry.label for entry in new if entry.answer)}
    unanswered = folder.labels - answered
    if orphans := [x.label for x in old if x.answer and x.label in unanswered]:
        yield f"These lost their answer, but still have examples in other files: {some(orphans)}"
    known = folder.labels | answered | {OUT_OF_SCOPE}
    for entry in [entry for entry in new if entry.place and entry.label not in known][:SHOWN]:
        yield (
            f"{entry.place}: no other file in this folder has {entry.label}. "
            f"{suggest(entry.label, known)}"
        ).strip()


def needs(old: list[Entry], new: list[Entry], folder: Folder) -> Iterator[str]:
    """What the domain and the config must have for the labels that are new to the folder."""
    known = {*map(intent_of, folder.labels), *(intent_of(entry.label) for entry in old)}
    intents = [x for x in dict.fromkeys(intent_of(entry.label) for entry in new) if x not in known]
    if not intents:
        yield "The domain needs nothing more."
        return
    yield "Unless it has them, domain.yml needs these lines:"
    yield from ["  intents:", *(f"    - {intent}" for intent in intents)]
    answered = {intent_of(entry.label) for entry in new if "/" in entry.label}
    if answered.intersection(intents):
        yield "config.yml needs rasa_starspace.BiEncoderResponseSelector and RulePolicy."
    if plain := [intent for intent in intents if intent not in answered]:
        yield f"A new intent also needs a response and a rule: {some(plain)}"
