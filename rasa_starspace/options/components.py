"""Each component's options. A `config` from Rasa goes no further than `from_config`."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import Field, PrivateAttr

from rasa_starspace.options.base import Options, idle_warnings
from rasa_starspace.options.diet import diet_options, diet_warnings, no_effect, unused_by_extractor
from rasa_starspace.options.training import (
    DEFAULT_EPOCHS,
    BagRetrieverOptions,
    BiEncoderOptions,
    FeatureOptions,
    Precision,
    RerankerOptions,
    RetrieverOptions,
    SentenceEncoderOptions,
    TaggerOptions,
    TrainingOptions,
    TransformerOptions,
)

Self = TypeVar("Self", bound="ComponentOptions")

# Rasa adds this key to the config under --finetune, and scales `epochs` by it.
FINETUNING = "finetuning_epoch_fraction"


class ComponentOptions(Options):
    _finetuning: bool = PrivateAttr(default=False)
    _warnings: list[str] = PrivateAttr(default_factory=list)

    @classmethod
    def from_config(cls: type[Self], config: Mapping[str, Any]) -> Self:
        options = cls.parse(_without(config, [FINETUNING]))
        options._finetuning = FINETUNING in config
        # Rasa fills `epochs` in, so it may not be the builder's.
        if options._finetuning or config.get("epochs") == DEFAULT_EPOCHS:
            options.__fields_set__.discard("epochs")
        return options

    @property
    def finetuning(self) -> bool:
        return self._finetuning

    @property
    def checkpoints(self) -> list[str]:
        """The pretrained models that training reads."""
        return []

    @property
    def tuned_checkpoints(self) -> dict[str, str]:
        """Each has the advice to give if it turns out that it cannot be tuned."""
        return {}

    def warnings(self) -> list[str]:
        return [*self._warnings, *super().warnings()]


class LabelOptions(TrainingOptions, ComponentOptions):
    """The options of a component that learns intents or answers."""

    use_label_names: bool = True


class FeaturizerOptions(SentenceEncoderOptions, LabelOptions):
    alias: str | None = None

    @property
    def checkpoints(self) -> list[str]:
        return [self.model]

    @property
    def tuned_checkpoints(self) -> dict[str, str]:
        return {self.model: "Remove 'fine_tune'"} if self.fine_tune else {}

    def idle(self) -> dict[str, str]:
        if self.fine_tune:
            return super().idle()
        return dict.fromkeys(LabelOptions.__fields__, "with 'fine_tune: true'")


class RetrievalOptions(LabelOptions, RetrieverOptions):
    """What the classifier and the selector share."""

    ranking_length: int = Field(default=10, ge=0)
    renormalize_confidences: bool = False

    @classmethod
    def from_config(cls: type[Self], config: Mapping[str, Any]) -> Self:
        options = super().from_config(_without(config, diet_options(config)))  # type: ignore[misc]
        options._warnings += diet_warnings(config)
        return options


class ClassifierOptions(BagRetrieverOptions, RetrievalOptions):
    pass


class ExtractorOptions(TaggerOptions, FeatureOptions, ComponentOptions):
    split_entities_by_comma: bool | dict[str, bool] = Field(
        default={}, description="true, false, or exceptions such as {address: false}"
    )

    @classmethod
    def from_config(cls: type[Self], config: Mapping[str, Any]) -> Self:
        unused = unused_by_extractor(config)
        options = super().from_config(_without(config, unused))  # type: ignore[misc]
        options._warnings += no_effect(unused)
        return options

    def splits_by_comma(self, entity: str, *, default: bool) -> bool:
        split = self.split_entities_by_comma
        return split if isinstance(split, bool) else split.get(entity, default)


class DidYouMeanOptions(ComponentOptions):
    exclude: list[str] = Field(default=[])


class SelectorOptions(RetrievalOptions):
    retrieval_intent: str | None = None
    fallback_threshold: float | None = Field(default=None, ge=0, le=1)
    cross_encoder: str | None = None
    cross_encoder_top_k: int = Field(default=5, ge=2, le=100)
    fine_tune_cross_encoder: bool = False
    precision: Precision = "int8"

    ranks_within_intents = True

    @property
    def reranker(self) -> RerankerOptions | None:
        if not self.cross_encoder:
            return None
        tuning = TransformerOptions(
            epochs=self.epochs, random_seed=self.random_seed, precision=self.precision
        )
        tuned = self.fine_tune_cross_encoder
        return RerankerOptions(
            self.cross_encoder, self.cross_encoder_top_k, self.precision, tuning if tuned else None
        )

    @property
    def checkpoints(self) -> list[str]:
        return [self.cross_encoder] if self.cross_encoder else []

    @property
    def tuned_checkpoints(self) -> dict[str, str]:
        if self.cross_encoder and self.fine_tune_cross_encoder:
            return {self.cross_encoder: "Remove 'fine_tune_cross_encoder'"}
        return {}

    def idle(self) -> dict[str, str]:
        idle = [] if self.cross_encoder else ["cross_encoder_top_k", "fine_tune_cross_encoder"]
        unused = {} if self.checkpoints else {"precision": "with 'encoder' or 'cross_encoder'"}
        return super().idle() | dict.fromkeys(idle, "with 'cross_encoder'") | unused


class BagSelectorOptions(BagRetrieverOptions, SelectorOptions):
    encoder: None = None


class TransformerSelectorOptions(BiEncoderOptions, SelectorOptions):
    @property
    def checkpoints(self) -> list[str]:
        return [self.encoder, *super().checkpoints]

    @property
    def tuned_checkpoints(self) -> dict[str, str]:
        frozen = "Remove 'encoder' and give the model to SentenceEncoderFeaturizer"
        return {self.encoder: frozen} | super().tuned_checkpoints


def selector_options(config: Mapping[str, Any]) -> SelectorOptions:
    """`encoder` decides the kind of towers. The other kind's options are only warned of."""
    kinds: list[type[SelectorOptions]] = [BagSelectorOptions, TransformerSelectorOptions]
    chosen, other = kinds[::-1] if config.get("encoder") else kinds
    idle = [name for name in config if name in other.__fields__ and name not in chosen.__fields__]
    options = chosen.from_config(_without(config, idle))
    condition = "without 'encoder'" if config.get("encoder") else "with 'encoder'"
    options._warnings += idle_warnings(dict.fromkeys(idle, condition))
    return options


def _without(config: Mapping[str, Any], names: list[str]) -> dict[str, Any]:
    return {name: value for name, value in config.items() if name not in names}
