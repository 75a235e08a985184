"""Tune a cross-encoder against the answers that the first ranking confuses."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
import tensorflow as tf

from rasa_starspace.encoders.encoder import CrossEncoder
from rasa_starspace.encoders.tokenizer import Tokenizer
from rasa_starspace.options.training import TransformerOptions
from rasa_starspace.retrieval.labels import Label
from rasa_starspace.retrieval.passages import PAIRED_CHARACTERS, best_passage, passages
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.training.distribution import distributed
from rasa_starspace.training.sampling import Batch, Hard, PairSampler
from rasa_starspace.training.trainer import train
from rasa_starspace.training.transformer import Transformer

# With these sizes a step reads 32 sequences, as a featurizer's step does.
BATCH_SIZE = 8
NEGATIVES = 3


@dataclass
class CrossScorer:
    """Reads only the pairs that the loss looks at; the other scores are zero."""

    network: Transformer
    tokenizer: Tokenizer
    messages: list[str]
    answers: list[str]

    @property
    def variables(self) -> list[tf.Variable]:
        return self.network.variables

    def feed(self, batch: Batch, own: np.ndarray, rng: np.random.Generator) -> Any:
        wanted = batch.negative.copy()
        wanted[np.arange(len(wanted)), batch.targets] = True
        tokenizer, pairs = self.tokenizer, []
        for row, column in np.argwhere(wanted):
            message = self.messages[batch.inputs[row]]
            answer = passages(self.answers[batch.candidates[column]], PAIRED_CHARACTERS)
            pairs.append(tokenizer.join(message, best_passage(message, answer)))
        return tokenizer.pad(pairs), wanted

    def __call__(self, fed: Any) -> tf.Tensor:
        tokens, wanted = fed
        # The indices are made here, since NumPy's integers differ in width between platforms.
        places = tf.where(wanted)
        return tf.scatter_nd(places, self.network.score(tokens), tf.shape(wanted, tf.int64))


def tune_reranker(
    start: CrossEncoder,
    labels: list[Label],
    first: Retriever,
    top_k: int,
    options: TransformerOptions,
) -> CrossEncoder:
    """`first` gives the ranking that is to be re-ranked."""
    examples = [example for label in labels for example in label.examples]

    @cache
    def shortlist(row: int) -> list[str]:
        best = first.rank(first.encoder.encode(examples[row])).ranking.labels
        return [labels[position].answer for position in best[: max(top_k, 2 * NEGATIVES)]]

    pairs = [(example.text, label.answer) for label in labels for example in label.examples]
    return tune(start, pairs, [label.answer for label in labels], shortlist, options)


def tune(
    start: CrossEncoder,
    pairs: list[tuple[str, str]],
    answers: list[str],
    shortlist: Callable[[int], list[str]],
    options: TransformerOptions,
) -> CrossEncoder:
    """`pairs` are (message, answer). `shortlist` gives the rivals for a row of them."""
    # Equal answers are one candidate, or each would be the other's negative.
    numbers = {answer: number for number, answer in enumerate(dict.fromkeys(answers))}
    messages = [message for message, _ in pairs]
    targets = np.array([numbers[answer] for _, answer in pairs])
    sampler = PairSampler.of_texts(messages, targets, len(numbers))
    rivals = Hard(lambda row: np.array([numbers[text] for text in shortlist(row)]), NEGATIVES)
    options = options.copy(update={"batch_size": BATCH_SIZE})
    with distributed(options, (start.runtime.digest(), pairs, answers)):
        network = Transformer(start.config, start.runtime, is_pair=True)
        scorer = CrossScorer(network, start.tokenizer, messages, list(numbers))
        train(scorer, sampler, options, np.random.default_rng(options.random_seed), 1.0, rivals)
    return replace(start, runtime=network.freeze(options.precision))
