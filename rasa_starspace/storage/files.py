"""A tree on disk: a JSON file, a safetensors file, and a manifest that names and vouches for both.

Each save gives the two files new names, and then replaces the manifest in one step.
"""

import hashlib
import json
import re
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.storage.atomic import replacing
from rasa_starspace.storage.migrations import FORMAT_VERSION
from rasa_starspace.storage.records import TAG, record

MANIFEST = "manifest.json"
OUR_FILE = re.compile(r"(model|arrays|\.draft)-[0-9a-f]{32}(\.json|\.safetensors)?")
# Until it is this old, a file of ours that the manifest lacks may belong to a save under way.
ABANDONED_AFTER_SECONDS = 24 * 3600


def write(tree: Any, folder: Path) -> None:
    stamp = uuid.uuid4().hex
    files = [folder / f"model-{stamp}.json", folder / f"arrays-{stamp}.safetensors"]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        replaced = _replaceable_files(folder)
        try:
            _write(tree, files, folder / MANIFEST)
        finally:
            _remove_unlisted(folder, replaced | {file.name for file in files})
    except (OSError, SafetensorError) as error:
        cause = "it is a file" if folder.is_file() else getattr(error, "strerror", None) or error
        raise StarSpaceError(
            f"The model cannot be saved in {folder} ({cause}). "
            "Choose a folder that can be written to and has room."
        ) from error


def read(folder: Path) -> tuple[Any, int]:
    """The tree and its format version."""
    try:
        version, digests = _manifest(folder)
        if version > FORMAT_VERSION:
            raise StarSpaceError(
                f"The model has format {version}, and this rasa-starspace reads up to format "
                f"{FORMAT_VERSION}. Upgrade rasa-starspace, or train the model again."
            )
        try:
            contents = {Path(x).suffix: _verified(folder / x, digests[x]) for x in digests}
        except FileNotFoundError:
            if _listed(folder) == digests.keys():
                raise
            return read(folder)  # A save has replaced the model meanwhile.
        arrays = safetensors.numpy.load(contents.pop(".safetensors"))

        def resolve(found: dict[str, Any]) -> Any:
            return arrays[found["name"]] if found.get(TAG) == "array" else found

        return json.loads(contents[".json"], object_hook=resolve), version
    except StarSpaceError:
        raise
    except (OSError, ValueError, KeyError) as error:
        raise StarSpaceError(
            f"The model is damaged ({error}). Copy it again from its source, or train it again."
        ) from error


def _write(tree: Any, files: list[Path], manifest: Path) -> None:
    arrays: dict[str, np.ndarray] = {}

    def set_aside(array: np.ndarray) -> dict[str, Any]:
        arrays[name := str(len(arrays))] = np.ascontiguousarray(array)
        return record("array", name=name)

    with replacing(files[0]) as draft:
        draft.write_text(json.dumps(tree, default=set_aside))
    with replacing(files[1]) as draft:
        safetensors.numpy.save_file(arrays, draft)
    digests = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    with replacing(manifest) as draft:
        draft.write_text(json.dumps({"format_version": FORMAT_VERSION, "sha256": digests}))


def _manifest(folder: Path) -> tuple[int, dict[str, str]]:
    match json.loads((folder / MANIFEST).read_bytes()):
        case {"format_version": int(version), "sha256": dict(digests)} if version >= 1:
            return version, digests
    raise ValueError(f"{MANIFEST} is not a model's")


def _listed(folder: Path) -> set[str]:
    with suppress(FileNotFoundError, ValueError):
        return set(_manifest(folder)[1])
    return set()


def _replaceable_files(folder: Path) -> set[str]:
    """The files of the model that is there. A folder that we never saved in must be empty."""
    names = sorted(file.name for file in folder.iterdir())
    visible = [name for name in names if not name.startswith(".")]
    listed = _listed(folder)
    if visible and not listed and not any(map(OUR_FILE.fullmatch, names)):
        raise StarSpaceError(
            f"{folder} holds {visible[0]}, and no model that rasa-starspace saved. "
            "Choose a new or empty folder."
        )
    return listed


def _remove_unlisted(folder: Path, old_and_new: set[str]) -> None:
    """Remove the old model's files after a save, and the new one's after a failed save."""
    kept = _listed(folder)
    for file in folder.iterdir():
        with suppress(FileNotFoundError):
            if file.name not in kept and (file.name in old_and_new or _is_abandoned(file)):
                file.unlink()


def _is_abandoned(file: Path) -> bool:
    ours = OUR_FILE.fullmatch(file.name) is not None
    return ours and time.time() - file.stat().st_mtime > ABANDONED_AFTER_SECONDS


def _verified(file: Path, digest: str) -> bytes:
    content = file.read_bytes()
    if hashlib.sha256(content).hexdigest() != digest:
        raise ValueError(f"{file.name} has changed since it was saved")
    return content
