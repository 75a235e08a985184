"""The file of messages that took their label from a row of the sheet, and not from a person."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from rasa_starspace.retrieval.labels import LOGGED, MODEL_LABELLED
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.importing import files
from rasa_starspace.tools.importing.entries import Entry
from rasa_starspace.tools.output import Output

NOTE = "You may delete any of these, but importing their sheet again brings them back."
SOURCE = "neighbours_of"


class NeighboursFile:
    """Making one reads the file, so that a fault in it stops an import before any change."""

    def __init__(self, folder: Path) -> None:
        self._output = Output.marked(folder / files.NEIGHBOURS_NAME, files.MARK)
        self._blocks = _read(self._output.path)

    def update(self, entries: list[Entry], labelled: Iterable[Entry]) -> list[str]:
        """A row replaces the neighbours that it had, and a person's label beats a neighbour's."""
        rows = {canonical(text) for entry in entries for text in entry.questions}
        blocks = [
            {"intent": entry.label, "metadata": LOGGED | MODEL_LABELLED | {SOURCE: source}}
            | {"examples": texts}
            for entry in entries
            for source, texts in entry.neighbours.items()
        ]
        blocks += [x for x in self._blocks if canonical(str(x["metadata"].get(SOURCE))) not in rows]
        taken = {canonical(text) for entry in labelled for text in entry.questions}
        for block in blocks:
            free = {canonical(text): text for text in block["examples"]}
            block["examples"] = [free[key] for key in free if key not in taken]
            taken.update(free)
        blocks, path = [block for block in blocks if block["examples"]], self._output.path
        if blocks:
            self._output.write(files.blocks_bytes(blocks, NOTE))
            count = sum(len(block["examples"]) for block in blocks)
            return [f"Wrote {path}. Neighbours: {count:,}. To do without them, delete that file."]
        if path.exists():
            path.unlink()
            return [f"Removed {path}, which has no neighbours left."]
        return []


def _read(path: Path) -> list[dict[str, Any]]:
    if not path.exists():
        return []
    try:
        document = YAML(typ="safe").load(path) or {}
        blocks = [
            x | {"metadata": dict(x["metadata"]), "examples": files.lines_of(x["examples"] or "")}
            for x in document.get("nlu") or []
        ]
        if document.keys() <= {"version", "nlu"}:
            return blocks
    except (YAMLError, LookupError, TypeError, AttributeError, ValueError):
        pass
    raise files.edited_error(path)
