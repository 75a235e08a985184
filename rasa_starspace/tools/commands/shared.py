"""What several commands take, and what each gives back."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rasa_starspace.errors import StarSpaceError


class Done(NamedTuple):
    printed: str
    status: int = 0


def add_model(parser: ArgumentParser) -> None:
    parser.add_argument(
        "model", type=Path, metavar="MODEL", help="a model archive, or a folder's newest"
    )


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", default="utf-8", help="of a text or CSV file, such as cp1252; default: utf-8"
    )


def add_column(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--column",
        metavar="HEADING",
        help="of a sheet's messages, if not message, text or question",
    )


def add_redaction(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--no-redaction",
        dest="redacts",
        action="store_false",
        help="leave a log's e-mail addresses, phone numbers, card numbers and IBANs as they are",
    )


def number(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    def parse(typed: str) -> float:
        try:
            if least <= (value := kind(typed.removesuffix("%"))) <= most:
                return value
        except ValueError:
            pass
        raise ArgumentTypeError(f"{typed!r} is not a number from {least:,} to {most:,}")

    return parse


def check_inputs(*paths: Path | None) -> None:
    for path in filter(None, paths):
        if not os.access(path, os.R_OK):
            raise StarSpaceError(f"{path} does not exist or cannot be read. Check the path.")


def check_file(path: Path) -> None:
    check_inputs(path)
    if path.is_dir():
        raise StarSpaceError(f"{path} is a folder. Name a file.")
