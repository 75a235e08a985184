"""Rank a message in the light of the turns before it. docs/conversations.md gives the method."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rasa_starspace.decision.context import Entity, Turn
from rasa_starspace.decision.prediction import RECOGNISED, SURE, Labels, Prediction
from rasa_starspace.decision.reader import Reader
from rasa_starspace.decision.topic_prior import CLEAR, lean
from rasa_starspace.retrieval.ranking import Query, Ranking
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.text.doc import Doc, Language
from rasa_starspace.text.scripts import is_letters
from rasa_starspace.text.tokens import STEM_LETTERS, Boundary, Span, Token

MAX_FOLLOW_UP_WORDS, MAX_FOLLOW_UP_CHARACTERS = 8, 80
MAX_ASIDE_CHARACTERS = 30
# Two messages that share this much of their words ask the same.
SAME_WORDS = 0.75
# Words that are rarer than this name something, and "how", "get" and "long" do not.
TERM_ZIPF = 5.45
MAX_TERMS = SUBJECT_TERMS = 2
SAMPLED_TEXTS = 30
REMEMBERED_LABELS = 256
# This is added to the completed text's confidences, so that the subject cannot outvote the message.
SUBJECT_DOUBT = 0.05
# Where a message may ask for the last answer again, this share of its vote goes there.
REPEAT_SHARE = 0.25
MAX_REPEAT_CONFIDENCE = 0.7  # Nothing but a pronoun speaks for a repeated answer.
ABOVE_CHANCE = 0.05


class Vocabulary(NamedTuple):
    """The words of one label's texts."""

    subject: list[str]  # These terms tell most. An answer without examples has too many to say.
    stems: set[str]


