"""What a checkpoint says of itself, and what is wrong with it."""

import huggingface_hub
import numpy as np
import pytest
import safetensors.numpy

from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.encoders.encoder import Prefixes
from rasa_starspace.encoders.layers import read_pooling
from rasa_starspace.errors import StarSpaceError
from tests.tiny_models import edit, encoder


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda weights: weights.rename(weights.with_name("pytorch_model.bin")), "Only safetens"),
        (lambda weights: weights.write_bytes(weights.read_bytes()[:999]), "fetch them again"),
        (
            lambda weights: safetensors.numpy.save_file(
                {"w": np.ones(2)}, weights, {"format": "pt"}
            ),
            "are not those of the model",
        ),
        (lambda weights: weights.with_name("config.json").write_text("{"), "not valid JSON"),
        (
            lambda weights: weights.with_name("config.json").write_text('{"model_type": "gpt2"}'),
            "has no onnx/model.onnx. It is a gpt2 model",
        ),
    ],
)
def test_a_folder_with_other_weights_is_explained(copy, spoil, message):
    spoil(copy / "model.safetensors")
    with pytest.raises(StarSpaceError, match=message):
        encoder(copy)


USAGE = "config_sentence_transformers.json"


def read(folder, file, **changes):
    edit(folder / file, **changes)
    return Checkpoint.find(str(folder))


@pytest.mark.parametrize(
    ("settings", "mode"),
    [
        ({"pooling_mode": "mean"}, "mean"),
        ({"pooling_mode": ["cls"]}, "first"),
        ({"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}, "first"),
        ({"pooling_mode_lasttoken": True, "pooling_mode_mean_tokens": False}, "last"),
    ],
)
def test_pooling_is_read_as_any_release_writes_it(copy, settings, mode):
    assert read_pooling(read(copy, "1_Pooling/config.json", **settings), "auto").mode == mode


@pytest.mark.parametrize("mode", ["median", ["cls", "mean"]])
def test_other_pooling_is_refused(copy, mode):
    with pytest.raises(StarSpaceError, match="Set the option 'pooling'"):
        read_pooling(read(copy, "1_Pooling/config.json", pooling_mode=mode), "auto")


def test_pooling_is_read_where_it_is_listed_and_must_be_there(copy):
    (copy / "modules.json").write_text('[{"type": "models.Pooling", "path": "2_Pooling"}]')
    with pytest.raises(StarSpaceError, match=r"has no 2_Pooling/config\.json\. Copy the"):
        Checkpoint.find(str(copy))
    assert (
        read_pooling(read(copy, "2_Pooling/config.json", pooling_mode="max"), "auto").mode == "max"
    )


def test_the_length_may_stand_with_the_tokenizer(copy):
    assert Checkpoint.find(str(copy)).max_length(None) == 64
    checkpoint = read(copy, "tokenizer_config.json", model_max_length=20)
    assert [checkpoint.max_length(wanted) for wanted in (None, 30, 999)] == [20, 30, 64]
    assert read(copy, "sentence_bert_config.json", max_seq_length=12).max_length(None) == 12


@pytest.mark.parametrize(
    ("prompts", "default", "expected"),
    [
        ({"query": "q: ", "passage": "p: ", "topic": "t:"}, None, ("q: ", "p: ")),
        ({"query": "", "document": "", "topic": "t:"}, "topic", ("t:", "t:")),
        ({"topic": "t:"}, None, ("", "")),
    ],
)
def test_prompts_become_prefixes(copy, prompts, default, expected):
    found = read(copy, USAGE, prompts=prompts, default_prompt_name=default).prefixes
    assert found == Prefixes(*expected)


def test_the_stated_similarity_counts(copy):
    assert read(copy, USAGE, similarity_fn_name="euclidean").similarity == "cosine"
    (copy / "modules.json").unlink()
    for name in ("cosine", "dot"):
        assert read(copy, USAGE, similarity_fn_name=name).similarity == name
    with pytest.raises(StarSpaceError, match="Set the option 'similarity_type'"):
        _ = read(copy, USAGE, similarity_fn_name="euclidean").similarity


def test_relative_positions_are_refused(copy):
    with pytest.raises(StarSpaceError, match="position_embedding_type relative_key_query"):
        read(copy, "config.json", position_embedding_type="relative_key_query")


@pytest.mark.parametrize(
    ("reply", "message"),
    [("LocalEntryNotFoundError", "Download it again"), ("EntryNotFoundError", "Only safetensors")],
)
def test_half_a_download_is_told_from_a_model_without_the_file(copy, monkeypatch, reply, message):
    def fail(*_):
        raise getattr(huggingface_hub.errors, reply)("")

    (copy / "model.safetensors").unlink()
    monkeypatch.setattr(huggingface_hub, "snapshot_download", lambda *_, **__: str(copy))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fail)
    with pytest.raises(StarSpaceError, match=message):
        Checkpoint.find(f"nobody/{reply}")


@pytest.mark.parametrize(
    ("model_type", "fetched"), [("bert", "model.safetensors"), ("gpt2", "onnx/model.onnx")]
)
def test_only_the_weights_that_will_run_are_downloaded(
    copy, tmp_path, monkeypatch, model_type, fetched
):
    def download(_, allow_patterns):
        for file in (x for one in allow_patterns for x in copy.glob(one)):
            (target := cache / file.relative_to(copy)).parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(file.read_bytes())
        return cache

    cache, weights = (
        tmp_path / "cache",
        ["model.safetensors", "onnx/model.onnx", "onnx/model_q4.onnx"],
    )
    for graph in weights[1:]:
        edit(copy / graph)
    edit(copy / "config.json", model_type=model_type)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", None)
    monkeypatch.setattr(huggingface_hub, "snapshot_download", download)
    assert [*filter(Checkpoint.find(f"nobody/{model_type}").has, weights)] == [fetched]
