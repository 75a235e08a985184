"""The package's shape, as docs/development.md describes it."""

import ast
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.data import ROOT

TREES = {
    file.relative_to(ROOT): ast.parse(file.read_bytes())
    for file in (ROOT / "rasa_starspace").rglob("*.py")
}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def folder_of(path):
    """A module at the top of the package counts as a folder of its own."""
    while not ((ROOT / path).is_dir() and len(path.parts) > 1) and len(path.parts) > 2:
        path = path.parent
    return path.with_suffix("").as_posix().removeprefix("rasa_starspace/")


def test_no_folder_imports_one_that_imports_it():
    needs = defaultdict(set)
    for file, tree in TREES.items():
        own = (name for name in imports(tree) if name.startswith("rasa_starspace."))
        needs[folder_of(file)] |= {folder_of(type(file)(*name.split("."))) for name in own}
        needs[folder_of(file)].discard(folder_of(file))
    order = list(TopologicalSorter(needs).static_order())
    layers = ["text", "retrieval", "decision", "rasa_io", "components", "tools", "tools/commands"]
    assert [folder for folder in order if folder in layers] == layers


def test_no_component_imports_another():
    names = ("classifier", "selector", "extractor", "featurizer", "did_you_mean")
    modules = tuple(f"rasa_starspace.components.{name}." for name in names)
    importing = {
        x.parts[1] for x, tree in TREES.items() for y in imports(tree) if y.startswith(modules)
    }
    assert importing == {"tools"}


def test_only_one_module_uses_private_names():
    def is_private(name):
        return name.startswith("_") and not name.endswith("__")

    def uses(tree):
        """Our own classes may use what their module defines, and a named tuple's methods."""
        nodes = list(ast.walk(tree))
        own = {
            x.attr for x in nodes if isinstance(x, ast.Attribute) and isinstance(x.ctx, ast.Store)
        }
        own |= {x.name for x in nodes if isinstance(x, ast.FunctionDef)}
        own |= {x.id for x in nodes if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)}
        own |= {"_replace", "_asdict", "_fields"}
        found = {
            x.attr for x in nodes if isinstance(x, ast.Attribute) and ast.unparse(x.value) != "self"
        }
        found |= {part for name in imports(tree) for part in name.split(".")}
        return set(filter(is_private, found - own))

    assert {file.name for file, tree in TREES.items() if uses(tree)} == {"internals.py"}


def test_every_import_comes_with_a_declared_dependency():
    def required(name):
        return {canonicalize_name(Requirement(one).name) for one in metadata.requires(name)}

    declared = required("rasa-starspace") | required("rasa") | {"tokenizers"}
    distributions = metadata.packages_distributions() | {"ruamel": ["ruamel.yaml"]}
    used = {name.partition(".")[0] for tree in TREES.values() for name in imports(tree)}
    others = used - sys.stdlib_module_names - {"rasa_starspace"}
    provided = {
        x for x in others if declared & set(map(canonicalize_name, distributions.get(x, [x])))
    }
    assert "rasa" in others and others == provided
