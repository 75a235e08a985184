"""A labelled data set, and its form as a Rasa NLU file."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import LiteralScalarString

from rasa_starspace.retrieval.labels import intent_of

Example = tuple[str, str]


@dataclass(frozen=True)
class Task:
    """Examples are (text, label); a label is an intent or a `faq/x` key of `answers`."""

    train: list[Example]
    test: list[Example]
    answers: dict[str, str] = field(default_factory=dict)
    out_of_scope: list[str] = field(default_factory=list)
    language: str = "en"
    turns: list[int] = field(default_factory=list)  # Of each conversation, if `test` has such.

    def without(self, labels: set[str]) -> "Task":
        """The labels' test messages are out of scope then."""
        return Task(
            [row for row in self.train if row[1] not in labels],
            [row for row in self.test if row[1] not in labels],
            {key: text for key, text in self.answers.items() if key not in labels},
            [text for text, label in self.test if label in labels] + self.out_of_scope,
            self.language,
        )

    def write_nlu(self, path: Path) -> None:
        lines = defaultdict(list)
        for text, label in self.train:
            lines[label].append(f"- {' '.join(text.split())}\n")
        document = {
            "version": "3.1",
            "nlu": [
                {"intent": label, "examples": LiteralScalarString("".join(examples))}
                for label, examples in lines.items()
            ],
            "responses": {f"utter_{key}": [{"text": text}] for key, text in self.answers.items()},
        }
        YAML().dump(document, path)

    def write_dialogue(self, domain: Path, rules: Path) -> None:
        """A rule for each intent, which sends its answer or else its name."""
        intents = sorted({intent_of(label) for _, label in self.train})
        plain = sorted({label for _, label in self.train if "/" not in label})
        responses = {f"utter_{name}": [{"text": name}] for name in plain}
        YAML().dump({"version": "3.1", "intents": intents, "responses": responses}, domain)
        steps = [{"rule": x, "steps": [{"intent": x}, {"action": f"utter_{x}"}]} for x in intents]
        YAML().dump({"version": "3.1", "rules": steps}, rules)
