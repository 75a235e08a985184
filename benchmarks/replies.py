"""Bi-, poly- and cross-encoder on Topical-Chat: find the next turn among 20 candidates."""

import argparse
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import softmax

from benchmarks.datasets import topical_chat
from benchmarks.metrics import print_table
from rasa_starspace.encoders.bi_encoder import TunedTowers
from rasa_starspace.encoders.cross_encoder import Reranker
from rasa_starspace.encoders.transformer import TransformerTower
from rasa_starspace.encoders.tuning import cross_encoder
from rasa_starspace.encoders.tuning.bi_encoder import COSINE_SCALE, tune_towers
from rasa_starspace.options import DEFAULT_ENCODER, BiEncoderOptions, CrossEncoderOptions
from rasa_starspace.training.sampling import Hard

CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"
CANDIDATES = 20
POLY_CODES = 16
MAX_LENGTH = 64

Pairs = list[tuple[str, str]]
# From a message and the rows of its candidates to their confidences.
Ranking = Callable[[str, np.ndarray], np.ndarray]


def ranking(towers: TunedTowers, answers: list[str]) -> Ranking:
    cached = (towers.answer or towers.message).encode_all(answers, "")
    return lambda text, rows: softmax(towers.scale * towers.score(towers.read(text), cached[rows]))


def reranking(first: Ranking, network: cross_encoder.CrossNetwork, answers: list[str]) -> Ranking:
    encoder, top_k = network.freeze(), CrossEncoderOptions().cross_encoder_top_k
    return lambda text, rows: Reranker(encoder, [answers[row] for row in rows], top_k).rerank(
        text, first(text, rows)
    )


def tune_cross(
    network: cross_encoder.CrossNetwork, first: TunedTowers, train: Pairs, options: BiEncoderOptions
) -> None:
    """The hard negatives are the bi-encoder's best among random candidates, as in the test."""
    rng = np.random.default_rng(0)
    messages, answers = map(list, zip(*train, strict=True))

    def shortlist(row: int) -> np.ndarray:
        drawn = rng.choice(len(answers), 4 * CANDIDATES, replace=False)
        scores = first.score(first.read(messages[row]), cached[drawn])
        return drawn[np.argsort(-scores)[: 2 * cross_encoder.NEGATIVES]]

    cached = (first.answer or first.message).encode_all(answers, "")
    scorer = cross_encoder.CrossScorer(network, messages, answers)
    rivals = Hard(shortlist, cross_encoder.NEGATIVES)
    cross_encoder.tune(scorer, np.arange(len(train)), rivals, options)


def models(train: Pairs, answers: list[str], epochs: int) -> Iterator[tuple[str, Ranking]]:
    options = BiEncoderOptions(encoder=DEFAULT_ENCODER, epochs=epochs, max_length=MAX_LENGTH)
    frozen = TransformerTower.start(DEFAULT_ENCODER, options).freeze()
    no_codes = np.zeros((0, frozen.encode_all([""], "").shape[1]))
    yield "frozen", ranking(TunedTowers("", frozen, None, no_codes, COSINE_SCALE), answers)
    towers = tune_towers(train, options)
    yield "bi", (first := ranking(towers, answers))
    poly = tune_towers(train, options.copy(update={"poly_codes": POLY_CODES}))
    yield "poly", ranking(poly, answers)
    network = cross_encoder.CrossNetwork.start(CROSS_ENCODER)
    yield "bi, then cross", reranking(first, network, answers)
    tune_cross(network, towers, train, options)
    yield "bi, then tuned cross", reranking(first, network, answers)


def judge(rank: Ranking, test: Pairs) -> dict[str, Any]:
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
        print_table(rows)
        started = time.perf_counter()


if __name__ == "__main__":
    main()
