"""A labelled data set, and its form as a Rasa NLU file."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import LiteralScalarString

Example = tuple[str, str]


@dataclass(frozen=True)
class Task:
    """Examples are (text, label); a label is an intent or a `faq/x` key of `answers`."""

    train: list[Example]
    test: list[Example]
    answers: dict[str, str] = field(default_factory=dict)
    out_of_scope: list[str] = field(default_factory=list)
    language: str = "en"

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
