"""A pretrained model's folder, local or from the hub, and what it says about its own use."""

import hashlib
import json
import logging
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from rasa_starspace.encoders.architecture import ACTIVATIONS, MODEL_TYPES, Architecture
from rasa_starspace.encoders.encoder import Prefixes
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.extras import require

logger = logging.getLogger(__name__)

WEIGHTS = "model.safetensors"
CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
TOKENIZER_CONFIG = "tokenizer_config.json"
# sentence-transformers writes these files.
MODULES = "modules.json"
POOLING = "1_Pooling/config.json"
READING = "sentence_bert_config.json"
USAGE = "config_sentence_transformers.json"

VOCABULARIES = (TOKENIZER, "vocab.txt", "vocab.json", "sentencepiece.bpe.model")
TOKENIZER_FILES = (*VOCABULARIES, TOKENIZER_CONFIG, "special_tokens_map.json", "merges.txt")
FILES = (WEIGHTS, CONFIG, *TOKENIZER_FILES, MODULES, POOLING, READING, USAGE)
POOLING_MODES = {"cls": "first", "cls_token": "first", "mean": "mean", "mean_tokens": "mean"}


@dataclass(frozen=True)
class Checkpoint:
    name: str
    folder: Path

    @classmethod
    def find(cls, name: str) -> "Checkpoint":
        require("transformers")
        local = Path(name).expanduser()
        if local.is_dir():
            checkpoint = cls(name, local)
        else:
            checkpoint = cls(name, download(name, FILES))
            for missing in checkpoint._missing_files():
                check_not_interrupted(name, missing)
        checkpoint._check_files()
        checkpoint._check_architecture()
        return checkpoint

    def read(self, name: str, default: Any) -> Any:
        file = self.folder / name
        try:
            content = json.loads(file.read_bytes()) if file.is_file() else default
            if not isinstance(content, type(default)):
                raise ValueError(f"it holds no {type(default).__name__}")
        except ValueError as error:
            raise StarSpaceError(f"{file} is not valid JSON ({error}). Fetch it again.") from error
        return content

    @property
    def config(self) -> str:
        # The name may be a path on someone's machine.
        return json.dumps(self.read(CONFIG, {}) | {"_name_or_path": ""})

    @property
    def pooling_mode(self) -> str:
        if POOLING in self._missing_files():
            logger.warning(
                "'%s' has lost its %s, so it is pooled by the mean. Copy its whole folder again, "
                "or set the option 'pooling'.",
                self.name,
                POOLING,
            )
        settings = self.read(POOLING, {"pooling_mode": "mean"})
        # sentence-transformers once had a switch for each mode, and now has a name or a list.
        modes = settings.get("pooling_mode") or [
            key.removeprefix("pooling_mode_")
            for key, on in settings.items()
            if key.startswith("pooling_mode_") and on
        ]
        modes = [modes] if isinstance(modes, str) else modes
        if len(modes) != 1 or modes[0] not in POOLING_MODES:
            raise StarSpaceError(
                f"'{self.name}' pools by {' and '.join(modes) or 'nothing'}, which is not "
                "supported. Set the option 'pooling' to first, mean or weighted."
            )
        return POOLING_MODES[modes[0]]

    @property
    def pools_prefix(self) -> bool:
        return bool(self.read(POOLING, {}).get("include_prompt", True))

    @property
    def normalized(self) -> bool:
        return "Normalize" in self._modules

    @property
    def similarity(self) -> str:
        """This is `cosine` or `dot`. Between normalised vectors, distance ranks as they do."""
        stated = self.read(USAGE, {}).get("similarity_fn_name") or "dot"
        if self.normalized or stated == "cosine":
            return "cosine"
        if stated not in ("dot", "dot_product"):
            raise StarSpaceError(
                f"'{self.name}' compares vectors by {stated} distance, which is not supported. "
                "Set the option 'similarity_type' to cosine or dot."
            )
        return "dot"

    @property
    def prefixes(self) -> Prefixes:
        usage = self.read(USAGE, {})
        prompts, default = usage.get("prompts") or {}, usage.get("default_prompt_name")

        def first(*names: str) -> str:
            return next(filter(None, map(prompts.get, (*names, default))), "")

        return Prefixes(first("query"), first("document", "passage", "corpus"))

    @property
    def lowercase(self) -> bool:
        return bool(self.read(READING, {}).get("do_lower_case"))

    @property
    def scores_pairs(self) -> bool:
        config = self.read(CONFIG, {})
        heads = [name for name in config.get("architectures") or [] if "ForSequenceClass" in name]
        return bool(heads) and len(config.get("id2label", {})) == 1

    def max_length(self, wanted: int | None) -> int:
        possible = Architecture.of(self.config).max_length
        own = self.read(READING, {}).get("max_seq_length")
        own = own or self.read(TOKENIZER_CONFIG, {}).get("model_max_length")
        return int(min(wanted or own or possible, possible))

    def digest(self) -> str:
        files = [self.folder / name for name in FILES if self.has(name)]
        return "".join(_digest(file, file.stat().st_mtime_ns)[:16] for file in files)

    def has(self, name: str) -> bool:
        return (self.folder / name).is_file()

    @property
    def _modules(self) -> set[str]:
        return {module["type"].rpartition(".")[2] for module in self.read(MODULES, [])}

    def _missing_files(self) -> list[str]:
        """The files that its other files lead one to expect, and that are not there."""
        expected = [WEIGHTS, CONFIG]
        if not any(map(self.has, VOCABULARIES)):
            expected.append(TOKENIZER)
        if "Pooling" in self._modules or self.has(POOLING):
            expected += [MODULES, POOLING]
        return [name for name in expected if not self.has(name)]

    def _check_files(self) -> None:
        missing = self._missing_files()
        if WEIGHTS in missing:
            raise StarSpaceError(
                f"'{self.name}' has no {WEIGHTS}. Only safetensors weights in one file are read, "
                "since other formats can run code. Choose another model, or save this one with "
                "save_pretrained(folder, safe_serialization=True)."
            )
        for needed in {CONFIG, TOKENIZER}.intersection(missing):
            raise StarSpaceError(
                f"'{self.name}' has no {needed}. Save both the model and its fast tokenizer "
                "there, each with save_pretrained(folder)."
            )

    def _check_architecture(self) -> None:
        config = self.read(CONFIG, {})
        if (kind := config.get("model_type")) not in MODEL_TYPES:
            raise StarSpaceError(
                f"'{self.name}' is a {kind} model. Choose one of {', '.join(MODEL_TYPES)}."
            )
        if (positions := config.get("position_embedding_type") or "absolute") != "absolute":
            raise StarSpaceError(
                f"'{self.name}' has position_embedding_type {positions}, which TensorFlow's "
                "models would ignore. Choose a model with absolute positions."
            )
        if (activation := Architecture.of(self.config).activation) not in ACTIVATIONS:
            raise StarSpaceError(
                f"'{self.name}' has the activation {activation}. Choose a model with one of "
                f"{', '.join(ACTIVATIONS)}."
            )
        if unknown := self._modules - {"Transformer", "Pooling", "Normalize"}:
            raise StarSpaceError(
                f"'{self.name}' ends in a {unknown.pop()} layer, which is not supported. "
                "Choose a model with only pooling and normalisation after the transformer."
            )


