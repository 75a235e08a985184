"""Our graphs and our TensorFlow networks against the models of the transformers library."""

import platform
import shutil
import subprocess
import sys

import numpy as np
import pytest
import transformers

from rasa_starspace import storage
from rasa_starspace.arrays import unit
from rasa_starspace.encoders.architecture import ACTIVATIONS
from rasa_starspace.encoders.pretrained import load_cross_encoder
from rasa_starspace.encoders.weights import dequantize, quantize
from rasa_starspace.options.training import DEFAULT_ENCODER
from rasa_starspace.training.transformer import Transformer
from tests.data import ANSWERS, FAQ
from tests.tiny_models import encoder, save

# The last is long enough for all of MPNet's distance buckets.
TEXTS = ["", "Hello, there!", " ".join(text for texts in FAQ.values() for text in texts) * 3]
KINDS = ["bert", "distilbert", "mpnet", "roberta", "xlm-roberta"]
# With the usual small weights, attention and activations would hardly matter.
BUILD = {"num_hidden_layers": 2, "max_position_embeddings": 200, "initializer_range": 0.2}


def reference(folder, kind, *texts):
    tokens = transformers.AutoTokenizer.from_pretrained(folder)(*texts, return_tensors="np")
    model = kind.from_pretrained(folder)
    if getattr(model.config, "type_vocab_size", 1) == 1:
        del tokens["token_type_ids"]
    return model(dict(tokens))[0][0].numpy()


@pytest.mark.parametrize("model_type", KINDS)
def test_an_encoder_equals_tensorflows(tmp_path, model_type):
    save(tmp_path, transformers.TFAutoModel, model_type, **BUILD)
    exact, rounded = encoder(tmp_path), encoder(tmp_path, precision="int8")
    for text in TEXTS:
        expected = reference(tmp_path, transformers.TFAutoModel, [text])
        np.testing.assert_allclose(exact.encode(text, "").pieces, expected, atol=1e-4)
        cosine = unit(rounded.encode(text, "").sentence) @ unit(expected.mean(axis=0))
        assert cosine > 0.995
    tokens = exact.tokenizer.pad([exact.tokenizer.split(text, "") for text in TEXTS])
    tuned = Transformer(exact.config, exact.runtime, is_pair=False)(tokens).numpy()
    served = np.vstack([exact.encode(text, "").pieces for text in TEXTS])
    np.testing.assert_allclose(tuned[tokens.mask > 0], served, atol=1e-4)
    assert rounded.runtime.weights["0.query.weight"].dtype == np.int8


@pytest.mark.parametrize("model_type", KINDS)
def test_a_cross_encoder_equals_tensorflows(tmp_path, model_type):
    kind, answers = transformers.TFAutoModelForSequenceClassification, list(ANSWERS.values())
    save(tmp_path, kind, model_type, num_labels=1, **BUILD)
    expected = [reference(tmp_path, kind, ["are you open"], [answer])[0] for answer in answers]
    for precision, tolerance in (("float32", 1e-4), ("int8", 0.15)):
        scores = load_cross_encoder(str(tmp_path), precision).score("are you open", answers)
        np.testing.assert_allclose(scores, expected, atol=tolerance)
    start = load_cross_encoder(str(tmp_path), "float32")
    tokens = start.tokenizer.pad([start.tokenizer.join("are you open", x) for x in answers])
    scores = Transformer(start.config, start.runtime, is_pair=True).score(tokens)
    np.testing.assert_allclose(scores, expected, atol=1e-4)


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_each_activation_is_the_librarys(tmp_path, activation):
    save(tmp_path, transformers.TFAutoModel, hidden_act=activation, initializer_range=0.2)
    ours, expected = encoder(tmp_path), reference(tmp_path, transformers.TFAutoModel, ["hello"])
    tokens = ours.tokenizer.pad([ours.tokenizer.split("hello", "")])
    tuned = Transformer(ours.config, ours.runtime, is_pair=False)(tokens)[0]
    np.testing.assert_allclose([ours.encode("hello", "").pieces, tuned], [expected] * 2, atol=1e-4)


@pytest.mark.download
def test_minilm_in_int8_is_close_and_the_same_alone_as_among_others():
    rounded = encoder(DEFAULT_ENCODER, precision="int8")
    together = rounded.encode_all(TEXTS, "")
    assert np.array_equal(together, [rounded.encode(text, "").sentence for text in TEXTS])
    assert (together * encoder(DEFAULT_ENCODER).encode_all(TEXTS, "")).sum(axis=1).min() > 0.98


@pytest.mark.skipif(
    platform.machine() != "x86_64" or not shutil.which("qemu-x86_64"), reason="it needs qemu-user"
)
def test_an_old_cpu_without_vnni_gives_the_same_vectors(tiny, tmp_path):
    storage.save(rounded := encoder(tiny, precision="int8"), tmp_path)
    program = (
        "import pathlib; from rasa_starspace import storage;"
        f"print(*storage.load(pathlib.Path({str(tmp_path)!r})).encode('hello', '').pieces.ravel())"
    )
    printed = subprocess.check_output(
        ["qemu-x86_64", "-cpu", "Haswell", sys.executable, "-c", program]
    )
    expected = rounded.encode("hello", "").pieces.ravel()
    np.testing.assert_allclose(np.array(printed.split(), float), expected, atol=2e-3)


def test_weights_taken_up_again_round_as_before_and_a_small_change_still_counts():
    weights = {"0.query.weight": np.random.default_rng(0).standard_normal((64, 64), np.float32)}
    rounded = quantize(weights)
    restored = dequantize(rounded)
    assert np.array_equal(quantize(restored)["0.query.weight"], rounded["0.query.weight"])
    moved = {"0.query.weight": restored["0.query.weight"] + 0.002}  # A tenth of an integer's step.
    gain = dequantize(quantize(moved))["0.query.weight"] - restored["0.query.weight"]
    assert gain.mean() == pytest.approx(0.002, rel=0.3)


def test_a_frozen_encoder_needs_no_tensorflow(tiny):
    program = (
        "import sys; from rasa_starspace.encoders.pretrained import *;"
        f"load_encoder({tiny!r}, TransformerOptions()).encode('hello', '');"
        "sys.exit('tensorflow' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
