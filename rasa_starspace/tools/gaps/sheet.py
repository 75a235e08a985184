"""Topics as a sheet that the builder fills in and `import` takes back."""

from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.importing.entries import LABEL, MESSAGE
from rasa_starspace.tools.sheets.reading import read_sheet
from rasa_starspace.tools.sheets.writing import sheet_bytes

WRITTEN = {"topic": 7, "size": 7, "nearest label": 28, "times": 7, "bot": 10, MESSAGE: 70}
TO_FILL = {LABEL: 28, "answer": 60}
TOPICS_SHOWN = 10
MESSAGES_SHOWN = 3


class LoggedMessage(NamedTuple):
    text: str
    times: int
    is_refused: bool


class Topic(NamedTuple):
    messages: list[LoggedMessage]  # The most typical message comes first.
    nearest_label: str

    @property
    def size(self) -> int:
        return sum(message.times for message in self.messages)


def content(topics: list[Topic], suffix: str, per_topic: int) -> bytes:
    def rows() -> Iterator[list[str | int]]:
        for number, topic in enumerate(topics, 1):
            about: list[str | int] = [number, topic.size, topic.nearest_label]
            for text, times, is_refused in topic.messages[:per_topic]:
                yield [*about, times, "refuses" if is_refused else "doubts", text, "", ""]

    return sheet_bytes(suffix, WRITTEN | TO_FILL, rows())


def is_untouched(path: Path) -> bool:
    """A sheet with labels, answers or notes in it is the builder's work."""
    try:
        sheet = read_sheet(path, "utf-8", lambda headings: headings == [*WRITTEN, *TO_FILL])
    except StarSpaceError:
        return False
    return bool(sheet and all(name in WRITTEN for row in sheet.rows for name, _ in row.cells))


def summary(topics: list[Topic], logged: int, out: Path) -> Iterator[str]:
    found = sum(topic.size for topic in topics)
    yield f"The bot refuses or doubts {found:,} of {logged:,} messages. Topics: {len(topics):,}."
    for number, topic in enumerate(topics[:TOPICS_SHOWN], 1):
        yield f"\n{number}. Size {topic.size:,}, nearest to {topic.nearest_label}"
        yield from (f"   {shorten(x.text, 100)!r}" for x in topic.messages[:MESSAGES_SHOWN])
    yield f"\nWrote {out}"
    if topics:
        yield "Give a label or an answer to each message that the bot should learn. Then run:"
        yield f"  rasa-starspace import {out} --out data"
