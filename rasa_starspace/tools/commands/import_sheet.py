"""Turn a sheet of questions and answers, or a filled-in sheet of gaps, into training data."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.garbage import without_collection
from rasa_starspace.tools.commands.shared import Done, add_encoding, add_redaction, check_file
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.importing.entries import Columns
from rasa_starspace.tools.importing.importer import Settings, import_sheet
from rasa_starspace.tools.sheets.reading import pattern_of

EXAMPLE = "rasa-starspace import faq.xlsx --out data"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="a CSV file or workbook, headed question and answer, or a filled-in sheet of gaps",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the data folder")
    parser.add_argument(
        "--intent",
        default="faq",
        help="the answers' retrieval intent; each sheet in a folder needs its own; default: faq",
    )
    for name in Columns._fields:
        parser.add_argument(
            f"--{name.replace('_', '-')}-column",
            action="append",
            dest=name,
            metavar="HEADING",
            help=f"if the sheet has another heading for '{name.replace('_', ' ')}'",
        )
    parser.add_argument(
        "--skip-incomplete",
        action="store_true",
        help="list and skip the rows that lack a question or an answer, such as notes",
    )
    parser.add_argument(
        "--force",
        action="store_true",
        help="follow the sheet even where that undoes your edits or gives a key to another row",
    )
    add_encoding(parser)
    add_redaction(parser)


def run(arguments: Namespace, console: Console) -> Done:
    check_file(arguments.file)
    if not re.fullmatch(r"[\w-]+", arguments.intent):
        raise StarSpaceError("--intent takes a name of letters, digits, _ and -, such as faq.")
    headings = {name: getattr(arguments, name) for name in Columns._fields}
    named = {name: "|".join(map(pattern_of, x)) for name, x in headings.items() if x}
    settings = Settings(
        arguments.intent,
        arguments.encoding,
        Columns(**named),
        arguments.skip_incomplete,
        arguments.redacts,
        arguments.force,
    )
    # A large sheet's objects all stay alive, and searching them would take a quarter of the time.
    with without_collection():
        return Done("\n".join(import_sheet(arguments.file, arguments.out, settings)))
