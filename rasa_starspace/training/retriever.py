"""From a bot's labels to its retriever. The components and the report both train through this."""

from functools import partial

from rasa_starspace.extras import require
from rasa_starspace.model.embeddings import Embeddings, TextEncoder
from rasa_starspace.model.examples import Examples
from rasa_starspace.model.index import build_index
from rasa_starspace.model.labels import Label, TrainingSet
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.model.topics import Topics
from rasa_starspace.options.training import BagRetrieverOptions, BiEncoderOptions, RetrieverOptions
from rasa_starspace.reading.glossary import Glossary
from rasa_starspace.training.bags import train_bags
from rasa_starspace.training.confidence import fit_confidence, prior_confidence
from rasa_starspace.training.reader import fit_reader


def train_retriever(
    labels: list[Label],
    options: RetrieverOptions,
    earlier: Retriever | None = None,
    glossary: Glossary | None = None,
) -> Retriever[TextEncoder]:
    """With an `earlier` retriever, training starts from its weights."""
    if options.index == "faiss":
        require("faiss")
    glossary = glossary or Glossary()
    retriever = _first_ranking(labels, options, glossary.language, earlier)
    if options.reranker:
        from rasa_starspace.training.reranker import train_reranker

        retrain = partial(_first_ranking, options=options, language=glossary.language, earlier=None)
        before = earlier.reranker if earlier else None
        retriever.reranker = train_reranker(labels, retriever, retrain, options.reranker, before)
    retriever.reader = fit_reader(labels, glossary, retriever)
    if options.use_context:
        assert retriever.examples
        retriever.topics = Topics.build(retriever.examples, len(labels))
    return retriever


def _first_ranking(
    labels: list[Label], options: RetrieverOptions, language: str, earlier: Retriever | None
) -> Retriever[TextEncoder]:
    embeddings = _train_towers(TrainingSet.of(labels, language), options, earlier)
    prior = prior_confidence(embeddings, options.out_of_scope_share)
    retriever = Retriever(
        labels=[label.name for label in labels],
        encoder=embeddings.encoder,
        index=build_index(embeddings.label_vectors, options.index),
        confidence=prior,
        examples=Examples.build(embeddings, options.index),
    )
    retriever.confidence = fit_confidence(prior, retriever)
    return retriever


def _train_towers(
    data: TrainingSet, options: RetrieverOptions, earlier: Retriever | None
) -> Embeddings:
    if isinstance(options, BagRetrieverOptions):
        return train_bags(data, options, earlier)
    assert isinstance(options, BiEncoderOptions)
    # Imported late, since it needs the transformers extra.
    from rasa_starspace.training.tuning.bi_encoder import train_bi_encoder

    return train_bi_encoder(data, options, earlier)
