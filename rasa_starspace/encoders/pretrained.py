"""Keras models of the `transformers` library, from a checkpoint or from a saved config."""

import json
from typing import Any

import tensorflow as tf
import transformers
from safetensors import SafetensorError

from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.encoders.tokenizer import Tokenizer
from rasa_starspace.errors import StarSpaceError

PLAIN = transformers.TFAutoModel
SCORING = transformers.TFAutoModelForSequenceClassification


def load(checkpoint: Checkpoint, kind: Any, max_length: int | None) -> tuple[Any, Tokenizer]:
    verbosity = transformers.logging.get_verbosity()
    # Its report on unused heads would only alarm; missing weights are checked below.
    transformers.logging.set_verbosity_error()
    try:
        folder = checkpoint.folder
        model, report = kind.from_pretrained(
            folder, trust_remote_code=False, output_loading_info=True
        )
        words = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    except (OSError, ValueError, TypeError, SafetensorError, tf.errors.OpError) as error:
        raise StarSpaceError(
            f"'{checkpoint.name}' cannot be read ({error}). Its weights, config.json and "
            "tokenizer files must be whole and from one model: fetch them again."
        ) from error
    finally:
        transformers.logging.set_verbosity(verbosity)
    if missing := [name for name in report["missing_keys"] if "pooler" not in name]:
        raise StarSpaceError(
            f"The weights in '{checkpoint.name}' are not those of the model in its config.json: "
            f"{len(missing)} are missing, such as {missing[0]}. Fetch the model again."
        )
    return model, Tokenizer(
        words.backend_tokenizer.to_str(),
        checkpoint.max_length(max_length),
        checkpoint.lowercase,
        words.pad_token_id,
        words.mask_token_id,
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
