"""Rasa's NLU files, with the file and line of each example."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from rasa.shared.data import get_data_files, is_likely_yaml_file, is_nlu_file
from rasa.shared.exceptions import RasaException
from rasa.shared.importers.utils import training_data_from_paths
from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.entities_parser import replace_entities
from rasa.shared.nlu.training_data.training_data import TrainingData
from ruamel.yaml import YAML, MappingNode, Node, ScalarNode

from rasa_starspace.errors import StarSpaceError

EXAMPLES_KEY = re.compile(r"^\s+examples:", re.MULTILINE)


class Location(NamedTuple):
    file: str
    line: int | None  # The line is known only in YAML.

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Example(NamedTuple):
    text: str
    label: str
    entities: list[dict[str, Any]]
    place: Location


class NluFiles:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            files = get_data_files([str(path)], is_nlu_file)
            self.data: TrainingData = training_data_from_paths(files, "en")
        except (OSError, ValueError, RasaException) as error:
            raise StarSpaceError(
                f"{path} cannot be read as NLU data. Mend this: {error}"
            ) from error
        if not self.data.intent_examples:
            raise StarSpaceError(
                f"{path} has no intent examples. Name a file or folder of Rasa NLU data."
            )
        self._places: dict[tuple[str, str], Location] = {}
        self.skipped: list[str] = []  # Each names examples that Rasa passes over, and says why.
        for file in get_data_files([str(path)], is_likely_yaml_file):
            shown = file if path.is_dir() else str(path)  # Rasa makes a file's path absolute.
            if file in files:
                self._note_places(Path(file), shown)
            elif EXAMPLES_KEY.search(Path(file).read_text("utf-8", "replace")):
                self.skipped.append(f"{shown}: Rasa skips its examples. Put 'nlu:' above them.")

    def _note_places(self, file: Path, shown: str) -> None:
        for label, typed, line in _lines(file):
            place = Location(shown, line)
            if typed.startswith("-"):
                self._places.setdefault((label, replace_entities(typed[1:]).strip()), place)
            elif typed.strip():
                self.skipped.append(f"{place}: Rasa skips this line. Start it with '- '.")

    def place(self, label: str, text: str) -> Location | None:
        return self._places.get((label, text.strip()))

    def examples(self) -> list[Example]:
        found = ((x.get(TEXT), x.get_full_intent(), x) for x in self.data.intent_examples)
        somewhere = Location(str(self._path), None)
        return [
            Example(text, label, message.get(ENTITIES, []), self.place(label, text) or somewhere)
            for text, label, message in found
        ]


def _lines(file: Path) -> Iterator[tuple[str, str, int]]:
    """Each example's label, text after a dash, and line. Rasa has found the file valid."""
    nlu = _fields(YAML(typ="safe").compose(file.read_text("utf-8"))).get("nlu")
    for item in map(_fields, nlu.value if nlu else []):
        if "intent" not in item or "examples" not in item:
            continue
        label, examples = item["intent"].value, item["examples"]
        if isinstance(examples, ScalarNode):
            first = examples.start_mark.line + 1
            for number, line in enumerate(examples.value.split("\n"), first + 1):
                yield label, line, number if examples.style == "|" else first
            continue
        for text in (_fields(example).get("text") for example in examples.value):
            if isinstance(text, ScalarNode):
                yield label, f"-{text.value}", text.start_mark.line + 1 + (text.style == "|")


def _fields(node: Node) -> dict[str, Node]:
    return {key.value: value for key, value in node.value} if isinstance(node, MappingNode) else {}
