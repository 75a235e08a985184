"""Models that today's sentence-transformers has saved, against the vectors that it gives."""

import json
import shutil
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper
from rasa.shared.exceptions import RasaException

from rasa_starspace import storage
from rasa_starspace.arrays import unit
from rasa_starspace.encoders.pretrained import load_cross_encoder
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.training.transformer_tower import TransformerTower
from tests import bots
from tests.data import FAQ, INTENTS
from tests.tiny_models import edit, encoder

EXPORTED = Path(__file__).parents[2] / "exported"
EXPECTED = json.loads((EXPORTED / "expected.json").read_bytes())
TEXTS = EXPECTED["texts"]


@pytest.fixture
def models(tmp_path):
    shutil.unpack_archive(EXPORTED / "models.tar.gz", tmp_path / "exported")
    return tmp_path / "exported"


def assert_gives(ours, expected):
    for side, prefix in (("messages", ours.prefixes.message), ("answers", ours.prefixes.answer)):
        np.testing.assert_allclose(ours.encode_all(TEXTS, prefix), expected[side], atol=1e-4)


def rewrite(folder, change):
    model = onnx.load_model(file := folder / "onnx/model.onnx")
    change(model.graph)
    onnx.save_model(model, file)


@pytest.mark.parametrize("mode", EXPECTED["modernbert"])
def test_each_pooling_leaves_the_prompt_out(models, mode):
    edit(models / "modernbert/1_Pooling/config.json", pooling_mode=mode)
    assert_gives(encoder(models / "modernbert"), EXPECTED["modernbert"][mode])


@pytest.mark.parametrize("name", ["qwen3", "roberta"])
def test_dense_layers_work_and_a_saved_model_needs_no_folder(models, tmp_path, name):
    storage.save(encoder(models / name), tmp_path / "saved")
    shutil.rmtree(models)
    assert_gives(storage.load(tmp_path / "saved"), EXPECTED[name])


@pytest.mark.parametrize("mode", EXPECTED["modernbert"])
def test_tuning_pools_as_serving_does(models, mode):
    edit(models / "roberta/1_Pooling/config.json", pooling_mode=mode, include_prompt=False)
    served = encoder(models / "roberta")
    tokens = served.tokenizer.pad([served.tokenizer.split(text, "query: ") for text in TEXTS])
    tuned = TransformerTower(served)(tokens)[0]
    np.testing.assert_allclose(tuned, served.encode_all(TEXTS, "query: "), atol=1e-4)


def test_a_cross_encoder_runs_from_its_graph(models):
    scores = load_cross_encoder(str(models / "reranker"), "int8").score(TEXTS[0], TEXTS)
    np.testing.assert_allclose(scores, EXPECTED["reranker"], atol=1e-4)


def test_a_decoder_without_settings_is_pooled_by_its_last_piece(models):
    shutil.rmtree(models / "qwen3/1_Pooling")
    listed = json.loads((file := models / "qwen3/modules.json").read_bytes())
    file.write_text(json.dumps([one for one in listed if one["path"] != "1_Pooling"]))
    edit(models / "qwen3/config.json", architectures=["Qwen3ForCausalLM"])
    assert_gives(encoder(models / "qwen3"), EXPECTED["qwen3"])


def test_an_empty_text_is_read_by_a_tokenizer_that_adds_no_marks(models):
    edit(models / "qwen3/tokenizer.json", post_processor=None)
    assert np.linalg.norm(encoder(models / "qwen3").encode("", "").sentence) == pytest.approx(1)


def test_a_vector_is_cut_as_the_model_asks(models):
    edit(models / "qwen3/config_sentence_transformers.json", truncate_dim=4)
    expected = unit(np.array(EXPECTED["qwen3"]["answers"])[:, :4])
    np.testing.assert_allclose(encoder(models / "qwen3").encode_all(TEXTS, ""), expected, atol=1e-4)


def test_an_added_token_that_the_model_lacks_is_read_as_text(models):
    added = json.loads((file := models / "qwen3/tokenizer.json").read_bytes())["added_tokens"]
    edit(file, added_tokens=[*added, added[0] | {"id": 290, "content": "Hello"}])
    assert_gives(encoder(models / "qwen3"), EXPECTED["qwen3"])


