"""Topics or picks as a sheet that the builder fills in and `import` takes back."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.importing.entries import LABEL, MESSAGE, NEIGHBOURS
from rasa_starspace.tools.sheets.reading import Row, read_sheet
from rasa_starspace.tools.sheets.writing import sheet_bytes

if TYPE_CHECKING:  # These import Rasa, which a command that refuses its input need not wait for.
    from rasa_starspace.tools.gaps.cover import Pick
    from rasa_starspace.tools.gaps.log import Message
    from rasa_starspace.tools.gaps.topics import Topic

WRITTEN = {"topic": 7, "size": 7, "nearest label": 28, "times": 7, "complaints": 11, "bot": 10}
WRITTEN |= {MESSAGE: 60}
TO_FILL = {LABEL: 28, "answer": 60}
REFUSES, DOUBTS, ANSWERS = "refuses", "doubts", "answers"  # The column `bot` has one of these.
SHOWN, MESSAGES_SHOWN = 10, 3

Cells = list[str | int]


def of_topics(topics: list["Topic"], suffix: str, per_topic: int) -> bytes:
    def rows() -> Iterator[Cells]:
        for number, topic in enumerate(topics, 1):
            about: Cells = [number, topic.size, topic.nearest_label]
            yield from ([*about, *_cells(one), "", ""] for one in topic.messages[:per_topic])

    return sheet_bytes(suffix, WRITTEN | TO_FILL, rows())


def of_picks(picks: list["Pick"], suffix: str) -> bytes:
    def rows() -> Iterator[Cells]:
        for number, (message, neighbours) in enumerate(picks, 1):
            size = message.times + len(neighbours)
            texts = "\n".join(one.text for one in neighbours)
            yield [number, size, message.label, *_cells(message), texts, "", ""]

    return sheet_bytes(suffix, WRITTEN | {NEIGHBOURS: 60} | TO_FILL, rows())


def _cells(message: "Message") -> Cells:
    return [message.times, message.complaints, message.verdict, message.text]


def is_untouched(path: Path) -> bool:
    """A sheet with labels, answers, notes or fewer neighbours in it is the builder's work."""
    try:
        sheet = read_sheet(path, "utf-8", ["topic", MESSAGE, LABEL])
    except StarSpaceError:
        return False
    if not sheet or any(x not in {*WRITTEN, NEIGHBOURS} for r in sheet.rows for x, _ in r.cells):
        return False
    return NEIGHBOURS not in sheet.headings or all(map(_has_all_neighbours, sheet.rows))


def _has_all_neighbours(row: Row) -> bool:
    size, times = row.text("size"), row.text("times")
    lines = row.text(NEIGHBOURS).splitlines()
    return size.isdecimal() and times.isdecimal() and int(size) == int(times) + len(lines)


def topics_summary(topics: list["Topic"]) -> Iterator[str]:
    yield f"Topics: {len(topics):,}."
    for number, topic in enumerate(topics[:SHOWN], 1):
        about = f"nearest to {topic.nearest_label}"
        if topic.new_word:
            about = f"{about}. Some are answered, though {topic.new_word!r} is new to the bot."
        yield f"\n{number}. Size {topic.size:,}, {about}"
        yield from (f"   {shorten(x.text, 100)!r}" for x in topic.messages[:MESSAGES_SHOWN])


def picks_summary(picks: list["Pick"]) -> Iterator[str]:
    neighbours = sum(len(one.neighbours) for one in picks)
    yield f"To label: {len(picks):,}. Their neighbours: {neighbours:,}.\n"
    for number, (message, _) in enumerate(picks[:SHOWN], 1):
        now = "refused" if message.verdict == REFUSES else f"taken for {message.label}"
        yield f"{number:2}. {shorten(message.text, 70)!r}  ({now})"
    if len(picks) > SHOWN:
        yield f"    and {len(picks) - SHOWN:,} more"
    if not picks:
        yield "Every message is a training example already, or a click on a button."


def complaints_summary(messages: list["Message"]) -> Iterator[str]:
    complaints, times = Counter[str](), Counter[str]()
    for message in (one for one in messages if one.verdict != REFUSES):
        complaints[message.label] += message.complaints
        times[message.label] += message.times
    if worst := (+complaints).most_common(SHOWN):
        yield "\nAfter these answers, customers asked again or were handed over:"
        yield from (f"   {label}: {count:,} of {times[label]:,} times" for label, count in worst)
