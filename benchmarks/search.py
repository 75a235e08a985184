"""FAISS against exact search, one query at a time, on vectors of real text."""

import argparse
import json
import time
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.datasets import TASKS
from benchmarks.figures import record
from benchmarks.metrics import print_table
from benchmarks.timing import timed
from rasa_starspace.encoders.pretrained import load_encoder
from rasa_starspace.options.training import DEFAULT_ENCODER, TransformerOptions
from rasa_starspace.retrieval.index import build_index

SPLITS = ("valid", "test")
QUERIES = 500
SIZES = [3_000, 10_000, 30_000, 90_000]


def real_texts(data: Path) -> list[str]:
    """Distinct messages, from the intent sets and then the sentences of Topical-Chat."""
    tasks = [TASKS[name](data, split) for name in ("banking77", "clinc150") for split in SPLITS]
    texts = [text for task in tasks for text, _ in task.train + task.test]
    for file in sorted((data / "Topical-Chat/conversations").glob("*.json")):
        for conversation in json.loads(file.read_bytes()).values():
            texts += [s for turn in conversation["content"] for s in turn["message"].split(". ")]
    return list(dict.fromkeys(" ".join(text.lower().split()) for text in texts))


def embed(data: Path) -> np.ndarray:
    encoder = load_encoder(DEFAULT_ENCODER, TransformerOptions())
    vectors = encoder.encode_all(real_texts(data)[: SIZES[-1] + QUERIES], "")
    return np.random.default_rng(0).permutation(vectors)


def compare(vectors: np.ndarray, queries: np.ndarray) -> dict[str, float]:
    started = time.perf_counter()
    graph = build_index(vectors, "faiss")
    build_seconds = time.perf_counter() - started
    searches = [partial(index.search, k=10) for index in (build_index(vectors, "exact"), graph)]
    exact_ms, faiss_ms = (1000 * float(np.median(timed(one)([*queries]))) for one in searches)
    true, found = ([*map(search, queries)] for search in searches)
    return {
        "vectors": len(vectors),
        "recall@10 %": 100 * float(np.mean(list(map(np.isin, true, found)))),
        "exact ms": exact_ms,
        "FAISS ms": faiss_ms,
        "times faster": exact_ms / faiss_ms,
        "build s": build_seconds,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--vectors", type=Path, default="results/vectors.npy", help="their cache")
    arguments = parser.parse_args()
    if not arguments.vectors.exists():
        arguments.vectors.parent.mkdir(parents=True, exist_ok=True)
        np.save(arguments.vectors, embed(arguments.data))
    queries, vectors = np.split(np.load(arguments.vectors), [QUERIES])
    print_table([record("search", compare(vectors[:size], queries)) for size in SIZES])


if __name__ == "__main__":
    main()
