"""The file of messages that took their label from a row of the sheet, and not from a person."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAMLError

from rasa_starspace.retrieval.labels import LOGGED, MODEL_LABELLED
from rasa_starspace.tools.importing import files
from rasa_starspace.tools.importing.edits import checksum
from rasa_starspace.tools.importing.entries import Entry, wording
from rasa_starspace.tools.output import Output

NOTE = "You may delete any of these."
SOURCE = "neighbours_of"  # It has a checksum, so that a name need only be deleted in one file.


class NeighboursFile:
    """Making one reads the file, so that a fault in it stops an import before any change."""

    def __init__(self, folder: Path) -> None:
        self._output = Output.marked(folder / files.NEIGHBOURS_NAME, files.MARK)
        self._blocks, self._comments = _read(self._output.path)

    def update(self, rows: dict[str, list[str]], labelled: list[Entry]) -> list[str]:
        """A row replaces the neighbours that it had, and a person's label beats a neighbour's."""
        labels = {wording(text): entry.label for entry in labelled for text in entry.questions}
        blocks: list[dict[str, Any]] = [
            {
                "intent": label,
                "metadata": LOGGED | MODEL_LABELLED | {SOURCE: checksum(wording(source))},
            }
            | {"examples": texts}
            for source, texts in rows.items()
            if (label := labels.get(wording(source)))
        ]
        replaced, taken = {checksum(wording(source)) for source in rows}, set(labels)
        blocks += [x for x in self._blocks if x["metadata"].get(SOURCE) not in replaced]
        for block in blocks:
            free = {wording(text): text for text in block["examples"]}
            block["examples"] = [free[key] for key in free if key not in taken]
            taken.update(free)
        blocks, path = [block for block in blocks if block["examples"]], self._output.path
        if blocks or self._comments:
            self._output.write(files.blocks_bytes(blocks, NOTE, self._comments))
            count = sum(len(block["examples"]) for block in blocks)
            return [f"Wrote {path}. Neighbours: {count:,}. To do without them, delete that file."]
        if path.exists():
            path.unlink()
            return [f"Removed {path}, which has no neighbours left."]
        return []


def _read(path: Path) -> tuple[list[dict[str, Any]], list[str]]:
    if not path.exists():
        return [], []
    try:
        text, document = files.load(path)
        blocks = [
            x | {"metadata": dict(x["metadata"]), "examples": files.lines_of(x["examples"])}
            for x in document.get("nlu") or []
        ]
        if document.keys() <= {"version", "nlu"}:
            return blocks, files.comments_of(text)
    except (YAMLError, LookupError, TypeError, AttributeError, ValueError):
        pass
    raise files.edited_error(path)
