"""Fit the constants in rasa_starspace/model/gated_softmax.py. No test split is read."""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.datasets import TASKS, answers_only, cast, stackfaq
from benchmarks.features import featurize
from benchmarks.metrics import THRESHOLD, print_table, quality
from benchmarks.task import Task
from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.pretrained import load_encoder
from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.model.gated_softmax import (
    DENSE,
    SPARSE,
    Calibration,
    Gate,
    GatedSoftmax,
    Logits,
    Scores,
)
from rasa_starspace.model.labels import Label, TrainingSet
from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.options.training import DEFAULT_ENCODER, TransformerOptions
from rasa_starspace.training.retriever import train_retriever

# What an accepted out-of-scope message costs: as much as leaves the last BANKING77 bot with a
# calibration error under 6.
SPARSE_CAUTION = 0.1
DENSE_CAUTION = 0.16
MESSAGES = 1_000
RIVALS = 40
# (data set, labels kept, examples a label). The other labels' messages are out of scope.
BOTS = [
    ("clinc150-10", 2, 10),
    ("clinc150-10", 3, 5),
    ("clinc150-10", 5, 3),
    ("clinc150-10", 8, 5),
    ("clinc150-10", 20, 10),
    ("clinc150", 30, 50),
    ("clinc150-10", 120, 1),
    ("clinc150-10", 120, 10),
    ("banking77-10", 6, 5),
    ("banking77-10", 15, 10),
    ("banking77-10", 60, 1),
    ("banking77-10", 77, 10),
    ("sofmattress", 16, 30),
    ("korean-chat", 2_500, 10),
]


class Trial(NamedTuple):
    """One bot's scores, cut to each message's strongest labels."""

    scores: Scores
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


def trial(task: Task, labels: list[Label], asked: list[FeaturizedText]) -> Trial:
    retriever = train_retriever(labels, ClassifierOptions())
    assert isinstance(retriever.confidence, GatedSoftmax)
    names = np.array(retriever.labels)
    gold = np.array([label for _, label in task.test] + [""] * len(task.out_of_scope))
    rows = []
    for query in map(retriever.encoder.encode, asked):
        candidates = retriever.search(query)
        score, nearest, known, examples = retriever.confidence.score(query, candidates)
        best = np.argsort(-score - nearest)[:RIVALS]
        rows.append([candidates.labels[best], score[best], nearest[best], known, examples])
    fields: list[Any] = [np.array(field) for field in zip(*rows, strict=True)]
    return Trial(
        Scores(*(field.T for field in fields[1:])), names[fields[0]] == gold[:, None], gold != ""
    )


def predict(calibration: Calibration, one: Trial) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Whether each top label is right, its confidence, and each label's share of the total."""
    confidences = calibration.confidences(one.scores).T + 1e-300
    top = np.arange(len(confidences)), confidences.argmax(axis=1)
    return one.true[top], confidences[top], confidences / confidences.sum(axis=1, keepdims=True)


def with_constants(base: Calibration, constants: np.ndarray) -> Calibration:
    """The logits and the first gate are fitted; the other gates stay."""
    weights = constants.tolist()
    return Calibration(Logits(*weights[:3]), [Gate(*weights[3:]), *base.gates[1:]])


def loss(constants: np.ndarray, base: Calibration, trials: list[Trial], caution: float) -> float:
    """In scope, the Brier score and a little log loss; outside, the share that is accepted."""
    total = 1e-4 * (constants[3:7] ** 2).sum()  # Or the logistic function would become a step.
    for one in trials:
        right, confidence, shares = predict(with_constants(base, constants), one)
        total += ((right - confidence)[one.in_scope] ** 2).mean()
        total -= 0.05 * np.log(shares[one.true]).mean()
        if not one.in_scope.all():
            total += caution * expit((confidence[~one.in_scope] - THRESHOLD) / 0.05).mean()
    return total


def fit(base: Calibration, trials: dict[str, Trial], caution: float) -> Calibration:
    start = np.array([6.0, 1, 4, 8, 8, 0, 2, -1, -8])
    found = minimize(loss, start, (base, list(trials.values()), caution), "L-BFGS-B")
    fitted = with_constants(base, found.x.round(1))
    rows = []
    for name, one in trials.items():
        right, confidence, _ = predict(fitted, one)
        inside = one.in_scope
        figures = quality(right[inside], confidence[inside], confidence[~inside])
        rows.append({"bot": name, **figures})
    print_table(rows)
    return fitted


def fit_without_examples(trials: list[Trial]) -> Logits:
    def log_loss(weights: np.ndarray) -> float:
        calibration = Calibration(Logits(weights[0], 0, weights[1]), SPARSE.gates)
        return -sum(np.log(predict(calibration, one)[2][one.true]).mean() for one in trials)

    score, nearest = minimize(log_loss, [3.0, 10.0], method="L-BFGS-B").x.round(1).tolist()
    return Logits(score, 0.0, nearest)


def dense_trial(task: Task, encoder: Encoder) -> Trial:
    labels, asked = featurize(task)
    texts = TrainingSet.of(labels).texts + asked
    for text, vector in zip(texts, encoder.encode_all([x.text for x in texts], ""), strict=True):
        text.dense["encoder"] = vector
    return trial(task, labels, asked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data, encoder = parser.parse_args().data, load_encoder(DEFAULT_ENCODER, TransformerOptions())
    faq = stackfaq(data, "test")  # Only its training questions are asked.
    bare = [cast(data, "valid"), answers_only(faq.train, faq.answers)]
    trials = [one for x in bare for one in (trial(x, *featurize(x)), dense_trial(x, encoder))]
    print(f"WITHOUT_EXAMPLES = {fit_without_examples(trials)}", flush=True)
    tasks = dict(bots(data))
    sparse = {name: trial(task, *featurize(task)) for name, task in tasks.items()}
    print(f"SPARSE = {fit(SPARSE, sparse, SPARSE_CAUTION)}")
    dense = {name: dense_trial(x, encoder) for name, x in tasks.items() if "korean" not in name}
    print(f"DENSE = {fit(DENSE, dense, DENSE_CAUTION)}")


if __name__ == "__main__":
    main()
