"""Customers' messages, from a text file or a sheet."""

from pathlib import Path

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.sheets.reading import SHEETS, matches, pattern_of, read_sheet, read_text

# Where a sheet has several of these columns, the first pattern wins.
HEADINGS = ["(user |customer )?messages?", "(user )?texts?", "utterances?", "questions?", "query"]


def read_messages(path: Path, encoding: str, column: str | None) -> list[str]:
    if path.suffix.lower() in SHEETS:
        texts = _column(path, encoding, [pattern_of(column)] if column else HEADINGS)
    else:
        texts = read_text(path, encoding).split("\n")
    if not (messages := [text.strip() for text in texts if text.strip()]):
        raise StarSpaceError(f"{path} has no messages. Give one in each line or row.")
    return messages


def _column(path: Path, encoding: str, patterns: list[str]) -> list[str]:
    if not (sheet := read_sheet(path, encoding, *([pattern] for pattern in patterns))):
        raise StarSpaceError(
            f"{path} has no column of messages. Head it 'message', or name it with --column."
        )
    wanted = next(name for x in patterns for name in sheet.headings if matches(x, name))
    # A message that has become a date or a formula is no reason to refuse a whole log.
    cells = (cell for row in sheet.rows for name, cell in row.cells if name == wanted)
    return [cell if isinstance(cell, str) else cell.value for cell in cells]
