"""From parses to figures."""

from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.task import Task
from rasa_starspace.retrieval.confidence import THRESHOLD

SURE = 0.9


def judge(task: Task, parses: list[dict[str, Any]]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Whether each test message was right, its confidence, and the out-of-scope confidences."""
    gold = [label for _, label in task.test]
    known, unknown = parses[: len(gold)], parses[len(gold) :]
    picks = [
        parse["answer" if "/" in label else "intent"]
        for parse, label in zip(known, gold, strict=True)
    ]
    return (
        np.array([name == label for (name, _), label in zip(picks, gold, strict=True)]),
        np.array([confidence for _, confidence in picks]),
        np.array([parse["answer" if task.answers else "intent"][1] for parse in unknown]),
    )


def quality(right: np.ndarray, confidence: np.ndarray, unknown: np.ndarray) -> dict[str, float]:
    accepted, sure = right & (confidence >= THRESHOLD), right & (confidence >= SURE)
    figures = {
        "accuracy": right.mean(),
        "ECE": calibration_error(right, confidence),
        "right and accepted": accepted.mean(),
        "right and sure": sure.mean(),
    }
    if len(unknown):
        in_scope = np.r_[np.ones(len(confidence)), np.zeros(len(unknown))]
        said_surely = (np.r_[confidence, unknown] >= SURE).sum()
        figures |= {
            "AUROC": roc_auc_score(in_scope, np.r_[confidence, unknown]),
            "refused": (unknown < THRESHOLD).mean(),
            "handled": np.r_[accepted, unknown < THRESHOLD].mean(),
            "wrong when sure": (said_surely - sure.sum()) / max(said_surely, 1),
        }
    return {name: 100 * value for name, value in figures.items()}


def calibration_error(right: np.ndarray, confidence: np.ndarray, bins: int = 15) -> float:
    bin_of = np.minimum((confidence * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(bin_of, weights=right - confidence)).sum() / len(right))


def summarize(task: Task, result: dict[str, Any]) -> dict[str, float]:
    parses = result["parses"]
    figures = quality(*judge(task, parses))
    intents = np.array([label.partition("/")[0] for _, label in task.test])
    if task.answers and len(set(intents)) > 1:
        found = intents == np.array([parse["intent"][0] for parse in parses[: len(intents)]], str)
        asked = np.array(["/" in label for _, label in task.test])
        figures["sent to faq"] = 100 * found[asked].mean()
        figures["other intents"] = 100 * found[~asked].mean()
    return figures | costs(result)


def costs(result: dict[str, Any]) -> dict[str, float]:
    median, p95 = 1000 * np.percentile([parse["seconds"] for parse in result["parses"]], [50, 95])
    return {
        "train s": result["train_seconds"],
        "train GB": result["train_gb"],
        "archive MB": result["archive_mb"],
        "load s": result["load_seconds"],
        "median ms": median,
        "p95 ms": p95,
    }


def print_table(rows: list[dict[str, Any]], digits: int = 2) -> None:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    cells = [[row.get(column, "") for column in columns] for row in rows]
    for line in [columns, ["---"] * len(columns), *cells]:
        shown = (f"{cell:.{digits}f}" if isinstance(cell, float) else str(cell) for cell in line)
        print(f"| {' | '.join(shown)} |", flush=True)
