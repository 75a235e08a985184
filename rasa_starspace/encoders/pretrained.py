"""From a checkpoint to an encoder that is ready to serve, without TensorFlow."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ml_dtypes  # noqa: F401  It gives NumPy the bfloat16 of some checkpoints.
import numpy as np
import safetensors

from rasa_starspace.encoders.architecture import Architecture, Pooling
from rasa_starspace.encoders.checkpoint import (
    CONFIG,
    TOKENIZER,
    TOKENIZER_CONFIG,
    TOKENIZER_FILES,
    WEIGHTS,
    Checkpoint,
)
from rasa_starspace.encoders.encoder import CrossEncoder, Encoder
from rasa_starspace.encoders.onnx_graph import OnnxGraph
from rasa_starspace.encoders.tokenizer import Tokenizer
from rasa_starspace.encoders.weights import standardize
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options.training import TransformerOptions

MAX_PAIR_LENGTH = 128


def load_encoder(name: str, options: TransformerOptions) -> Encoder:
    checkpoint = Checkpoint.find(name)
    mode = checkpoint.pooling_mode if options.pooling == "auto" else options.pooling
    pooling = Pooling(mode, checkpoint.normalized, checkpoint.pools_prefix)
    runtime = _runtime(checkpoint, pooling, options.precision)
    prefixes = checkpoint.prefixes.override(options.message_prefix, options.answer_prefix)
    tokenizer = _tokenizer(checkpoint, options.max_length)
    return Encoder(tokenizer, runtime, prefixes, checkpoint.config, pooling)


def load_cross_encoder(name: str, precision: str) -> CrossEncoder:
    checkpoint = Checkpoint.find(name)
    if not checkpoint.scores_pairs:
        raise StarSpaceError(
            f"'{name}' gives no single score for a pair of texts. Choose a cross-encoder, "
            "such as cross-encoder/ms-marco-MiniLM-L6-v2."
        )
    runtime = _runtime(checkpoint, None, precision)
    return CrossEncoder(_tokenizer(checkpoint, MAX_PAIR_LENGTH), runtime, checkpoint.config)


def _runtime(checkpoint: Checkpoint, pooling: Pooling | None, precision: str) -> OnnxGraph:
    try:
        with safetensors.safe_open(checkpoint.folder / WEIGHTS, "numpy") as file:
            weights = standardize((name, file.get_tensor(name)) for name in file.keys())  # noqa: SIM118
    except (OSError, safetensors.SafetensorError) as error:
        raise StarSpaceError(
            f"The weights of '{checkpoint.name}' cannot be read ({error}). They and {CONFIG} "
            "must be whole and from one model: fetch them again."
        ) from error
    architecture = Architecture.of(checkpoint.config)
    weights["pooling.weight"] = np.zeros((1, architecture.width), np.float32)
    try:
        positions, width = weights["positions.weight"].shape
        if width == architecture.width and positions >= architecture.max_length:
            return OnnxGraph.build(checkpoint.config, weights, pooling, precision)
        fault = "they are of another size"
    except KeyError as missing:
        fault = f"{missing} is missing"
    raise StarSpaceError(
        f"The weights in '{checkpoint.name}' are not those of the model in its {CONFIG}: {fault}. "
        "Fetch the model again."
    )


def _tokenizer(checkpoint: Checkpoint, max_length: int | None) -> Tokenizer:
    import transformers

    with _quiet(), TemporaryDirectory() as scratch:
        folder = readable_tokenizer(checkpoint, Path(scratch))
        try:
            loaded = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        except Exception as error:  # The tokenizers library raises nothing narrower.
            raise StarSpaceError(
                f"The tokenizer of '{checkpoint.name}' cannot be read ({error}). It must be a fast "
                "tokenizer, with a whole tokenizer.json that tokenizers 0.15 understands. Save it "
                "again as one, or choose another model."
            ) from error
    if not loaded.is_fast:
        raise StarSpaceError(
            f"'{checkpoint.name}' has only a slow tokenizer ({type(loaded).__name__}), which "
            "cannot be stored in a model. Choose a model with a fast one (a tokenizer.json)."
        )
    return Tokenizer(
        loaded.backend_tokenizer.to_str(),
        checkpoint.max_length(max_length),
        checkpoint.lowercase,
        loaded.pad_token_id or 0,
        loaded.mask_token_id,
    )


@contextmanager
def _quiet() -> Iterator[None]:
    """The library's remarks on a tokenizer's class would only alarm."""
    import transformers

    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()
    try:
        yield
    finally:
        transformers.logging.set_verbosity(verbosity)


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
