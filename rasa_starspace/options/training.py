"""The options that training reads."""

import math
from typing import Any, ClassVar, Literal, NamedTuple

from pydantic import Field, PositiveInt, validator

from rasa_starspace.options.base import Options

DEFAULT_EPOCHS = 10
DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
OUT_OF_SCOPE_SHARE = 0.4
# The option `featurizers` knows the built-in n-grams by this name.
BUILT_IN_NGRAMS = "text"

NegativesType = Literal["auto", "all", "batch", "sampled"]
SimilarityType = Literal["auto", "cosine", "dot"]
Precision = Literal["int8", "float32"]


class Epoch(NamedTuple):
    """One pass over the data. Small data needs more steps than that, and large data fewer."""

    min_steps: int
    enough_steps: int  # A longer pass is cut to this many steps.
    min_share: float  # No pass is cut to less than this share of itself.

    def steps(self, batches: int) -> int:
        longest = max(self.enough_steps, math.ceil(self.min_share * batches))
        return min(max(batches, self.min_steps), longest)


class LoopOptions(Options):
    """The options of anything that the training loop trains."""

    epoch: ClassVar[Epoch]
    # The learning rate rises over this share of the steps.
    warmup: ClassVar[float] = 0.0

    epochs: int = Field(default=DEFAULT_EPOCHS, ge=1)
    batch_size: int = Field(default=256, ge=1)
    learning_rate: float = Field(default=0.006, gt=0)
    random_seed: int | None = Field(default=0, ge=0)

    @validator("batch_size", pre=True)
    def _end_of_a_diet_range(cls, value: Any) -> Any:
        return value[-1] if isinstance(value, list) and value else value

    def steps(self, pairs: int) -> int:
        return self.epochs * self.epoch.steps(math.ceil(pairs / self.batch_size))


class TrainingOptions(LoopOptions):
    """The options of any two towers that rank labels."""

    loss_type: Literal["softmax", "margin", "logistic"] = "softmax"
    margin: float = Field(default=0.5, gt=0)
    negatives: NegativesType = "auto"
    number_of_negative_examples: int | None = Field(default=None, ge=1)

    def idle(self) -> dict[str, str]:
        idle = super().idle()
        if self.loss_type != "margin":
            idle["margin"] = "with 'loss_type: margin'"
        if self.negatives in ("all", "batch"):
            idle["number_of_negative_examples"] = "with 'negatives: sampled'"
        return idle


class IndexOptions(Options):
    index: Literal["auto", "exact", "faiss"] = "auto"


class LayerSizes(Options):
    example = "{text: [64], label: []}"

    text: list[PositiveInt] = Field(default=[])
    label: list[PositiveInt] = Field(default=[])


class BagOptions(TrainingOptions):
    """The options of bag-of-features towers."""

    epoch = Epoch(min_steps=16, enough_steps=256, min_share=0.3)

    similarity_type: SimilarityType = "auto"
    embedding_dimension: int = Field(default=128, ge=1, le=4096)
    hidden_layers_sizes: LayerSizes | None = None
    shared_tower: bool | None = None
    drop_rate: float = Field(default=0.2, ge=0, lt=1)
    feature_drop_rate: float = Field(default=0.8, ge=0, lt=1)
    max_norm: float | None = Field(default=None, gt=0)

    @validator("shared_tower")
    def _same_layers(cls, shared: bool | None, values: dict[str, Any]) -> bool | None:
        layers = values.get("hidden_layers_sizes")
        if shared and layers and layers.text != layers.label:
            raise ValueError("one tower needs the same hidden_layers_sizes for text and label")
        return shared

    @property
    def layers(self) -> LayerSizes:
        return self.hidden_layers_sizes or LayerSizes()

    @property
    def shares_tower(self) -> bool:
        return self.shared_tower is not False and self.layers.text == self.layers.label

    def idle(self) -> dict[str, str]:
        idle = super().idle()
        if not (self.layers.text or self.layers.label):
            idle["drop_rate"] = "with 'hidden_layers_sizes' (feature_drop_rate drops inputs)"
        return idle


class SpaceOptions(BagOptions, IndexOptions):
    """The Python API's options."""

    learning_rate: float = Field(default=0.003, gt=0)
    feature_drop_rate: float = Field(default=0.2, ge=0, lt=1)
    # A batch holds popular labels most, so as negatives they would be ranked too low.
    negatives: NegativesType = "sampled"


class TransformerOptions(TrainingOptions):
    """The options of a pretrained transformer. None stands for the checkpoint's own setting."""

    epoch = Epoch(min_steps=2, enough_steps=32, min_share=0.1)
    warmup = 0.1

    batch_size: int = Field(default=32, ge=1)
    learning_rate: float = Field(default=5e-5, gt=0)
    pooling: Literal["auto", "first", "last", "mean", "weighted"] = "auto"
    precision: Precision = "int8"
    max_length: int | None = Field(default=None, ge=8)
    message_prefix: str | None = None
    answer_prefix: str | None = None

    @validator("message_prefix", "answer_prefix")
    def _end_in_a_space(cls, prefix: str | None) -> str | None:
        return prefix and f"{prefix} "


class RerankerOptions(NamedTuple):
    checkpoint: str
    top_k: int
    precision: Precision
    tuning: TransformerOptions | None


class FeatureOptions(Options):
    featurizers: list[str] = Field(default=[])


class TaggerOptions(LoopOptions):
    epoch = Epoch(min_steps=24, enough_steps=128, min_share=0.3)

    batch_size: int = Field(default=48, ge=1)
    learning_rate: float = Field(default=0.01, gt=0)
    embedding_dimension: int = Field(default=48, ge=1, le=4096)
    feature_drop_rate: float = Field(default=0.4, ge=0, lt=1)


class RetrieverOptions(IndexOptions, FeatureOptions):
    """The options of a bot's retriever, whatever its towers."""

    out_of_scope_share: float = Field(default=OUT_OF_SCOPE_SHARE, ge=0, lt=1)
    use_context: bool = False

    ranks_within_intents: ClassVar[bool] = False

    @property
    def use_ngrams(self) -> bool:
        return not self.featurizers or BUILT_IN_NGRAMS in self.featurizers

    @property
    def reranker(self) -> RerankerOptions | None:
        return None


class BagRetrieverOptions(BagOptions, RetrieverOptions):
    """The options of a bot's retriever with bag-of-features towers."""


class BiEncoderOptions(TransformerOptions, RetrieverOptions):
    encoder: str
    poly_codes: int = Field(default=0, ge=0, le=1024)
    similarity_type: SimilarityType = "auto"
    negatives: NegativesType = "batch"
    shared_tower: bool = True


class SentenceEncoderOptions(TransformerOptions):
    epoch = Epoch(min_steps=2, enough_steps=64, min_share=0.1)

    model: str = DEFAULT_ENCODER
    fine_tune: bool = False
