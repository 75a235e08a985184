"""The YAML files that `import` writes."""

import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.representer import SafeRepresenter
from ruamel.yaml.resolver import VersionedResolver

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.retrieval.labels import LOGGED
from rasa_starspace.tools.importing.entries import Entry

# The curly quotes matter: in a file of pure ASCII, Rasa takes the \u of C:\users for an escape.
MARK = "# Written by “rasa-starspace import”."
LABELLED_NAME, NEIGHBOURS_NAME = "labelled_messages.yml", "model_labelled_messages.yml"
FAQ_NOTE = "Edit the sheet, since the next import replaces this file."
GAPS_NOTE = "The next import adds to it. You may edit its examples and answers."
RULE_NOTE = "It is yours to edit, and no import changes it."
CHECKSUMS = "# Keep this line. Its checksums tell your edits from what was imported:"
# A # in an example or in quotes starts no comment.
COMMENT = re.compile(r"""(?!\s*- (?!intent:|text:))(?:"(?:\\.|[^"\\])*"|[^"#])*(?<!\S)(#.*)""")

Checksums = dict[str, list[str]]


class Imported(NamedTuple):
    """What a file of ours holds."""

    entries: list[Entry]
    checksums: Checksums
    comments: Sequence[str] = ()  # These are the builder's.


def read_imported(path: Path) -> Imported:
    """A file with more in it than entries is refused, as the rest would be lost."""
    if not (path.exists() and path.stat().st_size):
        return Imported([], {})
    try:
        text, document = load(path)
        entries = _entries(document)
    except StarSpaceError as error:
        raise edited_error(path, str(error)) from error
    except (YAMLError, LookupError, TypeError, AttributeError, ValueError) as error:
        raise edited_error(path) from error
    tokens = (x.split(":") for x in text.partition(CHECKSUMS)[2].partition("\n")[0].split())
    return Imported(entries, {key: values for key, *values in tokens}, comments_of(text))


def load(path: Path) -> tuple[str, Any]:
    """A file's text, and its document."""
    text = path.read_text("utf-8-sig")
    return text, _yaml().load(text) or {}


def comments_of(text: str) -> list[str]:
    lines = (x for x in text.split("\n") if "#" in x and not x.startswith((MARK, CHECKSUMS)))
    return list(dict.fromkeys(found[1] for found in map(COMMENT.match, lines) if found))


def edited_error(path: Path, part: str = "a part") -> StarSpaceError:
    return StarSpaceError(
        f"{path} has been edited, and has {part} that an import would not keep. Undo that, or "
        "move that label's examples and answer to a file of your own."
    )


def imported_bytes(imported: Imported, note: str) -> bytes:
    tokens = (":".join([key, *values]) for key, values in imported.checksums.items())
    content = _dump(_document(imported.entries), note, imported.comments)
    return content + f"{CHECKSUMS} {' '.join(tokens)}\n".encode()


def blocks_bytes(blocks: list[dict[str, Any]], note: str, comments: Sequence[str]) -> bytes:
    """Each block is an item of Rasa's `nlu`, with its examples as a list."""
    nlu = [
        x | {"metadata": _quoted(x["metadata"]), "examples": _Block.of(x["examples"])}
        for x in blocks
    ]
    return _dump({"version": _Quoted("3.1"), "nlu": nlu}, note, comments)


def lines_of(examples: str | None) -> list[str]:
    lines = [line.strip() for line in (examples or "").split("\n") if line.strip()]
    if not all(line.startswith("-") for line in lines):
        raise ValueError("Rasa takes only a line with a dash for an example.")
    return [line[1:].lstrip() for line in lines]


def rule_bytes(intent: str) -> bytes:
    steps = [{"intent": intent}, {"action": f"utter_{intent}"}]
    rules = [{"rule": f"Send the answer of {intent}", "steps": steps}]
    return _dump({"version": _Quoted("3.1"), "rules": rules}, RULE_NOTE)


def _entries(document: dict[str, Any]) -> list[Entry]:
    """It takes each part out of the document, and fails if any is left."""

    def check(left: Iterable[str], label: str) -> None:
        if names := [*map(str, left)]:
            raise StarSpaceError(f"'{names[0]}' under {label}")

    entries: dict[str, Entry] = {}
    for item in document.pop("nlu", None) or []:
        label, metadata = str(item.pop("intent")), item.pop("metadata", {})
        entry = entries.setdefault(label, Entry([], label=label))
        entry.questions += lines_of(item.pop("examples"))
        entry.title = str(metadata.pop("title", entry.title))
        entry.is_named &= metadata.pop("learn_name", True)
        entry.is_logged |= LOGGED.items() <= metadata.items()
        check([*item, *(x for x in metadata if LOGGED.get(x) != metadata[x])], label)
    for name, [variation, *others] in (document.pop("responses", None) or {}).items():
        label = name.removeprefix("utter_")
        entry = entries.setdefault(label, Entry([], label=label))
        entry.answer = (text := variation.pop("text")).replace("{{", "{").replace("}}", "}")
        check([*variation, *(x.get("text") for x in others)], label)
        check([] if _escaped(entry.answer) == text else ["{…}"], label)
    if document.keys() - {"version"}:
        raise ValueError("The file has more than entries.")
    return list(entries.values())


def _escaped(answer: str) -> str:
    """Rasa fills in {slots}, and doubled braces stand for themselves."""
    return answer.replace("{", "{{").replace("}", "}}")


def _document(entries: list[Entry]) -> dict[str, Any]:
    nlu = [
        {"intent": entry.label}
        | ({"metadata": metadata} if (metadata := _metadata(entry)) else {})
        | {"examples": _Block.of(entry.questions)}
        for entry in entries
        if entry.questions
    ]
    responses = {
        f"utter_{x.label}": [{"text": _Quoted(_escaped(x.answer))}] for x in entries if x.answer
    }
    return {"version": _Quoted("3.1"), "nlu": nlu} | ({"responses": responses} if responses else {})


def _quoted(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: _Quoted(x) if isinstance(x, str) else x for name, x in fields.items()}


def _metadata(entry: Entry) -> dict[str, Any]:
    # A made-up name only repeats a question, and would go on teaching it after an edit.
    name = {} if entry.is_named else {"learn_name": False}
    title = {"title": _Quoted(entry.title)} if entry.title else {}
    return name | title | (LOGGED if entry.is_logged else {})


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


class _Resolver(VersionedResolver):
    """Looking the version up for each value would take a seventh of an import."""

    processing_version = (1, 2)


def _yaml(*, pure: bool = False) -> Any:
    yaml: Any = YAML(typ="safe", pure=pure)
    yaml.Resolver = _Resolver
    return yaml


def _dump(document: dict[str, Any], note: str, comments: Sequence[str] = ()) -> bytes:
    # The C emitter is three times as fast, but would put a block with an emoji into one line.
    has_emoji = any(max(x["examples"], default="") > "\uffff" for x in document.get("nlu", []))
    yaml = _yaml(pure=has_emoji)
    yaml.Representer, yaml.default_flow_style, yaml.width = _Representer, False, 1_000_000
    yaml.sort_base_mapping_type_on_output = False
    yaml.dump(document, text := io.StringIO())
    return "\n".join([f"{MARK} {note}", *comments, text.getvalue()]).encode()
