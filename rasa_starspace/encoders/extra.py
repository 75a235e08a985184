"""The check for this package's optional dependencies."""

from importlib.util import find_spec

from rasa_starspace.errors import StarSpaceError


def require_transformers() -> None:
    if find_spec("transformers") is None:
        raise StarSpaceError(
            "A pretrained encoder needs the transformers extra. In your copy of rasa-starspace, "
            'run: pip install ".[transformers]"'
        )
