"""Group the real messages that the bot refuses or doubts into topics, in a sheet to fill in."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.commands.shared import (
    Done,
    add_column,
    add_encoding,
    add_model,
    check_file,
    check_inputs,
    number,
)
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.gaps import sheet
from rasa_starspace.tools.logs import read_messages
from rasa_starspace.tools.output import Output
from rasa_starspace.tools.sheets.reading import SUFFIXES

EXAMPLE = "rasa-starspace gaps models messages.txt --out gaps.xlsx"
TRACKER_STORES = (".yml", ".yaml", ".db", ".sqlite", ".sqlite3")


def add_arguments(parser: ArgumentParser) -> None:
    add_model(parser)
    parser.add_argument(
        "log",
        type=Path,
        metavar="LOG",
        help="a text file with a message in each line, a sheet, an SQLite tracker store, "
        "or an endpoints.yml that names an SQL tracker store",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="SHEET", help="xlsx, CSV or TSV")
    parser.add_argument(
        "--doubtful-below",
        type=number(float, 0, 1),
        default=0.4,
        metavar="CONFIDENCE",
        help="an answered message counts too if it is under this; default: %(default)s",
    )
    parser.add_argument(
        "--per-topic",
        type=number(int, 1, 1_000_000),
        default=10,
        metavar="COUNT",
        help="how many of each topic's messages to list; default: %(default)s",
    )
    add_column(parser)
    add_encoding(parser)


def run(arguments: Namespace, console: Console) -> Done:
    log, out = arguments.log, arguments.out
    check_inputs(arguments.model)
    check_file(log)
    if out.suffix.lower() not in SUFFIXES:
        raise StarSpaceError(f"--out is {out}, which is no sheet. End it in .xlsx, .csv or .tsv.")
    output = Output(out, lambda path: not path.samefile(log) and sheet.is_untouched(path))
    is_store = log.suffix.lower() in TRACKER_STORES
    texts = [] if is_store else read_messages(log, arguments.encoding, arguments.column)
    from rasa_starspace.tools.archive import Bot
    from rasa_starspace.tools.gaps.finder import find_gaps, group
    from rasa_starspace.tools.gaps.tracker_store import TrackerStore

    store = TrackerStore(log) if is_store else None
    bot = Bot(arguments.model)
    messages = store.messages(bot.domain) if store else ((text, None) for text in texts)
    size = store.size if store else len(texts)
    gaps = find_gaps(bot, console.track(messages, "Parsing", size), arguments.doubtful_below)
    topics = group(gaps, bot, console)
    output.write(sheet.content(topics, out.suffix, arguments.per_topic))
    return Done("\n".join(sheet.summary(topics, size, out)))
