"""Fit the constants in rasa_starspace/space/confidence.py. No test split is read."""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_softmax

from benchmarks.datasets import TASKS
from benchmarks.features import featurize
from benchmarks.metrics import print_table, quality
from benchmarks.task import Task
from rasa_starspace.options import DEFAULT_ENCODER, BagOptions, TuningOptions
from rasa_starspace.space.confidence import Calibration, Evidence
from rasa_starspace.space.lessons import Label, Lessons
from rasa_starspace.space.reader import Entry
from rasa_starspace.training.bag_model import train_bag_model

# The share of a bot's traffic that is taken to be out of scope.
OUT_OF_SCOPE = 0.3
MESSAGES = 1_000
RIVALS = 100
# (data set, labels kept, examples a label). The other labels' messages are out of scope.
BOTS = [
    ("clinc150-10", 2, 10),
    ("clinc150-10", 5, 3),
    ("clinc150-10", 20, 10),
    ("clinc150", 30, 50),
    ("clinc150-10", 120, 1),
    ("clinc150-10", 120, 10),
    ("banking77-10", 15, 10),
    ("banking77-10", 60, 1),
    ("banking77-10", 77, 10),
    ("sofmattress", 16, 30),
    ("korean-chat", 2_500, 10),
]


class Trial(NamedTuple):
    """One bot's evidence, cut to each message's strongest labels."""

    learned: np.ndarray  # (messages, labels)
    nearest: np.ndarray
    known: np.ndarray  # (messages,)
    true: np.ndarray  # (messages, labels)
    in_scope: np.ndarray


def bots(data: Path) -> Iterator[tuple[str, Task]]:
    for name, labels, examples in BOTS:
        task, sample = TASKS[name](data, "valid"), random.Random(labels).sample
        texts: dict[str, list[str]] = {}
        for text, label in task.train:
            texts.setdefault(label, []).append(text)
        kept = {label: texts[label][:examples] for label in sample(sorted(texts), labels)}
        inside = [row for row in task.test if row[1] in kept]
        outside = [text for text, label in task.test if label not in kept]
        yield (
            f"{name} {labels}x{examples}",
            Task(
                [(text, label) for label in kept for text in kept[label]],
                sample(inside, min(len(inside), MESSAGES)),
                {key: text for key, text in task.answers.items() if key in kept},
                sample(outside, min(len(outside), MESSAGES // 5)) + task.out_of_scope,
            ),
        )


def trial(task: Task, labels: list[Label], asked: list[Entry], options: BagOptions) -> Trial:
    model = train_bag_model(labels, options, reads_text=True, earlier=None)
    names = np.array(model.ranker.names)
    gold = [label for _, label in task.test] + [""] * len(task.out_of_scope)
    rows = []
    for entry, label in zip(asked, gold, strict=True):
        found: Evidence = model.weigh(entry)
        best = np.argsort(-found.learned - found.nearest)[:RIVALS]
        true = names[found.labels[best]] == label
        rows.append((found.learned[best], found.nearest[best], found.known, true, bool(label)))
    return Trial(*map(np.array, zip(*rows, strict=True)))


def predict(constants: np.ndarray, trial: Trial) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Whether each top label is right, its confidence, and each label's log share."""
    shares = log_softmax(constants[0] * trial.learned + constants[1] * trial.nearest, axis=1)
    top = np.arange(len(shares)), shares.argmax(axis=1)
    signs = [trial.learned[top], trial.nearest[top], trial.known, np.ones(len(shares))]
    return trial.true[top], np.exp(shares[top]) * expit(constants[2:] @ signs), shares


def loss(constants: np.ndarray, trials: list[Trial]) -> float:
    """The log loss of the top confidence, plus that of the choice among labels."""
    total = 0.0
    for one in trials:
        right, confidence, shares = predict(constants, one)
        losses = -np.log(np.where(right, confidence, 1 - confidence).clip(1e-6))
        total += (1 - OUT_OF_SCOPE) * (losses[one.in_scope].mean() - shares[one.true].mean())
        total += OUT_OF_SCOPE * losses[~one.in_scope].mean() if not one.in_scope.all() else 0
    return total


def fit(trials: dict[str, Trial]) -> Calibration:
    start = np.array([8.0, 6, 2, 8, 3, -4])
    constants = minimize(loss, start, (list(trials.values()),), "Powell", tol=1e-3).x.round(1)
    rows = []
    for name, one in trials.items():
        right, confidence, _ = predict(constants, one)
        inside = one.in_scope
        rows.append(
            {"bot": name, **quality(right[inside], confidence[inside], confidence[~inside])}
        )
    print_table(rows)
    return Calibration(constants[:2].tolist(), constants[2:].tolist())


def main() -> None:
    from rasa_starspace.encoders.transformer import TransformerTower

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    encoder = TransformerTower.start(DEFAULT_ENCODER, TuningOptions()).freeze()
    sparse, dense = {}, {}
    for name, task in bots(parser.parse_args().data):
        labels, asked = featurize(task)
        sparse[name] = trial(task, labels, asked, BagOptions())
        if not name.startswith("korean"):
            entries = Lessons.of(labels).entries + asked
            vectors = encoder.encode_all([entry.text for entry in entries], "")
            for entry, vector in zip(entries, vectors, strict=True):
                entry.dense["encoder"] = vector
            dense[name] = trial(task, labels, asked, BagOptions())
    print(f"SPARSE = {fit(sparse)}\nDENSE = {fit(dense)}")


if __name__ == "__main__":
    main()
