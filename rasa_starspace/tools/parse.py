"""What a bot made of one message."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.core.constants import USER_INTENT_OUT_OF_SCOPE
from rasa.shared.nlu.constants import ENTITIES, INTENT

from rasa_starspace.decision.prediction import NamedRanking, Prediction
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.parses import answers_to
from rasa_starspace.retrieval.featurized import FeaturizedText

REFUSALS = (FALLBACK, USER_INTENT_OUT_OF_SCOPE)


class Parse(NamedTuple):
    """The rankings are those before any fallback."""

    text: str
    intents: NamedRanking
    answers: NamedRanking  # Only a retrieval intent has answers.
    falls_back: bool
    output: Mapping[str, Any] = {}  # This is what Rasa outputs.
    lacks_answer: bool = False  # The best answer has no response, so that Rasa sends nothing.
    is_click: bool = False  # The message is a payload that names its intent.

    @property
    def entities(self) -> list[dict[str, Any]]:
        """The text's entities. Those that carry the suggestions have no place in it."""
        return [one for one in self.output.get(ENTITIES, []) if "start" in one]

    @property
    def label(self) -> str:
        return next((name for name, _ in self.answers or self.intents), "")

    @property
    def confidence(self) -> float:
        """The lower of the intent's and the answer's, since either can cause a fallback."""
        return min((top for _, top in self.intents[:1] + self.answers[:1]), default=0.0)

    @property
    def reply(self) -> str:
        """The intent or answer that the bot acts on. It is empty if the bot refuses."""
        intent = (self.output.get(INTENT) or {}).get("name")
        if not intent or intent in REFUSALS or self.lacks_answer:
            return ""
        return next((key for key, _ in answers_to(intent, self.output)), intent)


class Inspection(NamedTuple):
    """A parse, with what the component that is looked into made of the message."""

    parse: Parse
    analysis: Analysis
    prediction: Prediction
    features: FeaturizedText


class Exchange(NamedTuple):
    """An earlier turn of a conversation."""

    parse: Parse
    replies: list[str]
