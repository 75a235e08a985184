"""The `rasa-starspace` command."""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path

from rasa_starspace import __version__
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.commands import check, explain, gaps, import_sheet, report
from rasa_starspace.tools.console import quiet

COMMANDS = {
    "import": import_sheet,
    "check": check,
    "gaps": gaps,
    "explain": explain,
    "report": report,
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    command = COMMANDS[arguments.command]
    # `rasa` does this too, so that a bot's own components are found.
    sys.path.insert(1, str(Path.cwd()))
    try:
        with quiet() as console:
            printed, status = command.run(arguments, console)
    except StarSpaceError as error:
        for fault in error.args:
            print("rasa-starspace:", *str(fault).split(), file=sys.stderr)
        return 2 if command is check else 1  # From `check`, 1 means that the model failed.
    except KeyboardInterrupt:
        return 130
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A pipe's encoding may lack a label's letters.
    with suppress(BrokenPipeError):  # `| head` closes the pipe early.
        print(printed, flush=True)
    return status


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "rasa-starspace",
        description="Import a bot's FAQ, check its model, and find what it should learn next.",
        epilog="For an example of a command: rasa-starspace import --help",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in COMMANDS.items():
        description = module.__doc__ or ""
        command = commands.add_parser(
            name,
            help=description.partition("\n")[0],
            description=description,
            epilog=f"example:\n  {module.EXAMPLE}",
            formatter_class=RawDescriptionHelpFormatter,
        )
        module.add_arguments(command)
    return parser


if __name__ == "__main__":
    sys.exit(main())
