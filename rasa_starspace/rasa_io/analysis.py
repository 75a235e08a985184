"""What our components work out about one message. It travels on the message, and is no output."""

from copy import copy
from dataclasses import dataclass, field
from typing import Any

from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_starspace.decision.context import Context
from rasa_starspace.decision.decide import is_payload
from rasa_starspace.decision.prediction import Prediction
from rasa_starspace.rasa_io.shared import Shared
from rasa_starspace.rasa_io.tracker import read_context
from rasa_starspace.text.doc import Doc

KEY = "starspace_analysis"


@dataclass(eq=False)
class Analysis:
    shared: Shared
    doc: Doc
    context: Context | None = None
    taggers: set[str] = field(default_factory=set)  # The decision may drop these extractors' finds.
    # These entities keep their typed values, which are synonyms only for other entities.
    literal_entities: list[dict[str, Any]] = field(default_factory=list)
    # Each component that has decided leaves its prediction, under the name of its graph node.
    predictions: dict[str, Prediction] = field(default_factory=dict)
    intent: Prediction | None = None  # This is the last prediction of the intent.

    @classmethod
    def of(cls, message: Message, shared: Shared) -> "Analysis":
        """The first component to ask makes it. Another component may have changed the text."""
        text = message.get(TEXT) or ""
        if (analysis := message.get(KEY)) is None:
            message.set(KEY, analysis := cls(shared, Doc(text, shared.language)))
        elif analysis.doc.text != text:
            analysis.doc, analysis.intent = Doc(text, shared.language), None
        return analysis

    @property
    def is_payload(self) -> bool:
        """A selector takes the slash off the payload of an answer's button."""
        return is_payload(self.doc.text) or any(one.clicked for one in self.predictions.values())

    def read_context(self, tracker: DialogueStateTracker | None) -> Context:
        if self.context is None:
            self.context = read_context(tracker, self.doc.language, self.shared.dialogue)
        return self.context

    def __deepcopy__(self, memo: dict) -> "Analysis":
        """A copy of the message must not copy the bot."""
        return copy(self)