@lru_cache
def _digest(file: Path, modified: int) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


@lru_cache
def download(name: str, files: tuple[str, ...]) -> Path:
    """If the hub is down, this gives the cached folder, however little is in it."""
    from huggingface_hub import errors, snapshot_download

    try:
        return Path(snapshot_download(name, allow_patterns=list(files)))
    except (errors.HFValidationError, OSError) as error:
        # The hub's refusal comes either by itself or as the reason that the cache was tried.
        refusals = (errors.HFValidationError, errors.RepositoryNotFoundError)
        response = getattr(error.__cause__, "response", None)
        if isinstance(error, refusals) or getattr(response, "status_code", 0) in (401, 403, 404):
            raise StarSpaceError(
                f"'{name}' is neither a folder nor a model that the Hugging Face hub offers. "
                "Check the spelling; a hub name looks like sentence-transformers/all-MiniLM-L6-v2."
            ) from error
        raise StarSpaceError(
            f"'{name}' is not a folder and could not be downloaded ({type(error).__name__}). "
            "Check the network, or copy the model's folder here and give its path instead."
        ) from error


def check_not_interrupted(name: str, missing: str) -> None:
    """Return only if the hub confirms that the model has no such file."""
    from huggingface_hub import errors, hf_hub_download

    try:
        hf_hub_download(name, missing)
    except OSError as error:
        unanswered = isinstance(error, errors.LocalEntryNotFoundError)
        if unanswered or not isinstance(error, errors.EntryNotFoundError):
            raise StarSpaceError(
                f"The download of '{name}' is incomplete: {missing} is missing, and the hub cannot "
                "be reached. Download it again, by training once the network is back."
            ) from error
