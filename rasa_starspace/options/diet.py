"""Options of DIETClassifier and ResponseSelector that mean nothing here."""

from collections.abc import Mapping
from typing import Any

from rasa_starspace.errors import StarSpaceError

ENTITY_OPTIONS = {"entity_recognition", "BILOU_flag", "split_entities_by_comma"}
OTHER_OPTIONS = {
    "batch_strategy",
    "checkpoint_model",
    "concat_dimension",
    "connection_density",
    "constrain_similarities",
    "dense_dimension",
    "drop_rate_attention",
    "drop_small_last_batch",
    "evaluate_every_number_of_epochs",
    "evaluate_on_number_of_examples",
    "intent_classification",
    "max_relative_position",
    "maximum_negative_similarity",
    "maximum_positive_similarity",
    "model_confidence",
    "negative_margin_scale",
    "number_of_attention_heads",
    "number_of_transformer_layers",
    "regularization_constant",
    "run_eagerly",
    "scale_loss",
    "share_hidden_layers",
    "tensorboard_log_directory",
    "tensorboard_log_level",
    "transformer_size",
    "unidirectional_encoder",
    "use_dense_input_dropout",
    "use_key_relative_attention",
    "use_masked_language_model",
    "use_maximum_negative_similarity",
    "use_sparse_input_dropout",
    "use_text_as_label",
    "use_value_relative_attention",
    "weight_sparsity",
}
# These options do have a meaning for the classifier and the selector.
RANKING_OPTIONS = {
    "drop_rate",
    "hidden_layers_sizes",
    "loss_type",
    "number_of_negative_examples",
    "ranking_length",
    "renormalize_confidences",
    "similarity_type",
}
FOR_ENTITIES = "For entities, put rasa_starspace.StarSpaceEntityExtractor above it."
FOR_INTENTS = "For intents, use rasa_starspace.StarSpaceClassifier."


def diet_options(config: Mapping[str, Any]) -> list[str]:
    """The given options that the classifier and the selector do not use."""
    if config.get("intent_classification") is False:
        raise StarSpaceError(
            "With intent_classification off it has nothing to do. "
            "For entities alone, use rasa_starspace.StarSpaceEntityExtractor in its place."
        )
    return [name for name in config if name in ENTITY_OPTIONS | OTHER_OPTIONS]


def diet_warnings(config: Mapping[str, Any]) -> list[str]:
    wants_entities = any(config.get(name) for name in ENTITY_OPTIONS)
    warnings = no_effect(diet_options(config))
    return [f"{one} {FOR_ENTITIES}" for one in warnings] if wants_entities else warnings


def unused_by_extractor(config: Mapping[str, Any]) -> list[str]:
    if config.get("entity_recognition") is False:
        raise StarSpaceError(f"With entity_recognition off it has nothing to do. {FOR_INTENTS}")
    unused = (ENTITY_OPTIONS - {"split_entities_by_comma"}) | OTHER_OPTIONS | RANKING_OPTIONS
    return [name for name in config if name in unused]


def no_effect(names: list[str]) -> list[str]:
    warning = "These options of Rasa's own components have no effect; delete them"
    return [f"{warning}: {', '.join(names)}."] if names else []
