"""Why a message got its ranking, in plain text."""

import re
from typing import NamedTuple

import numpy as np

from rasa_starspace.components.archive import Parse
from rasa_starspace.components.ranking import Model
from rasa_starspace.space.reader import Entry
from rasa_starspace.space.text import WORD, clean, shape, words

SHOWN = 5
LOW = 0.5
SIMILAR = 0.5
# A runner-up is close with this share of the best label's confidence.
CLOSE = 0.4


class Neighbour(NamedTuple):
    text: str
    label: str
    likeness: float
    described: bool


def neighbours(
    model: Model, entry: Entry, count: int, among: np.ndarray | None = None
) -> list[Neighbour]:
    examples = model.ranker.examples
    rows, likeness = examples.near(model.query(entry), among)
    best = np.argsort(-likeness, kind="stable")[:count]
    return [
        Neighbour(
            examples.texts[row],
            model.ranker.names[examples.labels[row]],
            float(alike),
            bool(examples.described[row]),
        )
        for row, alike in zip(rows[best], likeness[best].clip(0, 1), strict=True)
    ]


def explain(model: Model, parse: Parse) -> str:
    near = neighbours(model, parse.entry, SHOWN)
    verdict = f"{parse.label or 'No intent'}, with confidence {parse.confidence:.2f}."
    sections = [[verdict + (" The bot falls back." if parse.falls_back else "")]]
    for title, ranking in (("Intents", parse.intents), ("Answers", parse.answers)):
        if ranking:
            sections.append([title, *(f"  {top:.2f}  {name}" for name, top in ranking[:SHOWN])])
    sections.append(["Nearest training examples, by likeness", *map(_line, near)])
    if parse.confidence < LOW or parse.falls_back:
        reasons = _reasons(model, parse, near[0].likeness)
        sections.append(["Why the confidence is low", *(f"  - {reason}" for reason in reasons)])
    return "\n\n".join("\n".join(section) for section in sections)


def _line(neighbour: Neighbour) -> str:
    label = f"name or answer of {neighbour.label}" if neighbour.described else neighbour.label
    return f"  {neighbour.likeness:.2f}  {neighbour.text[:100]!r}  ({label})"


def _reasons(model: Model, parse: Parse, likeness: float) -> list[str]:
    reasons = []
    if unknown := _unknown_words(model, parse.entry.text):
        more = f", and {len(unknown) - 2 * SHOWN} more" if len(unknown) > 2 * SHOWN else ""
        reasons.append(f"Training never saw these words: {', '.join(unknown[: 2 * SHOWN])}{more}.")
    if likeness < SIMILAR:
        reasons.append("No training example is much like it. If it is in scope, add some.")
    for ranking in (parse.intents, parse.answers):
        # Between two labels that both fit badly, closeness is not the trouble.
        if len(ranking) > 1 and ranking[1][1] >= max(CLOSE * ranking[0][1], LOW / 4):
            reasons.append(
                f"{ranking[0][0]} and {ranking[1][0]} are close. "
                "Add examples that tell them apart, or merge them."
            )
    return reasons or ["No label stands out. Add the message as an example of the right one."]


def _unknown_words(model: Model, text: str) -> list[str]:
    """As they were typed, which the model's own reading does not keep."""
    seen = {shape(word) for example in model.ranker.examples.texts for word in words(example)}
    typed = dict.fromkeys(WORD.findall(re.sub("['’]", "", clean(text))))
    return [word for word in typed if not seen.issuperset(map(shape, words(word)))]
