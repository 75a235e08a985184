"""Parse many messages in batches, in a process for each core."""

import os
import signal
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack
from functools import lru_cache, partial
from multiprocessing import parent_process
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

import joblib

from rasa_starspace.arrays import batches
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.archive import Model, find_archive
from rasa_starspace.tools.console import quiet

ModelT = TypeVar("ModelT", bound=Model)
T = TypeVar("T")

# Each component takes a whole batch in turn, and so finds its own data in the CPU's cache.
BATCH = 64
# A worker takes about as long to load a model as to parse this many messages.
MESSAGES_A_WORKER = 1_000
# The workers' models may fill this much memory, and each takes a multiple of its archive.
MEMORY, UNPACKED = 1e9, 4


class Workers(ExitStack):
    """Start them before any model is loaded: a process that has used TensorFlow cannot fork."""

    def __init__(self, model: Path, messages: int) -> None:
        super().__init__()
        fitting = int(MEMORY / (UNPACKED * find_archive(model).stat().st_size + 1))
        count = min(joblib.cpu_count(), messages // MESSAGES_A_WORKER, fitting)
        self._pool = None
        if count > 1:
            folder = self.enter_context(tempfile.TemporaryDirectory())
            self._pool = ProcessPoolExecutor(count, initializer=_start, initargs=(folder,))
            self.callback(self._pool.shutdown, cancel_futures=True)
            self._pool.submit(int)  # The first task starts the processes.

    def map(
        self, work: Callable[[ModelT, Sequence[str]], list[T]], model: ModelT, texts: Sequence[str]
    ) -> Iterator[T]:
        """`work` gives a result for each text of a batch. It and they must be picklable."""
        parts = batches(texts, BATCH)
        if self._pool:
            done = self._pool.map(partial(_work, work, type(model), model.archive), parts)
        else:
            done = (work(model, batch) for batch in parts)
        try:
            for results in done:
                yield from results
        except BrokenExecutor as error:
            raise StarSpaceError(
                "A process that parses messages was killed, perhaps for lack of memory. "
                "Set LOKY_MAX_CPU_COUNT=1 to use only one."
            ) from error


def _start(folder: str) -> None:
    tempfile.tempdir = folder  # A worker ends without cleaning up, so the command does that.
    os.environ["CUDA_VISIBLE_DEVICES"] = "-1"  # TensorFlow would fill the GPU once for each.
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it at once, and in silence.
    Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    if command := parent_process():
        command.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _work(work: Callable, kind: Callable, archive: Path, texts: Sequence[str]) -> list[Any]:
    with quiet():
        return work(_load(kind, archive), texts)


@lru_cache(maxsize=1)
def _load(kind: Callable[[Path], Model], archive: Path) -> Model:
    return kind(archive)