class FollowUps:
    def __init__(self, retriever: Retriever, labels: Labels, language: Language) -> None:
        assert retriever.examples and retriever.topics
        self._examples, self._topics = retriever.examples, retriever.topics
        self._labels, self._language = labels, language
        self._vocabulary = lru_cache(REMEMBERED_LABELS)(self._read_vocabulary)
        self._kinds = {(frame.label, frame.kind) for frame in language.stand_ins.frames}
        self._open = {(x.label, x.kind) for x in language.stand_ins.frames if x.is_open}

    def decide(self, alone: Prediction, reader: Reader, turns: Sequence[Turn]) -> Prediction:
        span, text = reader.doc.corrected, reader.doc.typed.text
        is_short = (
            len(text) <= MAX_FOLLOW_UP_CHARACTERS and len(text.split()) <= MAX_FOLLOW_UP_WORDS
        )
        is_clear = alone.ranking.confidences[0] >= CLEAR
        if is_clear and not is_short:
            return alone
        has_cue = span.has("links") or self._refers_back(span)
        has_cue = has_cue or self._is_another_value(reader.doc, alone.entities)
        if not has_cue and alone.ranking.confidences[0] >= SURE:
            return alone
        if len(self._examples.exact_matches(reader.doc.typed.canonical)):
            return alone
        turns = _before_first_asking(
            reader.doc.typed, list(filter(_has_topic, turns)), has_cue=has_cue
        )
        if turns and turns[0].label in self._labels.places and turns[0].is_answered and is_short:
            completed = self._with_value(alone, reader, turns)
            if completed := completed or self._with_subject(alone, reader, turns[0].label):
                return completed
        return alone if is_clear else lean(alone, turns, self._topics, has_cue=has_cue)

    def _with_value(
        self, alone: Prediction, reader: Reader, turns: list[Turn]
    ) -> Prediction | None:
        """Read "what about black?" as the earlier question with that value."""
        if not self._is_another_value(reader.doc, alone.entities):
            return None
        asked = next((x for x in turns if not self._is_another_value(x.doc, x.entities)), None)
        if asked is None:
            return None
        (new,), earlier = alone.entities, asked.doc.corrected
        value = _bare(reader.doc.corrected.within(new.start, new.end))
        old = next((one for one in asked.entities if one.kind.entity == new.kind.entity), None)
        if old and earlier.within(old.start, old.end).keys != value.keys:
            before, after = earlier.within(0, old.start), earlier.within(old.end, len(asked.text))
        elif not old and (turns[0].label, new.kind.entity) in self._kinds:
            before, after = _bare(earlier), Span()
        else:
            return None
        completed = Span.join([before.detached(), value, after.detached()])
        # Where a label takes any value, the labels whose examples have this one must not decide.
        ranked = reader.read(
            earlier if old and (asked.label, old.kind.entity) in self._open else completed
        )
        return _completed(alone, completed, ranked.ranking, ranked.query)

    def _is_another_value(self, doc: Doc, entities: Sequence[Entity]) -> bool:
        if len(entities) != 1:
            return False
        value = doc.corrected.within(entities[0].start, entities[0].end).tokens
        rest = Span(token for token in doc.corrected if token not in value)
        is_linked = doc.corrected.has("links") or ("?" in doc.corrected.text and not rest.content)
        return is_linked and not (self._terms(rest.without("links")) or rest.has("negations"))

    def _with_subject(self, alone: Prediction, reader: Reader, label: str) -> Prediction | None:
        """Read "is it free?" with the earlier label's subject."""
        span, earlier = reader.doc.corrected, self._labels.places[label]
        (best, *_), (confidence, *_) = alone.ranking
        refers = self._refers_back(span)
        has_cue, asks = refers or span.has("links"), "?" in span.text or span.has("questions")
        if self._labels.is_courtesy[best] or not (asks or (has_cue and confidence >= RECOGNISED)):
            return None
        # With the subject added, any words would pass for a question on it.
        named = self._terms(span)
        leads_back = has_cue and best == earlier and confidence >= ABOVE_CHANCE
        if len(named) > MAX_TERMS or not (named <= self._language.speller.known or leads_back):
            return None
        # An answer does no harm if it is sent again. An intent might order something twice.
        may_repeat = refers and "/" in label
        may_repeat = may_repeat and (confidence < RECOGNISED or self._is_other(span, best, earlier))
        subject = self._vocabulary(earlier).subject
        if not subject or (confidence >= SURE and not may_repeat):
            return None
        completed = Span.join([_bare(span), Span(Token(word, word) for word in subject)])
        extended, count = reader.read(completed), len(self._labels.names)
        # By itself the subject would lead back to the earlier label, so both must agree.
        own = alone.ranking.normalized().raised(np.array([earlier]), REPEAT_SHARE * may_repeat)
        before, after = alone.ranking.dense(count), extended.ranking.dense(count)
        votes = own.confidences * (after[own.labels] + SUBJECT_DOUBT)
        labels, shares = Ranking.sorted(own.labels, votes).normalized()
        if after[labels[0]] <= before[labels[0]]:
            return None  # The subject has nothing to do with the message.
        in_scope = max(before.sum(), after.sum())
        if may_repeat and labels[0] == earlier != best:
            in_scope = min(in_scope, MAX_REPEAT_CONFIDENCE)
        return _completed(alone, completed, Ranking(labels, in_scope * shares), extended.query)

    def _is_other(self, span: Span, best: int, earlier: int) -> bool:
        """Whether the best label is about another thing than the pronoun can stand for.

        "Do they expire?" is like "does tea expire?". But that label's examples never say "they",
        and those on gift cards never say "tea".
        """
        if self._labels.intent_of[best] != self._labels.intent_of[earlier]:
            return False
        own = self._vocabulary(best)
        pronouns = Span.join(span[start:end] for start, end, _ in span.find("references")).stems
        implied = {word[:STEM_LETTERS] for word in own.subject} - span.stems
        is_shared = not implied or implied & self._vocabulary(earlier).stems
        return bool(pronouns - own.stems) and not is_shared

    def _read_vocabulary(self, label: int) -> Vocabulary:
        rows = np.flatnonzero(self._examples.labels == label)[:SAMPLED_TEXTS]
        texts = [self._language.example(self._examples.texts[row]) for row in rows]
        asked = [] if self._examples.is_description[rows].all() else texts
        lexicon = self._language.lexicon
        counts = Counter(word for text in asked for word in self._terms(text) if is_letters(word))
        # A telling word is used often by the label, and seldom in the language.
        telling = sorted(counts, key=lambda x: (-counts[x] * lexicon.weight(x), lexicon.zipf(x), x))
        return Vocabulary(telling[:SUBJECT_TERMS], set().union(*(text.stems for text in texts)))

    def _terms(self, span: Span) -> set[str]:
        words = span.without("questions").content.keys
        return {word for word in words if self._language.lexicon.zipf(word) < TERM_ZIPF}

    def _refers_back(self, span: Span) -> bool:
        """Whether it has a pronoun, and at most a verb before it that the pronoun could mean."""
        personal = span.without("impersonals")
        return any(
            len(self._terms(personal[: x.start])) <= 1 for x in personal.find("references")[:1]
        )


def _completed(alone: Prediction, completed: Span, ranking: Ranking, query: Query) -> Prediction:
    reason = f"The message was completed to {completed!r}."
    return alone.revised(
        "follow-up", reason, ranking=ranking, query=query, completed=completed.text
    )


def _bare(span: Span) -> Span:
    """The span without its closing punctuation."""
    last = [token._replace(trail=" ", boundary=Boundary.NONE) for token in span.tokens[-1:]]
    return Span([*span.tokens[:-1], *last])


def _has_topic(turn: Turn) -> bool:
    """A "thanks" or an "ok" between two questions does not part them."""
    is_long = len(turn.text) > MAX_ASIDE_CHARACTERS
    return is_long or bool(turn.doc.typed.without("yes", "hesitations").content)


def _before_first_asking(span: Span, turns: list[Turn], *, has_cue: bool) -> list[Turn]:
    """A repeated question is read as it was the first time, and so gets the same answer.

    One with a cue, such as "how much is it?", means something new after any other question.
    """
    words, start = set(span.keys), 0
    for place, turn in enumerate(turns):
        earlier = set(turn.doc.typed.keys)
        if len(words & earlier) >= SAME_WORDS * len(words | earlier):
            start = place + 1
        elif has_cue:
            break
    return turns[start:]
