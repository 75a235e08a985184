"""Find what a log of real messages can teach the bot, and write a sheet to fill in."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sized
from pathlib import Path

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.commands.shared import (
    Done,
    add_column,
    add_encoding,
    add_model,
    add_redaction,
    check_file,
    check_inputs,
    number,
)
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.gaps import sheet
from rasa_starspace.tools.logs import read_messages
from rasa_starspace.tools.output import Output
from rasa_starspace.tools.redaction import Redactor
from rasa_starspace.tools.sheets.writing import WRITTEN_SUFFIXES

EXAMPLE = "rasa-starspace gaps models messages.txt --count 30 --out gaps.xlsx"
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
    listed = parser.add_mutually_exclusive_group()
    listed.add_argument(
        "--count",
        type=number(int, 1, 1_000),
        metavar="N",
        help="list the N messages whose labels would teach the bot most, in place of topics",
    )
    listed.add_argument(
        "--per-topic",
        type=number(int, 1, 1_000_000),
        default=10,
        metavar="COUNT",
        help="how many of each topic's messages to list; default: %(default)s",
    )
    parser.add_argument(
        "--handover",
        action="append",
        default=[],
        metavar="NAME",
        help="an intent or action that hands a customer to a person; can be repeated",
    )
    add_column(parser)
    add_encoding(parser)
    add_redaction(parser)


def run(arguments: Namespace, console: Console) -> Done:
    log, out = arguments.log, arguments.out
    check_inputs(arguments.model)
    check_file(log)
    if out.suffix.lower() not in WRITTEN_SUFFIXES:
        raise StarSpaceError(f"--out is {out}, which is no sheet. End it in .xlsx, .csv or .tsv.")
    output = Output(out, lambda path: not path.samefile(log) and sheet.is_untouched(path))
    is_store = log.suffix.lower() in TRACKER_STORES
    if arguments.handover and not is_store:
        raise StarSpaceError(f"--handover needs a tracker store, and {log} has no conversations.")
    texts = [] if is_store else read_messages(log, arguments.encoding, arguments.column)
    from rasa_starspace.tools.archive import Bot
    from rasa_starspace.tools.gaps.complaints import Complaints
    from rasa_starspace.tools.gaps.cover import pick
    from rasa_starspace.tools.gaps.log import Log, Turn
    from rasa_starspace.tools.gaps.topics import find_topics
    from rasa_starspace.tools.gaps.tracker_store import TrackerStore
    from rasa_starspace.tools.workers import Workers

    redact = Redactor(is_on=arguments.redacts)
    store = TrackerStore(log) if is_store else None
    # A store is read twice, and its details are counted the second time.
    uncounted = Redactor(is_on=arguments.redacts)
    texts = [*map(uncounted, store.texts())] if store else [*map(redact, texts)]
    size = len(texts)
    with Workers(arguments.model, len(set(texts))) as workers:
        bot = Bot(arguments.model)
        complaints = store and Complaints(bot, arguments.handover)
        parsed = Log(bot, arguments.doubtful_below)
        parsed.parse_ahead(texts, workers, console)
    if store and complaints:
        turns = console.track(store.turns(bot.domain, redact), "Following conversations", size)
        complaints.read(turns, parsed)
    else:
        for text in texts:
            parsed.add(Turn(text))
    messages = parsed.messages
    listed: Sized
    if arguments.count:
        listed = picks = pick(messages, bot.retriever, arguments.count)
        output.write(sheet.of_picks(picks, out.suffix))
        first, *rest = sheet.picks_summary(picks)
    else:
        listed = topics = find_topics(messages, bot.retriever, console)
        output.write(sheet.of_topics(topics, out.suffix, arguments.per_topic))
        first, *rest = sheet.topics_summary(topics)
    unsure = sum(one.times for one in messages if one.verdict != sheet.ANSWERS)
    told = [f"The bot refuses or doubts {unsure:,} of {size:,} messages. {first}", *rest]
    told += [*sheet.complaints_summary(messages), f"\nWrote {out}", *redact.summary()]
    if listed:
        told += ["Give a label or an answer to each message that the bot should learn. Then run:"]
        told += [f"  rasa-starspace import {out} --out data"]
    return Done("\n".join(told))
