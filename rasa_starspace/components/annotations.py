"""From an example's annotations to spans of tokens, with a word on those that do not fit."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_starspace.components.tokens import Place, token_spans
from rasa_starspace.entities.sentence import Kind, Span
from rasa_starspace.errors import some

QUOTED_CHARACTERS = 200


@dataclass
class Aligner:
    widened: list[str] = field(default_factory=list)
    overlapping: list[str] = field(default_factory=list)
    wordless: list[str] = field(default_factory=list)

    def spans(
        self, example: Message, annotations: list[dict[str, Any]], tokens: list[Place]
    ) -> list[Span]:
        """Each takes the tokens that it touches. Of two that overlap, the longer stays."""
        text, spans = example.get(TEXT), list[Span]()
        boundaries = [*token_spans(example), *(token[:2] for token in tokens)]
        starts, ends = ({pair[side] for pair in boundaries} for side in (0, 1))
        for one in sorted(annotations, key=lambda one: one["start"] - one["end"]):
            start, end = one["start"], one["end"]
            quoted = f"{text[start:end]!r} ({one['entity']}) in {text[:QUOTED_CHARACTERS]!r}"
            touched = [
                n for n, token in enumerate(tokens) if token.start < end and token.end > start
            ]
            if not touched:
                self.wordless.append(quoted)
                continue
            span = Span(touched[0], touched[-1] + 1, kind_of(one))
            if span in spans:
                continue
            if any(other.start < span.end and other.end > span.start for other in spans):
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


def kind_of(entity: dict[str, Any]) -> Kind:
    """Of an annotation, an extracted entity or a slot's mapping. YAML reads group 1 as a number."""
    role, group = (None if entity.get(x) is None else str(entity[x]) for x in ("role", "group"))
    return Kind(str(entity["entity"]), role, group)
