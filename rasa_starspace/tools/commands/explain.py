"""Show why a message gets its ranking."""

import json
from argparse import ArgumentParser, Namespace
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
)
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.logs import read_messages
from rasa_starspace.tools.redaction import Redactor

EXAMPLE = 'rasa-starspace explain models "do they expire?" --after "do you sell gift cards?"'


def add_arguments(parser: ArgumentParser) -> None:
    add_model(parser)
    # With nargs="?", argparse would not find a message that follows an option.
    parser.add_argument("message", metavar="[MESSAGE]", help="the text, in quotes").required = False
    parser.add_argument("--file", type=Path, help="many messages: one in each line, or a sheet")
    parser.add_argument(
        "--after",
        action="append",
        default=[],
        metavar="TEXT",
        help="an earlier message of the user's; repeat it for more, the oldest first",
    )
    parser.add_argument("--json", action="store_true", help="print an object; with --file, a list")
    add_column(parser)
    add_encoding(parser)
    add_redaction(parser)


def run(arguments: Namespace, console: Console) -> Done:
    check_inputs(arguments.model)
    texts = _texts(arguments)
    from rasa_starspace.tools.archive import Bot
    from rasa_starspace.tools.explaining.findings import explain
    from rasa_starspace.tools.explaining.text import render

    bot = Bot(arguments.model, with_policies=bool(arguments.after))
    earlier, tracker = bot.replay(arguments.after) if arguments.after else ([], None)
    if not arguments.file:
        one = explain(bot, texts[0], earlier, tracker)
        return Done(_json(one) if arguments.json else render(one))
    redact = Redactor(is_on=arguments.redacts)
    found = [explain(bot, redact(x), earlier, tracker) for x in console.track(texts, "Explaining")]
    blocks = (f"== {one['text']!r}\n{render(one)}" for one in found)
    return Done(_json(found) if arguments.json else "\n\n".join([*blocks, *redact.summary()]))


def _texts(arguments: Namespace) -> list[str]:
    if (arguments.message is None) == (arguments.file is None):
        raise StarSpaceError("Give either a message, in quotes, or --file.")
    if arguments.file:
        check_file(arguments.file)
        texts = read_messages(arguments.file, arguments.encoding, arguments.column)
    else:
        texts = [arguments.message]
    if not all(text.strip() for text in (*texts, *arguments.after)):
        raise StarSpaceError("The message is empty. Give the text to explain, in quotes.")
    return texts


def _json(found: object) -> str:
    return json.dumps(found, indent=2, ensure_ascii=False, default=str)
