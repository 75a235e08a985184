"""A bot from 20 of the Schema-Guided Dialogues, and people's replies to its questions."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from benchmarks.cases import Case
from benchmarks.entity_sets import Row
from benchmarks.task import Task

FILES = {"valid": "dialogues_028.json", "test": "dialogues_001.json"}
LEARNED_DIALOGUES = 20
STOCK = {
    "affirm": "yes, yeah, yep, sure, ok, yes please, of course, correct, that's right, go ahead",
    "deny": "no, nope, nah, no thanks, not really, no way, never, not now, don't, that's wrong",
}
INTENTS = {"AFFIRM": "affirm", "AFFIRM_INTENT": "affirm", "NEGATE": "deny", "NEGATE_INTENT": "deny"}
CONFIRMATION = "confirmation"

Turn = dict[str, Any]


def prepare(data: Path, split: str, folder: Path) -> list[Case]:
    """Write the bot's files. A payload such as /ask_city makes it ask its question."""
    file = data / "dstc8-schema-guided-dialogue/train" / FILES[split]
    dialogues = json.loads(file.read_bytes())
    [(service, _)] = Counter(one["services"][0] for one in dialogues).most_common(1)
    turns = [one["turns"] for one in dialogues if one["services"] == [service]]
    learned = [row for one in turns[:LEARNED_DIALOGUES] for x in one[::2] for row in _example(x)]
    examples = [(row.annotated(), row.intent) for row in learned]
    examples += [(text, intent) for intent in STOCK for text in STOCK[intent].split(", ")]
    (folder / "data").mkdir()
    Task(examples, []).write_nlu(folder / "data/nlu.yml")
    slots = sorted({name for row in learned for *_, name in row.spans})
    _write_dialogue(sorted({intent for _, intent in examples}), slots, folder)
    pairs = (x for one in turns[LEARNED_DIALOGUES:] for x in zip(one[1::2], one[2::2]))  # noqa: B905
    return [case for question, reply in pairs for case in _cases(question, reply, slots)]


def _acts(turn: Turn) -> list[dict[str, Any]]:
    return [act for frame in turn["frames"] for act in frame["actions"]]


def _spans(turn: Turn) -> list[tuple[int, int, str]]:
    slots = (slot for frame in turn["frames"] for slot in frame["slots"])
    return [(one["start"], one["exclusive_end"], one["slot"]) for one in slots]


def _example(turn: Turn) -> Iterator[Row]:
    names = {act["act"] for act in _acts(turn)}
    stated = [act["values"][0] for act in _acts(turn) if act["act"] == "INFORM_INTENT"]
    if stated or len(names) == 1:
        intent = stated[0] if stated else INTENTS.get(min(names), min(names).lower())
        yield Row(turn["utterance"], intent, _spans(turn))


def _cases(question: Turn, reply: Turn, slots: list[str]) -> Iterator[Case]:
    text, asked = reply["utterance"], _acts(question)
    if any(act["act"].startswith(("CONFIRM", "OFFER")) for act in asked):
        after, names = [f"/ask_{CONFIRMATION}"], {act["act"] for act in _acts(reply)}
        answers = {INTENTS.get(name) for name in names}
        if "affirm" in answers:
            yield Case("yes", after, text, ["affirm"])
            yield Case("not flipped", after, text, not_intents=["deny"])
        elif "deny" in answers:
            yield Case("no", after, text, ["deny", *["inform"] * ("INFORM" in names)])
            yield Case("not flipped", after, text, not_intents=["affirm"])
    elif [act["act"] for act in asked] == ["REQUEST"] and (slot := asked[0]["slot"]) in slots:
        values = [text[start:end] for start, end, name in _spans(reply) if name == slot]
        if values:
            yield Case("filled", [f"/ask_{slot}"], text, (), ["nlu_fallback"], {slot: values})


def _write_dialogue(intents: list[str], slots: list[str], folder: Path) -> None:
    questions = {CONFIRMATION: "Shall I go ahead?"} | {x: f"Which {x}?" for x in slots}
    domain = {
        "intents": [*intents, *(f"ask_{name}" for name in questions)],
        "entities": slots,
        "slots": {
            x: {"type": "any", "mappings": [{"type": "from_entity", "entity": x}]} for x in slots
        },
        "responses": {f"utter_ask_{x}": [{"text": text}] for x, text in questions.items()}
        | {f"utter_{intent}": [{"text": intent}] for intent in STOCK},
    }
    asking = [[{"intent": f"ask_{x}"}, {"action": f"utter_ask_{x}"}] for x in questions]
    answering = [[asking[0][1].copy(), {"intent": x}, {"action": f"utter_{x}"}] for x in STOCK]
    rules = [{"rule": str(n), "steps": steps} for n, steps in enumerate(asking + answering)]
    YAML().dump({"version": "3.1"} | domain, folder / "domain.yml")
    YAML().dump({"version": "3.1", "rules": rules}, folder / "data/rules.yml")
