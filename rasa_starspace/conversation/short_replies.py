"""A short reply is likely an intent that the stories expect after the bot's last action."""

from collections.abc import Callable, Sequence

import numpy as np

from rasa_starspace.conversation.cues import asks
from rasa_starspace.conversation.history import History
from rasa_starspace.features.text import clean
from rasa_starspace.model.labels import intent_of
from rasa_starspace.model.parts import Ranking
from rasa_starspace.reading.negation import STEM
from rasa_starspace.reading.reader import RECOGNISED, SURE, Reader
from rasa_starspace.reading.sentences import content
from rasa_starspace.reading.tokens import apply, keys

MAX_WORDS = 10
# An expected intent's odds grow by at most this factor.
MAX_ODDS = 4
PLAIN_REPLY = 0.9  # The chance that the word lists are right about a yes or a no.


class ShortReplies:
    def __init__(self, reader: Reader, intent_of: np.ndarray, intents: list[str]) -> None:
        """`intent_of` has, for each label, its place in `intents`."""
        self._reader, self._patterns = reader, reader.language.patterns
        self._places = {name: place for place, name in enumerate(intents)}
        self._label_shares = np.bincount(intent_of) / len(intent_of)

    def judge(
        self,
        text: str,
        intents: Ranking,
        expected: Sequence[str],
        history: History,
        rank: Callable[[str], Ranking],
    ) -> Ranking:
        """`intents` is the message's ranking so far, and `rank` ranks them for any text."""
        places = [self._places[name] for name in expected if name in self._places]
        if not places or len(clean(text).split()) > MAX_WORDS:
            return intents
        best, is_sure = int(intents.labels[0]), intents.confidences[0] >= SURE
        earlier = history.turns[0] if history.turns else None
        restates = earlier is not None and best == self._places.get(intent_of(earlier.label))
        agrees = self._agrees(text, history, restates=restates, is_sure=is_sure)
        if agrees is not None:
            plain = self._reader.language.lists["yes" if agrees else "no"]
            for meant in map(rank, plain[:1]):
                if meant.labels[0] in places and meant.confidences[0] >= RECOGNISED:
                    return intents.raised(int(meant.labels[0]), PLAIN_REPLY)
        return intents if is_sure else self._favouring(places, intents)

    def _agrees(
        self, typed: str, history: History, *, restates: bool, is_sure: bool
    ) -> bool | None:
        """Whether it says yes or no; None if neither.

        `restates` is whether its words lead to the intent that made the bot ask.
        """
        lists, text = self._patterns, clean(typed)
        text = apply(self._reader.speller.mend(text), text)
        rest, agreed = lists.agreements.subn(" ", text)
        if asks(rest.rstrip("?") if agreed else rest, self._reader):
            return None
        asked = _stems(history.said)
        earlier = history.turns[0].text if history.turns else ""
        echoed = asked | _stems(earlier)
        # After "Shall I cancel it?", "cancel" is no refusal.
        refused = any(not self._terms(x[0]) & echoed for x in lists.refusals.finditer(rest))
        says_yes, says_no = lists.yes.search(rest), lists.no.search(rest)
        negated = lists.negations.search(rest)
        own = lists.refusals.sub(" ", rest) if refused else rest
        for idle in (lists.negations, lists.wishes, lists.yes, lists.no, lists.hesitations):
            own = idle.sub(" ", own)
        named = self._terms(own)
        if named - echoed:
            # It says more. An opening yes or no still decides, unless the more is another request.
            opening = lists.hesitations.sub("", text).lstrip(" ,.!")
            if is_sure and not restates:
                return None
            return False if lists.no.match(opening) else (lists.yes.match(opening) and True)
        if says_no or refused or (negated and named):
            return False
        if negated:  # "I don't need it" may well be a yes to "Shall I cancel it?".
            if says_yes:
                return True if lists.references.search(rest) else None
            return None if is_sure and restates else False
        repeats_the_question = restates and named and named <= asked and keys(text) != keys(earlier)
        if says_yes or agreed or (repeats_the_question and lists.references.search(text)):
            return True
        return None

    def _terms(self, text: str) -> set[str]:
        return {word.key[:STEM] for word in content(text, self._patterns)}

    def _favouring(self, places: list[int], intents: Ranking) -> Ranking:
        """The more of the bot's labels are expected, the less that says."""
        odds = min(MAX_ODDS, 1 / self._label_shares[places].sum())
        favoured = intents.confidences * np.where(np.isin(intents.labels, places), odds, 1)
        out_of_scope = max(1 - intents.confidences.sum(), 0)
        return Ranking.sorted(intents.labels, favoured / (favoured.sum() + out_of_scope))


def _stems(text: str) -> set[str]:
    return {word[:STEM] for word in keys(text)}
