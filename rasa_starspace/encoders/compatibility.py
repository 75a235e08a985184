"""A copy of a checkpoint's tokenizer that the library versions pinned by Rasa 3.6 can read."""

import json
import shutil
from pathlib import Path
from typing import Any

from rasa_starspace.encoders.checkpoint import (
    CONFIG,
    TOKENIZER,
    TOKENIZER_CONFIG,
    TOKENIZER_FILES,
    Checkpoint,
)
from rasa_starspace.errors import StarSpaceError


def readable_tokenizer(checkpoint: Checkpoint, scratch: Path) -> Path:
    """The folder to load the tokenizer from."""
    for name in filter(checkpoint.has, (CONFIG, *TOKENIZER_FILES)):
        shutil.copyfile(checkpoint.folder / name, scratch / name)
    settings = checkpoint.read(TOKENIZER_CONFIG, {})
    if settings.get("tokenizer_class") == "TokenizersBackend":
        settings["tokenizer_class"] = "PreTrainedTokenizerFast"
        (scratch / TOKENIZER_CONFIG).write_text(json.dumps(settings))
    if definition := checkpoint.read(TOKENIZER, {}):
        for part in ("pre_tokenizer", "decoder", "model"):
            _downgrade(definition.get(part) or {}, checkpoint.name)
        (scratch / TOKENIZER).write_text(json.dumps(definition))
    return scratch


def _downgrade(part: dict[str, Any], name: str) -> None:
    """Rewrite a part of tokenizer.json as tokenizers 0.15 would have written it."""
    for inner in part.get("pretokenizers") or part.get("decoders") or []:
        _downgrade(inner, name)
    if part.get("type") == "Metaspace":
        part.setdefault("add_prefix_space", part.get("prepend_scheme") != "never")
    if "merges" in part:
        part["merges"] = [m if isinstance(m, str) else " ".join(m) for m in part["merges"]]
    if part.get("ignore_merges") or part.get("split") is False:
        raise StarSpaceError(
            f"The tokenizer of '{name}' sets ignore_merges, or turns split off, which the "
            "tokenizers release that Rasa 3.6 allows would ignore. Choose another model."
        )
