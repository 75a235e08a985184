"""The YAML files that `import` writes, and what the files beside them already have."""

import io
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.representer import SafeRepresenter

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.importing.entries import Entry

# The curly quotes matter: in a file of pure ASCII, Rasa takes the \u of C:\users for an escape.
MARK = "# Written by “rasa-starspace import”."
FAQ_NOTE = "Edit the sheet, since the next import replaces this file."
GAPS_NOTE = "The next import adds to it. You may edit its examples, but comments are lost."
RULE_NOTE = "It is yours to edit, and no import changes it."

# Parsing a large bot's files would take longer than all the rest.
INTENT_LINE = re.compile(r"""^[ \t]*- intent: *["']?([^\s"'#]+)""", re.MULTILINE)
ANSWER_LINE = re.compile(r"""^[ \t]*["']?utter_([^\s"':]+/[^\s"':]+)["']?:""", re.MULTILINE)
ACTION_LINE = re.compile(r"""^[ \t]*- action: *["']?utter_([^\s"'#]+)""", re.MULTILINE)


@dataclass
class Folder:
    """What a data folder's other files and the domain beside it name."""

    labels: set[str] = field(default_factory=set)
    answers: dict[str, Path] = field(default_factory=dict)
    uttered: set[str] = field(default_factory=set)  # A rule or a story sends these.

    @classmethod
    def around(cls, own: Path) -> "Folder":
        folder = cls()
        bot = own.parent.resolve().parent
        domain = [bot / "domain.yml", *bot.glob("domain/**/*.y*ml")]
        for path in sorted([*own.parent.rglob("*.y*ml"), *domain]):
            if path != own and path.is_file():
                text = path.read_text("utf-8", "replace")
                folder.labels.update(INTENT_LINE.findall(text))
                folder.answers |= dict.fromkeys(ANSWER_LINE.findall(text), path)
                folder.uttered.update(ACTION_LINE.findall(text))
        return folder


def read_entries(path: Path) -> list[Entry]:
    """Read an earlier import. A file with additions by hand is refused, as they would be lost."""
    if not (path.exists() and path.stat().st_size):
        return []
    try:
        document = YAML(typ="safe").load(path)
        entries = [_entry(item, document.get("responses", {})) for item in document["nlu"]]
        is_whole = _document(entries) == document
    except (YAMLError, LookupError, TypeError, AttributeError):
        is_whole = False
    if not is_whole:
        raise StarSpaceError(
            f"{path} has been edited, and has more than an import would keep. Undo that, or move "
            "the edited parts to a file of your own."
        )
    return entries


def entries_bytes(entries: list[Entry], note: str) -> bytes:
    # The C emitter is three times as fast, but would put a block with an emoji into one line.
    has_emoji = any(
        max(text, default="") > "\uffff" for entry in entries for text in entry.questions
    )
    return _dump(_document(entries), note, pure=has_emoji)


def rule_bytes(intent: str) -> bytes:
    steps = [{"intent": intent}, {"action": f"utter_{intent}"}]
    rules = [{"rule": f"Send the answer of {intent}", "steps": steps}]
    return _dump({"version": _Quoted("3.1"), "rules": rules}, RULE_NOTE)


def _entry(item: dict[str, Any], responses: dict[str, Any]) -> Entry:
    questions = [line.removeprefix("- ") for line in item["examples"].splitlines()]
    text = responses.get(f"utter_{item['intent']}", [{"text": ""}])[0]["text"]
    answer = text.replace("{{", "{").replace("}}", "}")
    return Entry(questions, answer, item["intent"], "metadata" not in item)


def _document(entries: list[Entry]) -> dict[str, Any]:
    # A made-up name only repeats a question, and would go on teaching it after an edit.
    nlu = [
        {"intent": entry.label}
        | ({} if entry.is_named else {"metadata": {"learn_name": False}})
        | {"examples": _Block("".join(f"- {text}\n" for text in entry.questions))}
        for entry in entries
    ]
    # Rasa fills in {slots}, and doubled braces stand for themselves.
    responses = {
        f"utter_{x.label}": [{"text": _Quoted(x.answer.replace("{", "{{").replace("}", "}}"))}]
        for x in entries
        if x.answer
    }
    return {"version": _Quoted("3.1"), "nlu": nlu} | ({"responses": responses} if responses else {})


class _Quoted(str):
    """Unquoted, Rasa would fill in ${VARIABLES}."""

    style = '"'


class _Block(str):
    style = "|"


class _Representer(SafeRepresenter):
    def represent_styled(self, text: _Quoted | _Block) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), text.style)


_Representer.add_representer(_Quoted, _Representer.represent_styled)
_Representer.add_representer(_Block, _Representer.represent_styled)


def _dump(document: dict[str, Any], note: str, *, pure: bool = False) -> bytes:
    yaml: Any = YAML(typ="safe", pure=pure)
    yaml.Representer, yaml.default_flow_style, yaml.width = _Representer, False, 1_000_000
    yaml.sort_base_mapping_type_on_output = False
    yaml.dump(document, text := io.StringIO())
    return f"{MARK} {note}\n{text.getvalue()}".encode()
