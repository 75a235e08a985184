"""The Python API, with default options, on a million generated pairs."""

import argparse
import resource
import time

import numpy as np

from benchmarks.figures import record
from benchmarks.metrics import print_table
from benchmarks.synthetic import owned_words
from rasa_starspace.api.starspace import StarSpace
from rasa_starspace.retrieval.index import ExactIndex

LABELS = 50_000
TESTED = 2_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=1_000_000)
    count, rng = parser.parse_args().pairs, np.random.default_rng(0)
    started = time.perf_counter()
    space = StarSpace().fit(owned_words(count, LABELS, rng))
    seconds = time.perf_counter() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
    test = list(owned_words(TESTED, LABELS, rng))

    def accuracy() -> float:
        return 100 * float(np.mean([label in dict(space.rank(bag, k=1)) for bag, label in test]))

    row = {"pairs": count, "train s": seconds, "train GB": peak, "accuracy": accuracy()}
    retriever = space._space.retriever
    retriever.index = ExactIndex(retriever.index.vectors)
    print_table([record("million", row | {"exact accuracy": accuracy()})])


if __name__ == "__main__":
    main()
