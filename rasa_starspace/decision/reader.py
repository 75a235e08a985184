"""Rank a text by itself: take off its courtesies, and let negations and examples decide."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from textwrap import shorten

import numpy as np

from rasa_starspace.decision.context import Entity
from rasa_starspace.decision.courtesies import Courtesies
from rasa_starspace.decision.negation import rule_out, weigh_negations
from rasa_starspace.decision.prediction import SURE, Labels, Prediction, Step
from rasa_starspace.errors import some
from rasa_starspace.retrieval.ranking import Ranked, Ranking
from rasa_starspace.retrieval.retriever import Scores
from rasa_starspace.text.doc import Doc
from rasa_starspace.text.normalization import MAX_CHARACTERS, is_too_long
from rasa_starspace.text.spelling import Change
from rasa_starspace.text.tokens import Span

# The sentences together count this many times as much as one alone.
WHOLE_WEIGHT = 6
# A message that repeats a training example gives that example's label at least this confidence.
EXACT_CONFIDENCE = 0.95
CHANGES_SHOWN, SHOWN_CHARACTERS = 10, 120


class Reader:
    """Reads one message, or any span that is made of it, for one retriever."""

    def __init__(
        self, doc: Doc, scores: Scores, labels: Labels, entities: Sequence[Entity] = ()
    ) -> None:
        self.doc, self.scores, self._labels, self._entities = doc, scores, labels, entities

    def read_message(self, parts: Sequence[Span] = ()) -> Prediction:
        """Give `parts` if the courtesies have been taken off already."""
        notes = _noted("spelling", "Spelling", self.doc.corrections)
        prediction = self.read(self.doc.corrected, notes, self.doc.typed, parts)
        return self._without_overruled_values(prediction)

    def read(
        self,
        span: Span,
        notes: Sequence[Step] = (),
        typed: Span | None = None,
        parts: Sequence[Span] = (),
    ) -> Prediction:
        """`notes` open the trace, and `typed` is the span before its spelling was mended."""
        span, stand_ins = self.doc.with_stand_ins(span)
        parts = [*parts] or Courtesies(self.scores, self._labels, self.doc.language).strip(span)
        requests, denials = weigh_negations(parts, self.scores)
        query, ranking = self._together(requests)
        trace = (
            *notes,
            *_noted("values", "Values", stand_ins),
            *_left_out("courtesies", "Left out as courtesies or asides", [span], parts),
            *_left_out("negation", "Left out because of a negation", parts, requests),
        )
        prediction = Prediction(self._labels, ranking, query, parts, trace, self._entities)
        if requests == [span]:
            prediction = prediction.revised("scores", f"The model ranked {span!r}.")
        else:
            how = "Its sentences were ranked together and one by one. " * (len(requests) > 1)
            prediction = prediction.revised("parts", f"{how}This part decided: {query.text!r}")
        for denial in denials:
            prediction = rule_out(prediction, denial)
        if reranker := self.scores.reranker:
            ranking = reranker.rerank(query, prediction.ranking)
            reason = "The cross-encoder ranked the best answers again."
            prediction = prediction.revised("cross-encoder", reason, ranking=ranking)
        prediction = self._with_exact_match(prediction, dict.fromkeys([typed or span, span]))
        if is_too_long(self.doc.text):
            reason = f"Only {MAX_CHARACTERS:,} characters were read, and the rest may undo them."
            kept = [one for one in self._entities if not one.is_droppable]
            return prediction.revised("length", reason, falls_back=True, entities=kept)
        return prediction

    def _without_overruled_values(self, prediction: Prediction) -> Prediction:
        """In "Cancel order 1. Is order 2 confirmed?", the 2 must not take the place of the 1."""
        found, (labels, confidences) = prediction.entities, prediction.ranking
        if len(found) < 2 or not len(denied := labels[confidences == 0]):
            return prediction
        overruled = [
            one
            for one in self.doc.clauses
            if self.scores.rank(self.doc.with_stand_ins(one)[0]).label in denied
        ]
        others = [x for x in found if not any(one.within(x.start, x.end) for one in overruled)]
        kinds = {x.kind for x in others}
        kept = [x for x in found if x in others or x.kind not in kinds or not x.is_droppable]
        if len(kept) == len(found):
            return prediction
        reason = "The values of the clause that was ruled out are left out."
        return prediction.revised("negation", reason, entities=kept)

    def _together(self, sentences: list[Span]) -> Ranked:
        rank = self.scores.rank
        if len(sentences) == 1:
            return rank(sentences[0])
        # One word is too little to go by, as in "What a lifesaver!", unless the bot is sure.
        telling = [one for one in sentences if len(one.content) > 1 or rank(one).confidence >= SURE]
        return mix(rank(Span.join(sentences)), list(map(rank, telling or sentences)))

    def _with_exact_match(self, prediction: Prediction, spans: Iterable[Span]) -> Prediction:
        """Several labels that have the example share its confidence, in the ranking's ratio."""
        matches = next((x for x in map(self.scores.exact_matches, spans) if len(x)), None)
        if matches is None:
            return prediction
        labels = np.union1d(prediction.ranking.labels, matches)
        confidences = prediction.ranking.dense(labels[-1] + 1)[labels]
        matched = np.isin(labels, matches)
        if confidences[matched].sum() >= EXACT_CONFIDENCE:
            return prediction
        shares = confidences[matched] + 1e-12
        confidences *= min(1, (1 - EXACT_CONFIDENCE) / (confidences[~matched].sum() + 1e-12))
        confidences[matched] = EXACT_CONFIDENCE * (shares / shares.sum())
        names = some([self._labels.names[label] for label in labels[matched]])
        reason = f"It is a training example of {names}"
        return prediction.revised("example", reason, ranking=Ranking.sorted(labels, confidences))

    @cached_property
    def is_example(self) -> bool:
        return bool(len(self.scores.exact_matches(self.doc.typed)))


def mix(whole: Ranked, sentences: list[Ranked]) -> Ranked:
    """A mean of the rankings of each sentence and of all together, weighted by their confidence.

    The query is that of the ranking which is surest of the winner.
    """
    ranked = [whole, *sentences]
    labels = np.unique(np.concatenate([one.ranking.labels for one in ranked]))
    given = np.array([one.ranking.dense(labels[-1] + 1)[labels] for one in ranked])
    # Background makes the whole look out of scope, but seldom changes which label it is nearest.
    table, in_scope = given.copy(), given.sum(axis=1)
    table[0] *= in_scope.max() / (in_scope[0] or 1)
    weights = table.max(axis=1) + 1e-12
    weights[0] *= WHOLE_WEIGHT
    confidences = np.average(table, 0, weights)
    surest = ranked[given[:, confidences.argmax()].argmax()]
    return Ranked(surest.query, Ranking.sorted(labels, confidences))


def _left_out(rule: str, title: str, before: list[Span], after: list[Span]) -> list[Step]:
    if before == after:
        return []
    kept = {(token.start, token.key) for part in after for token in part}
    gone = Span(token for part in before for token in part if (token.start, token.key) not in kept)
    return [Step(rule, f"{title}: {shorten(gone.text, SHOWN_CHARACTERS)!r}.")] if gone else []


def _noted(rule: str, title: str, changes: list[Change]) -> list[Step]:
    shown = [f"{one.typed[:SHOWN_CHARACTERS]!r} as {one.read!r}" for one in changes[:CHANGES_SHOWN]]
    return [Step(rule, f"{title}: {', '.join(shown)}.")] if shown else []
