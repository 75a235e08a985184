"""A workbook's cells as text, and those whose text is not in the file."""

import io
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile, is_zipfile

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils import coordinate_to_tuple, get_column_letter
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rasa_starspace.errors import StarSpaceError

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
# Calamine holds a tab as one rectangle, so a stray cell in a far corner would fill the memory.
MAX_EMPTY_CELLS = 10_000_000


class Stored(NamedTuple):
    """A date, a formatted number, an error or a formula. Only a spreadsheet can show it."""

    value: str
    is_number: bool = False


Cell = str | Stored
Cells = list[Cell]
Formats = dict[int, str]  # Each of a workbook's styles has a number format.


def read_workbook(path: Path) -> dict[str, list[Cells]]:
    """The visible tabs, by name."""
    content = path.read_bytes()
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        xlsx = ZipFile(io.BytesIO(content)) if is_zipfile(path) else None
        xlsx = xlsx if xlsx and "xl/workbook.xml" in xlsx.namelist() else None
        formats = _number_formats(xlsx) if xlsx else {}
        return {
            tab.name: _read_tab(book, tab.name, xlsx, formats)
            for tab in book.sheets_metadata
            if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet
        }
    except (CalamineError, BadZipFile, ElementTree.ParseError, LookupError) as error:
        raise StarSpaceError(
            f"{path} is not a whole workbook, or has a password. Save it again, without one."
        ) from error


def _read_tab(
    book: CalamineWorkbook, name: str, xlsx: ZipFile | None, formats: Formats
) -> list[Cells]:
    corrections = dict(_corrections(xlsx, name, formats)) if xlsx else {}
    values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
    rows = [[*map(_cell, row)] for row in values]
    for (row, column), cell in corrections.items():
        rows += ([] for _ in range(row - len(rows)))
        rows[row - 1] += [""] * (column - len(rows[row - 1]))
        rows[row - 1][column - 1] = cell
    return rows


def _cell(value: Any) -> Cell:
    if isinstance(value, str):
        return value.replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).upper()
    return Stored(f"{value:.15g}", True) if isinstance(value, int | float) else Stored(str(value))


def _corrections(
    xlsx: ZipFile, tab: str, formats: Formats
) -> Iterator[tuple[tuple[int, int], Cell]]:
    """Calamine tells no number's format, and takes errors and uncomputed formulas for empty."""
    for place, cell in _filled_cells(xlsx, tab):
        if (kind := cell.get("t", "n")) not in ("n", "e") and len(cell) == 1:
            continue
        value, formula = cell.findtext("{*}v"), cell.findtext("{*}f")
        # Some programs save 0 as the result of every formula.
        if formula is not None and (value is None or (kind == "n" and value in ("", "0"))):
            yield place, Stored(f"={formula}")
        elif kind == "e":
            yield place, Stored(value or "an error")
        elif kind == "n" and value:
            form, shown = formats.get(int(cell.get("s", 0)), "General"), f"{float(value):.15g}"
            if form.casefold() in ("general", "@"):
                yield place, shown
            elif set(form) == {"0"} and shown.isdecimal():
                yield place, shown.zfill(len(form))


def _filled_cells(xlsx: ZipFile, tab: str) -> Iterator[tuple[tuple[int, int], ElementTree.Element]]:
    number = width = count = 0
    for _, row in ElementTree.iterparse(xlsx.open(_part_of(xlsx, tab))):
        if not row.tag.endswith("}row"):
            continue
        number, column = int(row.get("r", number + 1)), 0
        for cell in row:
            column = coordinate_to_tuple(name)[1] if (name := cell.get("r")) else column + 1
            if len(cell):
                width, count = max(width, column), count + 1
                if number * width - count > MAX_EMPTY_CELLS:
                    raise StarSpaceError(
                        f"The tab '{tab}' has cells as far out as column "
                        f"{get_column_letter(width)} and row {number}. Delete the stray ones."
                    )
                yield (number, column), cell
        row.clear()


def _part_of(xlsx: ZipFile, tab: str) -> str:
    targets = {x.get("Id"): x.get("Target", "") for x in _xml(xlsx, "_rels/workbook.xml.rels")}
    sheets = {x.get("name"): x for x in _xml(xlsx, "workbook.xml").iterfind("{*}sheets/*")}
    link = next(value for name, value in sheets[tab].items() if name.endswith("}id"))
    return str(PurePosixPath("/xl", targets[link]))[1:]


def _number_formats(xlsx: ZipFile) -> Formats:
    if "xl/styles.xml" not in xlsx.namelist():
        return {}
    styles = _xml(xlsx, "styles.xml")
    codes = {str(number): code for number, code in BUILTIN_FORMATS.items()}
    codes |= {x.attrib["numFmtId"]: x.attrib["formatCode"] for x in styles.iterfind("{*}numFmts/*")}
    used = (style.get("numFmtId", "0") for style in styles.iterfind("{*}cellXfs/*"))
    return dict(enumerate(codes.get(number, "") for number in used))


def _xml(xlsx: ZipFile, part: str) -> ElementTree.Element:
    return ElementTree.fromstring(xlsx.read(f"xl/{part}"))
