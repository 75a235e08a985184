"""Turn a sheet of questions and answers, or a filled-in sheet of gaps, into training data."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.commands.shared import Done, add_encoding, check_file
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.importing.importer import import_sheet

EXAMPLE = "rasa-starspace import faq.xlsx --out data"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="CSV, TSV or xlsx, headed question and answer, and if you like key and more questions",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the data folder")
    parser.add_argument(
        "--intent",
        default="faq",
        help="the answers' retrieval intent; each sheet in a folder needs its own; default: faq",
    )
    add_encoding(parser)


def run(arguments: Namespace, console: Console) -> Done:
    check_file(arguments.file)
    if not re.fullmatch(r"[\w-]+", arguments.intent):
        raise StarSpaceError("--intent takes a name of letters, digits, _ and -, such as faq.")
    told = import_sheet(arguments.file, arguments.out, arguments.intent, arguments.encoding)
    return Done("\n".join(told))
