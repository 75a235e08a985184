"""Workbooks as spreadsheets and other programs save them."""

import io
import os
import shutil
import subprocess
from zipfile import ZipFile

import openpyxl
import pytest

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.logs import read_messages
from rasa_starspace.tools.sheets.writing import sheet_bytes
from tests.unit.tools.sheets import CAFE, DOGS, HEADER, OPEN, ROWS, as_xlsx

STRICT = {
    "schemas.openxmlformats.org/spreadsheetml/2006/main": "purl.oclc.org/ooxml/spreadsheetml/main",
    "schemas.openxmlformats.org/officeDocument/2006/relationships": (
        "purl.oclc.org/ooxml/officeDocument/relationships"
    ),
}
NUMBERS = [*ROWS, ["How many days?", 30, 7]]
READ = {
    "faq/when_do_you_open": ([OPEN[0], "opening hours", "open today?"], OPEN[1]),
    "faq/cafe": ([CAFE[0]], CAFE[1]),
    "faq/may_i_bring_my_dog": ([DOGS[0]], "no"),
    "faq/7": (["How many days?"], "30"),
}


def rewritten(content, changes):
    with ZipFile(io.BytesIO(content)) as source, ZipFile(copy := io.BytesIO(), "w") as target:
        parts = {name: source.read(name).decode() for name in source.namelist()}
        for old, new in changes.items():
            assert any(old in text for text in parts.values())
            parts = {name: text.replace(old, new) for name, text in parts.items()}
        for name, text in parts.items():
            target.writestr(name, text)
    return copy.getvalue()


@pytest.mark.parametrize(
    "changes",
    [
        STRICT,
        {"<fill><patternFill /></fill>": "<fill/>"},
        {'formatCode="0.0000"': 'formatCode="GENERAL"'},
        {",\nand is": ",_x000D__x000A_and is"},
        {"</sheetData>": '<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>'},
        {f' r="{x}{n}"': "" for x in "AB" for n in range(1, 6)},
        {'Target="/xl/': 'Target="'},
    ],
    ids=["strict", "empty fill", "GENERAL", "escapes", "XFD", "no addresses", "relative"],
)
def test_a_workbook_is_read_as_excel_shows_it(imported, changes):
    formats = {"B5": "0.0000"} if "GENERAL" in str(changes) else {}
    imported(rewritten(as_xlsx(NUMBERS, formats), changes), "faq.xlsm")
    assert imported.entries() == READ


def test_a_stray_cell_in_a_far_corner_is_refused_before_it_fills_the_memory(imported):
    stray = '<row r="700"><c r="XFD700"><v>1</v></c></row></sheetData>'
    with pytest.raises(StarSpaceError, match="column XFD and row 700"):
        imported(rewritten(as_xlsx(ROWS), {"</sheetData>": stray}), "faq.xlsx")


@pytest.fixture(scope="module")
def libreoffice(tmp_path_factory):
    if not (shutil.which("soffice") or os.environ.get("CI")):
        pytest.skip("LibreOffice is not installed.")
    folder = tmp_path_factory.mktemp("libreoffice")

    def save(books, suffix):
        for name, content in books.items():
            (folder / f"{name}.xlsx").write_bytes(content)
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        options = [profile, "--headless", "--convert-to", suffix, "--outdir", "saved"]
        sources = [f"{name}.xlsx" for name in books]
        subprocess.run(["soffice", *options, *sources], cwd=folder, check=True, timeout=120)
        return [(folder / f"saved/{name}.{suffix}").read_bytes() for name in books]

    return save


@pytest.mark.xdist_group("libreoffice")
@pytest.mark.parametrize("suffix", ["xlsx", "xlsm", "xls", "ods"])
def test_what_libreoffice_saves_is_read(libreoffice, imported, suffix):
    computed = ['="How many "&"days?"', '=""&30', 7, '=IF(1>2,"x","")']
    books = {
        "faq": as_xlsx([["Our FAQ"], [], *ROWS, computed], before=["Read me"]),
        "percent": as_xlsx([HEADER, ["Tax?", 0.15]], {"B2": "0%"}),
    }
    faq, percent = libreoffice(books, suffix)
    imported(faq, f"faq.{suffix}")
    assert imported.entries() == READ
    with pytest.raises(StarSpaceError, match=r"row 2: a cell is stored as 0\.15"):
        imported(percent, f"faq.{suffix}")


@pytest.mark.xdist_group("libreoffice")
def test_a_workbook_of_any_messages_opens_and_keeps_them(libreoffice, tmp_path):
    texts = ["a\ufffe\uffff\x07b", "c\ud800d", "_x000A_", "=1+2", "007"]
    written = sheet_bytes(".xlsx", {"message": 60}, [[text] for text in texts])
    assert openpyxl.load_workbook(io.BytesIO(written)).active["A2"].value == "ab"
    for content in (written, *libreoffice({"gaps": written}, "xlsx")):
        (log := tmp_path / "gaps.xlsx").write_bytes(content)
        assert read_messages(log, "utf-8", None) == ["ab", "cd", *texts[2:]]
