"""A short reply is likely an intent that the stories expect after the bot's last action."""

from collections.abc import Callable, Sequence

import numpy as np

from rasa_starspace.conversation.history import History, Turn
from rasa_starspace.conversation.stance import Answer, stance
from rasa_starspace.entities.replies import Verdict
from rasa_starspace.features.text import clean
from rasa_starspace.model.labels import intent_of
from rasa_starspace.model.parts import Ranking
from rasa_starspace.reading.reader import RECOGNISED, SURE, Reader

MAX_WORDS = 10
# An expected intent's odds grow by at most this factor.
MAX_ODDS = 4
PLAIN_REPLY = 0.9  # The chance that the word lists are right about a yes or a no.


class ShortReplies:
    def __init__(self, reader: Reader, intent_of: np.ndarray, intents: list[str]) -> None:
        """`intent_of` has, for each label, its place in `intents`."""
        self._reader = reader
        self._places = {name: place for place, name in enumerate(intents)}
        self._label_shares = np.bincount(intent_of) / len(intent_of)

    def judge(
        self,
        text: str,
        intents: Ranking,
        expected: Sequence[str],
        history: History,
        rank: Callable[[str], Ranking],
    ) -> Verdict:
        """`intents` is the message's ranking so far, and `rank` ranks them for any text."""
        places = [self._places[name] for name in expected if name in self._places]
        if not places or len(clean(text).split()) > MAX_WORDS:
            return Verdict(intents)
        request = history.turns[0] if history.turns else Turn("", "", 0)
        found = stance(text, history.said, request.text, self._reader)
        is_sure = intents.confidences[0] >= SURE
        restates = intents.labels[0] == self._places.get(intent_of(request.label))
        keeps_its_intent = is_sure and (found.only_negates if restates else found.says_more)
        if keeps_its_intent or found.answer is Answer.UNDECIDED:
            return Verdict(intents)
        if found.answer is not Answer.NONE:
            plain = self._reader.language.lists["yes" if found.answer is Answer.YES else "no"]
            for meant in map(rank, plain[:1]):
                if meant.labels[0] in places and meant.confidences[0] >= RECOGNISED:
                    raised = intents.raised(int(meant.labels[0]), PLAIN_REPLY)
                    return Verdict(raised, drops_values=found.is_bare)
        return Verdict(intents if is_sure else self._favouring(places, intents))

    def _favouring(self, places: list[int], intents: Ranking) -> Ranking:
        """The more of the bot's labels are expected, the less that says."""
        odds = min(MAX_ODDS, 1 / self._label_shares[places].sum())
        favoured = intents.confidences * np.where(np.isin(intents.labels, places), odds, 1)
        out_of_scope = max(1 - intents.confidences.sum(), 0)
        return Ranking.sorted(intents.labels, favoured / (favoured.sum() + out_of_scope))
