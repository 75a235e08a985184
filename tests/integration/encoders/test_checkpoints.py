"""Checkpoints give the vectors that their own libraries give."""

import json

import huggingface_hub
import ml_dtypes
import numpy as np
import onnxruntime
import pytest
import safetensors.numpy
import transformers

from rasa_starspace.arrays import unit
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options.training import DEFAULT_ENCODER
from tests.tiny_models import edit, encoder

TEXTS = ["Hello, there!", "how long does shipping take, and what does it cost?", ""]


@pytest.mark.download
def test_minilm_equals_its_onnx_copy():
    copy = "Xenova/all-MiniLM-L6-v2"
    session = onnxruntime.InferenceSession(huggingface_hub.hf_hub_download(copy, "onnx/model.onnx"))
    words = transformers.AutoTokenizer.from_pretrained(copy)
    pieces = [session.run(None, dict(words([text], return_tensors="np")))[0][0] for text in TEXTS]
    expected = unit(np.stack([rows.mean(axis=0) for rows in pieces]))
    np.testing.assert_allclose(encoder(DEFAULT_ENCODER).encode_all(TEXTS, ""), expected, atol=1e-3)
    # The copy has no other weights than its graph, and does not say that it normalises.
    np.testing.assert_allclose(unit(encoder(copy).encode_all(TEXTS, "")), expected, atol=1e-5)


@pytest.mark.parametrize("pooling", ["cls_token", "mean_tokens"])
def test_the_checkpoints_pooling_normalisation_and_length_are_honoured(copy, pooling):
    (copy / "modules.json").unlink()
    (copy / "1_Pooling/config.json").write_text(json.dumps({f"pooling_mode_{pooling}": True}))
    (copy / "sentence_bert_config.json").write_text(json.dumps({"max_seq_length": 9}))
    model = transformers.TFAutoModel.from_pretrained(copy)
    words = transformers.AutoTokenizer.from_pretrained(copy)
    expected = []
    for text in TEXTS:
        tokens = words([f"query: {text}"], truncation=True, max_length=9, return_tensors="np")
        pieces = model(dict(tokens))[0][0].numpy()
        expected.append(pieces[0] if pooling == "cls_token" else pieces.mean(axis=0))
    np.testing.assert_allclose(encoder(copy).encode_all(TEXTS, "query: "), expected, atol=5e-3)


@pytest.mark.parametrize("mode", ["mean", "cls"])
def test_a_prompt_can_be_read_and_left_out_of_the_pooling(copy, mode):
    edit(copy / "1_Pooling/config.json", pooling_mode=mode, include_prompt=False)
    edit(copy / "config_sentence_transformers.json", prompts={"query": "check my "})
    model = transformers.TFAutoModel.from_pretrained(copy)
    words = transformers.AutoTokenizer.from_pretrained(copy)
    expected = []
    for text in TEXTS:
        pieces = model(dict(words([f"check my {text}"], return_tensors="np")))[0][0].numpy()[3:]
        expected.append(unit(pieces[0] if mode == "cls" else pieces.mean(axis=0)))
    ours = encoder(copy)
    np.testing.assert_allclose(ours.encode_all(TEXTS, ours.prefixes.message), expected, atol=2e-3)
    assert encoder(copy, message_prefix="").prefixes.message == ""


def test_weights_in_bfloat16_load(tiny, copy):
    file = copy / "model.safetensors"
    weights = safetensors.numpy.load_file(file)
    halved = {name: array.astype(ml_dtypes.bfloat16) for name, array in weights.items()}
    safetensors.numpy.save_file(halved, file, {"format": "tf"})
    np.testing.assert_allclose(*(encoder(x).encode_all(TEXTS, "") for x in (tiny, copy)), atol=0.01)


@pytest.mark.parametrize(
    ("split", "ids"), [(True, [2, 9, 5, 7, 6, 3]), (False, [2, 5, 6, 10, 7, 6, 3])]
)
def test_a_tokenizer_saved_by_transformers_5_loads(copy, split, ids):
    """Merges are pairs there, and Metaspace has no add_prefix_space and may not split."""
    spaces = {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always", "split": split}
    vocabulary = {piece: n for n, piece in enumerate(["▁", "h", "i", "hi", "▁hi", "i▁"], 5)}
    merges = [["i", "▁"], ["h", "i"], ["▁", "hi"]]
    in_a_row = {"type": "Sequence", "pretokenizers": [{"type": "WhitespaceSplit"}, spaces]}
    edit(
        copy / "tokenizer.json",
        model={"type": "BPE", "vocab": vocabulary, "merges": merges, "ignore_merges": False},
        pre_tokenizer=in_a_row if split else spaces,
        decoder=spaces,
    )
    edit(copy / "tokenizer_config.json", tokenizer_class="TokenizersBackend")
    assert encoder(copy).tokenizer.split("hi ih", "").ids == ids


def test_a_tokenizer_with_only_its_vocabulary_loads(tiny, copy):
    (copy / "tokenizer.json").unlink()
    assert np.array_equal(*(encoder(x).encode_all(TEXTS, "") for x in (tiny, copy)))


def test_a_slow_tokenizer_is_named_as_the_cause(copy):
    (copy / "tokenizer.json").unlink()
    edit(copy / "tokenizer_config.json", tokenizer_class="BertJapaneseTokenizer")
    with pytest.raises(StarSpaceError, match="only a slow"):
        encoder(copy)


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("tokenizer.json", {"normalizer": {"type": "Future"}}, "tokenizer of .* cannot be read"),
        ("tokenizer.json", {"model": {"ignore_merges": True}}, "it sets ignore_merges"),
        ("sentence_bert_config.json", {"modality_config": {"message": {}}}, "a chat template"),
    ],
)
def test_an_unusable_tokenizer_is_named_as_the_cause(copy, file, change, message):
    edit(copy / file, **change)
    with pytest.raises(StarSpaceError, match=message):
        encoder(copy)
