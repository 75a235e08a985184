"""A log's messages, each with what the bot makes of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, NamedTuple

from rasa.shared.core.constants import EXTERNAL_MESSAGE_PREFIX
from rasa.shared.core.events import Event
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_starspace.decision.decide import is_payload
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.normalization import clean, fold
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.gaps.sheet import ANSWERS, DOUBTS, REFUSES
from rasa_starspace.tools.parse import Inspection
from rasa_starspace.tools.workers import Workers


class Turn(NamedTuple):
    """One message as it was sent. Only a tracker store has more than its text."""

    text: str
    tracker: DialogueStateTracker | None = None  # It holds what came before the message.
    events: Sequence[Event] = ()  # These run from the message up to the next one.

    @property
    def is_first(self) -> bool:
        return not (
            self.tracker and self.tracker.latest_message and self.tracker.latest_message.text
        )


@dataclass(eq=False)
class Message:
    """Wordings that differ only in case and punctuation are one message."""

    features: FeaturizedText
    label: str  # This is the bot's best guess.
    confidence: float
    verdict: str
    values: frozenset[str]  # These are its entities, as they were typed.
    times: int = 0
    complaints: int = 0  # So many times, the customer then asked again or was handed over.

    @property
    def text(self) -> str:
        return self.features.text


class Log:
    def __init__(self, bot: Bot, doubtful_below: float) -> None:
        self._bot, self._doubtful_below = bot, doubtful_below
        self._parsed: dict[str, Message | None] = {}
        self._key = cache(_key)

    @property
    def messages(self) -> list[Message]:
        return [one for one in self._parsed.values() if one and one.times]

    def parse_ahead(self, texts: Iterable[str], workers: Workers, console: Console) -> None:
        """Parse in batches what `alone` would parse one by one."""
        first: dict[str, str] = {}
        for text in texts:
            first.setdefault(self._key(text), text)
        first.pop("", None)
        read = partial(_read_all, doubtful_below=self._doubtful_below)
        parsed = console.track(
            workers.map(read, self._bot, [*first.values()]), "Parsing", len(first)
        )
        self._parsed |= zip(first, map(self._with_lexicon, parsed), strict=True)

    def alone(self, text: str) -> Message | None:
        """The message as a conversation's first. A click or a program's event is None."""
        if (key := self._key(text)) not in self._parsed:
            self._parsed[key] = self._read(text, None) if key else None
        return self._parsed[key]

    def add(self, turn: Turn) -> Message | None:
        """A name in a form, or a follow-up, means nothing alone, and is left out."""
        if not (message := self.alone(turn.text)):
            return None
        if not turn.is_first:
            in_context = self._read(turn.text, turn.tracker)
            if not in_context or _reply(in_context) != _reply(message):
                return None
        message.times += 1
        return message

    def _read(self, text: str, tracker: DialogueStateTracker | None) -> Message | None:
        return self._with_lexicon(*_read_all(self._bot, [text], self._doubtful_below, tracker))

    def _with_lexicon(self, message: Message | None) -> Message | None:
        if message:
            message.features = replace(message.features, lexicon=self._bot.shared.language.lexicon)
        return message


def _key(text: str) -> str:
    """It is empty for what no customer has typed."""
    is_typed = not (is_payload(text) or text.startswith(EXTERNAL_MESSAGE_PREFIX))
    return canonical(text) if is_typed else ""


def _read_all(
    bot: Bot,
    texts: Sequence[str],
    doubtful_below: float,
    tracker: DialogueStateTracker | None = None,
) -> list[Message | None]:
    """The messages come without the lexicon, which is too large to send between processes."""
    light: dict[str, Any] = {"sparse": {}, "featurize": None, "lexicon": Lexicon.empty()}

    def read(text: str, inspection: Inspection) -> Message | None:
        parse, _, prediction, features = inspection
        # A selector without a classifier predicts no intent, which is no refusal.
        is_refused = bool(parse.intents) and not parse.reply
        leans_on_context = tracker is not None and (prediction.is_answer or prediction.completed)
        if not is_refused and leans_on_context:
            return None
        is_doubted = parse.confidence < doubtful_below
        return Message(
            replace(features, text=" ".join(clean(text).split()), **light),
            parse.label,
            parse.confidence,
            REFUSES if is_refused else DOUBTS if is_doubted else ANSWERS,
            frozenset(fold(parse.text[one["start"] : one["end"]]) for one in parse.entities),
        )

    return [*map(read, texts, bot.inspect_all(texts, tracker))]


def _reply(message: Message) -> str:
    return "" if message.verdict == REFUSES else message.label
