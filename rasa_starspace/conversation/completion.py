"""Complete a short follow-up with what it leaves out, and rank the completed text."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rasa_starspace.conversation.cues import asks, continues, refers_back, terms
from rasa_starspace.conversation.history import Turn
from rasa_starspace.entities.replies import Value
from rasa_starspace.model.labels import intent_of
from rasa_starspace.model.parts import Ranking
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.reading.reader import RECOGNISED, SURE
from rasa_starspace.reading.tokens import apply, keys, stems

MAX_WORDS, MAX_CHARACTERS = 8, 80
MAX_TERMS = 2
SUBJECT_TERMS = 2
SAMPLED_TEXTS = 30
REMEMBERED_LABELS = 256
# Added to the completed text's confidences, so that the subject cannot outvote the message.
SUBJECT_DOUBT = 0.05
# The share of the message's own vote that goes to the last answer, where it may ask for that again.
REPEAT_SHARE = 0.25
REPEAT_CONFIDENCE = 0.7  # At most, since nothing but the pronoun speaks for it.
TRACE = 0.05  # A confidence that is more than chance.


class Understood(NamedTuple):
    ranking: Ranking
    completed: str = ""


class Vocabulary(NamedTuple):
    """Of one label's texts."""

    subject: list[str]  # Its most telling terms. An answer without examples has too many to say.
    stems: set[str]


def is_short(text: str) -> bool:
    return len(text) <= MAX_CHARACTERS and len(text.split()) <= MAX_WORDS


class Completer:
    def __init__(self, retriever: Retriever) -> None:
        assert retriever.reader and retriever.examples
        self._reader, self._examples = retriever.reader, retriever.examples
        self._names = retriever.labels
        self._vocabulary = lru_cache(REMEMBERED_LABELS)(self._read_vocabulary)
        self._kinds = {(slot.label, slot.kind) for slot in self._reader.values.slots}

    def with_value(
        self, text: str, values: Sequence[Value], turns: Sequence[Turn], earlier: int
    ) -> str:
        """For "what about black?", the earlier question with that value. Otherwise empty."""
        if not self._is_another_value(text, values):
            return ""
        asked = next((x for x in turns if not self._is_another_value(x.text, x.values)), None)
        if asked is None:
            return ""
        entity, value = values[0].kind.entity, text[values[0].start : values[0].end]
        for old in asked.values:
            if old.kind.entity == entity:
                is_new = keys(value) != keys(asked.text[old.start : old.end])
                return asked.text[: old.start] + value + asked.text[old.end :] if is_new else ""
        return _extended(asked.text, [value]) if (earlier, entity) in self._kinds else ""

    def _is_another_value(self, text: str, values: Sequence[Value]) -> bool:
        if len(values) != 1 or not continues(text, self._reader):
            return False
        rest = text[: values[0].start] + text[values[0].end :]
        return not (
            terms(rest, self._reader) or self._reader.language.patterns.negations.search(rest)
        )

    def with_subject(
        self, text: str, earlier: int, rank: Callable[[str], Ranking]
    ) -> Understood | None:
        """For "is it free?", the ranking with the earlier label's subject. Otherwise None."""
        reader, alone = self._reader, rank(text)
        best, confidence = int(alone.labels[0]), alone.confidences[0]
        refers = refers_back(text, reader)
        if (confidence >= SURE and not refers) or reader.is_courtesy[best]:
            return None
        if not (subject := self._vocabulary(earlier).subject):
            return None
        has_cue = refers or continues(text, reader)
        if not (asks(text, reader) or (has_cue and confidence >= RECOGNISED)):
            return None
        named = terms(apply(reader.speller.mend(text), text), reader)
        # With the subject added, any words would pass for a question on it.
        leads_back = has_cue and best == earlier and confidence >= TRACE
        if len(named) > MAX_TERMS or not (named <= reader.speller.known or leads_back):
            return None
        # An answer does no harm if it is sent again. An intent might order something twice.
        may_repeat = refers and "/" in self._names[earlier]
        may_repeat &= confidence < RECOGNISED or self._means_another_thing(text, best, earlier)
        if confidence >= SURE and not may_repeat:
            return None
        completed = _extended(text, subject)
        own = alone.normalized().raised(earlier, REPEAT_SHARE * may_repeat)
        extended = rank(completed)
        labels, shares = _agreed(own, extended)
        winner = labels[0]
        if extended.dense(winner + 1)[winner] <= alone.dense(winner + 1)[winner]:
            return None  # The subject has nothing to do with it.
        in_scope = max(alone.confidences.sum(), extended.confidences.sum())
        if may_repeat and winner == earlier != best:
            in_scope = min(in_scope, REPEAT_CONFIDENCE)
        return Understood(Ranking(labels, in_scope * shares), completed)

    def _means_another_thing(self, text: str, best: int, earlier: int) -> bool:
        """Whether the best label is about another thing than the pronoun can stand for.

        "Do they expire?" is like "does tea expire?". But that label's examples never say "they",
        and those on gift cards never say "tea".
        """
        if intent_of(self._names[best]) != intent_of(self._names[earlier]):
            return False
        own = self._vocabulary(best)
        pronouns = stems(keys(" ".join(self._reader.language.patterns.references.findall(text))))
        implied = stems(own.subject) - stems(keys(text))
        is_shared = not implied or implied & self._vocabulary(earlier).stems
        return bool(pronouns - own.stems) and not is_shared

    def _read_vocabulary(self, label: int) -> Vocabulary:
        rows = np.flatnonzero(self._examples.labels == label)[:SAMPLED_TEXTS]
        texts = [self._examples.texts[row] for row in rows]
        frequency = self._reader.speller.lexicon.frequency
        asked = [] if self._examples.is_description[rows].all() else texts
        counts = Counter(x for text in asked for x in terms(text, self._reader) if x.isalpha())
        # Used often by the label, and seldom in the language.
        telling = sorted(counts, key=lambda x: (-counts[x] * (9 - max(frequency(x), 3)), x))
        return Vocabulary(telling[:SUBJECT_TERMS], stems(keys(" ".join(texts))))


def _agreed(own: Ranking, completed: Ranking) -> Ranking:
    """The product of the two. By itself, the subject would lead back to the earlier label."""
    with_subject = completed.dense(own.labels.max() + 1)[own.labels]
    votes = own.confidences * (with_subject + SUBJECT_DOUBT)
    return Ranking.sorted(own.labels, votes).normalized()


def _extended(text: str, words: list[str]) -> str:
    return " ".join([text.rstrip("?!. "), *words])
