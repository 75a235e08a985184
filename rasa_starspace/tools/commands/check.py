"""Score what customers would get, and fail past your limits.

It exits with 0 within the limits, 1 past one, and 2 on bad input.
"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from rasa_starspace.errors import StarSpaceError, refuse
from rasa_starspace.tools.commands.shared import Done, add_model, check_inputs, number
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.output import Output

EXAMPLE = "rasa-starspace check models --test tests/nlu.yml --baseline live.tar.gz --min-right 85"
WRITTEN_BY = {"written_by": "rasa-starspace check"}

# Each limit on a percentage maps to what the test data needs for it.
LIMITS = {
    "min_right": "messages in scope",
    "max_wrong": "messages in scope",
    "max_refused": "messages in scope",
    "max_out_of_scope_accepted": "messages under out_of_scope",
    "min_entity_f1": "annotated entities",
}


def add_arguments(parser: ArgumentParser) -> None:
    add_model(parser)
    parser.add_argument(
        "--test", type=Path, required=True, metavar="DATA", help="labelled messages: file or folder"
    )
    parser.add_argument("--baseline", type=Path, metavar="OLD_MODEL", help="to compare with")
    parser.add_argument("--out", type=Path, default="check.json", help="default: %(default)s")
    limits = parser.add_argument_group("limits")
    for name, needed in LIMITS.items():
        percent = number(float, 0, 100)
        limits.add_argument(_flag(name), type=percent, metavar="PERCENT", help=f"for the {needed}")
    limits.add_argument(
        "--max-worse",
        type=number(int, 0, 1_000_000),
        metavar="COUNT",
        help="of messages that got worse than with the baseline",
    )


def run(arguments: Namespace, console: Console) -> Done:
    check_inputs(arguments.model, arguments.test, arguments.baseline)
    if arguments.max_worse is not None and not arguments.baseline:
        raise StarSpaceError("--max-worse needs a model to compare with. Add --baseline.")
    output = Output.marked(arguments.out, json.dumps(WRITTEN_BY).strip("{}"))
    from rasa_starspace.tools.archive import Model
    from rasa_starspace.tools.check import check, summary
    from rasa_starspace.tools.nlu_files import NluFiles
    from rasa_starspace.tools.workers import Workers

    test = NluFiles(arguments.test)
    refuse(test.skipped)
    examples = test.examples()
    with Workers(arguments.model, len(examples)) as workers:
        models = [Model(path) for path in (arguments.model, arguments.baseline) if path]
        findings = check(models, examples, workers, console)
    failures = _failures(arguments, findings)
    verdict = WRITTEN_BY | {"passed": not failures, "failures": failures}
    output.write(f"{json.dumps(verdict | findings, indent=2, ensure_ascii=False)}\n".encode())
    lines = [*summary(findings), "", f"Wrote {output.path}"]
    lines += [f"FAILED: {failure}" for failure in failures]
    return Done("\n".join(lines), status=1 if failures else 0)


def _failures(arguments: Namespace, findings: dict[str, Any]) -> list[str]:
    figures = findings["percent"] | {"worse": len(findings.get("worse", []))}
    failures = []
    for name in (*LIMITS, "max_worse"):
        side, _, measure = name.partition("_")
        limit, figure = getattr(arguments, name), figures[measure]
        if limit is not None and figure is None:
            raise StarSpaceError(
                f"{_flag(name)} cannot be checked, since {arguments.test} has no {LIMITS[name]} "
                "for this model. Add some, or leave the limit out."
            )
        if limit is not None and (figure < limit if side == "min" else figure > limit):
            failures.append(f"{_flag(name)} is {limit:g}, and the model has {round(figure, 2):g}.")
    return failures


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
