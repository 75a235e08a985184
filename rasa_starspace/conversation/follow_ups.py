"""Rank a message in the light of the turns before it. docs/conversations.md gives the method."""

from collections.abc import Callable, Sequence

from rasa_starspace.conversation.completion import Completer, Understood, is_short
from rasa_starspace.conversation.cues import continues, refers_back
from rasa_starspace.conversation.history import Turn
from rasa_starspace.conversation.topic_prior import CLEAR, lean
from rasa_starspace.entities.replies import Value
from rasa_starspace.features.text import clean
from rasa_starspace.model.parts import Ranking
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.reading.sentences import content
from rasa_starspace.reading.tokens import keys

# Two messages that share this much of their words ask the same.
SAME_WORDS = 0.75
MAX_ASIDE_CHARACTERS = 30


class FollowUps:
    def __init__(self, retriever: Retriever) -> None:
        assert retriever.reader and retriever.examples and retriever.topics
        self._reader, self._topics = retriever.reader, retriever.topics
        self._exact_matches = retriever.examples.exact_matches
        self._completer = Completer(retriever)
        self._places = {name: place for place, name in enumerate(retriever.labels)}

    def understand(
        self,
        text: str,
        values: Sequence[Value],
        turns: Sequence[Turn],
        rank: Callable[[str], Ranking],
    ) -> Understood:
        """`rank` ranks the labels for any text, and should remember its results."""
        alone = rank(text)
        is_clear = alone.confidences[0] >= CLEAR
        if not turns or (is_clear and not is_short(text)):
            return Understood(alone)
        read = clean(text)
        has_cue = continues(read, self._reader) or refers_back(read, self._reader)
        turns = _before_first_asking(read, list(filter(self._has_topic, turns)), has_cue=has_cue)
        if not turns or self._exact_matches.has(text):
            return Understood(alone)
        label = self._places.get(turns[0].label)
        if label is not None and turns[0].is_answered and is_short(text):
            if completed := self._completer.with_value(text, values, turns, label):
                return Understood(rank(completed), completed)
            if understood := self._completer.with_subject(read, label, rank):
                return understood
        known = [turn for turn in turns if turn.label in self._places]
        if is_clear or not known:
            return Understood(alone)
        labels = [self._places[turn.label] for turn in known]
        return Understood(lean(alone, known, labels, self._topics, has_cue=has_cue))

    def _has_topic(self, turn: Turn) -> bool:
        """A "thanks" or an "ok" between two questions does not part them."""
        patterns = self._reader.language.patterns
        if len(turn.text) > MAX_ASIDE_CHARACTERS:
            return True
        return bool(
            content(patterns.hesitations.sub("", patterns.yes.sub("", turn.text)), patterns)
        )


def _before_first_asking(text: str, turns: list[Turn], *, has_cue: bool) -> list[Turn]:
    """A repeated question is read as it was the first time, and so gets the same answer.

    One with a cue, such as "how much is it?", means something new after any other question.
    """
    words, start = set(keys(text)), 0
    for place, turn in enumerate(turns):
        earlier = set(keys(turn.text))
        if len(words & earlier) >= SAME_WORDS * len(words | earlier):
            start = place + 1
        elif has_cue:
            break
    return turns[start:]
