"""Keras models of the `transformers` library: from a checkpoint or a saved config, to a runtime."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tensorflow as tf
import transformers
from safetensors import SafetensorError

from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.encoders.runtime import Network, Runtime
from rasa_starspace.encoders.tensorflow_graph import TensorFlowGraph
from rasa_starspace.encoders.tokenizer import Tokenizer
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.training.tuning.compatibility import readable_tokenizer, readable_weights

PLAIN = transformers.TFAutoModel
SCORING = transformers.TFAutoModelForSequenceClassification

# The runtime that new models get. A saved model keeps its own.
export: Callable[[Network], Runtime] = TensorFlowGraph.export


def load_model(checkpoint: Checkpoint, kind: Any) -> Any:
    try:
        with _quiet(), TemporaryDirectory() as scratch:
            folder = readable_weights(checkpoint, Path(scratch))
            model, report = kind.from_pretrained(
                folder, trust_remote_code=False, output_loading_info=True
            )
    except (OSError, ValueError, TypeError, SafetensorError, tf.errors.OpError) as error:
        raise StarSpaceError(
            f"The weights of '{checkpoint.name}' cannot be read ({error}). They and config.json "
            "must be whole and from one model: fetch them again."
        ) from error
    if missing := [name for name in report["missing_keys"] if "pooler" not in name]:
        raise StarSpaceError(
            f"The weights in '{checkpoint.name}' are not those of the model in its config.json: "
            f"{len(missing)} are missing, such as {missing[0]}. Fetch the model again."
        )
    return model


def load_tokenizer(checkpoint: Checkpoint, max_length: int | None) -> Tokenizer:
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


def config_of(model: Any) -> str:
    # The name would be a path on the machine that trained it.
    return json.dumps(model.config.to_dict() | {"_name_or_path": ""})


def rebuild(config: str, kind: Any) -> Any:
    """The same model again, with weights still to be given."""
    model = kind.from_config(transformers.AutoConfig.for_model(**json.loads(config)))
    model(model.dummy_inputs)
    return model


def tunable(model: Any) -> list[tf.Variable]:
    """The embeddings stay as they are, so that words not in the data keep their place."""
    return [
        variable
        for variable in model.trainable_variables
        if "/embeddings/" not in variable.name and "/pooler/" not in variable.name
    ]


@contextmanager
def _quiet() -> Iterator[None]:
    """The library's report on unused heads would only alarm, and missing weights are checked."""
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()
    try:
        yield
    finally:
        transformers.logging.set_verbosity(verbosity)
