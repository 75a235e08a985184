"""Take greetings, apologies and thanks off a message, unless they are all there is."""

from collections.abc import Container
from dataclasses import dataclass

import numpy as np

from rasa_starspace.decision.prediction import RECOGNISED, SURE, Labels
from rasa_starspace.retrieval.confidence import THRESHOLD
from rasa_starspace.retrieval.retriever import Scores
from rasa_starspace.text.doc import Language, clause_breaks, clauses, sentences
from rasa_starspace.text.tokens import Boundary, Span

MAX_SENTENCES = 8
# With no comma, fewer unknown words than this belong to the courtesy, as in "hello old chum".
MIN_REQUEST_WORDS = 3
SHORT_CLAUSE_WORDS = 4


def has_courtesy(span: Span) -> bool:
    return span.has("openings", "closings")


def is_report(span: Span) -> bool:
    """Whether it tells what has happened, as "my cup is broken" does, and asks for nothing."""
    return span.has("reports") and not (span.has("questions", "wishes") or "?" in span.text)


def without_clauses(parts: list[Span], unwanted: Container[Span]) -> list[Span]:
    """What is left of each sentence, for those that have anything else."""
    rest = []
    for sentence in (part for part in parts if part not in unwanted):
        own = clauses(sentence)
        kept = [clause for clause in own if clause not in unwanted]
        rest.append(sentence if kept == own else Span.join(kept, Boundary.CLAUSE))
    return list(filter(None, rest))


@dataclass
class Courtesies:
    scores: Scores
    labels: Labels
    language: Language

    def strip(self, span: Span) -> list[Span]:
        """The sentences that are no courtesy, or the whole span if there is nothing else."""
        is_polite = has_courtesy(span) or span.has("preambles")
        if not (is_polite or clause_breaks(span, conjunctions=False)):
            return [span]
        if self._is_among(span, self.labels.includes_courtesy):
            return [span]
        parts = self._without_preambles(sentences(span))
        found = self._by_word_lists(self._without_pleasantries(parts)) or self._by_word_lists(parts)
        # The bot's own intents know courtesies that the word lists lack.
        found = list(map(self._without_short_courtesies, found))
        return [one for one in found if not self._is_courtesy(one)] or found or [span]

    def _without_preambles(self, parts: list[Span]) -> list[Span]:
        """A preamble such as "let me know if" marks the request, and leaves the rest background."""
        marked = [one for one in parts if one.has("preambles") and one.without("preambles").content]
        requests = {one: one.without("preambles") for one in self._likeliest(marked)}
        if any(self._is_among(one, ~self.labels.is_courtesy) for one in requests.values()):
            parts = [x for x in parts if x in requests or _refuses(x) or not is_report(x)]
        return [requests.get(one, one) for one in parts]

    def _without_pleasantries(self, parts: list[Span]) -> list[Span]:
        """A clause such as "thanks for the quick refund" goes whole, unless it surely asks."""
        polite = [x for one in parts for x in clauses(one) if x.has("pleasantries")]
        more = self._likeliest([one for one in polite if one.without("pleasantries").content])
        asking = {one for one in more if self._is_among(one, ~self.labels.is_courtesy, SURE)}
        told = {one: one.without("pleasantries") for one in more if one not in asking}
        reports = [rest for rest in told.values() if self._reports(rest)]
        return [*without_clauses(parts, set(polite) - asking), *reports] if polite else parts

    def _reports(self, span: Span) -> bool:
        """What is thanked for may be what an intent's examples complain of, such as a dent."""
        if not self._is_among(span, ~self.labels.is_courtesy, THRESHOLD):
            return False
        near = self.scores.examples_near(span, self.scores.rank(span).label)
        return 2 * sum(is_report(example) for example, _ in near) > len(near)

    def _by_word_lists(self, parts: list[Span]) -> list[Span]:
        """Fillers may ask for something too, as in "Hi, can you help me?", if the bot knows it."""
        trimmed = {one: self._trimmed(one) for one in parts}
        found = list(filter(None, trimmed.values()))
        empty = (clause for one in trimmed if not trimmed[one] for clause in clauses(one))
        fillers = self._likeliest([x for x in empty if len(x) > 1 and not has_courtesy(x)])
        least = SURE if found else RECOGNISED
        recognised = [x for x in fillers if self._is_among(x, ~self.labels.is_courtesy, least)]
        return self._likeliest([*found, *recognised])

    def _trimmed(self, sentence: Span) -> Span:
        """The sentence without the courtesies at its start and its end."""
        words = sentence.content
        if not words or not has_courtesy(sentence):
            return sentence if words else words
        is_familiar = words.has("no") or not self.language.speller.known.isdisjoint(words.keys)
        places = [n for n, token in enumerate(sentence) if token in (words[0], words[-1])]
        first, last = places[0], places[-1] + 1
        is_name = first and len(words) <= 2 and all(word.text.istitle() for word in words)
        if is_name and not is_familiar:
            return Span()
        breaks, length = clause_breaks(sentence), len(sentence)
        start = max((n for _, n in breaks if n <= first and has_courtesy(sentence[:n])), default=0)
        end = min(
            (n for n, _ in breaks if n >= last and has_courtesy(sentence[n:])), default=length
        )
        inner_start = max([start, *(x.end for x in sentence[:first].find("openings"))])
        inner_end = min([end, *(last + x.start for x in sentence[last:].find("closings"))])
        if is_familiar or inner_end - inner_start >= MIN_REQUEST_WORDS:
            return sentence[inner_start:inner_end]
        return sentence[start:end]

    def _without_short_courtesies(self, sentence: Span) -> Span:
        """The first and the last clause go if they are short courtesies, and a longer one stays."""

        def goes(clause: Span, rest: Span) -> bool:
            is_short = 0 < len(clause) <= min(SHORT_CLAUSE_WORDS, len(rest) - 1)
            return is_short and self._is_courtesy(clause)

        for start, end in clause_breaks(sentence, conjunctions=False)[:1]:
            sentence = sentence[end:] if goes(sentence[:start], sentence[end:]) else sentence
        for start, end in clause_breaks(sentence, conjunctions=False)[-1:]:
            sentence = sentence[:start] if goes(sentence[end:], sentence[:start]) else sentence
        return sentence

    def _is_courtesy(self, span: Span) -> bool:
        return self._is_among(span, self.labels.is_courtesy)

    def _is_among(self, span: Span, labels: np.ndarray, least: float = RECOGNISED) -> bool:
        if not labels.any():
            return False
        ranked = self.scores.rank(span)
        return ranked.confidence >= least and bool(labels[ranked.label])

    def _likeliest(self, parts: list[Span]) -> list[Span]:
        """If there are too many, those that refuse or have most of the bot's words stay."""
        distinct = list(dict.fromkeys(parts))
        if len(distinct) <= MAX_SENTENCES:
            return distinct
        kept = sorted(distinct, key=self._familiarity, reverse=True)[:MAX_SENTENCES]
        return [one for one in distinct if one in kept]

    def _familiarity(self, span: Span) -> float:
        weights = np.array([*map(self.language.lexicon.weight, span.keys)])
        is_known = [word in self.language.speller.in_examples for word in span.keys]
        return _refuses(span) + weights @ is_known / (weights.sum() + 1 / 4)


def _refuses(span: Span) -> bool:
    return span.has("retractions") or (span.has("negations") and span.has("wishes"))
