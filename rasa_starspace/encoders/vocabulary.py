"""Read a checkpoint's tokenizer, also where it is newer than the libraries that Rasa allows."""

import json
import math
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tokenizers

from rasa_starspace.encoders.checkpoint import (
    CONFIG,
    READING,
    SPECIAL_TOKENS,
    TOKENIZER,
    TOKENIZER_CONFIG,
    TOKENIZER_FILES,
    Checkpoint,
)
from rasa_starspace.encoders.tokenizer import Tokenizer
from rasa_starspace.errors import StarSpaceError


def read_tokenizer(checkpoint: Checkpoint, max_length: int | None) -> Tokenizer:
    reading = checkpoint.read(READING, {})
    if "message" in reading.get("modality_config", {}):
        raise StarSpaceError(
            f"'{checkpoint.name}' reads texts through a chat template, which is code and is not "
            "run. Choose another model."
        )
    settings = checkpoint.read(SPECIAL_TOKENS, {}) | checkpoint.read(TOKENIZER_CONFIG, {})
    rows = checkpoint.read(CONFIG, {}).get("vocab_size") or math.inf
    try:
        definition = checkpoint.read(TOKENIZER, {}) or _from_vocabulary(checkpoint)
        _downgrade(definition)
        # A tokenizer may be shared with a larger model, whose added tokens this one lacks.
        added = definition.get("added_tokens", [])
        definition["added_tokens"] = [token for token in added if token["id"] < rows]
        # The transformers library lets this setting overrule the tokenizer's own file.
        if "lowercase" in (normalizer := definition.get("normalizer") or {}):
            normalizer["lowercase"] = settings.get("do_lower_case", normalizer["lowercase"])
        loaded = tokenizers.Tokenizer.from_str(json.dumps(definition))
    except Exception as error:  # The tokenizers library raises nothing narrower.
        raise StarSpaceError(
            f"The tokenizer of '{checkpoint.name}' cannot be read ({error}). It must be a fast "
            f"tokenizer, with a whole {TOKENIZER} that tokenizers 0.15 understands. Save it "
            "again as one, or choose another model."
        ) from error
    if (highest := max(loaded.get_vocab().values(), default=0)) >= rows:
        raise StarSpaceError(
            f"The tokenizer of '{checkpoint.name}' has {highest + 1:,} word pieces, and the model "
            f"only {rows:,}. Its files must all be from one model: fetch them again."
        )

    def id_of(role: str) -> int | None:
        stated = settings.get(f"{role}_token")
        names = [stated["content"] if isinstance(stated, dict) else stated] if stated else []
        ids = map(loaded.token_to_id, [*names, f"[{role.upper()}]", f"<{role}>"])
        return next((found for found in ids if found is not None), None)

    return Tokenizer(
        loaded.to_str(),
        checkpoint.max_length(max_length),
        bool(reading.get("do_lower_case")),
        id_of("pad") or 0,
        id_of("mask"),
    )


def _from_vocabulary(checkpoint: Checkpoint) -> dict[str, Any]:
    import transformers  # It takes a second, and few models need it.

    with TemporaryDirectory() as scratch:
        # Without the folder's other files, there is no code that could be run.
        for name in filter(checkpoint.has, (CONFIG, *TOKENIZER_FILES)):
            shutil.copyfile(checkpoint.folder / name, Path(scratch, name))
        loaded = transformers.AutoTokenizer.from_pretrained(scratch, trust_remote_code=False)
    if not loaded.is_fast:
        raise ValueError(f"it has only a slow tokenizer, {type(loaded).__name__}")
    return json.loads(loaded.backend_tokenizer.to_str())


def _downgrade(definition: dict[str, Any]) -> None:
    """Rewrite a tokenizer.json so that tokenizers 0.15 splits texts as later releases do."""
    model, splitter = definition["model"], definition.get("pre_tokenizer") or {}
    definition["decoder"] = None
    if model.get("ignore_merges"):
        raise ValueError("it sets ignore_merges, which would be ignored")
    if "merges" in model:
        model["merges"] = [m if isinstance(m, str) else " ".join(m) for m in model["merges"]]
    for part in splitter.get("pretokenizers") or [splitter]:
        if part.get("type") != "Metaspace":
            continue
        part.setdefault("add_prefix_space", part.get("prepend_scheme") != "never")
        if part.get("split") is False:
            if part is not splitter:
                raise ValueError("it turns split off in a sequence, which would be ignored")
            # Metaspace always split a text then, so normalizers must mark its spaces.
            mark = part["replacement"]
            steps = [*filter(None, [definition.get("normalizer")])]
            steps += [{"type": "Prepend", "prepend": mark}] * part["add_prefix_space"]
            steps += [{"type": "Replace", "pattern": {"String": " "}, "content": mark}]
            definition["normalizer"] = {"type": "Sequence", "normalizers": steps}
            definition["pre_tokenizer"] = None
