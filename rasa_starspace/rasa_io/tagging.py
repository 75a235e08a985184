"""From Rasa's messages and annotations to the words and spans that are tagged."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_starspace.entities.sentence import EntitySpan, Sentence
from rasa_starspace.entities.token_featurizer import TokenFeaturizer
from rasa_starspace.entities.words import Word, words_of
from rasa_starspace.errors import some
from rasa_starspace.rasa_io.features import segments, token_vectors_by_origin
from rasa_starspace.rasa_io.parses import kind_of
from rasa_starspace.retrieval.bags import unit
from rasa_starspace.text.doc import Doc

QUOTED_CHARACTERS = 200


def sentence_of(
    message: Message, doc: Doc, featurizer: TokenFeaturizer, sizes: dict[str, int]
) -> tuple[Sentence, list[Word]]:
    """The message as the tagger sees it, and where each of its words was typed."""
    words = words_of(doc.text, doc.typed, segments(message, doc.typed))
    tokens = featurizer.tokens(doc.text, doc.typed, words, doc.language.lexicon)
    # The featurizers' vectors stand side by side, with zeros where one has none.
    dense, blocks = token_vectors_by_origin(message), [np.zeros((len(words), 0), np.float16)]
    for origin, size in sizes.items():
        rows, blank = dense.get(origin, np.empty(0)), np.zeros(size)
        own = [blank if x.row is None or x.row >= len(rows) else rows[x.row] for x in words]
        blocks.append(unit(np.nan_to_num(np.array(own, np.float32).reshape(-1, size))))
    return Sentence(tokens, np.hstack(blocks).astype(np.float16)), words


def touched(entity: dict[str, Any], words: list[Word]) -> EntitySpan | None:
    """The words that an annotation, or another extractor's entity, touches."""
    start, end = entity.get("start", 0), entity.get("end", 0)
    places = [n for n, word in enumerate(words) if word.start < end and word.end > start]
    return EntitySpan(places[0], places[-1] + 1, kind_of(entity)) if places else None


def restore_literal_values(entities: list[dict[str, Any]], text: str) -> None:
    """EntitySynonymMapper applies each synonym to every entity, so that Jasmine is a green tea."""
    for one in entities:
        one["value"] = text[one["start"] : one["end"]]


@dataclass
class Aligner:
    widened: list[str] = field(default_factory=list)
    overlapping: list[str] = field(default_factory=list)
    wordless: list[str] = field(default_factory=list)

    def spans(
        self, example: Message, annotations: list[dict[str, Any]], tokens: list[Word]
    ) -> list[EntitySpan]:
        """An annotation takes the tokens that it touches. Of two that overlap, the longer stays."""
        text, spans = example.get(TEXT), list[EntitySpan]()
        boundaries = [*segments(example), *(token[:2] for token in tokens)]
        starts, ends = ({pair[side] for pair in boundaries} for side in (0, 1))
        for one in sorted(annotations, key=lambda one: one["start"] - one["end"]):
            start, end = one["start"], one["end"]
            quoted = f"{text[start:end]!r} ({one['entity']}) in {text[:QUOTED_CHARACTERS]!r}"
            if not (span := touched(one, tokens)):
                self.wordless.append(quoted)
                continue
            if span in spans:
                continue
            if any(map(span.overlaps, spans)):
                self.overlapping.append(quoted)
                continue
            if start not in starts or end not in ends:
                learned = text[tokens[span.start].start : tokens[span.end - 1].end]
                self.widened.append(f"{quoted} is learned as {learned!r}")
            spans.append(span)
        return sorted(spans, key=lambda span: span.start)

    def warnings(self) -> Iterator[str]:
        if self.widened:
            yield (
                "These annotations are off the token boundaries. Move the brackets, or use a "
                f"tokenizer that splits there: {some(self.widened)}"
            )
        if self.overlapping:
            yield (
                "These annotations overlap another, and are left out. "
                f"Give each word one entity: {some(self.overlapping)}"
            )
        if self.wordless:
            yield (
                "These annotations hold no word that is read, and are left out. "
                f"Put the brackets around words: {some(self.wordless)}"
            )
