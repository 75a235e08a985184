"""The check for this package's optional dependencies."""

from importlib.util import find_spec

from rasa_starspace.errors import StarSpaceError

# Each extra maps to a module that it brings, and to what needs it.
EXTRAS = {
    "faiss": ("faiss", "An approximate index"),
    "report": ("plotly", "The report"),
    "transformers": ("transformers", "A pretrained encoder"),
}


def is_installed(extra: str) -> bool:
    return find_spec(EXTRAS[extra][0]) is not None


def require(extra: str, *modules: str) -> None:
    """The extra must have brought `modules` too, which it did not in an earlier release."""
    if not is_installed(extra) or not all(map(find_spec, modules)):
        raise StarSpaceError(
            f"{EXTRAS[extra][1]} needs the {extra} extra. In your copy of rasa-starspace, "
            f'run: pip install ".[{extra}]"'
        )
