"""The entity extractor."""

import random
import warnings
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, EXTRACTOR, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.base import Component
from rasa_starspace.decision.context import Context
from rasa_starspace.decision.values import ValueReader
from rasa_starspace.entities.recognizer import Recognizer, TaggedEntity
from rasa_starspace.entities.sentence import Sentence
from rasa_starspace.entities.token_featurizer import TokenFeaturizer
from rasa_starspace.entities.words import COMMA, Word
from rasa_starspace.errors import some
from rasa_starspace.options.components import ExtractorOptions
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.features import chosen_origins, token_vectors_by_origin
from rasa_starspace.rasa_io.parses import REFUSED
from rasa_starspace.rasa_io.tagging import Aligner, sentence_of, touched
from rasa_starspace.text.doc import Doc

# Rasa looks for its own extractors' classes, and so raises these falsely.
warnings.filterwarnings("ignore", ".*training data consisting of entity examples, but")
warnings.filterwarnings("ignore", ".*entities that have roles/groups, but")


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
        from rasa_starspace.training.phrasebook import Phrasebook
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
        texts = [one.get(TEXT) or "" for one in data.nlu_examples]
        phrasebook = Phrasebook(glossary.language, language.word_lists)
        featurizer = fit_token_featurizer(listed, glossary, language, phrasebook.classes, texts)
        examples = self._read_examples(data, featurizer, sizes)
        if not any(example.spans for example in examples):
            return None
        rng = random.Random(self.options.random_seed)
        pools = draw_words(examples, listed, featurizer, language.lexicon, rng)
        return train_recognizer(
            examples, featurizer, pools, phrasebook, sizes, values, self.options, self.recognizer
        )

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
            self._extract(recognizer, message, analysis, analysis.read_context(tracker))
        return messages

    def _extract(
        self, recognizer: Recognizer, message: Message, analysis: Analysis, context: Context
    ) -> None:
        doc, others = analysis.doc, message.get(ENTITIES, [])
        sentence, words = sentence_of(message, doc, recognizer.featurizer, recognizer.dense_sizes)
        split = partial(self._parts, recognizer, doc.text, words)
        reader = ValueReader(recognizer, sentence, context, split)
        given = []
        for entity in reader.given([doc.text[start:end] for start, end, _ in words]):
            given.append(self._output(entity, doc.text, words))
            if recognizer.has_foreign_synonym(sentence, entity):
                analysis.literal_entities.append(given[-1])
        refused = [self._output(entity, doc.text, words) for entity in reader.refused()]
        spans = [touched(one, words) for one in others]
        if gone := any(spans) and reader.refused_among([*filter(None, spans)]):
            refused += [one for one, span in zip(others, spans, strict=True) if span in gone]
            others = [one for one, span in zip(others, spans, strict=True) if span not in gone]
        message.set(ENTITIES, others + given, add_to_output=True)
        if refused:
            message.set(REFUSED, message.get(REFUSED, []) + refused, add_to_output=True)

    def _parts(
        self, recognizer: Recognizer, text: str, words: list[Word], entity: TaggedEntity
    ) -> list[TaggedEntity]:
        """The entity, or its parts between commas."""
        name, edges = entity.choices["entity"].name, []
        if self.options.splits_by_comma(name, default=name not in recognizer.with_commas):
            inner = range(entity.start + 1, entity.end)
            edges = [n for n in inner if COMMA.search(text[words[n - 1].end : words[n].start])]
        ranges = pairwise([entity.start, *edges, entity.end])
        return [entity._replace(start=start, end=end) for start, end in ranges]

    def _output(self, entity: TaggedEntity, text: str, words: list[Word]) -> dict[str, Any]:
        start, end = words[entity.start].start, words[entity.end - 1].end
        output = {"start": start, "end": end, "value": text[start:end], EXTRACTOR: self.name}
        for key, (name, confidence) in entity.choices.items():
            output |= {key: name, f"confidence_{key}": confidence}
        return output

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
