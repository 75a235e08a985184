"""Keep a negated message from the label that it would get without the negation."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from rasa_starspace.model.examples import Examples
from rasa_starspace.model.parts import Rank, Ranking
from rasa_starspace.reading.language import Patterns
from rasa_starspace.reading.sentences import content, split_clauses, split_sentences
from rasa_starspace.reading.tokens import END, START, keys

# A label is ruled out if the clause without its negation gives it this much.
MIN_CONFIDENCE = 0.15
# A label keeps a negated message if one of its own negated examples is this near,
# against the nearest of its others.
NEGATED_EXAMPLE_RATIO = 0.75
# Words that start with this many of the same letters count as one.
STEM = 4


class NegatedClause(NamedTuple):
    text: str
    affirmative: str
    # A wish, an order or the writer's state. Otherwise it tells of a thing, and may well complain.
    is_personal: bool
    joint: tuple[str, str]  # The words before and after the negation.


class Denial(NamedTuple):
    clause: str
    label: int
    confidence: float  # The label's, for the clause without its negation.


def negated_clauses(text: str, patterns: Patterns) -> list[NegatedClause]:
    """Without those that complain or ask, such as "I can't log in" and "why is it not here"."""
    if not patterns.negations.search(text):
        return []
    found = []
    for clause in (x for one in split_sentences(text) for x in split_clauses(one, patterns)):
        negation = patterns.negations.search(clause)
        affirmative = " ".join(patterns.negations.sub(" ", clause).split())
        if negation and keys(affirmative) and not patterns.complaints.search(clause):
            before = clause[: negation.start()]
            after = patterns.negations.sub(" ", clause[negation.end() :])
            subject = content(patterns.no.sub("", patterns.yes.sub("", before)), patterns)
            personal = not subject or bool(patterns.refusals.search(clause))
            joint = [START, *keys(before)][-1], [*keys(after), END][0]
            found.append(NegatedClause(clause, affirmative, personal, joint))
    return found


def _declines(clause: NegatedClause, example: str, patterns: Patterns) -> bool:
    """Whether it does not want what the example stops: "I don't want my plan", "end my plan"."""
    if not patterns.refusals.search(clause.text) or patterns.stops.search(clause.text):
        return False
    named = {one.key[:STEM] for one in content(patterns.refusals.sub("", clause.text), patterns)}
    named -= {word[:STEM] for x in patterns.negations.findall(clause.text) for word in keys(x)}
    stopped = {word[:STEM] for word in keys(example)} if patterns.stops.search(example) else set()
    return bool(named) and named <= stopped


@dataclass
class Negation:
    is_negated: np.ndarray  # For each of the retriever's examples.
    opposites: dict[int, int]  # Where a negated message of a label belongs, if the bot says.

    def denials(
        self, clause: NegatedClause, rank: Rank, examples: Examples, patterns: Patterns
    ) -> Iterator[Denial]:
        affirmative = rank(clause.affirmative)
        for label, confidence in zip(*affirmative.ranking, strict=True):
            if confidence < MIN_CONFIDENCE:
                return
            own = np.arange(examples.labels.max() + 1) == label
            rows, similarities = examples.near(rank(clause.text).query, own)
            negated = similarities[self.is_negated[rows]].max(initial=0)
            rows, similarities = examples.near(affirmative.query, own)
            affirmed = ~self.is_negated[rows]
            if negated >= NEGATED_EXAMPLE_RATIO * similarities[affirmed].max(initial=0):
                continue
            said = [examples.texts[row] for row in rows[affirmed & ~examples.is_description[rows]]]
            if any(_declines(clause, example, patterns) for example in said):
                continue
            if clause.is_personal or any(clause.joint in pairwise([*keys(x), END]) for x in said):
                yield Denial(clause.text, int(label), float(confidence))

    def rule_out(
        self, denial: Denial, ranking: Ranking, among: np.ndarray | None, *, to_opposite: bool
    ) -> Ranking:
        """The label gets nothing, and its opposite at least what the label would have got."""
        confidences = dict(zip(ranking.labels.tolist(), ranking.confidences.tolist(), strict=True))
        lost, confidences[denial.label] = confidences.get(denial.label, 0), 0
        opposite = self.opposites.get(denial.label)
        if to_opposite and opposite is not None and (among is None or among[opposite]):
            gained = max(confidences.pop(opposite, 0) + lost, denial.confidence)
            scale = min(1, max(1 - gained, 0) / (sum(confidences.values()) or 1))
            confidences = {n: scale * own for n, own in confidences.items()} | {opposite: gained}
        return Ranking.sorted(np.array([*confidences]), np.array([*confidences.values()], float))