def test_a_graph_without_settings_does_its_own_pooling_and_gets_an_empty_past(models):
    def add_pooling(graph):
        past = helper.make_tensor_value_info(
            "past_key_values.0.key", TensorProto.FLOAT, ["b", 2, "past", 8]
        )
        graph.input.append(past)
        name = "sentence_embedding"
        graph.node.append(
            helper.make_node("ReduceMin", ["last_hidden_state"], [name], axes=[1], keepdims=0)
        )
        graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    rewrite(folder := models / "modernbert", add_pooling)
    assert_gives(encoder(folder), EXPECTED["modernbert"]["weightedmean"])
    shutil.rmtree(folder / "1_Pooling")
    (folder / "modules.json").unlink()
    encoded = encoder(folder).encode(TEXTS[0], "")
    assert np.array_equal(encoded.sentence, encoded.pieces.min(axis=0))


def ask_for_a_picture(graph):
    graph.input.append(helper.make_tensor_value_info("pixel_values", TensorProto.FLOAT, None))


def use_own_operator(graph):
    graph.node[-1].op_type = "RunMyCode"


def read_a_file_outside(graph):
    tensor = graph.initializer[0]
    tensor.ClearField("raw_data")
    tensor.data_location = TensorProto.EXTERNAL
    tensor.external_data.add(key="location", value="../config.json")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda x: rewrite(x, ask_for_a_picture), "it asks for 'pixel_values'"),
        (lambda x: rewrite(x, use_own_operator), "RunMyCode"),
        (lambda x: rewrite(x, read_a_file_outside), "outside the directory"),
        (lambda x: rewrite(x, lambda graph: setattr(graph.output[0], "name", "y")), "it gives y"),
        (lambda x: (x / "onnx/model.onnx").write_text("version https://git-lfs"), "model.onnx of"),
        (lambda x: (x / "onnx/model.onnx.data").unlink(), "model.onnx.data"),
        (lambda x: (x / "2_Dense/model.safetensors").unlink(), "no 2_Dense/model.safetensors"),
        (
            lambda x: edit(x / "2_Dense/config.json", activation_function="own.Act"),
            "activation act",
        ),
        (lambda x: (x / "modules.json").unlink(), "has no modules.json"),
        (lambda x: shutil.rmtree(x / "3_Dense"), "has no 3_Dense/config.json. Copy"),
        (lambda x: shutil.copy(x / "3_Dense/model.safetensors", x / "2_Dense"), "takes 24 numbers"),
        (lambda x: edit(x / "config.json", vocab_size=200), "the model only 200"),
        (lambda x: (x / "modules.json").write_text('[{"type": "a.Router"}]'), "made of Router"),
    ],
)
def test_a_model_that_cannot_work_is_told_why(models, spoil, cause):
    spoil(models / "qwen3")
    with pytest.raises(StarSpaceError, match=cause):
        encoder(models / "qwen3")


def test_a_bot_answers_with_models_that_we_do_not_build(train, models):
    (models / "qwen3/model.py").write_text("raise SystemExit('code from a model was run')")
    edit(models / "qwen3/config.json", auto_map={"AutoModel": "model.Own"})
    components = [
        bots.featurizer(str(models / "qwen3")),
        {"name": "rasa_starspace.StarSpaceEntityExtractor"},
        bots.classifier(),
        bots.selector(cross_encoder=str(models / "reranker")),
    ]
    archive = train(components).archive
    shutil.rmtree(models)
    bots.assert_knows(bots.Bot(archive), INTENTS | {"faq/hours": FAQ["faq/hours"]})


def test_a_model_with_dense_layers_is_tuned(train, models):
    folder = str(models / "roberta")
    components = [
        bots.featurizer(folder, fine_tune=True, epochs=1),
        bots.classifier(),
        bots.selector(encoder=folder, poly_codes=2, epochs=1),
    ]
    bots.assert_knows(train(components), INTENTS | {"faq/hours": FAQ["faq/hours"]})


@pytest.mark.parametrize(
    ("component", "mend"),
    [
        (lambda x: bots.featurizer(x, fine_tune=True), "Remove 'fine_tune'"),
        (lambda x: bots.selector(encoder=x), "give the model to SentenceEncoderFeaturizer"),
    ],
)
def test_a_graph_cannot_be_tuned(train, models, component, mend):
    with pytest.raises(RasaException, match=f"is a qwen3 model, .* cannot be tuned. .*{mend}"):
        train([component(str(models / "qwen3")), bots.classifier()])
