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

from rasa_starspace.components.base import Component
from rasa_starspace.entities.recognizer import Recognizer, TaggedEntity
from rasa_starspace.entities.sentence import Sentence
from rasa_starspace.entities.token_featurizer import TokenFeaturizer
from rasa_starspace.entities.words import Word
from rasa_starspace.errors import some
from rasa_starspace.options.components import ExtractorOptions
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.features import chosen_origins, token_vectors_by_origin
from rasa_starspace.rasa_io.tagging import Aligner, sentence_of
from rasa_starspace.text.doc import Doc

# Rasa looks for its own extractors' classes, and so raises these falsely.
warnings.filterwarnings("ignore", ".*training data consisting of entity examples, but")
warnings.filterwarnings("ignore", ".*entities that have roles/groups, but")

COMMAS = set(",，、،")


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class StarSpaceEntityExtractor(Component[ExtractorOptions], EntityExtractorMixin):
    """Embeds tokens and tags in one space, and finds the likeliest valid sequence of tags."""

    assigns = "entities"
    parse_options = ExtractorOptions.from_config
    recognizer: Recognizer | None = None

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
        # A bot that only answers has no need of these imports.
        from rasa_starspace.training.recognizer import train_recognizer
        from rasa_starspace.training.word_pools import (
            draw_words,
            fit_token_featurizer,
            listed_values,
        )

        values = self._annotated_values(data)
        split = self.options.split_entities_by_comma
        if unknown := [] if isinstance(split, bool) else sorted(split.keys() - values.keys()):
            self.warn(
                f"split_entities_by_comma names entities that no example has: {some(unknown)}"
            )
        glossary, language = self.shared.glossary(data), self.shared.language
        listed, sizes = listed_values(values, glossary), self._dense_sizes(data)
        featurizer = fit_token_featurizer(listed, glossary, language)
        examples = self._read_examples(data, featurizer, sizes)
        if not any(example.spans for example in examples):
            return None
        rng = random.Random(self.options.random_seed)
        pools = draw_words(examples, listed, featurizer, language.lexicon, rng)
        return train_recognizer(examples, featurizer, pools, sizes, self.options, self.recognizer)

    def restore(self, state: Recognizer | None) -> None:
        self.recognizer = state

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        if not (recognizer := self.recognizer):
            return messages
        for message in messages:
            analysis = Analysis.of(message, self.shared)
            analysis.taggers.add(self.name)
            asked, doc = analysis.read_context(tracker).question.kinds, analysis.doc
            sentence, words = sentence_of(
                message, doc, recognizer.featurizer, recognizer.dense_sizes
            )
            found = [
                output
                for entity in recognizer.recognize(replace(sentence, asked=asked))
                for output in self._outputs(entity, doc.text, words)
            ]
            message.set(ENTITIES, message.get(ENTITIES, []) + found, add_to_output=True)
        return messages

    def _outputs(
        self, entity: TaggedEntity, text: str, words: list[Word]
    ) -> Iterator[dict[str, Any]]:
        """Rasa's keys for the entity, or for each of its parts between commas."""
        own = words[entity.start : entity.end]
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
            for origin, vectors in token_vectors_by_origin(example).items()
            if origin in origins
        }

    def _read_examples(
        self, data: TrainingData, featurizer: TokenFeaturizer, sizes: dict[str, int]
    ) -> list[Sentence]:
        aligner, examples = Aligner(), []
        for example in filter(lambda one: one.get(TEXT), data.nlu_examples):
            doc = Doc(example.get(TEXT), self.shared.language)
            sentence, words = sentence_of(example, doc, featurizer, sizes)
            spans = aligner.spans(example, self._annotations(example), words)
            examples += [replace(sentence, spans=spans)] if words else []
        for warning in aligner.warnings():
            self.warn(warning)
        return examples
