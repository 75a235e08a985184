"""The sentence featurizer."""

import logging
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.constants import DENSE_FEATURIZABLE_ATTRIBUTES, TOKENS_NAMES
from rasa.nlu.featurizers.dense_featurizer.dense_featurizer import DenseFeaturizer
from rasa.shared.nlu.constants import FEATURE_TYPE_SENTENCE, FEATURE_TYPE_SEQUENCE, TEXT
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.base import Component, source_digest
from rasa_starspace.encoders.encoder import Encoded, Encoder, in_parallel
from rasa_starspace.options.components import FeaturizerOptions
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.features import SharedEncoder, segments
from rasa_starspace.rasa_io.labels import (
    answer_texts,
    examples_by_label,
    learned_names,
    read_labels,
    with_passages,
)
from rasa_starspace.rasa_io.vector_cache import VectorCache
from rasa_starspace.text.normalization import MAX_CHARACTERS, clean
from rasa_starspace.text.tokens import Span, tokenize

logger = logging.getLogger(__name__)

REMEMBERED_PARTS = 32


class EncoderInput(NamedTuple):
    prefix: str
    text: str
    tokens: tuple[tuple[int, int], ...] = ()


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

        examples, options = examples_by_label(data), self.options
        if not options.fine_tune or len(examples) < 2:
            return self.encoder or load_encoder(options.model, options)
        from rasa_starspace.training.featurizer import tune_featurizer

        features = self.shared.features(())
        labels = read_labels(data, examples, features, use_names=options.use_label_names)
        return tune_featurizer(labels, options, self.encoder)

    def restore(self, state: Encoder) -> None:
        self.encoder, options = state, self.options
        self._prefixes = state.prefixes.override(options.message_prefix, options.answer_prefix)
        self._identifier = options.alias or self.pipeline.node_name or type(self).__name__
        # The classifier and the selector ask for the same parts of a message.
        offered = SharedEncoder(lru_cache(REMEMBERED_PARTS)(self._encode_part), {})
        self._offered = self.shared.encoders.setdefault(self._identifier, offered)

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            for attribute, request in self._requests(message, partial(self._own_tokens, message)):
                self._attach(self._encode(request), attribute, message)
        return messages

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        wanted = [
            (message, *one)
            for message in training_data.training_examples
            for one in self._requests(message, partial(tokenize, message.get(TEXT)))
        ]
        labels = examples_by_label(training_data)
        answers = [text for label in labels for text in answer_texts(label, training_data)]
        texts = [*with_passages(answers), *learned_names(labels).values()]
        descriptions = {text: EncoderInput(self._prefixes.answer, text) for text in texts}
        vectors = self._encode_new([*(request for *_, request in wanted), *descriptions.values()])
        for message, attribute, request in wanted:
            self._attach(vectors[request], attribute, message)
        for text, request in descriptions.items():
            self._offered.descriptions[text] = vectors[request][0].astype(np.float32)
        return training_data

    def _own_tokens(self, message: Message) -> Span:
        return Analysis.of(message, self.shared).doc.typed

    def _requests(
        self, message: Message, own: Callable[[], Span]
    ) -> Iterator[tuple[str, EncoderInput]]:
        """`own` gives the customer's tokens in a pipeline that has no tokenizer."""
        for attribute in DENSE_FEATURIZABLE_ATTRIBUTES:
            if (text := message.get(attribute)) is not None:
                prefix = self._prefixes.message if attribute == TEXT else self._prefixes.answer
                lacks_tokens = attribute == TEXT and message.get(TOKENS_NAMES[TEXT]) is None
                spans = segments(message, own() if lacks_tokens else None, attribute)
                yield attribute, EncoderInput(prefix, text, tuple(spans))

    def _encode_new(self, requests: list[EncoderInput]) -> dict[Any, np.ndarray]:
        assert self.encoder is not None
        requests = list(dict.fromkeys(requests))
        cache = VectorCache(self.pipeline.node_name, self.encoder.digest() + source_digest())
        vectors = cache.read(requests)
        new = [request for request in requests if request not in vectors]
        logger.info("Encoding %d texts; %d are unchanged.", len(new), len(vectors))
        vectors |= zip(new, in_parallel(self._encode, new), strict=True)
        cache.write(vectors)
        return vectors

    def _encode(self, request: EncoderInput) -> np.ndarray:
        """The sentence's vector, and then a row for each token."""
        assert self.encoder is not None
        return _by_token(request, self.encoder.encode(request.text, request.prefix))

    def _encode_part(self, text: str) -> np.ndarray:
        return self._encode(EncoderInput(self._prefixes.message, text))[0].astype(np.float32)

    def _attach(self, vectors: np.ndarray, attribute: str, message: Message) -> None:
        rows = vectors.astype(np.float32)
        if len(tokens := rows[1:]):
            message.add_features(
                Features(tokens, FEATURE_TYPE_SEQUENCE, attribute, self._identifier)
            )
        message.add_features(Features(rows[:1], FEATURE_TYPE_SENTENCE, attribute, self._identifier))


def _by_token(request: EncoderInput, encoded: Encoded) -> np.ndarray:
    """A token is the mean of the word pieces that it overlaps; past the cut it is zero."""
    text, cleaned = request.text, clean(request.text)
    read = request.tokens[:MAX_CHARACTERS]
    spans, place = np.zeros((len(read), 2), int), 0
    for row, (start, end) in enumerate(read):
        token = text[start:end] if text == cleaned else clean(text[start:end])
        if (found := cleaned.find(token, place)) >= 0:
            spans[row] = found, (place := found + len(token))
    starts, ends = encoded.offsets.T
    overlaps = ((starts < spans[:, 1:]) & (ends > spans[:, :1])).astype(np.float32)
    means = overlaps @ encoded.pieces / np.maximum(overlaps.sum(axis=1, keepdims=True), 1)
    # In half precision, more vectors fit in the cache.
    rows = np.zeros((1 + len(request.tokens), len(encoded.sentence)), np.float16)
    rows[0], rows[1 : 1 + len(read)] = encoded.sentence, means
    return rows
