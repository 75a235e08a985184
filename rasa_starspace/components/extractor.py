"""The entity extractor."""

import warnings
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, EXTRACTOR, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.base import Component
from rasa_starspace.decision.context import Context
from rasa_starspace.decision.values import Value, ValueReader
from rasa_starspace.entities.recognizer import Recognizer
from rasa_starspace.entities.segmented import SegmentedText
from rasa_starspace.entities.words import with_brackets
from rasa_starspace.errors import some
from rasa_starspace.options.components import ExtractorOptions
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.features import chosen_origins, is_marked
from rasa_starspace.rasa_io.parses import REFUSED
from rasa_starspace.rasa_io.tagging import (
    AnnotationChecker,
    annotation_of,
    offer_tokens,
    sized_vectors,
    vectors_by_origin,
)
from rasa_starspace.retrieval.labels import LOGGED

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
        # A message from a log has no brackets because nobody has looked for its values.
        learned = (x for x in data.nlu_examples if x.get(ENTITIES) or not is_marked(x, LOGGED))
        checker, messages = AnnotationChecker(), [x for x in learned if x.get(TEXT)]
        annotations = [checker.learnable(one.get(TEXT), self._entities(one)) for one in messages]
        for warning in checker.warnings():
            self.warn(warning)
        if not (names := {one.kind.entity for own in annotations for one in own}):
            self.inform("No example has an annotated entity, so there is nothing to learn.")
            return None
        split = self.options.split_entities_by_comma
        if unknown := [] if isinstance(split, bool) else sorted(split.keys() - names):
            self.warn(
                f"split_entities_by_comma names entities that no example has: {some(unknown)}"
            )
        # A bot that only answers has no need of this import.
        from rasa_starspace.training.recognizer import Example, train_recognizer

        sizes = self._dense_sizes(data)
        examples = [
            Example(one.get(TEXT), own, sized_vectors(one, sizes))
            for one, own in zip(messages, annotations, strict=True)
        ]
        glossary, language = self.shared.glossary(data), self.shared.language
        return train_recognizer(examples, glossary, language, sizes, self.options, self.recognizer)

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
        vectors = sized_vectors(message, recognizer.dense_sizes)
        text = SegmentedText(
            doc.text, doc.typed, recognizer.featurizer, doc.language.lexicon, vectors
        )
        offer_tokens(message, text.pieces)
        splits, kept = self.options.splits_by_comma, recognizer.with_commas
        split = [name for name in recognizer.entities if splits(name, default=name not in kept)]
        reader, given = ValueReader(recognizer, text, context, split), []
        for value in reader.given():
            given.append(self._output(value, doc.text))
            if recognizer.has_foreign_synonym(value.span.kind.entity, value.tokens):
                analysis.literal_entities.append(given[-1])
        refused = [self._output(value, doc.text) for value in reader.refused()]
        if gone := others and reader.refused_among([*map(annotation_of, others)]):
            refused += [one for one in others if annotation_of(one) in gone]
            others = [one for one in others if annotation_of(one) not in gone]
        message.set(ENTITIES, others + given, add_to_output=True)
        if refused:
            message.set(REFUSED, message.get(REFUSED, []) + refused, add_to_output=True)

    def _output(self, value: Value, text: str) -> dict[str, Any]:
        start, end = with_brackets(text, value.place)
        output = {"start": start, "end": end, "value": text[start:end], EXTRACTOR: self.name}
        for key, (name, confidence) in value.entity.choices.items():
            output |= {key: name, f"confidence_{key}": confidence}
        return output

    def _entities(self, example: Message) -> list[dict[str, Any]]:
        return [x for x in example.get(ENTITIES, []) if x.get(EXTRACTOR) in (None, self.name)]

    def _dense_sizes(self, data: TrainingData) -> dict[str, int]:
        origins = chosen_origins(data, self.options.featurizers)
        return {
            origin: vectors.rows.shape[1]
            for example in data.entity_examples
            for origin, vectors in vectors_by_origin(example).items()
            if origin in origins
        }
