"""Between Rasa's messages and annotations and what the taggers read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from rasa.nlu.constants import TOKENS_NAMES
from rasa.nlu.tokenizers.tokenizer import Token
from rasa.shared.nlu.constants import FEATURE_TYPE_SEQUENCE, TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_starspace.entities.segmented import Annotation, TokenVectors, touched
from rasa_starspace.entities.words import EDGE_MARKS, Word, smallest_pieces, with_brackets
from rasa_starspace.errors import some
from rasa_starspace.rasa_io.features import segments
from rasa_starspace.rasa_io.parses import kind_of

QUOTED_CHARACTERS = 200
# Our encoder's vectors for a text's smallest pieces stand under this attribute.
PIECES = "starspace_pieces"


def vectors_by_origin(message: Message) -> dict[str, TokenVectors]:
    """Each dense featurizer's vectors. Only ours has any for other tokens than the pipeline's."""
    found = {}
    for one in message.features:
        if one.attribute == PIECES:
            found[one.origin] = TokenVectors(smallest_pieces(message.get(TEXT)), one.features)
        elif (one.attribute, one.type) == (TEXT, FEATURE_TYPE_SEQUENCE) and one.is_dense():
            found.setdefault(one.origin, TokenVectors(segments(message), one.features))
    return found


def sized_vectors(message: Message, sizes: dict[str, int]) -> list[TokenVectors]:
    found = vectors_by_origin(message)
    return [found.get(x) or TokenVectors([], np.zeros((0, size))) for x, size in sizes.items()]


def offer_tokens(message: Message, pieces: Sequence[Word]) -> None:
    """`rasa test nlu` scores entities by a message's tokens, even if no tokenizer made any."""
    if message.get(TOKENS_NAMES[TEXT]) is None:
        text = message.get(TEXT)
        message.set(TOKENS_NAMES[TEXT], [Token(text[start:end], start) for start, end in pieces])


def annotation_of(entity: dict[str, Any]) -> Annotation:
    return Annotation(entity.get("start", 0), entity.get("end", 0), kind_of(entity))


def restore_literal_values(entities: list[dict[str, Any]], text: str) -> None:
    """EntitySynonymMapper applies each synonym to every entity, so that Jasmine is a green tea."""
    for one in entities:
        one["value"] = text[one["start"] : one["end"]]


@dataclass
class AnnotationChecker:
    trimmed: list[str] = field(default_factory=list)
    overlapping: list[str] = field(default_factory=list)
    wordless: list[str] = field(default_factory=list)

    def learnable(self, text: str, entities: list[dict[str, Any]]) -> list[Annotation]:
        """The annotations in their order. Of two that overlap, the longer stays."""
        kept, words = list[Annotation](), smallest_pieces(text) if entities else []
        for start, end, kind in sorted(map(annotation_of, entities), key=lambda x: x.start - x.end):
            quoted = f"{text[start:end]!r} ({kind.entity}) in {text[:QUOTED_CHARACTERS]!r}"
            inside = words[slice(*touched((start, end), words))]
            if not (inside and text[start:end].strip(EDGE_MARKS)):
                self.wordless.append(quoted)
                continue
            one = Annotation(max(start, inside[0].start), min(end, inside[-1].end), kind)
            if any(x.start < one.end and one.start < x.end for x in kept):
                if one not in kept:
                    self.overlapping.append(quoted)
                continue
            if (learned := text[slice(*with_brackets(text, Word(*one[:2])))]) != text[start:end]:
                self.trimmed.append(f"{quoted} is learned as {learned!r}")
            kept.append(one)
        return sorted(kept, key=lambda one: one.start)

    def warnings(self) -> Iterator[str]:
        if self.trimmed:
            yield (
                "These annotations begin or end with a space or a mark that is no part of a value. "
                f"Move the brackets: {some(self.trimmed)}"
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
