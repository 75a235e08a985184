"""The entity extractor."""

import random
import warnings
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, EXTRACTOR, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.annotations import Aligner
from rasa_starspace.components.base import Component
from rasa_starspace.components.forms import open_question
from rasa_starspace.components.glossary import read_glossary
from rasa_starspace.components.messages import chosen_origins
from rasa_starspace.components.tokens import Place, dense_by_origin, places, vectors_at
from rasa_starspace.entities.recognizer import Entity, Recognizer
from rasa_starspace.entities.sentence import Sentence
from rasa_starspace.entities.traits import Traits
from rasa_starspace.errors import some
from rasa_starspace.options.components import ExtractorOptions

# Rasa looks for its own extractors' classes, and so raises these falsely.
warnings.filterwarnings("ignore", ".*training data consisting of entity examples, but")
warnings.filterwarnings("ignore", ".*entities that have roles/groups, but")

COMMAS = set(",，、،")


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class StarSpaceEntityExtractor(Component[ExtractorOptions], EntityExtractorMixin):
    """Embeds tokens and tags in one space, and finds the likeliest valid sequence of tags."""

    recognizer: Recognizer | None = None

    @staticmethod
    def parse_options(config: dict[str, Any]) -> ExtractorOptions:
        return ExtractorOptions.from_config(config)

    def misplacement(self) -> str | None:
        if self.pipeline.is_too_late_for_classifiers:
            return (
                "It stands after the intent classifier, which needs its entities to understand a "
                "bare reply such as 'Maria'. Move it above the classifier."
            )
        return None

    def fit(self, data: TrainingData) -> Recognizer | None:
        if not any(map(self._annotations, data.entity_examples)):
            self.inform("No example has an annotated entity, so there is nothing to learn.")
            return None
        # Imported late, since a bot that only answers has no need of them.
        from rasa_starspace.training.recognizer import train_recognizer
        from rasa_starspace.training.word_lists import draw_words, fit_traits, listed_values

        values = self._annotated_values(data)
        split = self.options.split_entities_by_comma
        if unknown := [] if isinstance(split, bool) else sorted(split.keys() - values.keys()):
            self.warn(
                f"split_entities_by_comma names entities that no example has: {some(unknown)}"
            )
        glossary = read_glossary(data, self.pipeline.language, self.pipeline.oov_token)
        listed = listed_values(values, glossary)
        traits, sizes = fit_traits(listed, glossary), self._dense_sizes(data)
        examples = self._read_examples(data, traits, sizes)
        if not any(example.spans for example in examples):
            return None
        words = draw_words(examples, listed, traits, random.Random(self.options.random_seed))
        return train_recognizer(examples, traits, words, sizes, self.options, self.recognizer)

    def restore(self, state: Recognizer | None) -> None:
        self.recognizer = state

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        if not (recognizer := self.recognizer):
            return messages
        asked = open_question(tracker).kinds
        for message in messages:
            tokens = places(message)
            sentence = _sentence(message, tokens, recognizer.traits, recognizer.dense_sizes)
            found = [
                output
                for entity in recognizer.recognize(replace(sentence, asked=asked))
                for output in self._outputs(entity, message.get(TEXT), tokens)
            ]
            message.set(ENTITIES, message.get(ENTITIES, []) + found, add_to_output=True)
        return messages

    def _outputs(self, entity: Entity, text: str, tokens: list[Place]) -> Iterator[dict[str, Any]]:
        """One, or one for each part between its commas."""
        own = tokens[entity.start : entity.end]
        edges = [own[0].start]
        if self.options.splits_by_comma(entity.choices["entity"].name):
            for before, after in pairwise(own):
                if not COMMAS.isdisjoint(text[before.end : after.start]):
                    edges += [before.end, after.start]
        for start, end in zip(edges[::2], [*edges[1::2], own[-1].end], strict=True):
            output = {"start": start, "end": end, "value": text[start:end], EXTRACTOR: self.name}
            for key, (name, confidence) in entity.choices.items():
                output |= {key: name, f"confidence_{key}": confidence}
            yield output

    def _annotations(self, example: Message) -> list[dict[str, Any]]:
        return [x for x in example.get(ENTITIES, []) if x.get(EXTRACTOR) in (None, self.name)]

    def _annotated_values(self, data: TrainingData) -> dict[str, set[str]]:
        values = defaultdict(set)
        for example in filter(lambda one: one.get(TEXT), data.entity_examples):
            for one in self._annotations(example):
                values[str(one["entity"])].add(example.get(TEXT)[one["start"] : one["end"]])
        return values

    def _dense_sizes(self, data: TrainingData) -> dict[str, int]:
        origins = chosen_origins(data, self.options.featurizers)
        return {
            origin: vectors.shape[1]
            for example in data.entity_examples
            for origin, vectors in dense_by_origin(example).items()
            if origin in origins
        }

    def _read_examples(
        self, data: TrainingData, traits: Traits, sizes: dict[str, int]
    ) -> list[Sentence]:
        aligner, examples = Aligner(), []
        for example in filter(lambda one: one.get(TEXT), data.nlu_examples):
            tokens = places(example)
            spans = aligner.spans(example, self._annotations(example), tokens)
            if tokens:
                examples.append(replace(_sentence(example, tokens, traits, sizes), spans=spans))
        for warning in aligner.warnings():
            self.warn(warning)
        return examples


def _sentence(
    message: Message, tokens: list[Place], traits: Traits, sizes: dict[str, int]
) -> Sentence:
    text = (message.get(TEXT) or "")[: tokens[-1].end if tokens else 0]
    spans = [(token.start, token.end) for token in tokens]
    return Sentence(traits.tokens(text, spans), vectors_at(message, tokens, sizes))
