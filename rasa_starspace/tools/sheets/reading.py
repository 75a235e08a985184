"""Reading CSV, TSV and xlsx sheets as people save them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

import openpyxl
from openpyxl.styles.numbers import FORMAT_GENERAL, FORMAT_TEXT

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.text.normalization import normalize

SUFFIXES = (".csv", ".tsv", ".xlsx")
DELIMITERS = ",;\t"
HEADER_WITHIN = 30


class Formatted(NamedTuple):
    """A number or date of a workbook. Only a spreadsheet can tell how it is shown."""

    value: Any


Cell = str | Formatted
Cells = list[Cell]
IsHeader = Callable[[list[str]], bool]


class Row(NamedTuple):
    place: str  # It reads like "row 7".
    cells: list[tuple[str, Cell]]  # Each filled cell stands after its heading.

    def texts(self, heading: str) -> list[str]:
        """The texts in the columns whose whole heading matches this pattern."""
        found = []
        for name, cell in self.cells:
            if not re.fullmatch(heading, name):
                continue
            if isinstance(cell, Formatted):
                raise StarSpaceError(
                    f"{self.place}: the cell under '{name}' is stored as {cell.value}, which is "
                    "not what the sheet shows. Format it as text, and type it again."
                )
            found.append(cell)
        return found

    def text(self, heading: str) -> str:
        return next(iter(self.texts(heading)), "")


class Sheet(NamedTuple):
    headings: list[str]  # They are in lower case, with spaces between their words.
    rows: list[Row]
    unread_tabs: Sequence[str] = ()  # These tabs are filled, and have no such header.


def read_sheet(path: Path, encoding: str, is_header: IsHeader) -> Sheet | None:
    """The rows under the header, which a title may precede. None if there is no such header."""
    if path.suffix.lower() == ".xlsx":
        tabs = _read_workbook(path)
        sheets = {
            name: _under_header(rows, is_header, f"'{name}' row" if len(tabs) > 1 else "row")
            for name, rows in tabs.items()
        }
        found = [sheet for sheet in sheets.values() if sheet]
        headings, rows = (x for s in found for x in s.headings), (x for s in found for x in s.rows)
        unread = [name for name in tabs if not sheets[name] and any(map(any, tabs[name]))]
        return Sheet([*headings], [*rows], unread) if found else None
    text = read_text(path, encoding)
    for delimiter in DELIMITERS:
        # The first reading is loose, since the wrong delimiter finds quotes out of place.
        if _find_header(_read_csv(text, delimiter, strict=False), is_header):
            return _under_header(_read_csv(text, delimiter), is_header, "row")
    return None


def read_text(path: Path, encoding: str) -> str:
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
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


def heading_of(cell: Cell) -> str:
    """The heading without a closing remark, such as that of "Key (optional)"."""
    text = re.sub(r"(?<=\w)\s*\([^()]*\)\s*$", "", normalize(str(cell)))
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def _find_header(rows: Iterable[Cells], is_header: IsHeader) -> tuple[int, list[str]] | None:
    first = ([heading_of(cell) for cell in cells] for cells in islice(rows, HEADER_WITHIN))
    return next((found for found in enumerate(first, 1) if is_header(found[1])), None)


def _under_header(lines: Iterable[Cells], is_header: IsHeader, where: str) -> Sheet | None:
    lines = iter(lines)
    if not (found := _find_header(lines, is_header)):
        return None
    start, headings = found
    rows = []
    for number, cells in enumerate(lines, start + 1):
        trimmed = [cell.strip() if isinstance(cell, str) else cell for cell in cells]
        if any(trimmed[len(headings) :]):
            raise StarSpaceError(
                f"{where} {number}: it has more cells than the header. Put quotes around a text "
                "that has the separator in it, or give the column a heading."
            )
        filled = [(name, cell) for name, cell in zip(headings, trimmed, strict=False) if cell]
        is_empty_or_header = all(name == heading_of(cell) for name, cell in filled)
        if not is_empty_or_header:
            rows.append(Row(f"{where} {number}", filled))
    return Sheet([name for name in headings if name], rows)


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


def _read_workbook(path: Path) -> dict[str, list[Cells]]:
    try:
        with path.open("rb") as file:
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            tabs = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
            for tab in tabs:
                tab.reset_dimensions()  # Some programs store a wrong size.
            return {tab.title: _padded([[*map(_shown, row)] for row in tab.rows]) for tab in tabs}
    except (BadZipFile, KeyError, ParseError, ValueError) as error:
        raise StarSpaceError(f"{path} is not a whole xlsx workbook. Save it again.") from error


def _padded(rows: list[Cells]) -> list[Cells]:
    """Pad the rows, so that the header reaches as far as any row."""
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows[:HEADER_WITHIN]] + rows[HEADER_WITHIN:]


def _shown(cell: Any) -> Cell:
    value, form = cell.value, cell.number_format
    if cell.data_type == "e":
        return Formatted(value)
    if value is None or isinstance(value, str):
        return (value or "").replace("_x000D_", "").replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int) and set(form) == {"0"}:
        return str(value).zfill(len(form))
    is_plain = isinstance(value, int | float) and form in (FORMAT_GENERAL, FORMAT_TEXT)
    return f"{value:.15g}" if is_plain else Formatted(value)
