"""The model's space, flattened to a map."""

import random
from typing import Any, TypeVar

import numpy as np
from scipy.spatial import KDTree
from sklearn.manifold import TSNE

from rasa_starspace.arrays import unit
from rasa_starspace.retrieval.labels import Label, spell_out
from rasa_starspace.retrieval.retriever import Neighbour, Retriever
from rasa_starspace.text.normalization import MAX_CHARACTERS

MAX_LABELS = 5_000
MAX_EXAMPLES = 15_000
PERPLEXITY = 30
NEAREST = 5
# More are fetched, since some are descriptions or are not in the map's sample.
FETCHED = 40
# On a laptop, the map and a mark on it have about this many pixels.
SIZE = (900, 500)
MARK = 9

T = TypeVar("T")


def points(retriever: Retriever, labels: list[Label]) -> list[dict[str, Any]]:
    """A point for each of the model's labels and each example, or for a sample of them."""
    answers = {
        label.name: label.answer for label in labels if label.answer != spell_out(label.name)
    }
    marks: list[dict[str, Any]] = []
    vectors = []
    for row, name in _sample(list(enumerate(retriever.labels)), MAX_LABELS):
        kind = "answer" if "/" in name else "intent"
        marks.append({"kind": kind, "label": name, "text": answers.get(name, "")})
        vectors.append(retriever.index.vectors[row])
    examples = [(label.name, example) for label in labels for example in label.examples]
    examples = _sample(examples, MAX_EXAMPLES)
    rows = {_key(name, x.text): row for row, (name, x) in enumerate(examples, len(marks))}
    for name, example in examples:
        query = retriever.encoder.encode(example)
        near = _nearest(retriever.neighbours(query, FETCHED), rows, _key(name, example.text))
        marks.append({"kind": "example", "label": name, "text": example.text, "near": near})
        vectors.append(query.vector)
    places = _spread(_flatten(unit(np.array(vectors)))).round(1).tolist()
    return [mark | {"x": x, "y": y} for mark, (x, y) in zip(marks, places, strict=True)]


def _key(label: str, text: str) -> tuple[str, str]:
    return label, text[:MAX_CHARACTERS].strip()


def _nearest(
    found: list[Neighbour], rows: dict[tuple[str, str], int], own: tuple[str, str]
) -> list[tuple[int, float]]:
    """The positions and similarities of the other examples that are on the map."""
    alike = {_key(x.label, x.text): round(x.similarity, 2) for x in found if not x.is_description}
    return [(rows[key], x) for key, x in alike.items() if x and key in rows and key != own][
        :NEAREST
    ]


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
