"""The bot on test data: what each threshold accepts, and what it gets wrong."""

from typing import Any

import numpy as np

from rasa_starspace.model.labels import intent_of
from rasa_starspace.tools.archive import Bot, Parse
from rasa_starspace.tools.explain import neighbours

THRESHOLDS = np.arange(101) / 100
NEIGHBOURS = 3


def evaluate(bot: Bot, test: list[tuple[str, str]], known: set[str]) -> dict[str, Any]:
    """A message whose label is not `known` is out of scope: any reply to it is wrong."""
    parses = [bot.parse(text) for text, _ in test]
    right = np.array([_is_right(p, label) for p, (_, label) in zip(parses, test, strict=True)])
    in_scope = np.array([label in known for _, label in test])
    confidence = np.array([parse.confidence for parse in parses])
    right &= in_scope
    accepted = confidence >= THRESHOLDS[:, None]
    wrong = (accepted & ~right).sum(axis=1)
    errors = [
        {
            "text": test[row][0],
            "label": test[row][1],
            "in_scope": bool(in_scope[row]),
            "predicted": parses[row].label,
            "confidence": parses[row].confidence,
            "near": [
                n._asdict()
                for n in neighbours(
                    bot.retriever, bot.retriever.read(parses[row].text).query, NEIGHBOURS
                )
            ],
        }
        for row in np.argsort(-confidence, kind="stable")
        if not right[row]
    ]
    return {
        "messages": len(test),
        "in_scope": int(in_scope.sum()),
        "right": int(right.sum()),
        "thresholds": THRESHOLDS.tolist(),
        "accepted": accepted.sum(axis=1).tolist(),
        "wrong": wrong.tolist(),
        "suggested": suggest_threshold(wrong + (~accepted & right).sum(axis=1)),
        "errors": errors,
    }


def suggest_threshold(mistakes: np.ndarray) -> float:
    """The one with the fewest wrong replies and needless refusals; of several, the middle."""
    best = THRESHOLDS[mistakes == mistakes.min()]
    return float(best[len(best) // 2])


def _is_right(parse: Parse, label: str) -> bool:
    """The answer counts only where the test names one and the bot picks one."""
    if parse.answers and "/" in label:
        return parse.label == label
    return intent_of(parse.label) == intent_of(label)
