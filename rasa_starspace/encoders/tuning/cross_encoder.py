"""Load a cross-encoder, and tune it against the answers that the first ranking confuses."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import tensorflow as tf

from rasa_starspace.encoders import pretrained
from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.encoders.cross_encoder import CrossEncoder, Reranker
from rasa_starspace.encoders.graph import Graph
from rasa_starspace.encoders.tokenizer import Tokenizer
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options import CrossEncoderOptions, TuningOptions
from rasa_starspace.space.lessons import Label
from rasa_starspace.space.reader import Entry
from rasa_starspace.training.devices import all_gpus
from rasa_starspace.training.sampling import Batch, Hard, Negatives, Pairs
from rasa_starspace.training.trainer import train

MAX_LENGTH = 128
# A step then reads 32 sequences, as a featurizer's does.
BATCH_SIZE = 8
NEGATIVES = 3


@dataclass
class CrossNetwork:
    model: Any
    tokenizer: Tokenizer

    @classmethod
    def start(cls, name: str, earlier: CrossEncoder | None = None) -> "CrossNetwork":
        if earlier:
            network = cls(pretrained.rebuild(earlier.config, pretrained.SCORING), earlier.tokenizer)
            earlier.graph.copy_into(network.score)
            return network
        checkpoint = Checkpoint.find(name)
        if not checkpoint.scores_pairs:
            raise StarSpaceError(
                f"'{name}' gives no single score for a pair of texts. Choose a cross-encoder, "
                "such as cross-encoder/ms-marco-MiniLM-L6-v2."
            )
        return cls(*pretrained.load(checkpoint, pretrained.SCORING, MAX_LENGTH))

    def score(self, ids: tf.Tensor, mask: tf.Tensor, segments: tf.Tensor) -> tf.Tensor:
        inputs = {"input_ids": ids, "attention_mask": mask}
        if getattr(self.model.config, "type_vocab_size", 1) > 1:
            inputs["token_type_ids"] = segments
        return self.model(**inputs, training=False)[0][:, 0]

    def freeze(self) -> CrossEncoder:
        graph = Graph.of(self.score, arguments=3)
        return CrossEncoder(self.tokenizer, graph, pretrained.config_of(self.model))


@dataclass
class CrossScorer:
    """Reads only the pairs that the loss looks at; the other scores are zero."""

    network: CrossNetwork
    messages: list[str]
    answers: list[str]

    @property
    def variables(self) -> list[tf.Variable]:
        return pretrained.tunable(self.network.model)

    def feed(self, batch: Batch, own: np.ndarray, rng: np.random.Generator) -> Any:
        wanted = batch.negative.copy()
        wanted[np.arange(len(wanted)), batch.targets] = True
        places = np.argwhere(wanted)
        pairs = [
            (self.messages[batch.inputs[row]], self.answers[batch.candidates[column]])
            for row, column in places
        ]
        return self.network.tokenizer.join(pairs), places, np.array(wanted.shape)

    def __call__(self, fed: Any) -> tf.Tensor:
        tokens, places, shape = fed
        places, shape = tf.ensure_shape(places, [None, 2]), tf.ensure_shape(shape, [2])
        return tf.scatter_nd(places, self.network.score(*tokens), shape)


def train_reranker(
    labels: list[Label],
    first_ranking: Callable[[Entry], np.ndarray],
    options: CrossEncoderOptions,
    tuning: TuningOptions,
    earlier: Reranker | None,
) -> Reranker:
    """`first_ranking` gives a message's confidence for each label."""
    assert options.cross_encoder
    answers = [label.answer for label in labels]
    examples = [example for label in labels for example in label.examples]
    # Labels with equal answers are one candidate, or each would be the other's negative.
    distinct, answer_of = np.unique(np.array(answers, object), return_inverse=True)
    top_k = options.cross_encoder_top_k

    @cache
    def shortlist(row: int) -> np.ndarray:
        return answer_of[np.argsort(-first_ranking(examples[row]))[: max(top_k, 2 * NEGATIVES)]]

    with all_gpus().scope():
        network = CrossNetwork.start(options.cross_encoder, earlier.encoder if earlier else None)
        if options.fine_tune_cross_encoder:
            messages = [example.text for example in examples]
            true = np.repeat(answer_of, [len(label.examples) for label in labels])
            scorer = CrossScorer(network, messages, list(distinct))
            tune(scorer, true, Hard(shortlist, NEGATIVES), tuning)
    return Reranker(network.freeze(), answers, top_k)


def tune(scorer: CrossScorer, true: np.ndarray, rivals: Negatives, options: TuningOptions) -> None:
    """`true` is the position of each message's answer."""
    pairs = Pairs.of_texts(scorer.messages, true, len(scorer.answers))
    options = options.copy(update={"batch_size": BATCH_SIZE})
    train(scorer, pairs, options, np.random.default_rng(options.random_seed), 1.0, rivals)
