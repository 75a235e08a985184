import re

import pytest

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options.components import (
    BagSelectorOptions,
    ClassifierOptions,
    DidYouMeanOptions,
    ExtractorOptions,
    FeaturizerOptions,
    TransformerSelectorOptions,
    selector_options,
)
from tests.data import ROOT


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"epoch": 3}, "no option 'epoch'. Did you mean 'epochs'?"),
        ({"Learning_Rate": 0.1}, "Did you mean 'learning_rate'?"),
        ({"loss_type": "sofmax"}, "Did you mean 'softmax'?"),
        ({"fallback_threshold": 0.3}, "no option 'fallback_threshold'. There are: "),
        ({"hidden_layers_sizes": [64]}, "Write it as {text: [64], label: []}"),
        ({"epochs": "many"}, "'epochs' cannot be 'many'"),
        ({"epochs": 2.5}, "whole number"),
        ({"epochs": True}, "not a yes-or-no option"),
        ({"epochs": 0}, "greater than or equal to 1"),
        ({"learning_rate": float("nan")}, "'learning_rate' cannot be nan"),
        ({"hidden_layers_sizes": {"txt": [8]}}, "txt"),
        ({"hidden_layers_sizes": {"text": [8]}, "shared_tower": True}, "the same hidden_layers"),
    ],
)
def test_a_bad_option_is_named(given, message):
    with pytest.raises(StarSpaceError, match=re.escape(message)):
        ClassifierOptions.parse(given)


def test_every_bad_option_is_named_at_once():
    with pytest.raises(StarSpaceError, match=r"(?=.*'drop_rate')(?=.*'margn')"):
        ClassifierOptions.parse({"drop_rate": 2, "margn": 1})


def test_options_as_people_type_them():
    typed = {"epochs": "20", "learning_rate": "1e-2", "similarity_type": " Inner "}
    typed |= {"featurizers": "word ", "batch_size": [64, 128], "shared_tower": "False"}
    clean = {"epochs": 20, "learning_rate": 0.01, "similarity_type": "dot"}
    clean |= {"featurizers": ["word"], "batch_size": 128, "shared_tower": False}
    assert ClassifierOptions.parse(typed) == ClassifierOptions.parse(clean)


def test_the_manual_lists_every_option_and_no_other():
    page = (ROOT / "docs/options.md").read_text(encoding="utf-8")
    kinds = [ClassifierOptions, BagSelectorOptions, TransformerSelectorOptions, FeaturizerOptions]
    kinds += [ExtractorOptions, DidYouMeanOptions]
    listed = set(re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE))
    assert listed == {name for kind in kinds for name in kind.__fields__}


@pytest.mark.parametrize(
    ("parse", "idle", "remedy"),
    [
        (ClassifierOptions.from_config, {"margin": 0.5}, {"loss_type": "margin"}),
        (ClassifierOptions.from_config, {"drop_rate": 0.2}, {"hidden_layers_sizes": {"text": [8]}}),
        (
            ClassifierOptions.from_config,
            {"number_of_negative_examples": 5, "negatives": "batch"},
            {"negatives": "sampled"},
        ),
        (FeaturizerOptions.from_config, {"epochs": 3}, {"fine_tune": True}),
        (FeaturizerOptions.from_config, {"learning_rate": 0.1}, {"fine_tune": True}),
        (FeaturizerOptions.from_config, {"use_label_names": False}, {"fine_tune": True}),
        (selector_options, {"poly_codes": 4}, {"encoder": "e"}),
        (selector_options, {"max_norm": 1, "encoder": "e"}, {"encoder": None}),
        (
            selector_options,
            {"number_of_negative_examples": 5, "encoder": "e"},
            {"negatives": "auto"},
        ),
        (selector_options, {"cross_encoder_top_k": 3}, {"cross_encoder": "c"}),
    ],
)
def test_an_option_that_does_nothing_is_named(parse, idle, remedy):
    [warning] = parse({"epochs": 10} | idle).warnings()
    assert warning.endswith(f": {next(iter(idle))}.") and next(iter(remedy)) in warning
    assert "do nothing" not in str(parse({"epochs": 10} | idle | remedy).warnings())


def test_the_epochs_that_rasa_fills_in_are_not_warned_of():
    options = FeaturizerOptions.from_config({"epochs": 2, "finetuning_epoch_fraction": 0.2})
    assert options.finetuning and options.warnings() == []
