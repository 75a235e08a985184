"""Sheets, and a data folder to import them into."""

import csv
import io

import openpyxl

from rasa_starspace.tools.importing.files import read_imported
from rasa_starspace.tools.importing.importer import Settings, import_sheet

HEADER = ["question", "answer", "key", "more questions"]
OPEN = ["When do you open?", "At ten, on every day of the week.", "", "opening hours\nopen today?"]
CAFE = ["Is there a café?", 'Yes; it is called "Léa",\nand is upstairs.', "cafe", ""]
DOGS = ["May I bring my dog?", "no", "", ""]
ROWS = [HEADER, OPEN, CAFE, DOGS]
PICKS = ["message", "neighbours", "label", "answer"]
GAPS = ["topic", "message", "label", "answer"]


def as_csv(rows, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


def as_xlsx(rows, formats=(), before=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell, form in dict(formats).items():
        book.active[cell].number_format = form
    book.create_sheet("Notes", 0).append(before)
    book.save(content := io.BytesIO())
    return content.getvalue()


class Importer:
    def __init__(self, folder):
        self.folder, self.out = folder, folder / "data"

    def __call__(self, content, name="faq.csv", encoding="utf-8", **settings):
        content = as_csv(content) if isinstance(content, list) else content
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return "\n".join(import_sheet(path, self.out, Settings("faq", encoding, **settings)))

    def entries(self, name="imported_faq.yml"):
        return {x.label: (x.questions, x.answer) for x in read_imported(self.out / name).entries}

    def edit(self, name, old, new):
        text = (self.out / name).read_text("utf-8")
        assert old in text
        (self.out / name).write_text(text.replace(old, new), "utf-8")

    def files(self):
        return {path.name: path.read_bytes() for path in self.out.iterdir()}
