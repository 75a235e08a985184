"""The YAML files that `import` writes, and what the files beside them already have."""

import io
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.representer import SafeRepresenter

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.retrieval.labels import LOGGED
from rasa_starspace.tools.importing.entries import Entry

# The curly quotes matter: in a file of pure ASCII, Rasa takes the \u of C:\users for an escape.
MARK = "# Written by “rasa-starspace import”."
NEIGHBOURS_NAME = "model_labelled_messages.yml"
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
            if path != own and path.name != NEIGHBOURS_NAME and path.is_file():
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
        raise edited_error(path)
    return entries


def edited_error(path: Path) -> StarSpaceError:
    return StarSpaceError(
        f"{path} has been edited, and has more than an import would keep. Undo that, or move "
        "the edited parts to a file of your own."
    )


def entries_bytes(entries: list[Entry], note: str) -> bytes:
    return _dump(_document(entries), note)


def blocks_bytes(blocks: list[dict[str, Any]], note: str) -> bytes:
    """Each block is an item of Rasa's `nlu`, with its examples as a list."""
    nlu = [
        x | {"metadata": _quoted(x["metadata"]), "examples": _Block.of(x["examples"])}
        for x in blocks
    ]
    return _dump({"version": _Quoted("3.1"), "nlu": nlu}, note)


def lines_of(examples: str) -> list[str]:
    return [line.removeprefix("- ") for line in examples.splitlines()]


def rule_bytes(intent: str) -> bytes:
    steps = [{"intent": intent}, {"action": f"utter_{intent}"}]
    rules = [{"rule": f"Send the answer of {intent}", "steps": steps}]
    return _dump({"version": _Quoted("3.1"), "rules": rules}, RULE_NOTE)


def _entry(item: dict[str, Any], responses: dict[str, Any]) -> Entry:
    metadata = item.get("metadata", {})
    text = responses.get(f"utter_{item['intent']}", [{"text": ""}])[0]["text"]
    answer = text.replace("{{", "{").replace("}}", "}")
    return Entry(
        lines_of(item["examples"]),
        answer,
        item["intent"],
        is_named="learn_name" not in metadata,
        is_logged=LOGGED.items() <= metadata.items(),
    )


def _document(entries: list[Entry]) -> dict[str, Any]:
    nlu = [
        {"intent": entry.label}
        | ({"metadata": metadata} if (metadata := _metadata(entry)) else {})
        | {"examples": _Block.of(entry.questions)}
        for entry in entries
    ]
    # Rasa fills in {slots}, and doubled braces stand for themselves.
    responses = {
        f"utter_{x.label}": [{"text": _Quoted(x.answer.replace("{", "{{").replace("}", "}}"))}]
        for x in entries
        if x.answer
    }
    return {"version": _Quoted("3.1"), "nlu": nlu} | ({"responses": responses} if responses else {})


def _quoted(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: _Quoted(x) if isinstance(x, str) else x for name, x in fields.items()}


def _metadata(entry: Entry) -> dict[str, Any]:
    # A made-up name only repeats a question, and would go on teaching it after an edit.
    return ({} if entry.is_named else {"learn_name": False}) | (LOGGED if entry.is_logged else {})


class _Quoted(str):
    """Unquoted, Rasa would fill in ${VARIABLES}."""

    style = '"'


class _Block(str):
    style = "|"

    @classmethod
    def of(cls, examples: list[str]) -> "_Block":
        return cls("".join(f"- {text}\n" for text in examples))


class _Representer(SafeRepresenter):
    def represent_styled(self, text: _Quoted | _Block) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), text.style)


_Representer.add_representer(_Quoted, _Representer.represent_styled)
_Representer.add_representer(_Block, _Representer.represent_styled)


def _dump(document: dict[str, Any], note: str) -> bytes:
    # The C emitter is three times as fast, but would put a block with an emoji into one line.
    has_emoji = any(max(x["examples"], default="") > "\uffff" for x in document.get("nlu", []))
    yaml: Any = YAML(typ="safe", pure=has_emoji)
    yaml.Representer, yaml.default_flow_style, yaml.width = _Representer, False, 1_000_000
    yaml.sort_base_mapping_type_on_output = False
    yaml.dump(document, text := io.StringIO())
    return f"{MARK} {note}\n{text.getvalue()}".encode()
