"""Why a message got its ranking, in plain text."""

from collections.abc import Sequence
from textwrap import shorten
from typing import Any, NamedTuple

import numpy as np

from rasa_starspace.components.importer import SUGGESTIONS
from rasa_starspace.errors import some
from rasa_starspace.features.ngrams import shape
from rasa_starspace.features.passages import best_passage, passages
from rasa_starspace.features.text import APOSTROPHE, WORD, clean, words
from rasa_starspace.model.labels import intent_of
from rasa_starspace.model.parts import Query
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.reading.reader import Reading
from rasa_starspace.tools.archive import Parse
from rasa_starspace.tools.dialogue import Exchange

SHOWN = 5
EXCERPT_CHARACTERS = 120
LOW = 0.5
SIMILAR = 0.5
# A runner-up is close with this share of the best label's confidence.
CLOSE = 0.4
NEGATED = "The message is negated. If it needs a reply, add an intent with negated examples."
PAYLOAD = "If this names an intent, as a button's payload does, Rasa takes that one. Otherwise:"


class Neighbour(NamedTuple):
    text: str
    label: str
    similarity: float
    is_description: bool


def neighbours(
    retriever: Retriever, query: Query, count: int, among: np.ndarray | None = None
) -> list[Neighbour]:
    examples = retriever.examples
    assert examples
    rows, similarity = examples.near(query, among)
    best = np.argsort(-similarity, kind="stable")[:count]
    return [
        Neighbour(
            examples.texts[row],
            retriever.labels[examples.labels[row]],
            float(alike),
            bool(examples.is_description[row]),
        )
        for row, alike in zip(rows[best], similarity[best].clip(0, 1), strict=True)
    ]


def explain(retriever: Retriever, parse: Parse, context: Sequence[str] = ()) -> str:
    reading = retriever.read(parse.text.rewritten(parse.completed or parse.text.text))
    near = neighbours(retriever, reading.query, SHOWN)
    sections = [[_verdict(parse)]]
    if parse.text.text.lstrip().startswith("/"):
        sections.insert(0, [PAYLOAD])
    if context:
        sections.append(["In the conversation", *(f"  {line}" for line in context)])
    if offered := parse.output.get(SUGGESTIONS):
        sections.append(["Buttons", *(f"  {x['title']}  ({x['name']})" for x in offered)])
    if steps := _how_it_was_read(reading, retriever.labels):
        sections.append(["How it was read", *(f"  - {step}" for step in steps)])
    for title, ranking in (("Intents", parse.intents), ("Answers", parse.answers)):
        if ranking:
            sections.append([title, *(f"  {top:.2f}  {name}" for name, top in ranking[:SHOWN])])
    if parse.entities:
        sections.append(["Entities", *(_entity(one, parse.text.text) for one in parse.entities)])
    sections.append(
        [
            "Nearest training examples, by similarity",
            *(_line(one, reading.query.text) for one in near),
        ]
    )
    if parse.confidence < LOW or parse.falls_back:
        reasons = _reasons(retriever, parse, reading, near[0].similarity)
        sections.append(["Why the confidence is low", *(f"  - {reason}" for reason in reasons)])
    return "\n\n".join("\n".join(section) for section in sections)


def in_conversation(exchanges: Sequence[Exchange], parse: Parse, alone: Parse) -> list[str]:
    """The earlier turns, and what they changed."""
    lines = []
    for text, earlier, replies in exchanges:
        intent = earlier.output.get("intent") or {}
        is_as_ranked = intent.get("name") == intent_of(earlier.label)
        lines.append(f"User: {text}  ({earlier.label if is_as_ranked else intent.get('name')})")
        lines += [f"Bot:  {shorten(reply, EXCERPT_CHARACTERS)}" for reply in replies]
    if parse.completed:
        lines.append(f"- The message was completed to {parse.completed!r}.")
    if parse.expected:
        lines.append(f"- The stories and rules expect {some(sorted(set(parse.expected)))}")
    if _verdict(alone) == _verdict(parse):
        return [*lines, "- These turns changed nothing."]
    return [*lines, f"- As a first message it would be {_verdict(alone)}"]


def _verdict(parse: Parse) -> str:
    verdict = f"{parse.label or 'No intent'}, with confidence {parse.confidence:.2f}."
    if SUGGESTIONS in parse.output:
        return f"{verdict} The bot asks what was meant."
    return f"{verdict} The bot falls back." if parse.falls_back else verdict


def _how_it_was_read(reading: Reading, labels: list[str]) -> list[str]:
    steps = [
        f"{title}: {', '.join(f'{one.typed!r} as {one.read!r}' for one in changes[: 2 * SHOWN])}."
        for title, changes in (("Spelling", reading.mended), ("Values", reading.values))
        if changes
    ]
    if clean(reading.query.text) != clean(reading.text):
        steps.append(f"This part decided: {reading.query.text!r}")
    for clause, label, _ in reading.denials:
        steps.append(f"{clause!r} is negated, which rules out {labels[label]}.")
    return steps


def _entity(entity: dict[str, Any], text: str) -> str:
    typed, confidence = text[entity["start"] : entity["end"]], entity.get("confidence_entity")
    notes = [
        f"{name} {entity[name]}, {entity[f'confidence_{name}']:.2f}"
        for name in ("role", "group")
        if f"confidence_{name}" in entity
    ]
    notes += [f"typed as {typed!r}"] if typed != entity["value"] else []
    notes += [f"by {entity['extractor']}"] if confidence is None else []
    shown = "    " if confidence is None else f"{confidence:.2f}"
    line = f"  {shown}  {entity['entity']}: {entity['value']!r}"
    return f"{line}  ({'; '.join(notes)})" if notes else line


def _line(neighbour: Neighbour, message: str) -> str:
    label = f"name or answer of {neighbour.label}" if neighbour.is_description else neighbour.label
    excerpt = best_passage(message, passages(neighbour.text, EXCERPT_CHARACTERS))
    return f"  {neighbour.similarity:.2f}  {excerpt!r}  ({label})"


def _reasons(retriever: Retriever, parse: Parse, reading: Reading, similarity: float) -> list[str]:
    reasons = [NEGATED] if reading.denials else []
    if unknown := _unknown_words(retriever, reading.query.text):
        more = f", and {len(unknown) - 2 * SHOWN} more" if len(unknown) > 2 * SHOWN else ""
        reasons.append(f"Training never saw these words: {', '.join(unknown[: 2 * SHOWN])}{more}.")
    if similarity < SIMILAR:
        reasons.append("No training example is much like it. If it is in scope, add some.")
    for ranking in (parse.intents, parse.answers):
        # Between two labels that both fit badly, closeness is not the trouble.
        if len(ranking) > 1 and ranking[1][1] >= max(CLOSE * ranking[0][1], LOW / 4):
            reasons.append(
                f"{ranking[0][0]} and {ranking[1][0]} are close. "
                "Add examples that tell them apart, or merge them."
            )
    return reasons or ["No label stands out. Add the message as an example of the right one."]


def _unknown_words(retriever: Retriever, text: str) -> list[str]:
    """As they were typed, which the n-grams do not keep."""
    assert retriever.examples
    seen = {shape(word) for example in retriever.examples.texts for word in words(example)}
    typed = dict.fromkeys(WORD.findall(APOSTROPHE.sub("", clean(text))))
    return [word for word in typed if not seen.issuperset(map(shape, words(word)))]
