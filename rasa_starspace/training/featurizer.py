"""Draw each text towards its label's vector, which starts as the mean of the label's texts."""

from dataclasses import replace

import numpy as np
from scipy.sparse import identity

from rasa_starspace.encoders.architecture import Architecture
from rasa_starspace.encoders.encoder import Encoder, in_parallel
from rasa_starspace.options.training import SentenceEncoderOptions
from rasa_starspace.retrieval.bags import Tower, unit
from rasa_starspace.retrieval.labels import Label, TrainingSet
from rasa_starspace.training.distribution import distributed
from rasa_starspace.training.sampling import PairSampler
from rasa_starspace.training.scorers import TwoTowers
from rasa_starspace.training.towers import BagSide, BagTower
from rasa_starspace.training.trainer import train
from rasa_starspace.training.transformer_tower import TextSide, TransformerTower, starting_point

COSINE_SCALE = 10.0


def tune_featurizer(
    labels: list[Label], options: SentenceEncoderOptions, earlier: Encoder | None
) -> Encoder:
    data, start = TrainingSet.of(labels), starting_point(options.model, options, earlier)
    prefixes = np.where(data.is_description, start.prefixes.answer, start.prefixes.message)
    texts = list(zip(data.strings, prefixes.tolist(), strict=True))
    sums = np.zeros((len(labels), Architecture.of(start.config).width), np.float32)
    np.add.at(sums, data.targets, in_parallel(lambda x: unit(start.encode(*x).sentence), texts))
    with distributed(options, (start.digest(), texts, data.targets.tolist())):
        tower = TransformerTower(start)
        tower.pooling = replace(start.pooling, normalized=True)
        label_tower = BagTower(Tower(unit(sums), [], [], None, normalized=True))
        scorer = TwoTowers(
            TextSide(tower, texts), BagSide(label_tower, identity(len(labels), np.float32, "csr"))
        )
        pairs = PairSampler.of_texts(data.strings, data.targets, len(labels), data.weights)
        train(scorer, pairs, options, np.random.default_rng(options.random_seed), COSINE_SCALE)
    tower.pooling = start.pooling
    return tower.freeze(options.precision)
