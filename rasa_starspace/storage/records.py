"""Between a model's objects and its tree of plain data."""

import dataclasses
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.storage.schema import SCHEMA
from rasa_starspace.storage.tree import Node, node, rebuild

LEAVES = (str, int, float, type(None), np.ndarray)


def encode(value: Any) -> Any:
    """Refuses whatever `decode` would not give back whole."""
    if isinstance(value, LEAVES):
        return value
    if isinstance(value, list):
        return [encode(item) for item in value]
    if isinstance(value, dict):
        # As pairs, since JSON would make strings of the keys.
        return node("mapping", items=[[encode(key), encode(one)] for key, one in value.items()])
    if isinstance(value, csr_matrix):
        return node("csr", parts=[value.data, value.indices, value.indptr], shape=[*value.shape])
    path = f"{type(value).__module__}.{type(value).__qualname__}"
    for tag, record in SCHEMA.items():
        if record.path == path:
            if lost := {field.name for field in dataclasses.fields(value)} - {
                *record.fields.values()
            }:
                raise TypeError(f"storage/schema.py has no key for {path}.{lost.pop()}.")
            fields = {key: encode(getattr(value, name)) for key, name in record.fields.items()}
            return node(tag, **fields)
    raise TypeError(f"storage/schema.py has no tag for {path}.")


def decode(tree: Any) -> Any:
    return rebuild(tree, _decode)


def _decode(tag: str, stored: Node) -> Any:
    if tag == "mapping":
        return dict(stored["items"])
    if tag == "csr":
        return csr_matrix(tuple(stored["parts"]), tuple(stored["shape"]))
    record = SCHEMA.get(tag)
    if record is None or stored.keys() != record.fields.keys():
        raise StarSpaceError(
            f"The model has a part ('{tag}') that this rasa-starspace cannot read. Load it with "
            "the version that saved it, or train it again."
        )
    return record.cls(**{name: stored[key] for key, name in record.fields.items()})
