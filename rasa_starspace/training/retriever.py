"""From a bot's labels to its retriever. The components and the report both train through this."""

from functools import partial

from rasa_starspace.extras import require
from rasa_starspace.options.training import BagRetrieverOptions, BiEncoderOptions, RetrieverOptions
from rasa_starspace.retrieval.confidence import RawScores
from rasa_starspace.retrieval.examples import Examples
from rasa_starspace.retrieval.index import build_index
from rasa_starspace.retrieval.labels import Label, TrainingSet
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.retrieval.topics import Topics
from rasa_starspace.retrieval.towers import Embeddings, TextEncoder
from rasa_starspace.text.doc import Language
from rasa_starspace.training.bags import train_bags
from rasa_starspace.training.confidence import fit_confidence
from rasa_starspace.training.opposites import countered_labels, opposite_labels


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
    retriever.opposites = dict(opposite_labels(labels, language, retriever))
    retriever.countered = countered_labels(labels, language)
    if options.reranker:
        from rasa_starspace.training.reranker import train_reranker

        retrain = partial(_first_ranking, options=options, earlier=None)
        before = earlier.reranker if earlier else None
        retriever.reranker = train_reranker(labels, retriever, retrain, options.reranker, before)
    if options.use_context:
        assert retriever.examples
        retriever.topics = Topics.build(retriever.examples, len(labels))
    return retriever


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
    retriever.confidence = fit_confidence(
        retriever,
        embeddings.data.texts,
        options.out_of_scope_share,
        within_intents=options.ranks_within_intents,
    )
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
