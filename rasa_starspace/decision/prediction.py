"""What the bot makes of a message, with the reason for each step."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from rasa_starspace.decision.context import Entity
from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.retrieval.ranking import Query, Ranking
from rasa_starspace.text.tokens import Span

NamedRanking = list[tuple[str, float]]

# With this confidence, a text is taken for what its label says.
RECOGNISED = 0.4
# Where there is cause for doubt, a text needs this confidence.
SURE = 0.8
INFORM = "inform"  # This is Rasa's usual name for the intent that gives a value.
# No rule makes an intent certain, since a confidence of 0 marks a label as ruled out.
MAX_RAISED = 0.99


class Labels:
    """A retriever's labels, and the intents that they belong to."""

    def __init__(self, names: Sequence[str], courtesies: Collection[str] = ()) -> None:
        self.names = list(names)
        self.places = {name: place for place, name in enumerate(names)}
        intents, self.intent_of = np.unique([*map(intent_of, names)], return_inverse=True)
        self.intents: list[str] = intents.tolist()
        polite = set(courtesies)
        self.is_courtesy = np.array([name in polite for name in names])
        # An intent such as greet+order needs its courtesy.
        self.includes_courtesy = np.array(
            ["+" in name and not polite.isdisjoint(name.split("+")) for name in names]
        )

    def of(self, *intents: str) -> np.ndarray:
        """The mask of these intents' labels."""
        return np.array([intent in intents for intent in self.intents])[self.intent_of]


class Step(NamedTuple):
    """One entry of a trace. A step that comes before the first ranking has no label."""

    rule: str
    reason: str
    label: str | None = None
    confidence: float | None = None


class Request(NamedTuple):
    """A part of a message that asks for something, or answers, by itself."""

    span: Span
    label: str
    confidence: float

    def has(self, start: int, end: int) -> bool:
        """Whether these characters of the typed message belong to the request."""
        return bool(self.span.within(start, end))


@dataclass(frozen=True)
class Prediction:
    """A rule changes its ranking and its entities only through `revised`, which takes a reason."""

    labels: Labels
    ranking: Ranking
    query: Query  # This is the query of the part that decided.
    parts: Sequence[Span] = ()  # These sentences are left when the courtesies are taken off.
    trace: tuple[Step, ...] = ()
    entities: Sequence[Entity] = ()
    completed: str = ""  # A follow-up was ranked as this text.
    clicked: str = ""  # The message is the payload of a button for this answer.
    falls_back: bool = False
    choices: Sequence[tuple[str, float]] = ()  # The customer is asked to choose among these.
    requests: Sequence[Request] = ()
    is_answer: bool = False  # It answers the bot's question, and that is its first request.

    def revised(self, rule: str, reason: str, **changes: Any) -> "Prediction":
        labels, confidences = changes.get("ranking", self.ranking)
        step = Step(rule, reason, self.labels.names[labels[0]], float(confidences[0]))
        return replace(self, trace=(*self.trace, step), **changes)

    @cached_property
    def intents(self) -> Ranking:
        """Each intent has the sum of its labels' confidences."""
        return self.ranking.grouped(self.labels.intent_of)

    @property
    def intent(self) -> str:
        return self.labels.intents[self.intents.labels[0]]

    @property
    def intent_confidence(self) -> float:
        return float(self.intents.confidences[0])

    def raised(self, intents: Collection[str], chance: float) -> Ranking:
        """The ranking in which the likeliest of these intents is right with this chance."""
        confidences = self.ranking.dense(len(self.labels.names))
        masks = [self.labels.of(intent) for intent in sorted(intents)]
        likeliest = max(masks, key=lambda mask: confidences @ mask)
        return self.ranking.raised(np.flatnonzero(likeliest), min(chance, MAX_RAISED))
