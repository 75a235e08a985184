"""Time several kinds of work on the same inputs, in turns."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from rasa_starspace.arrays import batches

# A shared machine's speed can halve within seconds, so each turn is a fraction of a second.
TURN = 50

Timer = Callable[[list[Any]], list[float]]


def timed(work: Callable[[Any], object]) -> Timer:
    def seconds(given: Any) -> float:
        started = time.perf_counter()
        work(given)
        return time.perf_counter() - started

    return lambda inputs: [*map(seconds, inputs)]


def in_turns(timers: Sequence[Timer], inputs: list[Any]) -> list[float]:
    """Each one's median milliseconds for an input."""
    seconds: list[list[float]] = [[] for _ in timers]
    for turn in batches(inputs, TURN):
        for own, timer in zip(seconds, timers, strict=True):
            own += timer(turn)
    return (1000 * np.median(seconds, axis=1)).tolist()
