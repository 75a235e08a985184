"""Finding the header and the rows of a CSV file or a workbook, as people save them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple

import regex

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.text.normalization import normalize
from rasa_starspace.tools.sheets.workbook import WORKBOOKS, Cell, Cells, read_workbook

SHEETS = (".csv", ".tsv", *WORKBOOKS)
DELIMITERS = ",;\t"
HEADER_WITHIN = 30
MAX_HEADING = 100
REMARK = re.compile(r"(?<=\S)\s*\(([^()]*)\)\W*$")  # As in "Key (optional)".
WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*")

Header = Sequence[str]  # A header has a heading for each of these patterns.


class Row(NamedTuple):
    place: str  # It reads like "row 7".
    cells: list[tuple[str, Cell]]  # Each filled cell stands after its heading.

    def under(self, pattern: str) -> list[Cell]:
        return [cell for heading, cell in self.cells if matches(pattern, heading)]

    def texts(self, pattern: str) -> list[str]:
        return [self.shown(cell) for cell in self.under(pattern)]

    def text(self, pattern: str) -> str:
        return next(iter(self.texts(pattern)), "")

    def shown(self, cell: Cell) -> str:
        if isinstance(cell, str):
            return cell
        if cell.value.startswith("="):
            raise StarSpaceError(
                f"{self.place}: the formula {cell.value} was saved without its result. "
                "Open the workbook in a spreadsheet, and save it again."
            )
        raise StarSpaceError(
            f"{self.place}: a cell is stored as {cell.value}, which may not be what the sheet "
            "shows. Format it as text, and type it again."
        )


class Sheet(NamedTuple):
    headings: list[str]  # They are in lower case, with spaces between their words.
    rows: list[Row]
    unread_tabs: Sequence[str] = ()  # These tabs are filled, and have no such header.

    def has(self, header: Header) -> bool:
        return _is_header(self.headings, header)


def read_sheet(path: Path, encoding: str, *headers: Header) -> Sheet | None:
    """The rows under one of the headers, which a title may precede. None if there is none."""
    if path.suffix.lower() in WORKBOOKS:
        tabs = read_workbook(path)
        sheets = {
            name: _under_header(rows, headers, f"'{name}' row" if len(tabs) > 1 else "row")
            for name, rows in tabs.items()
        }
        found = [sheet for sheet in sheets.values() if sheet]
        headings, rows = (x for s in found for x in s.headings), (x for s in found for x in s.rows)
        unread = [name for name in tabs if not sheets[name] and any(map(any, tabs[name]))]
        return Sheet([*headings], [*rows], unread) if found else None
    text = read_text(path, encoding)
    for delimiter in DELIMITERS:
        # The first reading is loose, since the wrong delimiter finds quotes out of place.
        if _find_header(_read_csv(text, delimiter, strict=False), headers):
            return _under_header(_read_csv(text, delimiter), headers, "row", is_csv=True)
    return None


def read_text(path: Path, encoding: str) -> str:
    if path.suffix.lower() == ".numbers":
        raise StarSpaceError(f"{path} is in a format that cannot be read. Save it as xlsx or CSV.")
    try:
        text = path.read_text(encoding)
    except LookupError as error:
        raise StarSpaceError(f"There is no encoding '{encoding}'. Try cp1252 or utf-16.") from error
    except UnicodeError as error:
        raise StarSpaceError(
            f"{path} is not in {encoding}. Save it as UTF-8, or name its encoding, "
            "as in --encoding cp1252 or --encoding utf-16."
        ) from error
    return text.removeprefix("\ufeff")


def pattern_of(heading: str) -> str:
    """The pattern for a heading that the user has named."""
    return re.escape(_heading(heading))


@lru_cache(maxsize=4096)
def matches(pattern: str, heading: str) -> bool:
    return bool(heading and re.fullmatch(rf"({pattern})( \(.*\))?", heading))


def _heading(cell: Cell) -> str:
    text = cell if isinstance(cell, str) else cell.value
    if not text or len(text) > MAX_HEADING:
        return ""
    name, *remark = (
        " ".join(WORD.findall(x)) or x for x in REMARK.split(normalize(text).casefold())
    )
    return f"{name} ({remark[0]})" if remark else name


def _is_header(headings: list[str], header: Header) -> bool:
    return all(any(matches(pattern, name) for name in headings) for pattern in header)


def _find_header(
    lines: Iterable[Cells], headers: Sequence[Header]
) -> tuple[int, list[str], Header] | None:
    for number, cells in enumerate(islice(lines, HEADER_WITHIN), 1):
        headings = [*map(_heading, cells)]
        if header := next((x for x in headers if _is_header(headings, x)), None):
            return number, headings, header
    return None


def _under_header(
    lines: Iterable[Cells], headers: Sequence[Header], where: str, *, is_csv: bool = False
) -> Sheet | None:
    lines = iter(lines)
    if not (found := _find_header(lines, headers)):
        return None
    start, headings, header = found
    main, rows = _main_columns(headings, header), []
    for number, cells in enumerate(lines, start + 1):
        trimmed = [cell.strip() if isinstance(cell, str) else cell for cell in cells]
        if is_csv and any(trimmed[len(headings) :]):
            raise StarSpaceError(
                f"{where} {number}: it has more cells than the header. Put quotes around a text "
                "that has the separator in it, or give the column a heading."
            )
        if repeated := _repeated_header(trimmed, headings, main, header):
            headings = repeated
            main = _main_columns(headings, header)
        elif filled := [x for x in zip_longest(headings, trimmed, fillvalue="") if x[1]]:
            rows.append(Row(f"{where} {number}", filled))
    return Sheet([name for name in headings if name], rows)


def _main_columns(headings: list[str], header: Header) -> list[int]:
    return [n for n, name in enumerate(headings) if any(matches(x, name) for x in header)]


def _repeated_header(
    cells: Cells, headings: list[str], main: list[int], header: Header
) -> list[str] | None:
    """A section may have the headings in another order, or its name beside the main ones."""
    again = {n: _heading(cells[n]) for n in main if n < len(cells)}
    if any(x and x in headings for x in again.values()):
        found = [*map(_heading, cells)]
        if set(found) - {""} == set(headings) - {""}:
            return found
    if not _is_header([*again.values()], header):
        return None
    moved = {n: x for n, x in again.items() if any(matches(one, x) for one in header)}
    return [moved.get(n, name) for n, name in enumerate(headings)]


def _read_csv(text: str, delimiter: str, *, strict: bool = True) -> Iterator[Cells]:
    csv.field_size_limit(len(text) + 1)
    number = 0
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=delimiter, strict=strict):
            number += 1
            yield [*cells]
    except csv.Error as error:
        raise StarSpaceError(
            f"row {number + 1}: it is not valid CSV ({error}). A cell that starts with a quote "
            "must end with one, and double those inside it. Saving from a spreadsheet does that."
        ) from error
