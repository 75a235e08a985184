"""Draw each text towards its label's vector, which starts as the mean of the label's texts."""

from dataclasses import replace

import numpy as np
from scipy.sparse import identity

from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.features.bags import unit
from rasa_starspace.model.labels import Label, TrainingSet
from rasa_starspace.model.tower import Tower
from rasa_starspace.options.training import SentenceEncoderOptions
from rasa_starspace.training.devices import all_gpus
from rasa_starspace.training.sampling import PairSampler
from rasa_starspace.training.scorers import TwoTowers
from rasa_starspace.training.towers import BagSide, BagTower
from rasa_starspace.training.trainer import train
from rasa_starspace.training.tuning.tower import TextSide, TransformerTower

COSINE_SCALE = 10.0


def train_featurizer(
    labels: list[Label], options: SentenceEncoderOptions, earlier: Encoder | None
) -> Encoder:
    if not options.fine_tune or len(labels) < 2:
        return earlier or TransformerTower.start(options.model, options).freeze()
    data = TrainingSet.of(labels)
    devices = all_gpus()
    with devices.scope():
        tower = TransformerTower.start(options.model, options, earlier)
    prefixes = np.where(data.is_description, tower.prefixes.answer, tower.prefixes.message)
    means = _label_means(tower, data, prefixes)
    pooling, tower.pooling = tower.pooling, replace(tower.pooling, normalized=True)
    with devices.scope():
        label_tower = BagTower(Tower(means, [], [], None, normalized=True))
        scorer = TwoTowers(
            TextSide(tower, list(zip(data.strings, prefixes.tolist(), strict=True))),
            BagSide(label_tower, identity(len(labels), np.float32, "csr")),
        )
        pairs = PairSampler.of_texts(data.strings, data.targets, len(labels))
        train(scorer, pairs, options, np.random.default_rng(options.random_seed), COSINE_SCALE)
    tower.pooling = pooling
    return tower.freeze()


def _label_means(tower: TransformerTower, data: TrainingSet, prefixes: np.ndarray) -> np.ndarray:
    encoder = tower.freeze()
    sums = np.zeros((len(data.labels), tower.model.config.hidden_size), np.float32)
    for prefix in np.unique(prefixes).tolist():
        rows = np.flatnonzero(prefixes == prefix)
        vectors = encoder.encode_all([data.texts[row].text for row in rows], prefix)
        np.add.at(sums, data.targets[rows], unit(vectors))
    return unit(sums)
