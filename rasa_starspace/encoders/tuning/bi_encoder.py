"""Tune a message tower and an answer tower on pairs, with poly-encoder codes if asked."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import tensorflow as tf

from rasa_starspace.encoders.bi_encoder import BiEncoderModel, TunedTowers, with_vector
from rasa_starspace.encoders.transformer import TextSide, TransformerTower, attend
from rasa_starspace.options import BiEncoderOptions
from rasa_starspace.space.bags import stack
from rasa_starspace.space.lessons import Label, Lessons
from rasa_starspace.space.ranker import Ranker
from rasa_starspace.training.devices import all_gpus
from rasa_starspace.training.sampling import Pairs
from rasa_starspace.training.scorers import TwoTowers
from rasa_starspace.training.trainer import train

COSINE_SCALE = 20.0
# Long enough that the codes differ in what they attend to from the first step.
CODE_LENGTH = 2.0


@dataclass
class PolyTowers(TwoTowers):
    """It computes what TunedTowers.score does."""

    inputs: TextSide
    codes: tf.Variable
    scale: float

    @property
    def variables(self) -> list[tf.Variable]:
        return [*super().variables, self.codes]

    def compare(self, inputs: Any, vectors: tf.Tensor) -> tf.Tensor:
        ids, mask = inputs
        sentences, pieces = self.inputs.tower(ids, mask)
        views = attend(self.codes, pieces, mask)
        if self.inputs.tower.normalized:
            views = tf.math.l2_normalize(views, axis=2)
        dots = tf.matmul(vectors, tf.concat([sentences[:, None], views], 1), transpose_b=True)
        return tf.reduce_sum(tf.nn.softmax(self.scale * dots) * dots, axis=2)


def train_bi_encoder(
    labels: list[Label],
    options: BiEncoderOptions,
    *,
    reads_text: bool,
    earlier: BiEncoderModel | None,
) -> BiEncoderModel:
    pairs = [(example.text, label.answer) for label in labels for example in label.examples]
    towers = tune_towers(pairs, options, earlier.towers if earlier else None)

    lessons = Lessons.of(labels)
    vectors = towers.message.encode_all(lessons.texts, options.message_prefix)
    lessons = lessons._replace(entries=list(map(with_vector, lessons.entries, vectors)))
    reader = lessons.fit_reader(reads_text)
    answers = [label.answer for label in labels]
    ranker = Ranker.build(
        lessons,
        (towers.answer or towers.message).encode_all(answers, options.answer_prefix),
        vectors,
        stack([reader.read_message(entry).bag for entry in lessons.entries], reader.width),
        options.index,
    )
    return BiEncoderModel(reader, towers, ranker)


def tune_towers(
    pairs: list[tuple[str, str]], options: BiEncoderOptions, earlier: TunedTowers | None = None
) -> TunedTowers:
    """`pairs` are (message, answer)."""
    messages = [message for message, _ in pairs]
    # Equal answers are one candidate, or each would be the other's negative.
    answers = {text: n for n, text in enumerate(dict.fromkeys(answer for _, answer in pairs))}
    true = np.array([answers[answer] for _, answer in pairs])
    rng = np.random.default_rng(options.random_seed)
    with all_gpus().scope():
        first = second = TransformerTower.start(
            options.encoder, options, earlier.message if earlier else None
        )
        if not options.shared_tower:
            second = TransformerTower.start(
                options.encoder, options, earlier.answer if earlier else None
            )
        if options.similarity_type != "auto":
            first.normalized = second.normalized = options.similarity_type == "cosine"
        scale = COSINE_SCALE if first.normalized else 1.0
        width = first.model.config.hidden_size
        new_codes = rng.normal(0, CODE_LENGTH / width**0.5, (options.poly_codes, width))
        codes = tf.Variable(earlier.codes if earlier else new_codes, dtype=tf.float32)
        sides = (
            TextSide(first, [(text, options.message_prefix) for text in messages]),
            TextSide(second, [(text, options.answer_prefix) for text in answers]),
        )
        scorer = PolyTowers(*sides, codes, scale) if options.poly_codes else TwoTowers(*sides)
        train(scorer, Pairs.of_texts(messages, true, len(answers)), options, rng, scale)
    answer_tower = None if second is first else second.freeze()
    return TunedTowers(options.message_prefix, first.freeze(), answer_tower, codes.numpy(), scale)
