"""A pretrained model's folder, and what it says about its own use."""

import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.extras import require

WEIGHTS = "model.safetensors"
FILES = [
    WEIGHTS,
    "config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "vocab.txt",
    "vocab.json",
    "merges.txt",
    "sentencepiece.bpe.model",
    "modules.json",
    "sentence_bert_config.json",
    "1_Pooling/config.json",
]
MODEL_TYPES = ("bert", "distilbert", "mpnet", "roberta", "xlm-roberta")
POOLINGS = {"pooling_mode_cls_token": "first", "pooling_mode_mean_tokens": "mean"}


@dataclass(frozen=True)
class Checkpoint:
    name: str
    folder: Path

    @classmethod
    def find(cls, name: str) -> "Checkpoint":
        require("transformers")
        name = name.strip()
        local = Path(name).expanduser()
        checkpoint = cls(name, local if local.is_dir() else _download(name))
        for needed in (WEIGHTS, "config.json"):
            if not (checkpoint.folder / needed).is_file():
                raise StarSpaceError(
                    f"'{name}' has no {needed}. Only safetensors weights are read, since other "
                    "formats can run code. Choose another model, or save this one with "
                    "save_pretrained(folder, safe_serialization=True)."
                )
        model_type = checkpoint._read("config.json", {}).get("model_type")
        if model_type not in MODEL_TYPES:
            raise StarSpaceError(
                f"'{name}' is a {model_type} model. Choose one of {', '.join(MODEL_TYPES)}."
            )
        if unknown := checkpoint._modules - {"Transformer", "Pooling", "Normalize"}:
            raise StarSpaceError(
                f"'{name}' ends in a {unknown.pop()} layer, which is not supported. "
                "Choose a model with only pooling and normalisation after the transformer."
            )
        return checkpoint

    @property
    def pooling(self) -> str:
        settings = self._read("1_Pooling/config.json", {"pooling_mode_mean_tokens": True})
        modes = [key for key, on in settings.items() if key.startswith("pooling_mode") and on]
        if len(modes) != 1 or modes[0] not in POOLINGS:
            raise StarSpaceError(
                f"'{self.name}' pools by {modes}, which is not supported. "
                "Set the option 'pooling' to first, mean or weighted."
            )
        return POOLINGS[modes[0]]

    @property
    def normalized(self) -> bool:
        return "Normalize" in self._modules

    @property
    def lowercase(self) -> bool:
        return bool(self._read("sentence_bert_config.json", {}).get("do_lower_case"))

    @property
    def scores_pairs(self) -> bool:
        config = self._read("config.json", {})
        heads = [name for name in config.get("architectures") or [] if "ForSequenceClass" in name]
        return bool(heads) and len(config.get("id2label", {})) == 1

    def max_length(self, wanted: int | None) -> int:
        config = self._read("config.json", {})
        # MPNet and the RoBERTas number their positions from two.
        unused = 0 if config["model_type"] in ("bert", "distilbert") else 2
        possible = config.get("max_position_embeddings", 512) - unused
        own = self._read("sentence_bert_config.json", {}).get("max_seq_length")
        return int(min(wanted or own or possible, possible))

    def digest(self) -> str:
        files = [self.folder / name for name in FILES if (self.folder / name).is_file()]
        return "".join(_digest(file, file.stat().st_mtime_ns)[:16] for file in files)

    @property
    def _modules(self) -> set[str]:
        return {module["type"].rpartition(".")[2] for module in self._read("modules.json", [])}

    def _read(self, name: str, default: Any) -> Any:
        file = self.folder / name
        try:
            return json.loads(file.read_bytes()) if file.is_file() else default
        except ValueError as error:
            raise StarSpaceError(f"{file} is not valid JSON ({error}). Fetch it again.") from error


@lru_cache
def _digest(file: Path, modified: int) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


@lru_cache
def _download(name: str) -> Path:
    from huggingface_hub import errors, snapshot_download

    try:
        return Path(snapshot_download(name, allow_patterns=FILES))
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
