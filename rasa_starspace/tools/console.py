"""What a command shows while it works."""

import io
import logging
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import TextIO, TypeVar

from tqdm import tqdm

QUICK_SECONDS = 2
LOG_INTERVAL_SECONDS = 15

T = TypeVar("T")


@dataclass
class Console:
    stream: TextIO

    def say(self, step: str) -> None:
        print(step, file=self.stream, flush=True)

    def track(self, items: Iterable[T], step: str, total: int | None = None) -> Iterable[T]:
        """Show a progress bar, unless the work is quick. A log file gets few updates."""
        interval = 0.2 if self.stream.isatty() else LOG_INTERVAL_SECONDS
        return tqdm(
            items, step, total, file=self.stream, mininterval=interval, delay=QUICK_SECONDS, unit=""
        )


class _Discard(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def quiet() -> Iterator[Console]:
    """Rasa and TensorFlow talk through logs, warnings, progress bars and plain prints."""
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    console = Console(sys.stderr)
    logging.disable()
    try:
        with redirect_stdout(_Discard()), redirect_stderr(_Discard()):
            yield console
    finally:
        logging.disable(logging.NOTSET)
