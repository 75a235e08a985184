"""StarSpace intents and entities, and bi-encoder answers for Rasa."""

import sys
from importlib import import_module
from typing import Any

__version__ = "0.3.0"

# pip refuses to install on a newer Python, but uv ignores upper bounds.
if sys.version_info >= (3, 11):
    raise ImportError("rasa-starspace needs Python 3.10, since Rasa 3.6 runs on nothing newer.")

# These are imported on first use, since the components bring Rasa, and since the selector
# silences a warning that is true for pipelines without it.
_MODULES = {
    "BiEncoderResponseSelector": "components.selector",
    "DidYouMean": "components.did_you_mean",
    "DidYouMeanImporter": "components.importer",
    "SentenceEncoderFeaturizer": "components.featurizer",
    "StarSpace": "api.starspace",
    "StarSpaceError": "errors",
    "StarSpaceClassifier": "components.classifier",
    "StarSpaceEntityExtractor": "components.extractor",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"rasa_starspace has no '{name}'; it has {', '.join(_MODULES)}.")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
