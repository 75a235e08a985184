"""The model's space, flattened to a map."""

import random
from typing import Any, TypeVar

import numpy as np
from scipy.spatial import KDTree
from sklearn.manifold import TSNE

from rasa_starspace.components.ranking import Model
from rasa_starspace.space.bags import unit
from rasa_starspace.space.lessons import Label

MOST_LABELS = 5_000
MOST_EXAMPLES = 15_000
PERPLEXITY = 30
# About the pixels of the map on a laptop, and of a mark on it.
SIZE = (1100, 480)
MARK = 9

T = TypeVar("T")


def points(model: Model, labels: list[Label]) -> list[dict[str, Any]]:
    """One for each of the model's labels and each example, or for a sample of them."""
    answers = {label.name: label.answer for label in labels if len(label.descriptions) > 1}
    marks, vectors = [], []
    for row, name in _sample(list(enumerate(model.ranker.names)), MOST_LABELS):
        kind = "answer" if "/" in name else "intent"
        marks.append({"kind": kind, "label": name, "text": answers.get(name, "")})
        vectors.append(model.ranker.labels.vectors[row])
    examples = [(label.name, entry) for label in labels for entry in label.examples]
    for name, entry in _sample(examples, MOST_EXAMPLES):
        marks.append({"kind": "example", "label": name, "text": entry.text})
        vectors.append(model.query(entry).vector)
    places = _spread(_flatten(unit(np.array(vectors)))).round(1).tolist()
    return [mark | {"x": x, "y": y} for mark, (x, y) in zip(marks, places, strict=True)]


def _sample(items: list[T], most: int) -> list[T]:
    return random.Random(0).sample(items, most) if len(items) > most else items


def _flatten(vectors: np.ndarray) -> np.ndarray:
    tsne = TSNE(
        perplexity=min(PERPLEXITY, len(vectors) / 3),
        init="pca" if vectors.shape[1] > 1 else "random",
        learning_rate="auto",
        n_iter=500,
        angle=0.7,
        random_state=0,
    )
    # Equal vectors could never be told apart.
    jitter = np.random.default_rng(0).normal(0, 1e-3, vectors.shape)
    return tsne.fit_transform(vectors + jitter).astype(float)


def _spread(places: np.ndarray) -> np.ndarray:
    """Training pulls a label's examples to one spot. Nudge them apart, so that each shows."""
    places = places / np.ptp(places, axis=0).clip(1e-9) * SIZE
    room = min(MARK, (0.2 * SIZE[0] * SIZE[1] / len(places)) ** 0.5)
    places += np.random.default_rng(0).normal(0, room / 20, places.shape)
    for _ in range(100):
        away = places[:, None] - places[KDTree(places).query(places, min(7, len(places)))[1]]
        distance = np.linalg.norm(away, axis=2, keepdims=True)
        places += 0.4 * (unit(away) * np.maximum(room - distance, 0)).sum(axis=1)
    return places
