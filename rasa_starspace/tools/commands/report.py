"""Write a page on what to fix in the data."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rasa_starspace.extras import require
from rasa_starspace.tools.commands.shared import Done, add_model, check_inputs
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.output import Output

EXAMPLE = "rasa-starspace report models --nlu data --test tests/nlu.yml"
# Every report has had this mark near its start.
MARK = "<title>What to fix in the data</title>"


def add_arguments(parser: ArgumentParser) -> None:
    add_model(parser)
    parser.add_argument("--nlu", type=Path, required=True, help="training data: file or folder")
    parser.add_argument("--test", type=Path, help="labelled messages that training has not seen")
    parser.add_argument("--out", type=Path, default="report.html", help="default: %(default)s")


def run(arguments: Namespace, console: Console) -> Done:
    require("report")
    check_inputs(arguments.model, arguments.nlu, arguments.test)
    output = Output.marked(arguments.out, MARK)
    from rasa_starspace.tools.archive import Bot
    from rasa_starspace.tools.nlu_files import NluFiles
    from rasa_starspace.tools.report.page import gather, render

    nlu, test = NluFiles(arguments.nlu), arguments.test and NluFiles(arguments.test)
    output.write(render(gather(Bot(arguments.model), nlu, test, console)).encode())
    return Done(f"Wrote {output.path}")
