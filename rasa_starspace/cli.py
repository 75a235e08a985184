"""The `rasa-starspace` command."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.extras import require
from rasa_starspace.tools import output

# Every report has had this near its start.
REPORT_MARK = b"<title>What to fix in the data</title>"


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    progress = partial(print, file=sys.stderr, flush=True)
    # As `rasa` does, so that a bot's own components are found.
    sys.path.insert(1, str(Path.cwd()))
    try:
        with _quiet():
            if arguments.command == "explain":
                printed = _explain(arguments.model, arguments.message, arguments.after)
            else:
                printed = _report(
                    arguments.model, arguments.nlu, arguments.test, arguments.out, progress
                )
    except StarSpaceError as error:
        print("rasa-starspace:", *str(error).split(), file=sys.stderr)
        return 1
    print(printed)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("rasa-starspace", description="Look into a trained model.")
    commands = parser.add_subparsers(dest="command", required=True)
    report = commands.add_parser("report", help="write a page on what to fix in the data")
    explain = commands.add_parser("explain", help="show why a message gets its ranking")
    for command in (report, explain):
        command.add_argument("model", type=Path, help="a model archive, or a folder's newest")
    report.add_argument("--nlu", type=Path, required=True, help="training data: file or folder")
    report.add_argument("--test", type=Path, help="labelled messages that training has not seen")
    report.add_argument("--out", type=Path, default="report.html", help="default: %(default)s")
    explain.add_argument("message", help="the text, in quotes")
    explain.add_argument(
        "--after",
        action="append",
        default=[],
        metavar="TEXT",
        help="an earlier message of the user's; repeat it for more, the oldest first",
    )
    return parser


def _explain(model: Path, message: str, after: list[str]) -> str:
    _check_inputs([model])
    if not all(text.strip() for text in (message, *after)):
        raise StarSpaceError("The message is empty. Give the text to explain, in quotes.")
    # Imported late: Rasa takes seconds to load, and a typing error should not wait for it.
    from rasa_starspace.tools.archive import Bot
    from rasa_starspace.tools.dialogue import replay
    from rasa_starspace.tools.explain import explain, in_conversation

    bot = Bot(model)
    alone = bot.parse(message)
    if not after:
        return explain(bot.retriever, alone)
    exchanges, tracker = replay(bot, after)
    parse = bot.parse(message, tracker)
    return explain(bot.retriever, parse, in_conversation(exchanges, parse, alone))


def _report(
    model: Path, nlu: Path, test: Path | None, out: Path, progress: Callable[[str], None]
) -> str:
    require("report")
    _check_inputs([model, nlu, *([test] if test else [])])
    output.check(out, REPORT_MARK)
    from rasa_starspace.tools.archive import Bot, read_data
    from rasa_starspace.tools.report.page import gather, render

    data, test_data = read_data(nlu), read_data(test) if test else None
    page = render(gather(Bot(model), data, test_data, progress))
    output.write(out, page, REPORT_MARK)
    return f"Wrote {out}"


def _check_inputs(paths: list[Path]) -> None:
    for path in paths:
        if not os.access(path, os.R_OK):
            raise StarSpaceError(f"{path} does not exist or cannot be read. Check the path.")


@contextmanager
def _quiet() -> Iterator[None]:
    """Rasa and TensorFlow talk through logs, warnings, progress bars and plain prints."""
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    logging.disable()
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            yield
    finally:
        logging.disable(logging.NOTSET)


if __name__ == "__main__":
    sys.exit(main())
