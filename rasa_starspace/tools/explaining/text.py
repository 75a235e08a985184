"""An explanation in plain text."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import shorten
from typing import Any

from rasa_starspace.errors import some

REPLY_CHARACTERS = 120
BAR = 30


def render(found: dict[str, Any]) -> str:
    sections = {
        "In the conversation": _conversation(found) if found["conversation"] else [],
        "Buttons": (f"{x['title']}  ({x['name']})" for x in found["suggestions"]),
        "Each word's part in the confidence": _words(found["words"]),
        "How it was read": _steps(found["trace"] if found["reading"] else []),
        "Intents": map(_ranked, found["intents"]),
        "Answers": map(_ranked, found["answers"]),
        "Entities": (_entity(one, found["text"]) for one in found["entities"]),
        "Refused values": (_entity(one, found["text"]) for one in found["refused_entities"]),
        "Nearest training examples, by similarity": map(_neighbour, found["nearest"]),
        "Why the confidence is low": (f"- {reason}" for reason in found["reasons"]),
    }
    blocks = [_outcome(found)]
    for title, lines in sections.items():
        if indented := [f"  {line}" for line in lines]:
            blocks.append("\n".join([title, *indented]))
    return "\n\n".join(blocks)


def _outcome(found: dict[str, Any]) -> str:
    outcome = f"{found['label'] or 'No intent'}, with confidence {found['confidence']:.2f}."
    if found["suggestions"]:
        return f"{outcome} The bot asks what was meant."
    return f"{outcome} The bot falls back." if found["falls_back"] else outcome


def _conversation(found: dict[str, Any]) -> Iterator[str]:
    conversation = found["conversation"]
    for turn in conversation["turns"]:
        yield f"User: {turn['text']}  ({turn['label']})"
        yield from (f"Bot:  {shorten(reply, REPLY_CHARACTERS)}" for reply in turn["replies"])
    if conversation["expected"]:
        yield f"- The stories and rules expect {some(conversation['expected'])}"
    alone = _outcome(conversation["alone"])
    is_same = alone == _outcome(found)
    yield (
        "- These turns changed nothing." if is_same else f"- As a first message it would be {alone}"
    )


def _words(words: list[dict[str, Any]]) -> Iterator[str]:
    texts = [" ".join(word["text"].split()) for word in words]
    width = max(map(len, texts), default=0)
    for text, part in zip(texts, (word["part"] for word in words), strict=True):
        bar = ("+" if part > 0 else "-") * round(BAR * abs(part))
        yield f"{round(part, 2) + 0:+.2f}  {text:<{width}}  {bar}".rstrip()


def _steps(trace: list[dict[str, Any]]) -> Iterator[str]:
    for decided, steps in groupby(trace, lambda step: step["decides"]):
        yield f"For the {decided}:"
        for step in steps:
            result = f"  ({step['label']}, {step['confidence']:.2f})" if step["label"] else ""
            yield f"- {step['reason']}{result}"


def _ranked(one: dict[str, Any]) -> str:
    return f"{one['confidence']:.2f}  {one['name']}"


def _neighbour(one: dict[str, Any]) -> str:
    label = f"name or answer of {one['label']}" if one["is_description"] else one["label"]
    return f"{one['similarity']:.2f}  {one['text']!r}  ({label})"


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
    line = f"{shown}  {entity['entity']}: {entity['value']!r}"
    return f"{line}  ({'; '.join(notes)})" if notes else line
