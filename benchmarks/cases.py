"""Conversations whose last message has a known right result, and a bot's play of them."""

import uuid
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rasa.core.agent import Agent
from rasa.shared.core.events import SlotSet, UserUttered
from ruamel.yaml import YAML

from rasa_starspace.rasa_io.parses import answers_to


class Outcome(NamedTuple):
    label: str
    slots: dict[str, Any]  # Each has the last value that it was given, even before a restart.


class Case(NamedTuple):
    kind: str
    after: Sequence[str]
    text: str
    intents: Sequence[str] = ()
    not_intents: Sequence[str] = ()
    slots: Mapping[str, Sequence[str | None]] = {}

    def is_right(self, outcome: Outcome) -> bool:
        return (
            (not self.intents or outcome.label in self.intents)
            and outcome.label not in self.not_intents
            and all(_lower(outcome.slots.get(x)) in map(_lower, self.slots[x]) for x in self.slots)
        )


def read_cases(file: Path) -> Iterator[Case]:
    for group in YAML(typ="safe").load(file):
        say, intents = group["say"], (group.get("intent", ()), group.get("not_intent", ()))
        for text in say:
            slots = say[text] if isinstance(say, dict) else {}
            yield Case(group["kind"], group.get("after", ()), text, *intents, slots)


async def play(agent: Agent, case: Case) -> Outcome:
    sender = uuid.uuid4().hex
    for text in (*case.after, case.text):
        await agent.handle_text(text, sender_id=sender)
    events = (await agent.tracker_store.retrieve_full_tracker(sender)).events
    *_, said = (one for one in events if isinstance(one, UserUttered))
    label, _ = [*answers_to(said.intent_name, said.parse_data), (said.intent_name, 0)][0]
    return Outcome(label, {x.key: x.value for x in events if isinstance(x, SlotSet) and x.value})


def _lower(value: Any) -> str | None:
    return value and str(value).lower()
