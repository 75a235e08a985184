"""Draw each text towards its label's vector, which starts as the mean of the label's texts."""

import numpy as np
from scipy.sparse import identity

from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.transformer import TextSide, TransformerTower
from rasa_starspace.options import SentenceEncoderOptions
from rasa_starspace.space.bags import unit
from rasa_starspace.space.lessons import Label, Lessons
from rasa_starspace.space.tower import Tower
from rasa_starspace.training.devices import all_gpus
from rasa_starspace.training.sampling import Pairs
from rasa_starspace.training.scorers import TwoTowers
from rasa_starspace.training.towers import BagSide, BagTower
from rasa_starspace.training.trainer import train

COSINE_SCALE = 10.0


def train_featurizer(
    labels: list[Label], options: SentenceEncoderOptions, earlier: Encoder | None
) -> Encoder:
    if not options.fine_tune or len(labels) < 2:
        return earlier or TransformerTower.start(options.model, options).freeze()
    lessons = Lessons.of(labels)
    devices = all_gpus()
    with devices.scope():
        tower = TransformerTower.start(options.model, options, earlier)
    prefixes = np.where(lessons.described, options.answer_prefix, options.message_prefix)
    means = _label_means(tower, lessons, prefixes)
    normalized, tower.normalized = tower.normalized, True
    with devices.scope():
        label_tower = BagTower(Tower(means, [], [], None, normalized=True))
        scorer = TwoTowers(
            TextSide(tower, list(zip(lessons.texts, prefixes.tolist(), strict=True))),
            BagSide(label_tower, identity(len(labels), np.float32, "csr")),
        )
        pairs = Pairs.of_texts(lessons.texts, lessons.labels, len(labels))
        train(scorer, pairs, options, np.random.default_rng(options.random_seed), COSINE_SCALE)
    tower.normalized = normalized
    return tower.freeze()


def _label_means(tower: TransformerTower, lessons: Lessons, prefixes: np.ndarray) -> np.ndarray:
    encoder = tower.freeze()
    sums = np.zeros((len(lessons.names), tower.model.config.hidden_size), np.float32)
    for prefix in np.unique(prefixes).tolist():
        rows = np.flatnonzero(prefixes == prefix)
        vectors = encoder.encode_all([lessons.entries[row].text for row in rows], prefix)
        np.add.at(sums, lessons.labels[rows], unit(vectors))
    return unit(sums)
