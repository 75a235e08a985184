"""From a message as it was typed to one ranking, through as many queries as that takes."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np

from rasa_starspace.features.text import lines
from rasa_starspace.model.examples import Examples
from rasa_starspace.model.parts import Query, Rank, Ranked, Ranking
from rasa_starspace.reading.language import Language
from rasa_starspace.reading.negation import Denial, denials, negated_clauses, rule_out
from rasa_starspace.reading.sentences import (
    CLAUSE_BREAK,
    content,
    has_courtesy,
    request,
    split_clauses,
    split_sentences,
    taken_back,
    without_clauses,
    without_short_clauses,
)
from rasa_starspace.reading.spelling import Speller
from rasa_starspace.reading.tokens import Change, apply, keys
from rasa_starspace.reading.values import Values

MAX_SENTENCES = 8
MAX_NEGATIONS = 3
# From this confidence on, a sentence is taken for what its label says.
RECOGNISED = 0.4
SURE = 0.8  # The same, where there is cause for doubt.
# The sentences together count this many times as much as one alone.
WHOLE_WEIGHT = 6


@dataclass
class Reading:
    """What was made of a message. `explain` shows it."""

    text: str  # After the changes.
    query: Query  # Of the part that decided.
    ranking: Ranking
    mended: list[Change] = field(default_factory=list)
    values: list[Change] = field(default_factory=list)
    denials: list[Denial] = field(default_factory=list)


@dataclass
class Reader:
    speller: Speller
    values: Values
    language: Language
    is_courtesy: np.ndarray  # For each label.
    includes_courtesy: np.ndarray  # The same, for Rasa's intents such as greet+order.
    opposites: dict[int, int]  # Where a negated message of a label belongs, if the bot says.

    def read(self, typed: str, rank: Rank, examples: Examples, among: np.ndarray | None) -> Reading:
        """`rank` ranks the labels for any text that is made of the message."""
        rank, text, patterns = cache(rank), lines(typed), self.language.patterns
        mended = self.speller.mend(text)
        text = apply(mended, text)
        values = self.values.replace(text, self.speller)
        text = apply(values, text)
        requests = self._requests(text, rank)
        clauses = negated_clauses("\n".join(requests), patterns)[:MAX_NEGATIONS]
        if not clauses:
            return Reading(text, *self._together(requests, rank), mended, values)
        negated = [one.text for one in clauses]
        rest = without_clauses(
            requests, {*negated, *taken_back(requests, negated, patterns)}, patterns
        )
        asked = [one for one in map(rank, rest) if one.confidence >= RECOGNISED]
        # "Not that order, cancel the other one" still asks for it.
        denied = [
            denial
            for clause in clauses
            for denial in denials(clause, rank, examples, patterns)
            if not any(
                one.label == denial.label and one.confidence >= min(SURE, denial.confidence)
                for one in asked
            )
        ]
        query, ranking = self._together(rest if denied and rest else requests, rank)
        for denial in denied:
            opposite = self.opposites.get(denial.label)
            wanted = opposite is not None and not asked and (among is None or among[opposite])
            ranking = rule_out(denial, ranking, opposite if wanted else None)
        return Reading(text, query, ranking, mended, values, denied)

    def _requests(self, text: str, rank: Rank) -> list[str]:
        """The sentences that are no courtesy, or the whole text if there is nothing else."""
        patterns, sentences = self.language.patterns, split_sentences(text)
        if len(sentences) < 2 and not (CLAUSE_BREAK.search(text) or has_courtesy(text, patterns)):
            return [text]
        if self.includes_courtesy.any() and _is_among(rank(text), self.includes_courtesy):
            return [text]
        plain = self._without_pleasantries(sentences, rank)
        found = self._by_word_lists(plain, rank) or self._by_word_lists(sentences, rank)
        if not self.is_courtesy.any():
            return found or [text]

        # The bot's own intents know courtesies that the word lists lack.
        def is_courtesy(part: str) -> bool:
            return _is_among(rank(part), self.is_courtesy)

        found = [without_short_clauses(one, is_courtesy) for one in found]
        return [one for one in found if not is_courtesy(one)] or found or [text]

    def _without_pleasantries(self, sentences: list[str], rank: Rank) -> list[str]:
        """A clause such as "thanks for the quick refund" goes whole, unless it surely asks."""
        patterns = self.language.patterns
        polite = filter(patterns.pleasantries.search, sentences)
        clauses = [x for one in polite for x in split_clauses(one, patterns)]
        found = list(filter(patterns.pleasantries.search, clauses))
        more = self._likeliest(
            [x for x in found if content(patterns.pleasantries.sub("", x), patterns)]
        )
        asking = [x for x in more if _is_among(rank(x), ~self.is_courtesy, SURE)]
        return (
            without_clauses(sentences, set(found) - set(asking), patterns) if found else sentences
        )

    def _by_word_lists(self, sentences: list[str], rank: Rank) -> list[str]:
        """Fillers may ask for something too, as in "Hi, can you help me?", if the bot knows it."""
        patterns = self.language.patterns
        trimmed = {one: request(one, patterns, self.speller.known) for one in sentences}
        found = list(filter(None, trimmed.values()))
        clauses = (x for one in trimmed if not trimmed[one] for x in split_clauses(one, patterns))
        fillers = [x for x in clauses if len(keys(x)) > 1 and not has_courtesy(x, patterns)]
        recognised = [
            one
            for one in self._likeliest(fillers)
            if _is_among(rank(one), ~self.is_courtesy, SURE if found else RECOGNISED)
        ]
        return self._likeliest([*found, *recognised])

    def _together(self, sentences: list[str], rank: Rank) -> Ranked:
        whole = rank(" ".join(sentences))
        if len(sentences) == 1:
            return whole
        # One word is too little to go by, as in "What a lifesaver!", unless the bot is sure.
        telling = [
            one
            for one in sentences
            if len(content(one, self.language.patterns)) > 1 or rank(one).confidence >= SURE
        ]
        return mix(whole, list(map(rank, telling or sentences)))

    def _likeliest(self, sentences: list[str]) -> list[str]:
        """Of too many, those with most of the bot's words, in their order."""
        distinct = list(dict.fromkeys(sentences))
        if len(distinct) <= MAX_SENTENCES:
            return distinct
        kept = sorted(distinct, key=self._familiarity, reverse=True)[:MAX_SENTENCES]
        return [one for one in distinct if one in kept]

    def _familiarity(self, sentence: str) -> float:
        words, frequency = keys(sentence), self.speller.lexicon.frequency
        # Rare words count most.
        weights = np.array([8 - frequency(word) for word in words])
        return weights @ [word in self.speller.in_examples for word in words] / (weights.sum() + 1)


def _is_among(ranked: Ranked, labels: np.ndarray, least: float = RECOGNISED) -> bool:
    return ranked.confidence >= least and bool(labels[ranked.label])


def mix(whole: Ranked, sentences: list[Ranked]) -> Ranked:
    """A mean of the rankings of each sentence and of all together, weighted by their confidence.

    The query is that of the one which is surest of the winner.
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
