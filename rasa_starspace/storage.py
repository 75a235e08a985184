"""A model on disk: a JSON file, a safetensors file, and a manifest that vouches for both.

A model is a tree of JSON values, arrays and `stored` dataclasses. Nothing is pickled.
"""

import dataclasses
import hashlib
import json
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import safetensors.numpy
from scipy.sparse import csr_matrix

from rasa_starspace.errors import StarSpaceError

FORMAT_VERSION = 1
KIND = "$kind"

T = TypeVar("T")
_stored: dict[str, type] = {}


def stored(cls: type[T]) -> type[T]:
    """Let a dataclass be saved. Its name and its fields become part of the format."""
    _stored[cls.__name__] = cls
    return cls


def save(model: object, folder: Path) -> None:
    arrays: dict[str, np.ndarray] = {}

    def encode(value: Any) -> dict[str, Any]:
        if isinstance(value, np.ndarray):
            name = str(len(arrays))
            arrays[name] = np.ascontiguousarray(value)
            return {KIND: "array", "name": name}
        if isinstance(value, csr_matrix):
            parts = [value.data, value.indices, value.indptr]
            return {KIND: "csr", "parts": parts, "shape": value.shape}
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        return {KIND: type(value).__name__, **fields}

    tree_file, arrays_file = files = folder / "model.json", folder / "arrays.safetensors"
    tree_file.write_bytes(json.dumps(model, default=encode).encode())
    safetensors.numpy.save_file(arrays, arrays_file)
    digests = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    manifest = {"format_version": FORMAT_VERSION, "sha256": digests}
    (folder / "manifest.json").write_text(json.dumps(manifest))


def load(folder: Path) -> Any:
    try:
        manifest = json.loads((folder / "manifest.json").read_bytes())
        version = manifest["format_version"]
        if version > FORMAT_VERSION:
            raise StarSpaceError(
                f"The model has format {version}, and this rasa-starspace reads up to format "
                f"{FORMAT_VERSION}. Upgrade rasa-starspace, or train the model again."
            )
        if version < 1:
            raise ValueError(f"there is no format {version}")
        arrays = safetensors.numpy.load(_verified(folder / "arrays.safetensors", manifest))
        tree = _verified(folder / "model.json", manifest)
        return json.loads(tree, object_hook=lambda node: _decode(node, arrays))
    except StarSpaceError:
        raise
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise StarSpaceError(
            f"The model is damaged ({error}). Copy it again from its source, or train it again."
        ) from error


def _decode(node: dict[str, Any], arrays: dict[str, np.ndarray]) -> Any:
    match node.pop(KIND, None):
        case None:
            return node
        case "array":
            return arrays[node["name"]]
        case "csr":
            return csr_matrix(tuple(node["parts"]), tuple(node["shape"]))
        case name:
            return _stored[name](**node)


def _verified(file: Path, manifest: dict[str, Any]) -> bytes:
    content = file.read_bytes()
    if hashlib.sha256(content).hexdigest() != manifest["sha256"][file.name]:
        raise ValueError(f"{file.name} has changed since it was saved")
    return content
