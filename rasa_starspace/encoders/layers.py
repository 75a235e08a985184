"""Read the layers that sentence-transformers puts after a transformer."""

import logging
import re

import numpy as np
import safetensors

from rasa_starspace.encoders.checkpoint import CONFIG, POOLING, WEIGHTS, Checkpoint
from rasa_starspace.encoders.pooling import DENSE_ACTIVATIONS, Dense, Pooling
from rasa_starspace.encoders.weights import read_weights
from rasa_starspace.errors import StarSpaceError

logger = logging.getLogger(__name__)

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
    return Pooling(
        _mode(checkpoint) if option == "auto" else option,
        checkpoint.normalized,
        bool(checkpoint.read(POOLING, {}).get("include_prompt", True)),
        [_dense(checkpoint, folder) for kind, folder in checkpoint.modules if kind == "Dense"],
    )


def _mode(checkpoint: Checkpoint) -> str:
    if not checkpoint.has(POOLING):
        # In a decoder, only the last piece has seen the whole text.
        is_causal = checkpoint.read(CONFIG, {}).get("is_causal", True)
        mode = "last" if checkpoint.is_for("ForCausalLM") and is_causal else "mean"
        if "Pooling" in dict(checkpoint.modules):
            logger.warning(
                "'%s' has lost its %s, so it is read with 'pooling: %s'. Copy its whole folder "
                "again, or set that option.",
                checkpoint.name,
                POOLING,
                mode,
            )
        return mode
    settings = checkpoint.read(POOLING, {})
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
