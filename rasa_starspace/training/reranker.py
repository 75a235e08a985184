"""Add a cross-encoder to a retriever, with the weight that held-out examples give it."""

import logging
from collections.abc import Callable

import numpy as np

from rasa_starspace.encoders.pretrained import load_cross_encoder
from rasa_starspace.options.training import RerankerOptions
from rasa_starspace.retrieval.labels import Label
from rasa_starspace.retrieval.passages import PAIRED_CHARACTERS, passages
from rasa_starspace.retrieval.ranking import Reranker
from rasa_starspace.retrieval.reranker import CrossEncoderReranker, final_scores
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.training.held_out import Labelled, hold_out
from rasa_starspace.training.mixing import HeldOut, fit_scale, fit_weight, mean_over_labels

logger = logging.getLogger(__name__)

# The first ranking knows an answer's examples, and the cross-encoder reads only the answer.
WEIGHT_WITH_EXAMPLES = 0.05
WEIGHT_WITHOUT_EXAMPLES = 0.5
MAX_HELD_OUT = 200


def train_reranker(
    labels: list[Label],
    first: Retriever,
    retrain: Callable[[list[Label]], Retriever],
    options: RerankerOptions,
    earlier: Reranker | None,
) -> CrossEncoderReranker:
    """`first` gives the ranking that is to be re-ranked, and `retrain` makes another like it."""
    if isinstance(earlier, CrossEncoderReranker):
        encoder = earlier.encoder
    else:
        precision = "float32" if options.tuning else options.precision
        encoder = load_cross_encoder(options.checkpoint, precision)
    kept, held = hold_out(labels, MAX_HELD_OUT)
    first = retrain(kept) if held else first
    answers = [passages(label.answer, PAIRED_CHARACTERS) for label in labels]
    reranker = CrossEncoderReranker(encoder, answers, options.top_k, WEIGHT_WITH_EXAMPLES)
    if options.tuning:
        from rasa_starspace.training.cross_encoder import tune_reranker

        reranker.encoder = tune_reranker(encoder, kept, first, options.top_k, options.tuning)
    shortlists = _shortlists(held, first, reranker)
    weight = fit_weight(shortlists, WEIGHT_WITH_EXAMPLES)
    reranker.weight = mean_over_labels(labels, weight, WEIGHT_WITHOUT_EXAMPLES)
    evidence = "That is a default, since there are too few examples to measure it."
    if len(shortlists.true):
        # The held-out examples say nothing of the labels that have none.
        each = np.full(len(shortlists.true), mean_over_labels(labels, 1, 0))
        reranker.scale = fit_scale(shortlists.scores(reranker.weight), shortlists.true, each)
        evidence = (
            f"Of {len(held)} held-out examples, {shortlists.right(reranker.weight)} are right "
            f"with it and {shortlists.right(0)} without."
        )
    logger.info("The cross-encoder's weight is %.2f. %s", reranker.weight, evidence)
    return reranker


def _shortlists(held: list[Labelled], first: Retriever, reranker: CrossEncoderReranker) -> HeldOut:
    """The shortlists of the examples whose own label the re-ranker would get to see."""
    confidences, scores, true = [], [], []
    for example, label in held:
        best = first.rank(first.encoder.encode(example)).ranking.top(
            reranker.top_k, np.empty(0, int)
        )
        if label in best.labels:
            confidences.append(best.confidences + 1e-12)
            scores.append(reranker.score(example.text, best.labels))
            true.append(best.labels.tolist().index(label))
    return HeldOut(
        lambda weight: final_scores(np.array(scores), np.array(confidences), weight), np.array(true)
    )
