"""What the rows of a sheet say: questions, their answer, and perhaps their label."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import regex

from rasa_starspace.errors import StarSpaceError, refuse, suggest
from rasa_starspace.retrieval.labels import OUT_OF_SCOPE, intent_of
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.sheets.reading import Row, Sheet, matches
from rasa_starspace.tools.sheets.workbook import Stored
from rasa_starspace.tools.sheets.writing import unguarded

# The sheets that `gaps` writes have these headings.
MESSAGE, NEIGHBOURS, LABEL = "message", "neighbours", "label"
GAPS_HEADER = (MESSAGE, LABEL)

NAME = regex.compile(r"[\w.+-]+(/[\w.+-]+)?")
# Rasa would read "[a](b)" as an entity, and has no escape for it.
ANNOTATION = re.compile(r"(?<=\])(?=[(\[{])")
ANNOTATED = re.compile(r"\[([^\[\]]+)\](?:\([^()]*\)|\{[^{}]*\})")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ufffe\uffff]")
# Rows share an answer this long on purpose, and "Yes." by chance.
DISTINCTIVE_ANSWER = 20


@dataclass
class Entry:
    questions: list[str]
    answer: str = ""
    label: str = ""
    is_named: bool = field(default=True, compare=False)  # The builder chose the name.
    place: str = field(default="", compare=False)
    is_logged: bool = field(default=False, compare=False)  # Its questions come from a log.
    title: str = field(default="", compare=False)  # The builder has written it into the file.
    # A question from a log may have others that take its label.
    neighbours: dict[str, list[str]] = field(default_factory=dict, compare=False)

    @property
    def is_distinctive(self) -> bool:
        return len(self.answer) >= DISTINCTIVE_ANSWER


class Columns(NamedTuple):
    """The patterns of an FAQ's headings."""

    question: str = r"questions?|q|((alternative|alternate|alt|other|more) )?(questions?|q) ?\d+"
    more_questions: str = (
        r"(more|other|extra|additional|alternative|alternate|alt|similar) questions?"
        r"|(alternative|variant|variation|paraphrase|example)s?( ?\d+)?"
    )
    answer: str = r"answers?|a|response|reply"
    key: str = r"key|id"

    @property
    def header(self) -> tuple[str, str]:
        return self.question, self.answer


@lru_cache(maxsize=65_536)
def wording(text: str) -> str:
    """Two questions are the same if they differ only in case, punctuation and annotations."""
    return canonical(ANNOTATED.sub(r"\1", text)) or text


def faq_entries(sheet: Sheet, intent: str, columns: Columns) -> list[Entry]:
    """An entry lacks its question or its answer if its row does, as a note or a heading would."""
    key = "key" if sheet.has(["key"]) and matches(columns.key, "key") else columns.key

    def read(row: Row) -> Entry | None:
        more = [line for cell in row.texts(columns.more_questions) for line in cell.splitlines()]
        questions = _questions([*row.texts(columns.question), *more])
        if len(answers := row.texts(columns.answer)) > 1:
            raise StarSpaceError(
                f"{row.place}: it has an answer in two columns. Name one with --answer-column."
            )
        if not (questions or answers):
            return None
        label = _label(row, key)
        label = label if "/" in label or not label else f"{intent}/{label}"
        return Entry(questions, _answer(answers), label, bool(label), row.place)

    return _joined(_each(sheet.rows, read))


