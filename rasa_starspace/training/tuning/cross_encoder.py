"""Load a cross-encoder, and tune it against the answers that the first ranking confuses."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import tensorflow as tf

from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.encoders.cross_encoder import CrossEncoder
from rasa_starspace.encoders.tokenizer import Tokenizer, Tokens
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.model.labels import Label
from rasa_starspace.model.reranker import CrossEncoderReranker
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.options.training import RerankerOptions, TransformerOptions
from rasa_starspace.training.devices import all_gpus
from rasa_starspace.training.sampling import Batch, Hard, Negatives, PairSampler
from rasa_starspace.training.trainer import train
from rasa_starspace.training.tuning import pretrained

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
            earlier.runtime.copy_into(network)
            return network
        checkpoint = Checkpoint.find(name)
        if not checkpoint.scores_pairs:
            raise StarSpaceError(
                f"'{name}' gives no single score for a pair of texts. Choose a cross-encoder, "
                "such as cross-encoder/ms-marco-MiniLM-L6-v2."
            )
        model = pretrained.load_model(checkpoint, pretrained.SCORING)
        return cls(model, pretrained.load_tokenizer(checkpoint, MAX_LENGTH))

    def __call__(self, tokens: Tokens) -> tf.Tensor:
        inputs = {"input_ids": tokens.ids, "attention_mask": tokens.mask}
        if getattr(self.model.config, "type_vocab_size", 1) > 1:
            inputs["token_type_ids"] = tokens.segments
        return self.model(**inputs, training=False)[0][:, 0]

    def freeze(self) -> CrossEncoder:
        runtime, config = pretrained.export(self), pretrained.config_of(self.model)
        return CrossEncoder(self.tokenizer, runtime, config)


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
        tokenizer = self.network.tokenizer
        pairs = [
            tokenizer.join(self.messages[batch.inputs[row]], self.answers[batch.candidates[column]])
            for row, column in np.argwhere(wanted)
        ]
        return tokenizer.pad(pairs), wanted

    def __call__(self, fed: Any) -> tf.Tensor:
        tokens, wanted = fed
        # The indices are made here, since NumPy's integers differ in width between platforms.
        return tf.scatter_nd(tf.where(wanted), self.network(tokens), tf.shape(wanted, tf.int64))


def train_reranker(
    labels: list[Label], first: Retriever, options: RerankerOptions, earlier: Retriever | None
) -> CrossEncoderReranker:
    """`first` gives the ranking that is to be re-ranked."""
    answers = [label.answer for label in labels]
    examples = [example for label in labels for example in label.examples]
    # Labels with equal answers are one candidate, or each would be the other's negative.
    distinct, answer_of = np.unique(np.array(answers, object), return_inverse=True)

    @cache
    def shortlist(row: int) -> np.ndarray:
        return answer_of[first.retrieve(examples[row]).labels[: max(options.top_k, 2 * NEGATIVES)]]

    before = earlier and earlier.reranker
    resumed = before.encoder if isinstance(before, CrossEncoderReranker) else None
    with all_gpus().scope():
        network = CrossNetwork.start(options.checkpoint, resumed)
        if options.tuning:
            messages = [example.text for example in examples]
            targets = np.repeat(answer_of, [len(label.examples) for label in labels])
            scorer = CrossScorer(network, messages, list(distinct))
            tune(scorer, targets, Hard(shortlist, NEGATIVES), options.tuning)
    return CrossEncoderReranker(network.freeze(), answers, options.top_k)


def tune(
    scorer: CrossScorer, targets: np.ndarray, negatives: Negatives, options: TransformerOptions
) -> None:
    """`targets` has the position of each message's answer."""
    pairs = PairSampler.of_texts(scorer.messages, targets, len(scorer.answers))
    options = options.copy(update={"batch_size": BATCH_SIZE})
    train(scorer, pairs, options, np.random.default_rng(options.random_seed), 1.0, negatives)
