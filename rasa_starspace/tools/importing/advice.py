"""What an import tells the builder."""

from collections import defaultdict
from collections.abc import Iterator

from rasa_starspace.errors import some, suggest
from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.tools.importing.entries import Columns, Entry, wording
from rasa_starspace.tools.importing.folder import Folder
from rasa_starspace.tools.sheets.reading import Sheet, matches

SHOWN = 20


def changes(old: list[Entry], new: list[Entry], folder: Folder) -> Iterator[str]:
    before, after = ({entry.label: entry for entry in entries} for entries in (old, new))

    def named(entry: Entry) -> str:
        is_elsewhere = entry.label in folder.labels and not entry.answer
        return f"examples of {entry.label}" if is_elsewhere else entry.label

    kinds = {
        "added": [named(entry) for label, entry in after.items() if label not in before],
        "changed": [
            f"{label} ({_change(before[label], entry)})"
            for label, entry in after.items()
            if before.get(label, entry) != entry
        ],
        "removed": [named(entry) for label, entry in before.items() if label not in after],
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


def unread(sheet: Sheet, columns: Columns) -> Iterator[str]:
    if names := [x for x in dict.fromkeys(sheet.headings) if not matches("|".join(columns), x)]:
        yield f"These columns were not read: {some(names)}"
    if rows := [row.place for row in sheet.rows if any(not name for name, _ in row.cells)]:
        yield f"These rows have a cell under no heading, which was not read: {some(rows)}"
    if tabs := [*sheet.unread_tabs]:
        yield f"These tabs lack the headings, and were not read: {some(tabs)}"


def warnings(new: list[Entry], folder: Folder) -> Iterator[str]:
    places = defaultdict(list)
    for entry in new:
        for text in dict.fromkeys(map(wording, entry.questions)):
            places[text].append(entry.place or entry.label)
    if shared := [f"{text!r} ({', '.join(x[:3])})" for text, x in places.items() if len(x) > 1]:
        yield f"These questions have several answers, and the bot can send one: {some(shared)}"
    answered = {*folder.answers, *(entry.label for entry in new if entry.answer)}
    intents = set(map(intent_of, answered))
    for label, path in folder.labels.items():
        if "/" in label and intent_of(label) in intents and label not in answered:
            yield (
                f"{label} has no answer, but still has examples in {path}. "
                "Delete them, or give that key to the row that they belong to."
            )
    known = {*folder.labels, *folder.intents, *answered}
    for entry in [entry for entry in new if entry.place and entry.label not in known][:SHOWN]:
        yield (
            f"{entry.place}: no other file in this folder has {entry.label}. "
            f"{suggest(entry.label, known)}"
        ).strip()


def needs(new: list[Entry], folder: Folder) -> Iterator[str]:
    """What the bot still lacks. It is told each time, since an import may have been cut short."""
    intents = list(dict.fromkeys(intent_of(entry.label) for entry in new))
    answered = {intent_of(entry.label) for entry in new if entry.answer}
    for intent in sorted(answered - folder.uttered):
        yield f"No rule or story in this folder sends utter_{intent}. The bot needs one that does."
    if not (lacking := [intent for intent in intents if intent not in folder.intents]):
        yield "The domain needs nothing more."
        return
    yield "Unless it has them, domain.yml needs these lines:"
    yield from ["  intents:", *(f"    - {intent}" for intent in lacking)]
    if answered.intersection(lacking):
        yield "config.yml needs rasa_starspace.BiEncoderResponseSelector and RulePolicy."
    with_keys = {intent_of(entry.label) for entry in new if "/" in entry.label}
    if plain := [intent for intent in lacking if intent not in with_keys]:
        yield f"A new intent also needs a response and a rule: {some(plain)}"
