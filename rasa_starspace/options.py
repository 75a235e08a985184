"""Options, validated on construction. docs/options.md describes each."""

import math
from collections.abc import Mapping
from typing import Any, ClassVar, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, Field, PositiveInt, ValidationError, validator
from pydantic.fields import ModelField

from rasa_starspace.errors import StarSpaceError, suggest

Self = TypeVar("Self", bound="Options")

DEFAULT_EPOCHS = 10
DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"

# DIET's words for the same choices.
SYNONYMS = {"inner": "dot", "cross_entropy": "softmax"}


class Options(BaseModel):
    class Config:
        extra = "forbid"
        allow_inf_nan = False
        anystr_strip_whitespace = True

    @classmethod
    def parse(cls: type[Self], given: Mapping[str, Any]) -> Self:
        """Raise one error that lists every bad option."""
        try:
            return cls(**{str(name): value for name, value in given.items()})
        except ValidationError as error:
            problems = {
                problem["loc"][0]: cls._explain(problem, given) for problem in error.errors()
            }
            raise StarSpaceError(" ".join(problems.values())) from None

    @classmethod
    def _explain(cls, problem: Mapping[str, Any], given: Mapping[str, Any]) -> str:
        name, *inner = problem["loc"]
        if name not in cls.__fields__:
            advice = suggest(name, cls.__fields__) or f"There are: {', '.join(cls.__fields__)}."
            return f"There is no option '{name}'. {advice}"
        field = cls.__fields__[name]
        opening = f"Option '{name}' cannot be {given.get(name)!r}"
        if get_origin(field.type_) is Literal:
            choices = get_args(field.type_)
            nearest = suggest(str(given.get(name)), choices)
            return f"{opening}; it takes {', '.join(choices)}. {nearest}"
        if field.type_ is LayerSizes and not inner:
            return f"{opening}. Write it as {{text: [64], label: []}}."
        where = "".join(f"{part}: " for part in inner if isinstance(part, str))
        return f"{opening}: {where}{problem['msg']}. Leave it out for {field.default!r}."

    @validator("*", pre=True)
    def _read_as_typed(cls, value: Any, field: ModelField) -> Any:
        if get_origin(field.type_) is Literal and isinstance(value, str):
            value = value.strip().lower()
            return SYNONYMS.get(value, value)
        # Pydantic alone would read 2.5 as 2, and true as 1.
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, bool) and field.type_ is not bool:
                raise ValueError("it is not a yes-or-no option")
            whole = isinstance(field.type_, type) and issubclass(field.type_, int)
            if whole and isinstance(item, float) and not item.is_integer():
                raise ValueError("it must be a whole number")
        return value


class LayerSizes(Options):
    text: list[PositiveInt] = Field(default=[])
    label: list[PositiveInt] = Field(default=[])


class RankingOptions(Options):
    """What any two towers are trained with."""

    # Small data needs more steps than its passes give, and large data fewer.
    steps_an_epoch: ClassVar[tuple[int, int]]
    # The share of the steps over which the learning rate rises.
    warmup: ClassVar[float] = 0.0

    epochs: int = Field(default=DEFAULT_EPOCHS, ge=1)
    batch_size: int = Field(default=256, ge=1)
    learning_rate: float = Field(default=0.006, gt=0)
    random_seed: int | None = Field(default=0, ge=0)
    loss_type: Literal["softmax", "margin", "logistic"] = "softmax"
    margin: float = Field(default=0.5, gt=0)
    negatives: Literal["auto", "all", "batch", "sampled"] = "auto"
    number_of_negative_examples: int | None = Field(default=None, ge=1)

    @validator("batch_size", pre=True)
    def _end_of_a_diet_range(cls, value: Any) -> Any:
        return value[-1] if isinstance(value, list) and value else value

    def steps(self, pairs: int) -> int:
        fewest, most = self.steps_an_epoch
        return self.epochs * min(max(math.ceil(pairs / self.batch_size), fewest), most)


class IndexOptions(Options):
    index: Literal["auto", "exact", "faiss"] = "auto"


class BagOptions(RankingOptions, IndexOptions):
    steps_an_epoch = (16, 256)

    similarity_type: Literal["auto", "cosine", "dot"] = "auto"
    embedding_dimension: int = Field(default=128, ge=1, le=4096)
    hidden_layers_sizes: LayerSizes | None = None
    shared_tower: bool | None = None
    drop_rate: float = Field(default=0.2, ge=0, lt=1)
    feature_drop_rate: float = Field(default=0.7, ge=0, lt=1)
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


class SpaceOptions(BagOptions):
    """The Python API's defaults."""

    learning_rate: float = Field(default=0.003, gt=0)
    feature_drop_rate: float = Field(default=0.2, ge=0, lt=1)
    # A batch holds popular labels most, so as negatives they would be ranked too low.
    negatives: Literal["auto", "all", "batch", "sampled"] = "sampled"


class TuningOptions(RankingOptions):
    """What a pretrained transformer is read and tuned with."""

    steps_an_epoch = (2, 32)
    warmup = 0.1

    batch_size: int = Field(default=32, ge=1)
    learning_rate: float = Field(default=5e-5, gt=0)
    pooling: Literal["auto", "first", "mean", "weighted"] = "auto"
    max_length: int | None = Field(default=None, ge=8)
    message_prefix: str = ""
    answer_prefix: str = ""

    @validator("message_prefix", "answer_prefix")
    def _end_in_a_space(cls, prefix: str) -> str:
        return prefix and f"{prefix} "


class BiEncoderOptions(TuningOptions, IndexOptions):
    encoder: str
    poly_codes: int = Field(default=0, ge=0, le=1024)
    similarity_type: Literal["auto", "cosine", "dot"] = "auto"
    negatives: Literal["auto", "all", "batch", "sampled"] = "batch"
    shared_tower: bool = True


class CrossEncoderOptions(Options):
    cross_encoder: str | None = None
    cross_encoder_top_k: int = Field(default=5, ge=2, le=100)
    fine_tune_cross_encoder: bool = False


class SentenceEncoderOptions(TuningOptions):
    model: str = DEFAULT_ENCODER
    fine_tune: bool = False
