"""A pretrained transformer as a tower."""

import json
from typing import Any

import numpy as np
import tensorflow as tf
import transformers
from safetensors import SafetensorError

from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.encoders.encoder import Encoder, Tokenizer
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options import TuningOptions

MASKED_SHARE = 0.1
# Keras's dropout draws on global state. Masking tokens does its job from our own generator.
NO_DROPOUT = False


class TransformerTower:
    def __init__(self, model: Any, tokenizer: Tokenizer, pooling: str, normalized: bool) -> None:
        self.model, self.tokenizer = model, tokenizer
        self.pooling, self.normalized = pooling, normalized
        # Weighted pooling attends to the tokens with this vector. At zero it is the mean.
        self.query = tf.Variable(tf.zeros([model.config.hidden_size]))

    @classmethod
    def pretrained(cls, name: str, options: TuningOptions) -> "TransformerTower":
        checkpoint = Checkpoint.find(name)
        model, words = _load(checkpoint)
        tokenizer = Tokenizer(
            words.backend_tokenizer.to_str(),
            checkpoint.max_length(options.max_length),
            checkpoint.lowercase,
            words.pad_token_id,
            words.mask_token_id,
        )
        pooling = checkpoint.pooling if options.pooling == "auto" else options.pooling
        return cls(model, tokenizer, pooling, checkpoint.normalized)

    @classmethod
    def thaw(cls, encoder: Encoder) -> "TransformerTower":
        config = transformers.AutoConfig.for_model(**json.loads(encoder.config))
        model = transformers.TFAutoModel.from_config(config)
        model(model.dummy_inputs)
        tower = cls(model, encoder.tokenizer, encoder.pooling, encoder.normalized)
        for variable, weight in zip(tower._used(tower._trace()), encoder.weights, strict=True):
            variable.assign(weight.astype(np.float32))
        return tower

    @property
    def variables(self) -> list[tf.Variable]:
        """The embeddings stay as they are, so that words not in the data keep their place."""
        layers = [
            variable
            for variable in self.model.trainable_variables
            if "/embeddings/" not in variable.name and "/pooler/" not in variable.name
        ]
        return [*layers, self.query] if self.pooling == "weighted" else layers

    def __call__(self, ids: tf.Tensor, mask: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """The sentences' vectors (texts, dimension) and the pieces' (texts, pieces, dimension)."""
        pieces = self.model(input_ids=ids, attention_mask=mask, training=NO_DROPOUT)[0]
        if self.pooling == "first":
            sentences = pieces[:, 0]
        else:
            logits = (tf.cast(mask, tf.float32) - 1) * 1e9
            if self.pooling == "weighted":
                logits += tf.reduce_sum(pieces * self.query, axis=2)
            sentences = tf.reduce_sum(tf.nn.softmax(logits)[..., None] * pieces, axis=1)
        return tf.math.l2_normalize(sentences, axis=1) if self.normalized else sentences, pieces

    def freeze(self) -> Encoder:
        function = self._trace()
        return Encoder(
            self.tokenizer,
            np.frombuffer(function.graph.as_graph_def().SerializeToString(), np.uint8),
            [tensor.name for tensor in function.inputs],
            [tensor.name for tensor in function.outputs],
            [variable.numpy().astype(np.float16) for variable in self._used(function)],
            self.model.config.to_json_string(),
            self.pooling,
            self.normalized,
        )

    def _trace(self) -> Any:
        tokens = tf.TensorSpec([None, None], tf.int32)
        return tf.function(self.__call__, autograph=False).get_concrete_function(tokens, tokens)

    def _used(self, function: Any) -> list[tf.Variable]:
        """The variables that the traced `function` reads, in the order of its inputs."""
        by_handle = {id(variable.handle): variable for variable in function.variables}
        return [by_handle[id(handle)] for handle in function.captured_inputs]


class TextSide:
    def __init__(self, tower: TransformerTower, texts: list[str], prefix: str) -> None:
        self.tower = tower
        self.ids = [tower.tokenizer.split(text, prefix).ids for text in texts]

    @property
    def variables(self) -> list[tf.Variable]:
        return self.tower.variables

    def feed(self, rows: np.ndarray, rng: np.random.Generator) -> Any:
        ids, mask = self.tower.tokenizer.pad([self.ids[row] for row in rows])
        if self.tower.tokenizer.mask_id is not None:
            # Neither the first token nor the last, which mark the text's ends.
            inner = ids[:, 1:-1]
            hidden = (rng.random(inner.shape) < MASKED_SHARE) & (mask[:, 2:] > 0)
            inner[hidden] = self.tower.tokenizer.mask_id
        return ids, mask

    def __call__(self, fed: Any) -> tf.Tensor:
        return self.tower(*fed)[0]


def _load(checkpoint: Checkpoint) -> tuple[Any, Any]:
    verbosity = transformers.logging.get_verbosity()
    # Its report on unused heads would only alarm; missing weights are checked below.
    transformers.logging.set_verbosity_error()
    try:
        model, report = transformers.TFAutoModel.from_pretrained(
            checkpoint.folder,
            trust_remote_code=False,
            output_loading_info=True,
        )
        words = transformers.AutoTokenizer.from_pretrained(
            checkpoint.folder, trust_remote_code=False
        )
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
    return model, words
