"""All that `explain` says of a message, as JSON. docs/commands.md has the keys."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rasa.shared.core.trackers import DialogueStateTracker

from rasa_starspace.components.importer import SUGGESTIONS
from rasa_starspace.components.parses import NamedRanking
from rasa_starspace.errors import some
from rasa_starspace.features.ngrams import shape
from rasa_starspace.features.passages import best_passage, passages
from rasa_starspace.features.text import APOSTROPHE, WORD, clean, words
from rasa_starspace.model.labels import intent_of
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.reading.reader import Reading
from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.explaining.dialogue import Exchange
from rasa_starspace.tools.explaining.word_parts import word_parts
from rasa_starspace.tools.neighbours import SIMILAR, neighbours
from rasa_starspace.tools.parse import Parse

SHOWN = 5
EXCERPT_CHARACTERS = 120
LOW = 0.5
# A runner-up is close with this share of the best label's confidence.
CLOSE = 0.4
NEGATED = "The message is negated. If it needs a reply, add an intent with negated examples."


def explain(
    bot: Bot,
    text: str,
    earlier: Sequence[Exchange] = (),
    tracker: DialogueStateTracker | None = None,
) -> dict[str, Any]:
    parse, retriever = bot.parse(text, tracker), bot.retriever
    reading = retriever.read(parse.text.rewritten(parse.completed or parse.text.text))
    near = neighbours(retriever, reading.query, SHOWN)
    parts = word_parts(text, lambda part: _confidence_in(parse.label, bot.parse(part, tracker)))
    is_low = parse.confidence < LOW or parse.falls_back
    return {
        "text": parse.text.text,
        **_verdict(parse),
        "words": [{"text": word, "part": part} for word, part in parts],
        "conversation": _conversation(earlier, parse, bot.parse(text)) if earlier else None,
        "reading": _how_it_was_read(reading, retriever.labels),
        "intents": _best(parse.intents),
        "answers": _best(parse.answers),
        "entities": parse.entities,
        "nearest": [
            one._replace(text=_excerpt(one.text, reading.query.text))._asdict() for one in near
        ],
        "reasons": reasons(retriever, parse, reading, near[0].similarity) if is_low else [],
    }


def _confidence_in(label: str, parse: Parse) -> float:
    confidences = [dict(parse.intents).get(intent_of(label), 0.0)] if parse.intents else []
    confidences += [dict(parse.answers).get(label, 0.0)] if "/" in label else []
    return min(confidences, default=0.0)


def _verdict(parse: Parse) -> dict[str, Any]:
    return {
        "label": parse.label or None,
        "confidence": parse.confidence,
        "falls_back": parse.falls_back,
        "suggestions": parse.output.get(SUGGESTIONS, []),
    }


def _conversation(earlier: Sequence[Exchange], parse: Parse, alone: Parse) -> dict[str, Any]:
    def taken_for(parse: Parse) -> str | None:
        intent = (parse.output.get("intent") or {}).get("name")
        return parse.label if intent == intent_of(parse.label) else intent

    return {
        "turns": [
            {"text": text, "label": taken_for(own), "replies": replies}
            for text, own, replies in earlier
        ],
        "completed": parse.completed or None,
        "expected": sorted(set(parse.expected)),
        "alone": _verdict(alone),
    }


def _best(ranking: NamedRanking) -> list[dict[str, Any]]:
    return [{"name": name, "confidence": confidence} for name, confidence in ranking[:SHOWN]]


def _excerpt(example: str, message: str) -> str:
    return best_passage(message, passages(example, EXCERPT_CHARACTERS))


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


def reasons(retriever: Retriever, parse: Parse, reading: Reading, similarity: float) -> list[str]:
    found = [NEGATED] if reading.denials else []
    if unknown := _unknown_words(retriever, reading.query.text):
        found.append(f"Training never saw these words: {some(unknown, 2 * SHOWN)}")
    if similarity < SIMILAR:
        found.append("No training example is much like it. If it is in scope, add some.")
    for ranking in (parse.intents, parse.answers):
        # Between two labels that both fit badly, closeness is not the trouble.
        if len(ranking) > 1 and ranking[1][1] >= max(CLOSE * ranking[0][1], LOW / 4):
            found.append(
                f"{ranking[0][0]} and {ranking[1][0]} are close. "
                "Add examples that tell them apart, or merge them."
            )
    return found or ["No label stands out. Add the message as an example of the right one."]


def _unknown_words(retriever: Retriever, text: str) -> list[str]:
    """As they were typed, which the n-grams do not keep."""
    assert retriever.examples
    seen = _shapes(tuple(retriever.examples.texts))
    typed = dict.fromkeys(WORD.findall(APOSTROPHE.sub("", clean(text))))
    return [word for word in typed if not seen.issuperset(map(shape, words(word)))]


@lru_cache(maxsize=1)
def _shapes(examples: tuple[str, ...]) -> set[str]:
    """Kept for the next message of `--file`."""
    return {shape(word) for example in examples for word in words(example)}
