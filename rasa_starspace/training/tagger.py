"""Train a tagger: two towers as for any labels, with a CRF's likelihood as the loss."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, islice
from typing import Any

import numpy as np
import tensorflow as tf
from scipy.sparse import csr_matrix

from rasa_starspace.entities.tagger import Crf, Items, Tagger, with_neighbours
from rasa_starspace.options.training import TaggerOptions
from rasa_starspace.retrieval.bags import Tower
from rasa_starspace.training.losses import ChainLikelihood
from rasa_starspace.training.sampling import Batch
from rasa_starspace.training.scorers import TwoTowers
from rasa_starspace.training.towers import BagSide, BagTower
from rasa_starspace.training.trainer import Trainer, learning_rates

DENSE_DROP_RATE = 0.3
INITIAL_SPREAD = 0.02


class ItemSide:
    """An item's bag, plus a projection of its dense vector and of its neighbours'."""

    def __init__(self, bags: BagSide, vectors: np.ndarray, kernel: np.ndarray) -> None:
        self.bags, self.vectors, self.kernel = bags, vectors, tf.Variable(kernel)

    @property
    def variables(self) -> list[tf.Variable]:
        return [*self.bags.variables, *([self.kernel] if self.vectors.size else [])]

    def feed(self, rows: np.ndarray, rng: np.random.Generator) -> Any:
        vectors = with_neighbours(self.vectors[rows])
        kept = rng.random(vectors.shape, np.float32) >= DENSE_DROP_RATE
        return self.bags.feed(rows, rng), vectors * kept / np.float32(1 - DENSE_DROP_RATE)

    def __call__(self, fed: Any) -> tf.Tensor:
        bags, vectors = fed
        return self.bags(bags) + vectors @ self.kernel


@dataclass
class ChainTowers(TwoTowers):
    transitions: tf.Variable

    @property
    def variables(self) -> list[tf.Variable]:
        return [*super().variables, self.transitions]


def train_tagger(
    chains: "Chains",
    valid: np.ndarray,
    steps: int,
    options: TaggerOptions,
    earlier: Tagger | None = None,
    among: Sequence[int] | None = None,
) -> Tagger:
    """`valid` says which tag may follow which. `among` numbers the examples, if not all count."""
    rng = np.random.default_rng(options.random_seed)
    start = _new_tagger(chains, options.embedding_dimension, rng)
    if earlier:
        _warm_start(start, earlier)
    tower, transitions = BagTower(start.tower), tf.Variable(start.crf.transitions)
    bags = BagSide(tower, chains.bags, options.feature_drop_rate)
    items = ItemSide(bags, chains.vectors, start.kernel)
    scorer = ChainTowers(items, BagSide(tower, start.tag_bags), transitions)
    Trainer(scorer, ChainLikelihood(transitions, valid), rng).fit(
        chains.batches(among or range(len(chains.starts) - 1), options.batch_size, rng),
        learning_rates(options.learning_rate, steps, options.warmup),
    )
    crf = Crf(np.where(valid, transitions.numpy(), -np.inf))
    return replace(start, tower=tower.freeze(), kernel=items.kernel.numpy(), crf=crf)


class Chains:
    """All the items in one table. An empty row, which allows only tag 0, ends each example."""

    def __init__(self, examples: Iterator[tuple[Items, list[int]]], tags: list[list[str]]) -> None:
        """Each example has its true tags."""
        self.tags, self.starts = tags, [0]
        first = {name: n for n, name in enumerate(dict.fromkeys(chain(*tags)))}
        self.columns = defaultdict(count(len(first)).__next__, first)
        columns, weights, sizes = array("i"), array("f"), [0]
        vectors, allowed, targets = [], [], []
        for items, path in examples:
            columns.extend(map(self.columns.__getitem__, chain(*items.features)))
            weights.extend(chain(*map(dict.values, items.features)))
            sizes += [*map(len, items.features), 0]
            vectors += [items.vectors.astype(np.float16), np.zeros_like(items.vectors[:1], "f2")]
            allowed += [items.allowed, np.zeros_like(items.allowed[:1])]
            targets += [*path, 0]
            self.starts.append(len(targets))
        self.bags = csr_matrix((weights, columns, np.cumsum(sizes)))
        self.vectors, self.allowed = np.concatenate(vectors), np.concatenate(allowed)
        self.targets = np.array(targets)

    def batches(self, among: Sequence[int], size: int, rng: np.random.Generator) -> Iterator[Batch]:
        """An endless stream. The inputs are the items of `size` examples, and the labels tags."""
        order = chain.from_iterable(rng.permutation(among) for _ in count())
        tags = np.arange(len(self.tags))
        while True:
            rows = np.concatenate([np.arange(*self.starts[n : n + 2]) for n in islice(order, size)])
            targets = self.targets[rows]
            yield Batch(rows, tags, targets, self.allowed[rows] & (tags != targets[:, None]))


def _new_tagger(chains: Chains, size: int, rng: np.random.Generator) -> Tagger:
    table, kernel = (
        rng.standard_normal((rows, size), np.float32) * INITIAL_SPREAD
        for rows in (len(chains.columns), with_neighbours(chains.vectors[:1]).shape[1])
    )
    tower = Tower(table, [], [], max_norm=None, normalized=False)
    crf = Crf(np.zeros((len(chains.tags),) * 2, np.float32))
    return Tagger(chains.tags, list(chains.columns), tower, kernel, crf)


def _warm_start(new: Tagger, old: Tagger) -> None:
    """Under `--finetune`, keep what was learned about each feature and tag that is still there."""
    kept = [name for name in new.vocabulary if name in old.columns]
    new_rows, old_rows = ([one.columns[name] for name in kept] for one in (new, old))
    new.tower.table[new_rows] = old.tower.table[old_rows]
    if new.kernel.shape == old.kernel.shape:
        new.kernel[:] = old.kernel
    tags = [tag for tag in new.tags if tag in old.tags]
    now, before = (np.ix_(*[[one.tags.index(tag) for tag in tags]] * 2) for one in (new, old))
    new.crf.transitions[now] = np.nan_to_num(old.crf.transitions[before], neginf=0)
