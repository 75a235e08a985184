"""A model as plain data: JSON values and arrays, where each dict has a tag that says what it is."""

from collections.abc import Callable
from typing import Any

TAG = "$kind"
BRANCHES = (dict, list)

Node = dict[str, Any]


def node(tag: str, /, **fields: Any) -> Node:
    return {TAG: tag, **fields}


def rebuild(tree: Any, convert: Callable[[Any, Node], Any]) -> Any:
    """Replace each dict, innermost first, by `convert(its tag, its other fields)`."""
    if isinstance(tree, list):
        return [rebuild(item, convert) if isinstance(item, BRANCHES) else item for item in tree]
    if isinstance(tree, dict):
        fields = {key: rebuild(value, convert) for key, value in tree.items() if key != TAG}
        return convert(tree.get(TAG), fields)
    return tree
