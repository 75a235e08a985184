"""The sentence featurizer."""

import logging
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.constants import DENSE_FEATURIZABLE_ATTRIBUTES
from rasa.nlu.featurizers.dense_featurizer.dense_featurizer import DenseFeaturizer
from rasa.shared.nlu.constants import FEATURE_TYPE_SENTENCE, FEATURE_TYPE_SEQUENCE, TEXT
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.base import Component, source_digest
from rasa_starspace.encoders.encoder import Encoded, Encoder, in_parallel
from rasa_starspace.entities.words import smallest_pieces
from rasa_starspace.options.components import FeaturizerOptions
from rasa_starspace.rasa_io.features import SharedEncoder, segments
from rasa_starspace.rasa_io.labels import (
    answer_texts,
    examples_by_label,
    learned_names,
    read_labels,
    with_passages,
)
from rasa_starspace.rasa_io.tagging import PIECES
from rasa_starspace.rasa_io.vector_cache import VectorCache, Vectors
from rasa_starspace.retrieval.labels import Label
from rasa_starspace.text.normalization import MAX_CHARACTERS, clean
from rasa_starspace.training.held_out import example_texts, tuned_on

logger = logging.getLogger(__name__)

# A command parses a batch with the classifier, and then with the selector.
REMEMBERED_PARTS = 256

Places = tuple[tuple[int, int], ...]


class EncoderInput(NamedTuple):
    prefix: str
    text: str
    tokens: Places = ()  # Rasa's components read a vector for each of the pipeline's tokens.
    pieces: Places = ()  # Our extractor reads one for each of these.


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=True)
class SentenceEncoderFeaturizer(Component[FeaturizerOptions], DenseFeaturizer):
    """A pretrained transformer's vector for each text, and for each of Rasa's tokens in it."""

    assigns = "features"
    parse_options = FeaturizerOptions.from_config
    encoder: Encoder | None = None

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return Component.get_default_config() | {"alias": None}

    @classmethod
    def validate_config(cls, config: dict[str, Any]) -> None:
        cls.parse_options(config)

    def misplacement(self) -> str | None:
        if self.pipeline.is_too_late_for_classifiers:
            return (
                "It stands after the intent classifier, which therefore does not read it. "
                "Move it above the classifier."
            )
        return None

    def fit(self, data: TrainingData) -> Encoder:
        from rasa_starspace.encoders.pretrained import load_encoder

        if not (labels := self._labels_to_tune_on(data)):
            return self.encoder or load_encoder(self.options.model, self.options)
        from rasa_starspace.training.featurizer import tune_featurizer

        return tune_featurizer(labels, self.options, self.encoder)

    def _labels_to_tune_on(self, data: TrainingData) -> list[Label]:
        examples = examples_by_label(data)
        if not self.options.fine_tune or len(examples) < 2:
            return []
        features, use_names = self.shared.features(()), self.options.use_label_names
        return tuned_on(read_labels(data, examples, features, use_names=use_names))

    def restore(self, state: Encoder) -> None:
        self.encoder, options = state, self.options
        self._prefixes = state.prefixes.override(options.message_prefix, options.answer_prefix)
        self._identifier = options.alias or self.pipeline.node_name or type(self).__name__
        self._has_extractor = bool(self.pipeline.configs("entities"))
        # The classifier and the selector ask for the same parts of a message.
        offered = SharedEncoder(lru_cache(REMEMBERED_PARTS)(self._encode_part), {}, set())
        self._offered = self.shared.encoders.setdefault(self._identifier, offered)

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            for attribute, request in self._requests(message):
                self._attach(request, self._encode(request), attribute, message)
        return messages

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        wanted = [
            (message, *one)
            for message in training_data.training_examples
            for one in self._requests(message)
        ]
        labels = examples_by_label(training_data)
        answers = [text for label in labels for text in answer_texts(label, training_data)]
        texts = [*with_passages(answers), *learned_names(labels).values()]
        descriptions = {text: EncoderInput(self._prefixes.answer, text) for text in texts}
        vectors = self._encode_new([*(request for *_, request in wanted), *descriptions.values()])
        for message, attribute, request in wanted:
            self._attach(request, vectors[request], attribute, message)
        for text, request in descriptions.items():
            self._offered.descriptions[text] = vectors[request].sentence.astype(np.float32)
        self._offered.tuned_on.update(example_texts(self._labels_to_tune_on(training_data)))
        return training_data

    def _requests(self, message: Message) -> Iterator[tuple[str, EncoderInput]]:
        for attribute in DENSE_FEATURIZABLE_ATTRIBUTES:
            if (text := message.get(attribute)) is not None:
                prefix = self._prefixes.message if attribute == TEXT else self._prefixes.answer
                pieces = smallest_pieces(text) if attribute == TEXT and self._has_extractor else ()
                yield (
                    attribute,
                    EncoderInput(prefix, text, (*segments(message, attribute),), (*pieces,)),
                )

    def _encode_new(self, requests: list[EncoderInput]) -> dict[Any, Vectors]:
        assert self.encoder is not None
        requests = list(dict.fromkeys(requests))
        cache = VectorCache(self.pipeline.node_name, self.encoder.digest() + source_digest())
        vectors = cache.read(requests)
        new = [request for request in requests if request not in vectors]
        logger.info("Encoding %d texts; %d are unchanged.", len(new), len(vectors))
        vectors |= zip(new, in_parallel(self._encode, new), strict=True)
        cache.write(vectors)
        return vectors

    def _encode(self, request: EncoderInput) -> Vectors:
        assert self.encoder is not None
        encoded = self.encoder.encode(request.text, request.prefix)
        rows = [_by_token(request.text, x, encoded) for x in (request.tokens, request.pieces) if x]
        tokens = np.concatenate([encoded.pieces[:0], *rows])
        # In half precision, more vectors fit in the cache.
        return Vectors(encoded.sentence.astype(np.float16), tokens.astype(np.float16))

    def _encode_part(self, text: str) -> np.ndarray:
        return self._encode(EncoderInput(self._prefixes.message, text)).sentence.astype(np.float32)

    def _attach(
        self, request: EncoderInput, vectors: Vectors, attribute: str, message: Message
    ) -> None:
        sentence, rows = (array.astype(np.float32) for array in vectors)
        cut = len(request.tokens)
        for own, kind, name in (
            (rows[:cut], FEATURE_TYPE_SEQUENCE, attribute),
            (rows[cut:], FEATURE_TYPE_SEQUENCE, PIECES),
            (sentence[None], FEATURE_TYPE_SENTENCE, attribute),
        ):
            if len(own):
                message.add_features(Features(own, kind, name, self._identifier))


def _by_token(text: str, tokens: Places, encoded: Encoded) -> np.ndarray:
    """A token is the mean of the word pieces that it overlaps; past the cut it is zero."""
    cleaned, spans, place = clean(text), np.zeros((len(tokens), 2), int), 0
    for row, (start, end) in enumerate(tokens[:MAX_CHARACTERS]):
        token = text[start:end] if text == cleaned else clean(text[start:end])
        if (found := cleaned.find(token, place)) >= 0:
            spans[row] = found, (place := found + len(token))
    starts, ends = encoded.offsets.T
    overlaps = ((starts < spans[:, 1:]) & (ends > spans[:, :1])).astype(np.float32)
    return overlaps @ encoded.pieces / np.maximum(overlaps.sum(axis=1, keepdims=True), 1)
