"""A pretrained model's folder, local or from the hub, and what it says about its own use."""

import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from rasa_starspace.encoders import hub
from rasa_starspace.encoders.architecture import MODEL_TYPES, Architecture, obstacle
from rasa_starspace.encoders.encoder import Prefixes
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.extras import require

WEIGHTS = "model.safetensors"
GRAPH = "onnx/model.onnx"
CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
TOKENIZER_CONFIG = "tokenizer_config.json"
SPECIAL_TOKENS = "special_tokens_map.json"
# sentence-transformers writes these files.
MODULES = "modules.json"
POOLING = "1_Pooling/config.json"
READING = "sentence_bert_config.json"
USAGE = "config_sentence_transformers.json"

VOCABULARIES = (TOKENIZER, "vocab.txt", "vocab.json", "sentencepiece.bpe.model")
TOKENIZER_FILES = (*VOCABULARIES, TOKENIZER_CONFIG, SPECIAL_TOKENS, "merges.txt")
# Each layer after the transformer has a numbered folder.
LAYER_FILES = (f"[0-9]*/{CONFIG}", f"[0-9]*/{WEIGHTS}")
SETTINGS = (CONFIG, *TOKENIZER_FILES, MODULES, READING, USAGE, *LAYER_FILES)
# A large graph keeps its weights in files beside it, such as model.onnx_data.
GRAPH_FILES = f"{GRAPH}*"
USUAL_POSITIONS = 512


@dataclass(frozen=True)
class Checkpoint:
    name: str
    folder: Path

    @classmethod
    def find(cls, name: str) -> "Checkpoint":
        require("transformers")
        local = Path(name).expanduser()
        checkpoint = cls(name, local) if local.is_dir() else cls._download(name)
        checkpoint._check_files()
        return checkpoint

    @classmethod
    def _download(cls, name: str) -> "Checkpoint":
        """The settings tell which weights are needed, so that only those are fetched."""
        checkpoint = cls(name, hub.download(name, SETTINGS))
        if not (obstacle(checkpoint.read(CONFIG, {})) or checkpoint.has(WEIGHTS)):
            hub.download(name, (WEIGHTS,))
        if checkpoint.obstacle:
            hub.download(name, (GRAPH_FILES,))
        for missing in checkpoint._missing_files():
            hub.check_not_interrupted(name, missing)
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

    def has(self, name: str) -> bool:
        return (self.folder / name).is_file()

    @property
    def obstacle(self) -> str | None:
        """Say why we cannot build the transformer, so that its own graph must run."""
        return obstacle(self.read(CONFIG, {})) or (
            None if self.has(WEIGHTS) else f"has no {WEIGHTS}"
        )

    def check_tunable(self, mend: str) -> None:
        if self.obstacle:
            raise StarSpaceError(
                f"'{self.name}' {self.obstacle}, so it runs from its {GRAPH} and cannot be tuned. "
                f"{mend}, or choose a model of the type {', '.join(MODEL_TYPES)} with a {WEIGHTS}."
            )

    @property
    def config(self) -> str:
        # The name may be a path on someone's machine.
        return json.dumps(self.read(CONFIG, {}) | {"_name_or_path": ""})

    @property
    def modules(self) -> list[tuple[str, str]]:
        """The kind and the folder of each layer, as sentence-transformers lists them."""
        listed = self.read(MODULES, [])
        if not all(isinstance(one, dict) and "type" in one for one in listed):
            raise StarSpaceError(f"{self.folder / MODULES} lists no modules. Fetch it again.")
        return [(one["type"].rpartition(".")[2], one.get("path", "")) for one in listed]

    @property
    def normalized(self) -> bool:
        return "Normalize" in dict(self.modules)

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

    def is_for(self, task: str) -> bool:
        """`task` is the end of a class's name in the transformers library."""
        return any(name.endswith(task) for name in self.read(CONFIG, {}).get("architectures") or [])

    @property
    def scores_pairs(self) -> bool:
        labels = self.read(CONFIG, {}).get("id2label", {})
        return self.is_for("ForSequenceClassification") and len(labels) == 1

    def max_length(self, wanted: int | None) -> int:
        own = self.read(READING, {}).get("max_seq_length")
        own = own or self.read(TOKENIZER_CONFIG, {}).get("model_max_length")
        if self.obstacle:
            positions = self.read(CONFIG, {}).get("max_position_embeddings", USUAL_POSITIONS)
            # Some architectures never use their first two positions.
            possible = positions if own == positions else positions - 2
        else:
            possible = Architecture.of(self.config).max_length
        return int(min(wanted or own or possible, possible))

    def digest(self) -> str:
        patterns = (*SETTINGS, GRAPH_FILES if self.obstacle else WEIGHTS)
        files = [x for one in patterns for x in sorted(self.folder.glob(one)) if x.is_file()]
        return "".join(_digest(file, file.stat().st_mtime_ns)[:16] for file in files)

    def _missing_files(self) -> list[str]:
        """The files that its other files lead one to expect, and that are not there."""
        expected = [CONFIG]
        if self.obstacle and not self.has(GRAPH):
            expected += [GRAPH] if obstacle(self.read(CONFIG, {})) else [WEIGHTS, GRAPH]
        if not any(map(self.has, VOCABULARIES)):
            expected.append(TOKENIZER)
        if "Pooling" in dict(self.modules) or self.has(POOLING):
            expected += [MODULES, POOLING]
        for folder in (folder for kind, folder in self.modules if kind == "Dense"):
            expected += [f"{folder}/{CONFIG}", f"{folder}/{WEIGHTS}"]
        return [name for name in expected if not self.has(name)]

    def _check_files(self) -> None:
        missing = self._missing_files()
        for needed in (name for name in (CONFIG, TOKENIZER) if name in missing):
            raise StarSpaceError(
                f"'{self.name}' has no {needed}. Save both the model and its fast tokenizer "
                "there, each with save_pretrained(folder)."
            )
        for needed in (name for name in missing if name.endswith(WEIGHTS)):
            raise StarSpaceError(
                f"'{self.name}' has no {needed}. Only safetensors weights in one file are read, "
                "since other formats can run code. Choose another model, or load this one in "
                "sentence-transformers and save it with save_pretrained(folder)."
            )
        if GRAPH in missing:
            raise StarSpaceError(
                f"'{self.name}' {self.obstacle}, so it needs its own graph, and it has no {GRAPH}. "
                "Choose a copy that has one, or export it in sentence-transformers with "
                'SentenceTransformer(name, backend="onnx").save_pretrained(folder).'
            )


@lru_cache
def _digest(file: Path, modified: int) -> str:
    digest = hashlib.sha256()
    with file.open("rb") as stream:
        while chunk := stream.read(2**20):
            digest.update(chunk)
    return digest.hexdigest()
