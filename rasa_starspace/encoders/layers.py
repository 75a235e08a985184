"""Read the layers that sentence-transformers puts after a transformer."""

import re

import numpy as np
import safetensors

from rasa_starspace.encoders.checkpoint import CONFIG, USAGE, WEIGHTS, Checkpoint
from rasa_starspace.encoders.pooling import DENSE_ACTIVATIONS, Dense, Pooling
from rasa_starspace.encoders.weights import read_weights
from rasa_starspace.errors import StarSpaceError

ORDER = re.compile(r"(Transformer )?(Pooling )?(Dense )*(Normalize )?")
POOLING_MODES = {
    "cls": "first",
    "cls_token": "first",
    "lasttoken": "last",
    "max": "max",
    "max_tokens": "max",
    "mean": "mean",
    "mean_tokens": "mean",
    "mean_sqrt_len_tokens": "root_length",
    "weightedmean": "by_position",
    "weightedmean_tokens": "by_position",
}


def read_pooling(checkpoint: Checkpoint, option: str) -> Pooling:
    """`option` is the option `pooling`."""
    kinds = [kind for kind, _ in checkpoint.modules]
    if not ORDER.fullmatch("".join(f"{kind} " for kind in kinds)):
        raise StarSpaceError(
            f"'{checkpoint.name}' is made of {', '.join(kinds)}, which is not supported. Choose a "
            "model with only pooling, Dense layers and normalisation after the transformer."
        )
    dense = [_dense(checkpoint, folder) for kind, folder in checkpoint.modules if kind == "Dense"]
    width = checkpoint.read(CONFIG, {}).get("hidden_size")
    for layer in dense:
        if width not in (None, len(layer.weight)):
            raise StarSpaceError(
                f"A Dense layer of '{checkpoint.name}' takes {len(layer.weight)} numbers, and gets "
                f"{width}. Its files must all be from one model: fetch them again."
            )
        width = len(layer.bias)
    if width and (kept := checkpoint.read(USAGE, {}).get("truncate_dim")):
        cut = np.eye(width, min(kept, width), dtype=np.float32)
        dense.append(Dense(cut, np.zeros_like(cut[0]), "identity", None))
    mode = _mode(checkpoint) if option == "auto" else option
    include_prefix = bool(checkpoint.pooling.get("include_prompt", True))
    return Pooling(mode, checkpoint.normalized, include_prefix, dense)


def _mode(checkpoint: Checkpoint) -> str:
    if not (settings := checkpoint.pooling):
        # In a decoder, only the last piece has seen the whole text.
        is_causal = checkpoint.read(CONFIG, {}).get("is_causal", True)
        return "last" if checkpoint.is_for("ForCausalLM") and is_causal else "mean"
    # sentence-transformers once had a switch for each mode, and now has a name or a list.
    modes = settings.get("pooling_mode") or [
        key.removeprefix("pooling_mode_")
        for key, on in settings.items()
        if key.startswith("pooling_mode_") and on
    ]
    modes = [modes] if isinstance(modes, str) else modes
    if len(modes) != 1 or modes[0] not in POOLING_MODES:
        raise StarSpaceError(
            f"'{checkpoint.name}' pools by {' and '.join(modes) or 'nothing'}, which is not "
            "supported. Set the option 'pooling' to first, last, mean or weighted."
        )
    return POOLING_MODES[modes[0]]


def _dense(checkpoint: Checkpoint, folder: str) -> Dense:
    name = f"The layer {folder} of '{checkpoint.name}'"
    settings = checkpoint.read(f"{folder}/{CONFIG}", {})
    try:
        weights = dict(read_weights(checkpoint.folder / folder / WEIGHTS))
        matrix, activation = weights["linear.weight"].T, settings["activation_function"]
    except (OSError, KeyError, safetensors.SafetensorError) as error:
        raise StarSpaceError(f"{name} cannot be read ({error}). Fetch the model again.") from error
    if (activation := activation.rpartition(".")[2].lower()) not in DENSE_ACTIVATIONS:
        raise StarSpaceError(
            f"{name} has the activation {activation}. Choose a model with one of "
            f"{', '.join(DENSE_ACTIVATIONS)}."
        )
    if settings.get("module_input_name", "sentence_embedding") != "sentence_embedding":
        raise StarSpaceError(f"{name} does not read the sentence's vector. Choose another model.")
    bias = weights.get("linear.bias", np.zeros(matrix.shape[1], np.float32))
    if not settings.get("use_residual"):
        return Dense(matrix, bias, activation, None)
    residual = weights.get("residual.weight", np.eye(len(matrix), dtype=np.float32))
    return Dense(matrix, bias, activation, residual.T)
