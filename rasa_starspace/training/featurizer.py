"""Draw each text towards its label's vector, which starts as the mean of the label's texts."""

from dataclasses import replace

import numpy as np
from scipy.sparse import identity

from rasa_starspace.arrays import unit
from rasa_starspace.encoders.architecture import Architecture
from rasa_starspace.encoders.encoder import Encoder, in_parallel
from rasa_starspace.options.training import SentenceEncoderOptions
from rasa_starspace.retrieval.bags import Tower
from rasa_starspace.retrieval.labels import Label, TrainingSet
from rasa_starspace.training.distribution import distributed
from rasa_starspace.training.sampling import PairSampler
from rasa_starspace.training.scorers import TwoTowers
from rasa_starspace.training.towers import BagSide, BagTower
from rasa_starspace.training.trainer import train
from rasa_starspace.training.transformer_tower import (
    COSINE_SCALE,
    TextSide,
    TransformerTower,
    starting_point,
)

# This share of the layers, from the bottom, gains nothing from tuning and would only cost time.
FROZEN_SHARE = 1 / 3
MINILM_WIDTH, MINILM_LAYERS, MINILM_RATE = 384, 6, 2e-4


def tune_featurizer(
    labels: list[Label], options: SentenceEncoderOptions, earlier: Encoder | None
) -> Encoder:
    data, start = TrainingSet.of(labels), starting_point(options.model, options, earlier)
    prefixes = np.where(data.is_description, start.prefixes.answer, start.prefixes.message)
    texts = list(zip(data.strings, prefixes.tolist(), strict=True))
    vectors = unit(np.stack(in_parallel(lambda x: start.encode(*x).sentence, texts)))
    sums = np.zeros((len(labels), vectors.shape[1]), np.float32)
    np.add.at(sums, data.targets, vectors)
    architecture = Architecture.of(start.config)
    if "learning_rate" not in options.__fields_set__:
        options = options.copy(update={"learning_rate": _learning_rate(architecture)})
    with distributed(options, (start.digest(), texts, data.targets.tolist())):
        tower = TransformerTower(start, frozen_layers=int(FROZEN_SHARE * architecture.layers))
        tower.pooling = replace(start.pooling, normalized=True)
        scorer = to_label_vectors(tower, texts, unit(sums))
        pairs = PairSampler.of_texts(data.strings, data.targets, len(labels), data.weights)
        train(scorer, pairs, options, np.random.default_rng(options.random_seed), COSINE_SCALE)
    tower.pooling = start.pooling
    return tower.freeze(options.precision)


def to_label_vectors(
    tower: TransformerTower, texts: list[tuple[str, str]], vectors: np.ndarray
) -> TwoTowers:
    """Each of `texts` is a text and its prefix. The labels' `vectors` are learned too."""
    label_tower = BagTower(Tower(vectors, [], [], None, normalized=True))
    labels = BagSide(label_tower, identity(len(vectors), np.float32, "csr"))
    return TwoTowers(TextSide(tower, texts), labels)


def _learning_rate(architecture: Architecture) -> float:
    """Adam moves every weight alike, so the rate falls with the root of their number."""
    size = architecture.width / MINILM_WIDTH * (architecture.layers / MINILM_LAYERS) ** 0.5
    return MINILM_RATE / max(size, 1)
