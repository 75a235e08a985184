"""What the customer gets for each test message, fallbacks included."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.tools.archive import Model
from rasa_starspace.tools.nlu_files import Example
from rasa_starspace.tools.parse import REFUSALS, Parse

RIGHT, REFUSED, WRONG = "right", "refused", "wrong"
OUT_REFUSED, OUT_ACCEPTED = "out_of_scope_refused", "out_of_scope_accepted"
HARM = {RIGHT: 0, OUT_REFUSED: 0, REFUSED: 1, WRONG: 2, OUT_ACCEPTED: 2}


class Result(NamedTuple):
    example: Example
    parse: Parse
    in_scope: bool

    @property
    def outcome(self) -> str:
        reply = self.parse.reply
        if not self.in_scope:
            return OUT_ACCEPTED if reply else OUT_REFUSED
        return REFUSED if not reply else RIGHT if self.is_right(reply) else WRONG

    def is_right(self, label: str) -> bool:
        """The answer counts only where the test names one and the bot picks one."""
        expected = self.example.label
        if "/" in label and "/" in expected:
            return self.in_scope and label == expected
        return self.in_scope and intent_of(label) == intent_of(expected)


def known_labels(model: Model, parses: Iterable[Parse]) -> set[str]:
    """Other components tell their labels only by ranking them, and `rasa train nlu` saves none."""
    known = {label for retriever in model.retrievers for label in retriever.labels}
    known |= {name for parse in parses for name, _ in (*parse.intents, *parse.answers)}
    known |= {name.removeprefix("utter_") for name in model.domain.retrieval_intent_responses}
    return known | set(map(intent_of, known))


def judge(examples: Sequence[Example], parses: Sequence[Parse], known: set[str]) -> list[Result]:
    """A message whose label is not `known` is out of scope: any reply to it is wrong."""
    with_answers = {intent_of(label) for label in known if "/" in label}

    def in_scope(label: str) -> bool:
        intent = intent_of(label)
        return intent not in REFUSALS and (label if intent in with_answers else intent) in known

    return [Result(x, parse, in_scope(x.label)) for x, parse in zip(examples, parses, strict=True)]


def counts(results: Sequence[Result]) -> dict[str, int]:
    found = Counter(result.outcome for result in results)
    in_scope = sum(result.in_scope for result in results)
    sizes = {"in_scope": in_scope, "out_of_scope": len(results) - in_scope}
    return sizes | {outcome: found[outcome] for outcome in HARM}


class ScoredEntity(NamedTuple):
    start: int
    name: str  # The name includes the role and the group.
    text: str
    value: str  # The value counts only where the test gives one, as for a synonym.


def entity_sets(
    result: Result, kinds: Collection[str]
) -> tuple[set[ScoredEntity], set[ScoredEntity]]:
    """The annotated entities and the found ones, of these kinds."""
    text, annotated = result.example.text, result.example.entities
    valued = {x["start"] for x in annotated if x["value"] != text[x["start"] : x["end"]]}

    def read(entities: list[dict[str, Any]]) -> set[ScoredEntity]:
        return {
            ScoredEntity(
                one["start"],
                ".".join(str(one[key]) for key in ("entity", "role", "group") if one.get(key)),
                text[one["start"] : one["end"]],
                str(one["value"]) if one["start"] in valued else "",
            )
            for one in entities
            if one["entity"] in kinds
        }

    return read(annotated), read(result.parse.entities)