def gaps_entries(
    sheet: Sheet, intent: str, known: set[str], redact: Callable[[str], str]
) -> list[Entry]:
    """The entries of the rows that were filled in. The bot's files have the labels `known`."""
    spellings = {label.casefold(): label for label in (OUT_OF_SCOPE, *sorted(known))}

    def messages(texts: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(redact, _questions(texts))))

    def read(row: Row) -> Entry | None:
        label, answer = _label(row, LABEL), _answer(row.texts(Columns().answer))
        if not (label or answer):
            return None
        if not (questions := messages(map(unguarded, row.texts(MESSAGE)))):
            raise StarSpaceError(f"{row.place}: it has no message. Write one, or delete the row.")
        near = messages(x for cell in row.texts(NEIGHBOURS) for x in unguarded(cell).splitlines())
        neighbours = {questions[0]: near}
        return Entry(questions, answer, label, bool(label), row.place, True, neighbours=neighbours)

    entries = _each(sheet.rows, read)
    # Rows with an answer come first, since the other rows may use its name.
    for entry in sorted((x for x in entries if x.label), key=lambda x: not x.answer):
        typed, key = entry.label, entry.label if "/" in entry.label else f"{intent}/{entry.label}"
        found = spellings.get(typed.casefold()) or spellings.get(key.casefold())
        entry.label = found or (key if entry.answer else typed)
        spellings[entry.label.casefold()] = entry.label
    entries = _joined(entries)
    refuse(_label_faults(entries, known))
    return entries


def _label_faults(entries: list[Entry], known: set[str]) -> Iterator[str]:
    with_answers = {intent_of(x) for x in (*known, *(x.label for x in entries)) if "/" in x}
    for entry in (entry for entry in entries if entry.label):
        start, is_key = f"{entry.place}: {entry.label}", "/" in entry.label
        if entry.label in with_answers - {OUT_OF_SCOPE}:
            yield f"{start} has several answers. Name one, as in {entry.label}/opening_hours."
        elif entry.answer and not is_key:
            yield f"{start} is an intent with its own reply. Delete the answer, or use a new label."
        elif is_key and not entry.answer and entry.label not in known:
            yield f"{start} has no answer yet. Write one. {suggest(entry.label, known)}"


def _each(rows: list[Row], read: Callable[[Row], Entry | None]) -> list[Entry]:
    entries, faults = [], []
    for row in rows:
        try:
            entries.append(read(row))
        except StarSpaceError as error:
            faults.append(str(error))
    refuse(faults)
    return [entry for entry in entries if entry]


def _questions(texts: Iterable[str]) -> list[str]:
    single_lines = (" ".join(CONTROL.sub("", text).split()) for text in texts)
    return list(dict.fromkeys(ANNOTATION.sub(" ", text) for text in single_lines if text))


def _answer(texts: list[str]) -> str:
    return CONTROL.sub("", texts[0]) if texts else ""


def _label(row: Row, heading: str) -> str:
    cell = next(iter(row.under(heading)), "")
    typed = cell.value if isinstance(cell, Stored) and cell.is_number else row.shown(cell)
    label = "_".join(typed.removeprefix("utter_").split())
    if label and not NAME.fullmatch(label):
        raise StarSpaceError(
            f"{row.place}: {typed!r} cannot name an answer or intent. "
            "Use letters, digits, _ and -, as in opening_hours."
        )
    return label


def _joined(entries: list[Entry]) -> list[Entry]:
    """One entry for the rows with the same label, and one for those that share only an answer."""
    labels = {x.answer: x.label for x in reversed(entries) if x.label}
    joined: dict[tuple[str, ...], Entry] = {}
    faults = []
    for entry in entries:
        if entry.is_distinctive and not entry.label and entry.answer in labels:
            entry.label, entry.is_named = labels[entry.answer], True
        alike = (entry.answer,) if entry.is_distinctive else (entry.answer, *entry.questions[:1])
        first = joined.setdefault(("label", entry.label) if entry.label else ("", *alike), entry)
        if first.answer and entry.answer and first.answer != entry.answer:
            faults.append(
                f"{entry.place}: {entry.label} has another answer in {first.place}. "
                "Keep one, or give them different names."
            )
        first.answer = first.answer or entry.answer
        first.questions = list(dict.fromkeys([*first.questions, *entry.questions]))
        first.neighbours |= entry.neighbours
    refuse(faults)
    return list(joined.values())
