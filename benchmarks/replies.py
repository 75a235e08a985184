"""Bi-, poly- and cross-encoder on Topical-Chat: find the next turn among 20 candidates."""

import argparse
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import softmax

from benchmarks.datasets import topical_chat
from benchmarks.figures import record
from benchmarks.metrics import print_table
from rasa_starspace.encoders.encoder import CrossEncoder
from rasa_starspace.encoders.pretrained import load_cross_encoder, load_encoder
from rasa_starspace.options.components import SelectorOptions
from rasa_starspace.options.training import DEFAULT_ENCODER, BiEncoderOptions
from rasa_starspace.retrieval.ranking import Query, Ranking
from rasa_starspace.retrieval.reranker import CrossEncoderReranker
from rasa_starspace.retrieval.towers import TransformerTowers
from rasa_starspace.training import cross_encoder
from rasa_starspace.training.bi_encoder import COSINE_SCALE, tune_towers
from rasa_starspace.training.reranker import WEIGHT_WITHOUT_EXAMPLES

CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"
CANDIDATES = 20
POLY_CODES = 16
MAX_LENGTH = 64

Pairs = list[tuple[str, str]]
# From a message and the rows of its candidates to their confidences.
Ranker = Callable[[str, np.ndarray], np.ndarray]


def scores(towers: TransformerTowers, text: str, answers: np.ndarray) -> np.ndarray:
    query = towers.encode(text)
    return query.rescore(answers, answers @ query.vector)


def ranking(towers: TransformerTowers, answers: list[str]) -> Ranker:
    cached = towers.embed_answers(answers)
    return lambda text, rows: softmax(towers.scale * scores(towers, text, cached[rows]))


def reranking(first: Ranker, encoder: CrossEncoder, answers: list[str]) -> Ranker:
    """No reply here has examples of its own."""
    top_k, whole = SelectorOptions().cross_encoder_top_k, [[answer] for answer in answers]
    reranker = CrossEncoderReranker(encoder, whole, top_k, WEIGHT_WITHOUT_EXAMPLES)

    def rerank(text: str, rows: np.ndarray) -> np.ndarray:
        ranked = reranker.rerank(Query(np.empty(0), text), Ranking.sorted(rows, first(text, rows)))
        return ranked.dense(len(answers))[rows]

    return rerank


def tune_cross(first: TransformerTowers, train: Pairs, options: BiEncoderOptions) -> CrossEncoder:
    """The hard negatives are the bi-encoder's best among random candidates, as in the test."""
    rng = np.random.default_rng(0)
    messages, answers = map(list, zip(*train, strict=True))

    def shortlist(row: int) -> list[str]:
        drawn = rng.choice(len(answers), 4 * CANDIDATES, replace=False)
        order = np.argsort(-scores(first, messages[row], cached[drawn]))
        return [answers[n] for n in drawn[order[: 2 * cross_encoder.NEGATIVES]]]

    cached = first.embed_answers(answers)
    start = load_cross_encoder(CROSS_ENCODER, "float32")
    return cross_encoder.tune(start, train, answers, shortlist, options)


def models(train: Pairs, answers: list[str], epochs: int) -> Iterator[tuple[str, Ranker]]:
    options = BiEncoderOptions(encoder=DEFAULT_ENCODER, epochs=epochs, max_length=MAX_LENGTH)
    frozen = load_encoder(DEFAULT_ENCODER, options)
    no_codes = np.zeros((0, frozen.encode_all([""], "").shape[1]))
    yield "frozen", ranking(TransformerTowers(frozen, None, no_codes, COSINE_SCALE), answers)
    towers = tune_towers(train, options)
    yield "bi", (first := ranking(towers, answers))
    poly = tune_towers(train, options.copy(update={"poly_codes": POLY_CODES}))
    yield "poly", ranking(poly, answers)
    published = load_cross_encoder(CROSS_ENCODER, options.precision)
    yield "bi, then cross", reranking(first, published, answers)
    yield "bi, then tuned cross", reranking(first, tune_cross(towers, train, options), answers)


def judge(rank: Ranker, test: Pairs) -> dict[str, Any]:
    """Every model meets the same candidates. The true one is last, so that a tie is a miss."""
    rng, hits, seconds = np.random.default_rng(0), [], []
    for row, (message, _) in enumerate(test):
        others = (row + 1 + rng.choice(len(test) - 1, CANDIDATES - 1, replace=False)) % len(test)
        started = time.perf_counter()
        hits.append(rank(message, np.r_[others, row]).argmax() == len(others))
        seconds.append(time.perf_counter() - started)
    return {"R@1/20": 100 * np.mean(hits), "median ms": 1000 * np.median(seconds)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--split", choices=["valid", "test"], default="test")
    parser.add_argument("--epochs", type=int, default=BiEncoderOptions.__fields__["epochs"].default)
    parser.add_argument("--messages", type=int, default=2_000)
    arguments = parser.parse_args()
    asked = topical_chat(arguments.data, f"{arguments.split}_rare")
    test = [asked[row] for row in np.random.default_rng(0).permutation(len(asked))]
    test = test[: arguments.messages]
    train = topical_chat(arguments.data, "valid_freq")
    rows, started = [], time.perf_counter()
    for name, rank in models(train, [answer for _, answer in test], arguments.epochs):
        rows.append({"model": name, "prepare s": time.perf_counter() - started} | judge(rank, test))
        record("replies", {"split": arguments.split} | rows[-1])
        print_table(rows)
        started = time.perf_counter()


if __name__ == "__main__":
    main()
