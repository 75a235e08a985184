"""A pretrained model's folder, local or from the hub, and what it says about its own use."""

import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from rasa_starspace.encoders import hub
from rasa_starspace.encoders.architecture import MODEL_TYPES, Architecture, why_unbuilt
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
READING = "sentence_bert_config.json"
USAGE = "config_sentence_transformers.json"

VOCABULARIES = (TOKENIZER, "vocab.txt", "vocab.json", "sentencepiece.bpe.model")
TOKENIZER_FILES = (*VOCABULARIES, TOKENIZER_CONFIG, SPECIAL_TOKENS, "merges.txt")
# Each layer after the transformer has a numbered folder.
LAYER_FILES = (f"[0-9]*/{CONFIG}", f"[0-9]*/{WEIGHTS}")
FILES_OF_LAYERS = {"Pooling": [CONFIG], "Dense": [CONFIG, WEIGHTS]}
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
        if not (why_unbuilt(checkpoint.read(CONFIG, {})) or checkpoint.has(WEIGHTS)):
            hub.download(name, (WEIGHTS,))
        if checkpoint.runs_own_graph:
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
    def runs_own_graph(self) -> bool:
        return self._obstacle is not None

    @property
    def _obstacle(self) -> str | None:
        lack = None if self.has(WEIGHTS) else f"has no {WEIGHTS}"
        return why_unbuilt(self.read(CONFIG, {})) or lack

    def check_tunable(self, mend: str) -> None:
        if self.runs_own_graph:
            raise StarSpaceError(
                f"'{self.name}' {self._obstacle}, so it runs from its {GRAPH} and cannot be tuned. "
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
    def pooling(self) -> dict[str, Any]:
        """The settings of its pooling layer. They are empty if it has none."""
        return self.read(f"{dict(self.modules).get('Pooling', '1_Pooling')}/{CONFIG}", {})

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
        if self.runs_own_graph:
            positions = self.read(CONFIG, {}).get("max_position_embeddings") or USUAL_POSITIONS
            # Some architectures never use their first two positions.
            possible = positions if own == positions else positions - 2
        else:
            possible = Architecture.of(self.config).max_length
        return int(min(wanted or own or possible, possible))

    def digest(self) -> str:
        patterns = (*SETTINGS, GRAPH_FILES if self.runs_own_graph else WEIGHTS)
        files = [x for one in patterns for x in sorted(self.folder.glob(one)) if x.is_file()]
        return "".join(_digest(file, file.stat().st_mtime_ns)[:16] for file in files)

    def _missing_files(self) -> list[str]:
        """The files that its other files lead one to expect, and that are not there."""
        expected = [CONFIG]
        if self.runs_own_graph and not self.has(GRAPH):
            expected += [GRAPH] if why_unbuilt(self.read(CONFIG, {})) else [WEIGHTS, GRAPH]
        if not any(map(self.has, VOCABULARIES)):
            expected.append(TOKENIZER)
        if any(self.folder.glob("[0-9]*_Dense")):
            expected.append(MODULES)
        for kind, folder in self.modules:
            expected += [f"{folder}/{name}" for name in FILES_OF_LAYERS.get(kind, ())]
        return [name for name in expected if not self.has(name)]

    def _check_files(self) -> None:
        if not (missing := next(iter(self._missing_files()), None)):
            return
        if missing in (CONFIG, TOKENIZER):
            mend = "Save both the model and its fast tokenizer there, with save_pretrained(folder)."
        elif missing == GRAPH:
            mend = (
                f"It {self._obstacle}, so it needs that graph. If it has one under another name, "
                "move it there. Otherwise export it in sentence-transformers, with "
                'SentenceTransformer(name, backend="onnx").save_pretrained(folder).'
            )
        elif missing.endswith(WEIGHTS):
            mend = (
                "Only safetensors weights in one file are read, since other formats can run code. "
                "Load it in sentence-transformers, and save it with save_pretrained(folder)."
            )
        else:
            mend = "Copy the model's whole folder again, with its subfolders."
        raise StarSpaceError(f"'{self.name}' has no {missing}. {mend}")


@lru_cache
def _digest(file: Path, modified: int) -> str:
    digest = hashlib.sha256()
    with file.open("rb") as stream:
        while chunk := stream.read(2**20):
            digest.update(chunk)
    return digest.hexdigest()
