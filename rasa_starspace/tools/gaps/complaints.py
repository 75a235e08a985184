"""What customers do after an answer: ask again in other words, or turn to a person."""

import re
from collections.abc import Collection, Iterable

from rasa.shared.core.events import ActionExecuted, ConversationPaused, UserUttered

from rasa_starspace.decision.decide import is_payload
from rasa_starspace.errors import refuse, suggest
from rasa_starspace.rasa_io.parses import answers_to
from rasa_starspace.retrieval.labels import intent_of, spell_out
from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.gaps.log import Log, Message, Turn
from rasa_starspace.tools.gaps.sheet import REFUSES
from rasa_starspace.tools.gaps.vectors import TopicVectors

# Unless --handover names them, intents and actions with these words in their names hand over.
HANDOVER = re.compile(
    r"hand ?(off|over)|escalat"
    r"|(^|\b(to|with|live|request|human)( an?)? )(human|agent|operator|person)$"
)
# A message asks the same again from this similarity on, or from the higher if its reply is another.
REPHRASING, REPHRASING_WITH_OTHER_REPLY = 0.25, 0.5


class Complaints:
    def __init__(self, bot: Bot, handovers: Collection[str]) -> None:
        known = [*bot.domain.intents, *bot.domain.action_names_or_texts, *bot.retriever.labels]
        refuse(
            f"--handover names {name}, which is no intent or action of the bot. "
            f"{suggest(name, known)}"
            for name in handovers
            if name not in known
        )
        self._handovers, self._courtesies = handovers, set(bot.shared.language.courtesies)
        self._embed = TopicVectors(bot.retriever)

    def read(self, turns: Iterable[Turn], log: Log) -> None:
        """Add the turns to the log, and count each complaint against the answer before it."""
        last_answered = None
        for turn in turns:
            message, before = log.add(turn), None if turn.is_first else last_answered
            last_answered = message if message and self._is_answer(message, turn) else None
            if self._asks_for_a_person(turn, log.alone(turn.text)):
                blamed, last_answered = before, None
            elif message and message.verdict != REFUSES and self._hands_over(turn):
                # After an FAQ's answer a handover is against that. Otherwise it was asked for.
                is_faq = "/" in message.label
                blamed, last_answered = last_answered if is_faq else before, None
            else:
                blamed = before if before and message and self._rephrases(message, before) else None
            if blamed:
                blamed.complaints += 1

    def _is_answer(self, message: Message, turn: Turn) -> bool:
        """An answer that an older model gave says nothing against today's."""
        sent = _logged_label(turn)
        is_same = sent in ("", message.label, intent_of(message.label))
        return is_same and message.verdict != REFUSES and message.label not in self._courtesies

    def _asks_for_a_person(self, turn: Turn, message: Message | None) -> bool:
        if is_payload(turn.text):
            return self._is_handover(turn.text.strip("/ ").partition("{")[0])
        is_read = message and message.verdict != REFUSES
        return self._is_handover(message.label if message and is_read else _logged_label(turn))

    def _hands_over(self, turn: Turn) -> bool:
        return any(
            isinstance(event, ConversationPaused)
            or (isinstance(event, ActionExecuted) and self._is_handover(event.action_name or ""))
            for event in turn.events
        )

    def _is_handover(self, name: str) -> bool:
        if self._handovers:
            return name in self._handovers
        return bool(HANDOVER.search(spell_out(name)))

    def _rephrases(self, message: Message, before: Message) -> bool:
        if message.values and before.values and message.values != before.values:
            return False
        one, other = self._embed([message.features, before.features])
        is_other = message.verdict != REFUSES and message.label != before.label
        least = REPHRASING_WITH_OTHER_REPLY if is_other else REPHRASING
        return bool(self._embed.similarity(one @ other) >= least)


def _logged_label(turn: Turn) -> str:
    """What the bot of that day acted on, or nlu_fallback."""
    event = turn.events[0]
    assert isinstance(event, UserUttered)
    intent = event.intent_name or ""
    return next((key for key, _ in answers_to(intent, event.parse_data)), intent) if intent else ""
