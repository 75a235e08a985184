"""The messages whose labels would teach a bot most, and the neighbours that can share each label.

The kernel regression is a Gaussian process, so it says how unsure the examples leave it of each
message in the log. Each pick is the message whose label takes away most of that variance.
"""

from typing import NamedTuple

import numpy as np
from scipy.linalg import solve

from rasa_starspace.arrays import unit
from rasa_starspace.retrieval.examples import REGRESSION
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.tools.gaps.log import Message
from rasa_starspace.tools.gaps.sheet import REFUSES
from rasa_starspace.tools.gaps.subjects import hidden_subjects
from rasa_starspace.tools.gaps.vectors import TopicVectors
from rasa_starspace.training.held_out import in_trial_order

# The work is quadratic, so a long log and a large bot are sampled.
MAX_MESSAGES, MAX_EXAMPLES = 3_000, 2_000
# A complaint counts as this many more messages.
COMPLAINT_WEIGHT = 3
# A subject that hides under an answer is much like the examples, and would be passed over.
HIDDEN_SUBJECT_FACTOR = 2
# A wording that came once may never return, so what its label says of itself counts only this much.
RETURNING = 0.3
# Two messages are neighbours if they are similar, and each is among so many nearest to the other.
NEAREST = 8
MIN_SIMILARITY = 0.6


class Pick(NamedTuple):
    message: Message
    neighbours: list[Message]  # The nearest comes first.


def pick(messages: list[Message], retriever: Retriever, count: int) -> list[Pick]:
    """The most instructive comes first."""
    examples = retriever.examples
    assert examples
    new = [one for one in messages if not len(examples.exact_matches(one.features.canonical))]
    if not new:
        return []
    suspected = {one for _, found in hidden_subjects(messages, retriever) for one in found}
    weights = np.array([one.times + COMPLAINT_WEIGHT * one.complaints for one in new], np.float32)
    own_weights = weights - 1 + RETURNING
    weights[[one in suspected for one in new]] *= HIDDEN_SUBJECT_FACTOR
    sample = np.sort(np.argsort(np.random.default_rng(0).exponential(1 / weights))[:MAX_MESSAGES])
    pool, embed = [new[n] for n in sample], TopicVectors(retriever)
    known = embed.examples(_example_rows(retriever, pool), like=pool[0].features)
    vectors = np.vstack([embed([one.features for one in pool]), known])
    directions = unit(vectors)
    chosen = cover(directions @ directions.T, weights[sample], own_weights[sample], count)
    similarities = embed.similarity(vectors @ vectors.T)
    return [
        Pick(pool[row], [pool[n] for n in near if _get_the_same(pool[row], pool[n])])
        for row, near in zip(chosen, clear_neighbours(similarities, len(pool), chosen), strict=True)
    ]


def _example_rows(retriever: Retriever, pool: list[Message]) -> np.ndarray:
    """In a large bot, the examples of the labels that the log comes near are preferred."""
    examples = retriever.examples
    assert examples
    guessed = np.isin(retriever.labels, [one.label for one in pool])
    rows = in_trial_order(examples.labels, examples.digests)
    return rows[np.argsort(~guessed[examples.labels[rows]], kind="stable")][:MAX_EXAMPLES]


def cover(
    cosines: np.ndarray, weights: np.ndarray, own_weights: np.ndarray, count: int
) -> list[int]:
    """The first rows of `cosines` are the messages, one for each weight. The rest are examples.

    When a message is the pick, its own variance counts with its own weight instead.
    """
    kernel, size = REGRESSION.kernel(cosines), len(weights)
    across, known = kernel[size:, :size], kernel[size:, size:]
    known.flat[:: len(known) + 1] += REGRESSION.ridge
    covariance = (kernel[:size, :size] - across.T @ solve(known, across)).astype(np.float32)
    chosen: list[int] = []
    for _ in range(min(count, size)):
        own = covariance.diagonal()
        variances = own + REGRESSION.ridge
        gains = (weights @ covariance**2 + (own_weights - weights) * own**2) / variances
        gains[chosen] = -1
        chosen.append(best := int(gains.argmax()))
        covariance -= np.outer(covariance[best], covariance[best] / variances[best])
    return chosen


def clear_neighbours(similarities: np.ndarray, size: int, chosen: list[int]) -> list[list[int]]:
    """The first `size` rows are messages. No other pick or example is nearer to a neighbour."""
    rows = similarities[:size].copy()
    np.fill_diagonal(rows, -1)
    last = min(NEAREST, rows.shape[1])
    cut = np.maximum(np.partition(rows, -last, axis=1)[:, -last], MIN_SIMILARITY)
    nearest_labelled = rows[:, np.r_[chosen, size : rows.shape[1]]].argmax(axis=1)
    nearest_labelled[chosen] = -1
    found = []
    for place, row in enumerate(chosen):
        near = rows[row, :size]
        (own,) = ((nearest_labelled == place) & (near >= cut) & (near >= cut[row])).nonzero()
        found.append(own[np.argsort(-near[own], kind="stable")].tolist())
    return found


def _get_the_same(one: Message, other: Message) -> bool:
    """Words alone do not tell "turn it on" from "turn it off", but the bot may."""
    return one.label == other.label or one.verdict == other.verdict == REFUSES
