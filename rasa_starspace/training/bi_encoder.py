"""Tune a message tower and an answer tower on pairs, with poly-encoder codes if asked."""

from dataclasses import dataclass, replace

import numpy as np
import tensorflow as tf

from rasa_starspace.arrays import unit
from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.encoders.tokenizer import Tokens
from rasa_starspace.options.training import BiEncoderOptions
from rasa_starspace.retrieval.bags import stack
from rasa_starspace.retrieval.labels import TrainingSet
from rasa_starspace.retrieval.passages import passages
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.retrieval.towers import (
    Embeddings,
    TransformerEncoder,
    TransformerTowers,
    with_vector,
)
from rasa_starspace.training.distribution import distributed
from rasa_starspace.training.held_out import example_texts, tuned_on
from rasa_starspace.training.sampling import PairSampler
from rasa_starspace.training.scorers import TwoTowers
from rasa_starspace.training.trainer import train
from rasa_starspace.training.transformer_tower import (
    COSINE_SCALE,
    TextSide,
    TransformerTower,
    attend,
    starting_point,
)
from rasa_starspace.training.vectorizer import fit_vectorizer

# The codes start long enough to differ in what they attend to from the first step.
CODE_LENGTH = 2.0
# An answer weighs less than an example, since a new question is more like the known ones.
ANSWER_WEIGHT = 0.25


@dataclass
class PolyTowers(TwoTowers):
    """It computes what PolyQuery.attend does."""

    inputs: TextSide
    codes: tf.Variable
    scale: float

    @property
    def variables(self) -> list[tf.Variable]:
        return [*super().variables, self.codes]

    def compare(self, inputs: Tokens, vectors: tf.Tensor) -> tf.Tensor:
        sentences, pieces = self.inputs.tower(inputs)
        views = self.inputs.tower.project(attend(self.codes, pieces, inputs.mask))
        dots = tf.matmul(vectors, tf.concat([sentences[:, None], views], 1), transpose_b=True)
        return tf.reduce_sum(tf.nn.softmax(self.scale * dots) * dots, axis=2)


def train_bi_encoder(
    data: TrainingSet, options: BiEncoderOptions, earlier: Retriever[TransformerEncoder] | None
) -> Embeddings:
    seen = tuned_on(data.labels)
    pairs = [(example.text, label.answer) for label in seen for example in label.examples]
    towers = tune_towers(pairs, options, earlier.encoder.towers if earlier else None)
    vectors = towers.message.encode_all(data.strings, towers.message.prefixes.message)
    known = example_texts(seen)
    texts = (replace(x, is_fair_trial=False) if x.text in known else x for x in data.texts)
    data = data._replace(texts=list(map(with_vector, texts, vectors)))
    vectorizer = fit_vectorizer(data, options.use_ngrams)
    return Embeddings(
        data,
        TransformerEncoder(vectorizer, towers),
        _label_vectors(data, vectors, towers),
        vectors,
        stack([vectorizer.transform(text).bag for text in data.texts], vectorizer.width),
    )


def _label_vectors(
    data: TrainingSet, text_vectors: np.ndarray, towers: TransformerTowers
) -> np.ndarray:
    """A weighted mean of each label's answer and its examples."""
    parts = [passages(label.answer) for label in data.labels]
    counts = np.array([len(texts) for texts in parts])
    embedded = towers.embed_answers([text for texts in parts for text in texts])
    answers = np.add.reduceat(embedded, np.cumsum(counts) - counts) / counts[:, None]
    sums, examples = ANSWER_WEIGHT * answers, ~data.is_description
    np.add.at(sums, data.targets[examples], text_vectors[examples])
    totals = [[ANSWER_WEIGHT + len(label.examples)] for label in data.labels]
    means = (sums / totals).astype(np.float32)
    return unit(means) if towers.message.pooling.normalized else means


def tune_towers(
    pairs: list[tuple[str, str]],
    options: BiEncoderOptions,
    earlier: TransformerTowers | None = None,
) -> TransformerTowers:
    """`pairs` are (message, answer)."""
    messages = [message for message, _ in pairs]
    # Equal answers are one candidate, or each would be the other's negative.
    answers = {text: n for n, text in enumerate(dict.fromkeys(answer for _, answer in pairs))}
    targets = np.array([answers[answer] for _, answer in pairs])
    rng = np.random.default_rng(options.random_seed)
    start = starting_point(options.encoder, options, earlier.message if earlier else None)
    with distributed(options, (start.digest(), pairs)):
        first = second = TransformerTower(start)
        if not options.shared_tower:
            resumed = earlier and starting_point(options.encoder, options, earlier.answer)
            second = TransformerTower(resumed or start)
        if not earlier:
            first.pooling = second.pooling = replace(start.pooling, normalized=_is_cosine(options))
        scale = COSINE_SCALE if first.pooling.normalized else 1.0
        width = first.network.architecture.width
        new_codes = rng.normal(0, CODE_LENGTH / width**0.5, (options.poly_codes, width))
        codes = tf.Variable(earlier.codes if earlier else new_codes, dtype=tf.float32)
        sides = (
            TextSide(first, [(text, first.prefixes.message) for text in messages]),
            TextSide(second, [(text, second.prefixes.answer) for text in answers]),
        )
        scorer = PolyTowers(*sides, codes, scale) if options.poly_codes else TwoTowers(*sides)
        train(scorer, PairSampler.of_texts(messages, targets, len(answers)), options, rng, scale)
    answer_tower = None if second is first else second.freeze(options.precision)
    return TransformerTowers(first.freeze(options.precision), answer_tower, codes.numpy(), scale)


def _is_cosine(options: BiEncoderOptions) -> bool:
    if options.similarity_type == "auto":
        return Checkpoint.find(options.encoder).similarity == "cosine"
    return options.similarity_type == "cosine"
