"""Writing sheets that are safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font
from openpyxl.styles.numbers import FORMAT_TEXT
from openpyxl.utils import get_column_letter

# A spreadsheet would run such a cell of a CSV file. An apostrophe before it keeps it text.
FORMULA = re.compile(r"'*[=+\-@]")
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
ESCAPE_IN_XLSX = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
WRITTEN_SUFFIXES = (".csv", ".tsv", ".xlsx")


def sheet_bytes(suffix: str, widths: dict[str, int], rows: Iterable[Sequence[str | int]]) -> bytes:
    """`widths` has the headings, each with its column's width in characters."""
    if suffix.lower() == ".xlsx":
        return _workbook_bytes(widths, rows)
    text = io.StringIO()
    delimiter = "\t" if suffix.lower() == ".tsv" else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(widths)
    writer.writerows([f"'{x}" if FORMULA.match(str(x)) else x for x in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel takes another encoding.


def unguarded(text: str) -> str:
    """The text without the apostrophe that `sheet_bytes` gave it."""
    return text.removeprefix("'") if FORMULA.match(text) else text


def _workbook_bytes(widths: dict[str, int], rows: Iterable[Sequence[str | int]]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    tab = book.create_sheet()
    tab.freeze_panes = "A2"
    for number, width in enumerate(widths.values(), 1):
        tab.column_dimensions[get_column_letter(number)].width = width

    def text_cell(text: str) -> Any:
        # A CSV file may have been saved as a workbook, so those are read `unguarded` too.
        text = text if unguarded(text) == text else f"'{text}"
        cell = WriteOnlyCell(tab, ESCAPE_IN_XLSX.sub("_x005F_", NOT_IN_XML.sub("", text)) or None)
        cell.data_type, cell.number_format = "s", FORMAT_TEXT
        if "\n" in text:
            cell.alignment = Alignment(wrap_text=True)
        return cell

    header = [text_cell(name) for name in widths]
    for cell in header:
        cell.font = Font(bold=True)
    tab.append(header)
    for row in rows:
        tab.append([text_cell(x) if isinstance(x, str) else x for x in row])
    book.save(content := io.BytesIO())
    return content.getvalue()
