"""Keep a negated message from the label that it would get without the negation."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from rasa_starspace.model.examples import Examples
from rasa_starspace.model.parts import Rank, Ranking
from rasa_starspace.reading.language import Patterns
from rasa_starspace.reading.sentences import content, content_stems, split_clauses, split_sentences
from rasa_starspace.reading.tokens import END, START, keys, stems

# A label is ruled out if the clause without its negation gives it this much.
MIN_CONFIDENCE = 0.15
# A label keeps a negated message if one of its own negated examples is this near,
# against the nearest of its others.
NEGATED_EXAMPLE_RATIO = 0.75


class NegatedClause(NamedTuple):
    text: str
    affirmative: str
    is_wish: bool  # Or an order.
    is_personal: bool  # That, or the writer's state. Otherwise it tells of a thing.
    joint: tuple[str, str]  # The words before and after the negation.


class Denial(NamedTuple):
    clause: str
    label: int
    confidence: float  # The label's, for the clause without its negation.


def negated_clauses(text: str, patterns: Patterns) -> list[NegatedClause]:
    """Without those that complain or ask, such as "I can't log in" and "why is it not here"."""
    if not (patterns.negations.search(text) or patterns.no.search(text)):
        return []
    found = []
    for clause in (x for one in split_sentences(text) for x in _scopes(one, patterns)):
        negation = patterns.negations.search(clause) or _no_before_a_thing(clause, patterns)
        if not negation or _complains(clause, negation, patterns):
            continue
        before, after = clause[: negation.start()], clause[negation.end() :]
        after = patterns.negations.sub(" ", after)
        if keys(affirmative := " ".join(f"{before} {after}".split())):
            is_wish = bool(patterns.wishes.search(clause))
            subject = content(patterns.no.sub("", patterns.yes.sub("", before)), patterns)
            joint = [START, *keys(before)][-1], [*keys(after), END][0]
            found.append(NegatedClause(clause, affirmative, is_wish, is_wish or not subject, joint))
    return found


def _scopes(sentence: str, patterns: Patterns) -> list[str]:
    """A negation reaches to the end of its clause, or past an aside: "do not, ever, cancel it"."""
    clauses = split_clauses(sentence, patterns)
    interrupted = len(clauses) > 2 and patterns.negations.fullmatch(clauses[0])
    return [sentence] if interrupted and patterns.wishes.search(clauses[0]) else clauses


def _no_before_a_thing(clause: str, patterns: Patterns) -> re.Match[str] | None:
    """As in "no newsletter please", but not in "no I want the newsletter"."""
    if no := patterns.no.match(clause):
        rest = clause[no.end() :]
        things = [token.key for token in content(rest, patterns)]
        return no if 0 < len(things) <= 2 and keys(rest)[: len(things)] == things else None
    return None


def _complains(clause: str, negation: re.Match[str], patterns: Patterns) -> bool:
    """A wish outweighs a sign of complaint that is part of it, or that comes later on.

    "I still don't want it" and "don't send it yet" are wishes, and "I don't even know" is not.
    """
    wishes = [wish.span() for wish in patterns.wishes.finditer(clause)]

    def counts(sign: re.Match[str]) -> bool:
        if sign.start() <= negation.start():
            return not any(start <= sign.start() and sign.end() <= end for start, end in wishes)
        return not (wishes and content(clause[negation.end() : sign.start()], patterns))

    return any(map(counts, patterns.complaints.finditer(clause)))


def _declines(clause: NegatedClause, example: str, patterns: Patterns) -> bool:
    """Whether it does not want what the example stops: "I don't want my plan", "end my plan"."""
    if not clause.is_wish or patterns.stops.search(clause.text):
        return False
    rest = patterns.negations.sub("", patterns.wishes.sub("", clause.text))
    named = content_stems(rest, patterns)
    stopped = stems(keys(example)) if patterns.stops.search(example) else set()
    return bool(named) and named <= stopped


def denials(
    clause: NegatedClause, rank: Rank, examples: Examples, patterns: Patterns
) -> Iterator[Denial]:
    @cache
    def is_negated(row: int) -> bool:
        text = "" if examples.is_description[row] else examples.texts[row]
        # The complaint "I can't cancel" speaks for "not cancelled", but not for "don't cancel".
        found = negated_clauses(text, patterns)
        return bool(found or (not clause.is_wish and patterns.negations.search(text)))

    affirmative = rank(clause.affirmative)
    for label, confidence in zip(*affirmative.ranking, strict=True):
        if confidence < MIN_CONFIDENCE:
            return
        only_this = np.arange(examples.labels.max() + 1) == label
        rows, similarities = examples.near(rank(clause.text).query, only_this)
        negated = similarities[list(map(is_negated, rows))].max(initial=0)
        rows, similarities = examples.near(affirmative.query, only_this)
        affirmed = ~np.array(list(map(is_negated, rows)))
        if negated >= NEGATED_EXAMPLE_RATIO * similarities[affirmed].max(initial=0):
            continue
        said = [examples.texts[row] for row in rows[affirmed & ~examples.is_description[rows]]]
        if any(_declines(clause, example, patterns) for example in said):
            continue
        if clause.is_personal or any(clause.joint in pairwise([*keys(x), END]) for x in said):
            yield Denial(clause.text, int(label), float(confidence))


def rule_out(denial: Denial, ranking: Ranking, opposite: int | None) -> Ranking:
    """The label gets nothing, and its opposite at least what the label would have got."""
    confidences = dict(zip(ranking.labels.tolist(), ranking.confidences.tolist(), strict=True))
    lost, confidences[denial.label] = confidences.get(denial.label, 0), 0
    if opposite is not None:
        gained = max(confidences.pop(opposite, 0) + lost, denial.confidence)
        scale = min(1, max(1 - gained, 0) / (sum(confidences.values()) or 1))
        confidences = {n: scale * one for n, one in confidences.items()} | {opposite: gained}
    return Ranking.sorted(np.array([*confidences]), np.array([*confidences.values()], float))
