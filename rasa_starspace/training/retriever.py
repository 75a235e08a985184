"""From a bot's labels to its retriever. The components and the report both train through this."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial

from rasa_starspace.decision.negation import negated_clauses
from rasa_starspace.extras import require
from rasa_starspace.options.training import BagRetrieverOptions, BiEncoderOptions, RetrieverOptions
from rasa_starspace.retrieval.confidence import RawScores
from rasa_starspace.retrieval.examples import Examples
from rasa_starspace.retrieval.index import build_index
from rasa_starspace.retrieval.labels import Label, TrainingSet
from rasa_starspace.retrieval.retriever import Retriever, Scores
from rasa_starspace.retrieval.topics import Topics
from rasa_starspace.retrieval.towers import Embeddings, TextEncoder
from rasa_starspace.text.doc import Language
from rasa_starspace.training.bags import train_bags
from rasa_starspace.training.confidence import fit_confidence

# An opposite is learned from short examples, such as "I am not fine".
OPPOSITE_WORDS = 6
OPPOSITE_CONFIDENCE = 0.6
MAX_OPPOSITE_EXAMPLES = 200


def train_retriever(
    labels: list[Label],
    language: Language,
    options: RetrieverOptions,
    earlier: Retriever | None = None,
) -> Retriever[TextEncoder]:
    """With an `earlier` retriever, training starts from its weights."""
    if options.index == "faiss":
        require("faiss")
    retriever = _first_ranking(labels, options, earlier)
    retriever.opposites = dict(_opposites(labels, language, retriever))
    if options.reranker:
        from rasa_starspace.training.reranker import train_reranker

        retrain = partial(_first_ranking, options=options, earlier=None)
        before = earlier.reranker if earlier else None
        retriever.reranker = train_reranker(labels, retriever, retrain, options.reranker, before)
    if options.use_context:
        assert retriever.examples
        retriever.topics = Topics.build(retriever.examples, len(labels))
    return retriever


def _opposites(
    labels: list[Label], language: Language, retriever: Retriever
) -> Iterator[tuple[int, int]]:
    """The label of "I am not fine" is the opposite of that of "I am fine", and no that of yes."""
    examples = ((n, one) for n, label in enumerate(labels) for one in label.examples)
    short = [
        (n, x, language.tokenize(x.text))
        for n, x in examples
        if len(x.text.split()) <= OPPOSITE_WORDS
    ]
    negated = [
        (n, one, clause.affirmative)
        for n, one, span in short
        for clause in negated_clauses(span)
        if clause.is_personal and clause.span.keys == span.keys
    ]
    votes: dict[int, Counter[int]] = defaultdict(Counter)
    for own, example, affirmative in negated[:MAX_OPPOSITE_EXAMPLES]:
        scores = Scores(retriever, language, example)
        ranked = scores.rank(affirmative)
        is_sure = ranked.confidence >= OPPOSITE_CONFIDENCE
        for label in [*scores.exact_matches(affirmative), *[ranked.label] * is_sure][:1]:
            if label != own:
                votes[int(label)][own] += 1
    yield from ((label, counts.most_common(1)[0][0]) for label, counts in votes.items())
    yes, no = ([n for n, _, span in short if span.is_only(name)] for name in ("yes", "no"))
    yield from ((label, no[0]) for label in yes if no and label != no[0])


def _first_ranking(
    labels: list[Label], options: RetrieverOptions, earlier: Retriever | None
) -> Retriever[TextEncoder]:
    embeddings = _train_towers(TrainingSet.of(labels), options, earlier)
    retriever = Retriever(
        labels=[label.name for label in labels],
        encoder=embeddings.encoder,
        index=build_index(embeddings.label_vectors, options.index),
        confidence=RawScores(),
        examples=Examples.build(embeddings, options.index),
    )
    retriever.confidence = fit_confidence(retriever, options.out_of_scope_share)
    return retriever


def _train_towers(
    data: TrainingSet, options: RetrieverOptions, earlier: Retriever | None
) -> Embeddings:
    if isinstance(options, BagRetrieverOptions):
        return train_bags(data, options, earlier)
    assert isinstance(options, BiEncoderOptions)
    # It needs the transformers extra, so it is imported late.
    from rasa_starspace.training.bi_encoder import train_bi_encoder

    return train_bi_encoder(data, options, earlier)
