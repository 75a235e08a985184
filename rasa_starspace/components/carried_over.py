"""Options of DIETClassifier and ResponseSelector that mean nothing here."""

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
FOR_ENTITIES = (
    "This component extracts no entities: add CRFEntityExtractor, or keep DIETClassifier "
    "with intent_classification: false."
)


def set_aside(config: dict[str, Any]) -> tuple[dict[str, Any], str | None]:
    """The config without those options, and one message about them."""
    if config.get("intent_classification") is False:
        raise StarSpaceError(f"With intent_classification off it has nothing to do. {FOR_ENTITIES}")
    idle = [name for name in config if name in ENTITY_OPTIONS | OTHER_OPTIONS]
    if not idle:
        return config, None
    message = (
        f"These options of Rasa's own components have no effect; delete them: {', '.join(idle)}."
    )
    if any(config.get(name) for name in ENTITY_OPTIONS):
        message += f" {FOR_ENTITIES}"
    return {name: value for name, value in config.items() if name not in idle}, message
