"""Saving and loading a model, which is a tree of JSON values, arrays and dataclasses.

Nothing is pickled. docs/development.md says how to change the format.
"""

from pathlib import Path
from typing import Any

from rasa_starspace.storage import files, records
from rasa_starspace.storage.upgrade import FORMAT_VERSION, upgrade

__all__ = ["FORMAT_VERSION", "load", "save"]


def save(model: object, folder: Path) -> None:
    """Whatever happens, the folder then holds either this model or the one that it held."""
    files.write(records.encode(model), folder)


def load(folder: Path) -> Any:
    tree, version = files.read(folder)
    return records.decode(upgrade(tree, version))
