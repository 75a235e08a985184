"""A retriever with its language and its decisions, without Rasa."""

from contextlib import nullcontext
from unittest.mock import patch

import numpy as np

from rasa_starspace.arrays import unit
from rasa_starspace.decision.context import Context, Entity, Turn
from rasa_starspace.decision.decide import IntentDecider
from rasa_starspace.entities.sentence import Kind
from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.retrieval.bags import Tower, stack
from rasa_starspace.retrieval.confidence import THRESHOLD
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.retriever import Scores
from rasa_starspace.retrieval.towers import BagEncoder, Embeddings
from rasa_starspace.text.doc import Doc
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.training.language import fit_language
from rasa_starspace.training.retriever import train_retriever
from rasa_starspace.training.vectorizer import fit_vectorizer
from tests.data import labels_of, parse_annotations


class Fitted:
    def __init__(self, examples, glossary=None, *, trained=True, **options):
        """Unless it is `trained`, its tower is a random projection, so its examples decide."""
        glossary, self.options = glossary or Glossary(), ClassifierOptions(**options)
        labels = labels_of(examples, language=glossary.language)
        self.language = fit_language(labels, glossary)
        towers = "rasa_starspace.training.retriever._train_towers"
        with nullcontext() if trained else patch(towers, _random_towers):
            self.retriever = train_retriever(labels, self.language, self.options)

    def decide(self, text, context=None, decider=None, among=None):
        """A value may be annotated as in Rasa's data, and then counts as found by our extractor."""
        text, entities = _found(text)
        doc = Doc(text, self.language)
        message = FeaturizedText.of(text, self.language.lexicon, doc.typed)
        decider = decider or IntentDecider(self.retriever, self.language, self.options)
        scores = Scores(self.retriever, self.language, message, among)
        return decider.decide(doc, scores, context or Context(), entities)

    def ranking(self, text, context=None, **more):
        labels, confidences = self.decide(text, context, **more).ranking
        return {self.retriever.labels[n]: x for n, x in zip(labels, confidences, strict=True)}

    def accepted(self, text, context=None):
        label, confidence = next(iter(self.ranking(text, context).items()))
        return label if confidence >= THRESHOLD else None

    def turn(self, text, label, *, is_answered=True):
        text, entities = _found(text)
        return Turn(self.language, text, label, 0.9, is_answered, entities)


def _found(annotated):
    text, entities = parse_annotations(annotated)
    return text, [Entity(start, end, Kind(name), 0.9, True) for start, end, name in entities]


def _random_towers(data, options, earlier):
    vectorizer = fit_vectorizer(data, use_ngrams=True)
    table = np.random.default_rng(0).standard_normal((vectorizer.width, 512), np.float32)
    tower = Tower(table, [], [], None, normalized=True)
    bags = stack([vectorizer.transform(text).bag for text in data.texts], vectorizer.width)
    vectors = tower.embed_all(bags)
    means = unit(np.array([vectors[data.targets == n].sum(0) for n in range(len(data.labels))]))
    return Embeddings(data, BagEncoder(vectorizer, [], tower, None), means, vectors, bags)
