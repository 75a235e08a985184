"""Saving and loading a model, which is a tree of JSON values, arrays and dataclasses.

Nothing is pickled. docs/development.md says how to change the format.
"""

from pathlib import Path
from typing import Any

from rasa_starspace.storage import files, records
from rasa_starspace.storage.migrations import FORMAT_VERSION, upgrade


def save(model: object, folder: Path) -> None:
    """Whatever happens, the folder then holds either this model or the one that it held."""
    files.write(records.encode(model), folder)


def load(folder: Path) -> Any:
    tree, version = files.read(folder)
    if version == FORMAT_VERSION:
        return records.decode(tree)
    from rasa_starspace.storage.refit import refitted  # Today's models are spared its imports.

    return records.decode(upgrade(tree, version), lambda part: refitted(part, version))
