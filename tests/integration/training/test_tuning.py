"""Tuning a bi-encoder, a poly-encoder and a cross-encoder."""

import numpy as np
import pytest
import tensorflow as tf

from rasa_starspace.encoders.pretrained import load_cross_encoder
from rasa_starspace.options.components import BagSelectorOptions
from rasa_starspace.options.training import BiEncoderOptions, TransformerOptions
from rasa_starspace.retrieval.towers import TransformerTowers
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.training.bi_encoder import PolyTowers, tune_towers
from rasa_starspace.training.cross_encoder import CrossScorer, tune_reranker
from rasa_starspace.training.language import fit_language
from rasa_starspace.training.retriever import train_retriever
from rasa_starspace.training.sampling import Batch
from rasa_starspace.training.transformer import Transformer
from rasa_starspace.training.transformer_tower import TextSide, TransformerTower
from tests.data import ANSWERS, FAQ, labels_of
from tests.tiny_models import edit, encoder, save_cross_encoder

PAIRS = [(text, ANSWERS[key]) for key, texts in FAQ.items() for text in texts]
TEXTS = list(ANSWERS.values())


@pytest.mark.parametrize(
    "given",
    [
        {"pooling": "first", "shared_tower": False, "similarity_type": "dot"},
        {"pooling": "weighted", "loss_type": "margin"},
        {"pooling": "mean", "poly_codes": 4},
    ],
)
def test_towers_learn_their_pairs(tiny, given):
    towers = tune_towers(
        PAIRS, BiEncoderOptions(encoder=tiny, learning_rate=0.003, epochs=100, **given)
    )
    assert (towers.answer is None) == given.get("shared_tower", True)
    answers = towers.embed_answers(TEXTS)
    queries = [towers.encode(text) for text, _ in PAIRS]
    picks = [TEXTS[one.rescore(answers, answers @ one.vector).argmax()] for one in queries]
    assert picks == [answer for _, answer in PAIRS]


def test_poly_scores_in_numpy_equal_those_of_training(tiny):
    tower = TransformerTower(encoder(tiny))
    codes, messages = np.random.default_rng(0).standard_normal((3, 32), np.float32), TEXTS[:2]
    served = TransformerTowers(tower.freeze("float32"), None, codes, 20.0)
    answers = served.message.encode_all([text for text, _ in PAIRS], "")
    side = TextSide(tower, [(text, "") for text in messages])
    tokens = tower.tokenizer.pad([tower.tokenizer.split(text, "") for text in messages])
    expected = PolyTowers(side, side, tf.Variable(codes), 20.0).compare(tokens, answers)
    scores = [served.encode(text).attend(answers) for text in messages]
    np.testing.assert_allclose(scores, expected, atol=2e-3)
    assert abs(scores[0] - answers @ served.encode(messages[0]).vector).max() > 0.01


def test_a_cross_encoder_learns_from_hard_negatives(tmp_path):
    start = load_cross_encoder(str(save_cross_encoder(tmp_path, noisy=False)), "float32")
    tuning = TransformerOptions(learning_rate=0.003, epochs=200)
    labels = labels_of(FAQ)
    first = train_retriever(labels, fit_language(labels, Glossary()), BagSelectorOptions(epochs=1))
    tuned = tune_reranker(start, labels, first, 5, tuning)
    picks = [TEXTS[tuned.score(text, TEXTS).argmax()] for text, _ in PAIRS]
    assert picks == [answer for _, answer in PAIRS]


def test_cross_scores_are_placed_whatever_numpys_integer(tiny_cross):
    start = load_cross_encoder(tiny_cross, "int8")
    network = Transformer(start.config, start.runtime, is_pair=True)
    scorer = CrossScorer(network, start.tokenizer, ["a", "b"], TEXTS)
    rows, negative = np.arange(2, dtype=np.int32), np.array([[0, 1, 0], [0, 0, 1]], bool)
    fed = scorer.feed(Batch(rows, np.arange(3, dtype=np.int32), rows, negative), rows, None)
    # No array of the platform's own integer width enters the graph.
    assert {array.dtype.name for array in tf.nest.flatten(fed)} == {"int32", "bool"}
    assert (scorer(fed).numpy() != 0).tolist() == [[True, True, False], [False, True, True]]


def test_the_selector_compares_as_the_checkpoint_states(copy):
    (copy / "modules.json").unlink()
    edit(copy / "config_sentence_transformers.json", similarity_fn_name="cosine")
    towers = tune_towers(PAIRS, BiEncoderOptions(encoder=str(copy), epochs=1))
    assert np.linalg.norm(towers.encode("hello").vector) == pytest.approx(1)
