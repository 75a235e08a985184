"""What the customer refuses: a request, as in "don't cancel it", or a value, as in "not Friday"."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from rasa_starspace.decision.courtesies import without_clauses
from rasa_starspace.decision.prediction import RECOGNISED, SURE, Prediction
from rasa_starspace.retrieval.ranking import Ranking
from rasa_starspace.retrieval.retriever import Scores
from rasa_starspace.text.doc import clauses, sentences
from rasa_starspace.text.tokens import END, START, Match, Span

MAX_NEGATIONS = 3
# A label is ruled out if the clause without its negation gives it this much.
MIN_DENIED_CONFIDENCE = 0.15
# A label keeps a negated message if one of its negated examples is this near to it,
# as a share of how near its other examples are to the affirmative.
NEGATED_EXAMPLE_RATIO = 0.75


class NegatedClause(NamedTuple):
    span: Span
    affirmative: Span
    is_wish: bool  # A command is a wish too.
    is_personal: bool  # A wish or the writer's state is personal, and a remark on a thing is not.
    joint: tuple[str, str]  # These are the words before and after the negation.


class Denial(NamedTuple):
    clause: Span
    label: int
    confidence: float  # The clause without its negation gives the label this confidence.
    opposite: int | None  # This label takes the denied one's place.


def refuses_value(around: Span) -> bool:
    """Whether the words around a value refuse it."""
    return around.has("negations")


def weigh_negations(requests: list[Span], scores: Scores) -> tuple[list[Span], list[Denial]]:
    """The sentences that are left to be ranked, and the labels that a negation rules out."""
    found = [one for request in requests for one in negated_clauses(request)][:MAX_NEGATIONS]
    if not found:
        return requests, []
    negated = [one.span for one in found]
    rest = without_clauses(requests, {*negated, *_taken_back(requests, negated)})
    asked = [one for one in map(scores.rank, rest) if one.confidence >= RECOGNISED]
    denials = []
    for clause in found:
        for label, confidence in _denied_labels(clause, scores):
            # "Not that order, cancel the other one" still asks for it.
            if not any(x.label == label and x.confidence >= min(SURE, confidence) for x in asked):
                opposite = None if asked else scores.opposite(label)
                denials.append(Denial(clause.span, label, confidence, opposite))
    return rest if denials and rest else requests, denials


def rule_out(prediction: Prediction, denial: Denial) -> Prediction:
    """The label gets nothing, and its opposite at least what the label would have got."""
    names, (labels, given) = prediction.labels.names, prediction.ranking
    confidences = dict(zip(labels.tolist(), given.tolist(), strict=True))
    lost, confidences[denial.label] = confidences.get(denial.label, 0), 0
    reason = f"{denial.clause!r} is negated, which rules out {names[denial.label]}."
    if (opposite := denial.opposite) is not None:
        gained = max(confidences.pop(opposite, 0) + lost, denial.confidence)
        scale = min(1, max(1 - gained, 0) / (sum(confidences.values()) or 1))
        confidences = {n: scale * one for n, one in confidences.items()} | {opposite: gained}
        reason += f" The examples give {names[opposite]} as its opposite."
    ranking = Ranking.sorted(np.array([*confidences]), np.array([*confidences.values()], float))
    return prediction.revised("negation", reason, ranking=ranking)


def negated_clauses(span: Span) -> list[NegatedClause]:
    """Those that complain or ask, as "I can't log in" and "why is it not here" do, are left out."""
    if not span.has("negations", "no"):
        return []
    found = []
    for clause in (scope for sentence in sentences(span) for scope in _scopes(sentence)):
        negation = next(iter(clause.find("negations")), None) or _no_before_a_thing(clause)
        if not negation or _complains(clause, negation):
            continue
        before, after = clause.split([negation])
        after = after.without("negations")
        if affirmative := Span.join([before, after]):
            is_wish = clause.has("wishes")
            is_personal = is_wish or not before.without("yes", "no").content
            joint = [START, *before.keys][-1], [*after.keys, END][0]
            found.append(NegatedClause(clause, affirmative, is_wish, is_personal, joint))
    return found


def _scopes(sentence: Span) -> list[Span]:
    """A negation reaches to the end of its clause, or past an aside: "do not, ever, cancel it"."""
    own = clauses(sentence)
    is_interrupted = len(own) > 2 and own[0].is_only("negations") and own[0].has("wishes")
    return [sentence] if is_interrupted else own


def _no_before_a_thing(clause: Span) -> Match | None:
    """The "no" of "no newsletter please" negates, and that of "no I want it" does not."""
    if not clause.starts_with("no"):
        return None
    no = clause.find("no")[0]
    rest = clause[no.end :]
    things = rest.content.keys
    return no if 0 < len(things) <= 2 and rest.keys[: len(things)] == things else None


def _complains(clause: Span, negation: Match) -> bool:
    """A wish outweighs a sign of complaint that is part of it, or that comes later on.

    "I still don't want it" and "don't send it yet" are wishes, and "I don't even know" is not.
    """
    wishes = clause.find("wishes")

    def counts(sign: Match) -> bool:
        if sign.start <= negation.start:
            return not any(start <= sign.start and sign.end <= end for start, end, _ in wishes)
        return not (wishes and clause[negation.end : sign.start].content)

    return any(map(counts, clause.find("complaints")))


def _taken_back(requests: list[Span], negated: list[Span]) -> Iterator[Span]:
    """The clauses whose words a later negated one repeats: "Cancel it. No, don't cancel it"."""
    own = [clause for request in requests for clause in clauses(request)]
    for clause in negated:
        last = max((n for n, one in enumerate(own) if one == clause), default=0)
        for earlier in own[:last]:
            if (words := set(earlier.content.keys)) and words <= set(clause.keys):
                yield earlier


def _denied_labels(clause: NegatedClause, scores: Scores) -> Iterator[tuple[int, float]]:
    """The labels of the clause without its negation, unless their own examples claim it."""

    @cache
    def is_negated(example: Span) -> bool:
        # The complaint "I can't cancel" speaks for "not cancelled", but not for "don't cancel".
        return bool(negated_clauses(example)) or (not clause.is_wish and example.has("negations"))

    for label, confidence in zip(*scores.rank(clause.affirmative).ranking, strict=True):
        if confidence < MIN_DENIED_CONFIDENCE:
            return
        negated = [x for one, x in scores.examples_near(clause.span, label) if is_negated(one)]
        affirmed = [
            x for x in scores.examples_near(clause.affirmative, label) if not is_negated(x[0])
        ]
        nearest = max((similarity for _, similarity in affirmed), default=0)
        if max(negated, default=0) >= NEGATED_EXAMPLE_RATIO * nearest:
            continue
        if any(_declines(clause, example) for example, _ in affirmed):
            continue
        if clause.is_personal or any(clause.joint in pairwise([*x.keys, END]) for x, _ in affirmed):
            yield int(label), float(confidence)


def _declines(clause: NegatedClause, example: Span) -> bool:
    """Whether it does not want what the example stops: "I don't want my plan", "end my plan"."""
    if not clause.is_wish or clause.span.has("stops") or not example.has("stops"):
        return False
    named = clause.span.without("wishes", "negations").content.stems
    return bool(named) and named <= example.stems
