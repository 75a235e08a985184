"""Rule out what the customer refuses, takes back, or asks the opposite of."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from rasa_starspace.decision.courtesies import is_report, without_clauses
from rasa_starspace.decision.prediction import RECOGNISED, SURE, Prediction
from rasa_starspace.retrieval.ranking import Ranking
from rasa_starspace.retrieval.retriever import Scores
from rasa_starspace.text.directions import REVERSAL, directions, listed_directions, one_sided
from rasa_starspace.text.doc import clauses
from rasa_starspace.text.negated import KINDS, NegatedClause, negated_clauses, uninflected
from rasa_starspace.text.tokens import END, Span
from rasa_starspace.text.word_lists import DOES

MAX_NEGATIONS = 3
MAX_OPPOSED_QUESTION_WORDS = 10
# A label is ruled out if the clause without its negation gives it this much.
MIN_DENIED_CONFIDENCE = 0.15
# A label keeps a negated message if one of its negated examples is this near to it,
# as a share of how near its other examples are to the affirmative.
NEGATED_EXAMPLE_RATIO = 0.75


class Denial(NamedTuple):
    cause: str
    label: int
    confidence: float  # The label would have got this confidence.
    opposite: int | None = None  # This label takes the denied one's place.


def weigh_negations(requests: list[Span], scores: Scores) -> tuple[list[Span], list[Denial]]:
    """The sentences that are left to be ranked, and the labels that are ruled out."""
    own = [clause for request in requests for clause in clauses(request)]
    # Each negation takes rankings of its own, so the strongest and latest few are weighed.
    found = [one for request in dict.fromkeys(requests) for one in negated_clauses(request)]
    found = sorted(dict.fromkeys(reversed(found)), key=lambda one: KINDS.index(one.kind))
    weighed, withdrawn = found[:MAX_NEGATIONS], _withdrawn(own)
    later = own[len(withdrawn) :]
    denials = [*_opposed(later, found, requests, scores), *_taken_back(withdrawn, later, scores)]
    repeated = {one: _repeated(own, one) for one in weighed}
    # A clause such as "don't send it" may say too little to be ranked without what it repeats.
    whole = [x._replace(affirmative=Span.join([*repeated[x][-1:], x.affirmative])) for x in weighed]
    denied = [(one, *label) for one in whole for label in _denied_labels(one, scores)]
    if not (denied or any(one.is_personal for one in found[MAX_NEGATIONS:])):
        return requests, denials
    negated = [x.span for x in found if x.kind != "complaint"] + [x.span for x, *_ in denied]
    rest = without_clauses(requests, {*negated, *withdrawn, *chain(*repeated.values())})
    asked = [one for one in map(scores.rank, rest) if one.confidence >= RECOGNISED]
    # "Not that order, cancel the other one" still asks for it.
    refused = [
        Denial(f"{one.span!r} is negated", n, chance, None if asked else scores.opposite(n))
        for one, n, chance in denied
        if not any(x.label == n and x.confidence >= min(SURE, chance) for x in asked)
    ]
    if denied and not refused and len(found) <= MAX_NEGATIONS:
        return requests, denials
    return rest or [one.span for one in weighed], denials + refused


def rule_out(prediction: Prediction, denial: Denial) -> Prediction:
    """The label gets nothing, and its opposite at least what the label would have got."""
    names, (labels, given) = prediction.labels.names, prediction.ranking
    confidences = dict(zip(labels.tolist(), given.tolist(), strict=True))
    lost, confidences[denial.label] = confidences.get(denial.label, 0), 0
    reason = f"{denial.cause}, which rules out {names[denial.label]}."
    if (opposite := denial.opposite) is not None:
        gained = max(confidences.pop(opposite, 0) + lost, denial.confidence)
        scale = min(1, max(1 - gained, 0) / (sum(confidences.values()) or 1))
        confidences = {n: scale * one for n, one in confidences.items()} | {opposite: gained}
        reason += f" The examples give {names[opposite]} as its opposite."
    ranking = Ranking.sorted(np.array([*confidences]), np.array([*confidences.values()], float))
    return prediction.revised("negation", reason, ranking=ranking)


def _withdrawn(own: list[Span]) -> list[Span]:
    """The clauses before the last "never mind", and its own clause if it ends that one."""
    for n, clause in reversed(list(enumerate(own))):
        for start, end, _ in clause.find("retractions")[-1:]:
            if not (clause.text.endswith("?") or _says_more(clause[end:])):
                return own[: n + _says_more(clause[:start])]
    return []


def _taken_back(withdrawn: list[Span], later: list[Span], scores: Scores) -> Iterator[Denial]:
    """In "4, no wait, 5" the request stands, and in "not really, no" both clauses say no."""
    said = (one.without("retractions") for one in dict.fromkeys(withdrawn))
    asked = Span.join(one for one in said if not one.has("negations"))
    if asked and not any(map(_says_more, later)):
        again = dict(_likely(scores, Span.join(later))) if later else {}
        for label, confidence in _likely(scores, asked):
            if again.get(label, 0) < min(confidence, SURE):
                yield Denial(f"{asked!r} is taken back", label, confidence)


def _says_more(span: Span) -> bool:
    return bool(span.without("retractions", "no", "hesitations").content)


def _repeated(own: list[Span], clause: NegatedClause) -> list[Span]:
    """The earlier clauses that a negated one repeats: "Cancel my order. Don't cancel it"."""
    last = max((n for n, one in enumerate(own) if one == clause.span), default=0)
    named = _named(clause.span) if clause.is_personal else set()
    earlier = {x: _named(x) for x in dict.fromkeys(own[:last]) if named and not x.has("negations")}
    return [x for x, words in earlier.items() if words and (named <= words or words <= named)]


def _named(span: Span) -> set[str]:
    rest = span.without("negations", "wishes", "complaints", "no", "hesitations")
    return set(map(uninflected, rest.content.stems))


def _opposed(
    own: list[Span], negated: list[NegatedClause], requests: list[Span], scores: Scores
) -> Iterator[Denial]:
    """The labels whose examples all point the other way, as "enable" does from "disable"."""
    refused = {one.span for one in negated if one.kind != "complaint"}
    pointed = {x: directions(x, scores.language) for x in dict.fromkeys(own) if x not in refused}
    found = one_sided(set().union(*pointed.values()))
    # "It was cancelled, so book it again" asks for more than the reversal.
    others = (x for one in pointed.values() if REVERSAL not in one for x in one)
    if not set(others).isdisjoint(x for x in scores.language.word_lists.sides if x[0] == DOES):
        found.discard(REVERSAL)
    # An answer starts nothing, and a long question has such words by the way.
    is_short = sum(map(len, requests)) <= MAX_OPPOSED_QUESTION_WORDS
    countered = {
        label: clause
        for clause, ways in pointed.items()
        for way in ways & found
        for label in scores.retriever.countered.get(way, ())
        if is_short or "/" not in scores.retriever.labels[label]
    }
    if countered:
        spans = [*requests, Span.join(requests)] if len(requests) > 1 else requests
        likely = dict(one for span in spans for one in _likely(scores, span))
        for label in filter(countered.__contains__, likely):
            yield Denial(f"{countered[label]!r} asks for the opposite", label, likely[label])


def _likely(scores: Scores, span: Span) -> list[tuple[int, float]]:
    labels, confidences = scores.rank(span).ranking
    kept = confidences >= MIN_DENIED_CONFIDENCE
    return list(zip(labels[kept].tolist(), confidences[kept].tolist(), strict=True))


def _denied_labels(clause: NegatedClause, scores: Scores) -> Iterator[tuple[int, float]]:
    """The labels of the clause without its negation, unless their own examples claim it."""
    is_wish, language = clause.kind == "wish", scores.language
    ways = listed_directions(clause.affirmative, language) if clause.is_personal else set()

    @cache
    def is_negated(example: Span) -> bool:
        # The complaint "I can't cancel" speaks for "not cancelled", but not for "don't cancel".
        if is_wish:
            return any(one.kind != "complaint" for one in negated_clauses(example))
        return example.has("negations")

    for label, confidence in _likely(scores, clause.affirmative):
        negated = [x for x in scores.examples_near(clause.span, label) if is_negated(x[0])]
        affirmed = [
            x for x in scores.examples_near(clause.affirmative, label) if not is_negated(x[0])
        ]
        least = NEGATED_EXAMPLE_RATIO * max((similarity for _, similarity in affirmed), default=0)
        # "Don't send my order" does not speak for "don't cancel my order", however alike they are.
        is_claimed = any(
            similarity >= least and ways <= listed_directions(example, language)
            for example, similarity in negated
        )
        if not affirmed or (is_claimed and clause.kind != "remark"):
            continue
        examples = [example for example, _ in affirmed]
        is_answer = "/" in scores.retriever.labels[label]
        if is_wish and is_answer:
            # An answer starts nothing, so "don't share my data" may get that to "do you share it?".
            is_denied = any(_has_head(x, clause) and not x.has("questions") for x in examples)
        elif clause.is_personal:
            is_denied = True
        elif clause.kind == "complaint" and is_answer:
            is_denied = False
        else:
            is_denied = not any(_has_head(x, clause) for x, _ in negated) and any(
                _denies(clause, example) for example in examples
            )
        if is_denied and not any(_declines(clause, example) for example in examples):
            yield label, confidence


def _has_head(example: Span, clause: NegatedClause) -> bool:
    return clause.head in map(uninflected, example.keys)


def _denies(clause: NegatedClause, example: Span) -> bool:
    """Whether it contradicts the example, as "nothing was damaged" does "the box is damaged"."""
    # "It stopped working" says the same as "it is not working".
    reports = (one for one in clauses(example) if is_report(one) and not one.has("stops"))
    # "It was not delivered" is a complaint whatever an example says of delivery.
    missed = {clause.span.keys[match.start] for match in clause.span.find("complaints")}
    if clause.head not in missed and any(_has_head(one, clause) for one in reports):
        return True
    return clause.kind == "remark" and clause.joint in pairwise([*example.keys, END])


def _declines(clause: NegatedClause, example: Span) -> bool:
    """Whether it does not want what the example stops: "I don't want my plan", "end my plan"."""
    if clause.kind != "wish" or clause.span.has("stops") or not example.has("stops"):
        return False
    return bool(named := _named(clause.span)) and named <= set(map(uninflected, example.stems))
