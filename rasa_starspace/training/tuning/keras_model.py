"""Keras models of the `transformers` library, which is how a transformer is tuned."""

import json
from typing import Any

import tensorflow as tf
import transformers

from rasa_starspace.encoders.runtime import Network
from rasa_starspace.encoders.weights import Weights, renamed

PLAIN = transformers.TFAutoModel
SCORING = transformers.TFAutoModelForSequenceClassification


def build(config: str, kind: Any) -> Any:
    """With weights still to be given."""
    model = kind.from_config(transformers.AutoConfig.for_model(**json.loads(config)))
    model(model.dummy_inputs)
    return model


def named_variables(model: Any) -> dict[str, tf.Variable]:
    return {ours: variable for ours, _, variable in renamed((x.name, x) for x in model.weights)}


def weights_of(network: Network) -> Weights:
    return {name: variable.numpy() for name, variable in network.named_variables().items()}


def tunable(model: Any) -> list[tf.Variable]:
    """The embeddings stay as they are, so that words not in the data keep their place."""
    return [
        variable
        for variable in model.trainable_variables
        if "/embeddings/" not in variable.name and "/pooler/" not in variable.name
    ]
