"""The CRF, in training and in serving, against a list of all the sequences."""

from itertools import pairwise, product

import numpy as np
import pytest
import tensorflow as tf

from rasa_starspace.entities import bilou
from rasa_starspace.entities.tagger import Crf
from rasa_starspace.training.losses import ChainLikelihood

VALID = bilou.valid_transitions(["city"])
TAGS = len(VALID)


def chances(scores, transitions):
    def odds(path):
        steps = sum(transitions[pair] for pair in pairwise([0, *path, 0]))
        return np.exp(steps + scores[np.arange(len(path)), path].sum())

    found = {path: odds(list(path)) for path in product(range(TAGS), repeat=len(scores))}
    total = sum(found.values())
    return {path: value / total for path, value in found.items()}


def random_crf(rng):
    return Crf(np.where(VALID, rng.normal(size=VALID.shape), -np.inf))


@pytest.mark.parametrize("seed", range(8))
def test_decoding_finds_the_likeliest_sequence_and_each_spans_chance(seed):
    rng = np.random.default_rng(seed)
    crf, scores = random_crf(rng), 2 * rng.normal(size=(1 + seed % 4, TAGS))
    every, path = chances(scores, crf.transitions), crf.decode(scores)
    assert tuple(path) == max(every, key=every.get)
    spans = [(start, end) for end in range(len(path) + 1) for start in range(end)]
    wanted = [sum(p for x, p in every.items() if [*x[a:b]] == path[a:b]) for a, b in spans]
    np.testing.assert_allclose(crf.probabilities(scores, path, spans), wanted)


def test_a_long_message_with_extreme_scores_keeps_its_chances():
    rng = np.random.default_rng(0)
    crf, scores = random_crf(rng), (60 * rng.normal(size=(1000, TAGS))).astype(np.float32)
    found = crf.probabilities(scores, crf.decode(scores), [(n, n + 1) for n in range(1000)])
    assert 0.95 < np.mean(found) <= max(found) <= 1


def test_the_loss_is_each_sequences_negative_log_chance():
    rng = np.random.default_rng(0)
    paths = [(0, 1, 2, 3), (4,), (4, 0, 4)]
    targets = np.concatenate([[*path, 0] for path in paths])
    ends = np.cumsum([len(path) + 1 for path in paths]) - 1
    scores = rng.normal(size=(len(targets), TAGS)).astype(np.float32)
    allowed = np.ones_like(scores, bool)
    allowed[ends], allowed[7, 1] = False, False
    learned = rng.normal(size=VALID.shape).astype(np.float32)

    wanted, masked = np.zeros(len(targets)), np.where(allowed, scores, -np.inf)
    for path, end in zip(paths, ends, strict=True):
        every = chances(masked[end - len(path) : end], np.where(VALID, learned, -np.inf))
        wanted[end] = -np.log(every[path])
    loss = ChainLikelihood(tf.Variable(learned), VALID)
    negative = allowed & (np.arange(TAGS) != targets[:, None])
    got = loss(tf.constant(scores), tf.constant(targets), tf.constant(negative))
    np.testing.assert_allclose(got, wanted, rtol=1e-4)
