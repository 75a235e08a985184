"""The transformer selector: bi-encoder, poly-encoder and cross-encoder."""

import numpy as np
import pytest
import tensorflow as tf
import transformers
from rasa.shared.exceptions import RasaException
from rasa_starspace.encoders.bi_encoder import TunedTowers
from rasa_starspace.encoders.transformer import TextSide, TransformerTower
from rasa_starspace.encoders.tuning.bi_encoder import PolyTowers, tune_towers
from rasa_starspace.encoders.tuning.cross_encoder import CrossNetwork, train_reranker
from rasa_starspace.space.lessons import Label
from rasa_starspace.space.reader import Entry

from rasa_starspace.encoders.cross_encoder import Reranker
from rasa_starspace.options import BiEncoderOptions, CrossEncoderOptions, TuningOptions
from tests import bots
from tests.bots import ANSWERS, FALLBACK, FAQ, INTENTS, classifier, selector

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
    answers = (towers.answer or towers.message).encode_all(TEXTS, "")
    picks = [TEXTS[towers.score(towers.read(text), answers).argmax()] for text, _ in PAIRS]
    assert picks == [answer for _, answer in PAIRS]


def test_poly_scores_in_numpy_equal_those_of_training(tiny):
    tower = TransformerTower.start(tiny, TuningOptions())
    codes, messages = np.random.default_rng(0).standard_normal((3, 32), np.float32), TEXTS[:2]
    served = TunedTowers("", tower.freeze(), None, codes, 20.0)
    answers = served.message.encode_all([text for text, _ in PAIRS], "")
    side = TextSide(tower, [(text, "") for text in messages])
    tokens = tower.tokenizer.pad([tower.tokenizer.split(text, "").ids for text in messages])
    expected = PolyTowers(side, side, tf.Variable(codes), 20.0).compare(tokens, answers)
    scores = [served.score(served.read(text), answers) for text in messages]
    np.testing.assert_allclose(scores, expected, atol=2e-3)
    assert abs(scores[0] - answers @ served.read(messages[0]).sentence).max() > 0.01


def test_cross_scores_equal_the_librarys(tiny_cross):
    model = transformers.TFAutoModelForSequenceClassification.from_pretrained(tiny_cross)
    words = transformers.AutoTokenizer.from_pretrained(tiny_cross)
    tokens = words(["when are you open"] * 3, TEXTS, padding=True, return_tensors="np")
    scores = CrossNetwork.start(tiny_cross).freeze().score("when are you open", TEXTS)
    np.testing.assert_allclose(scores, model(dict(tokens))[0][:, 0], atol=5e-3)


def test_a_cross_encoder_learns_from_hard_negatives(tiny_cross):
    labels = [Label(key, [*map(Entry, FAQ[key])], [Entry(ANSWERS[key])]) for key in FAQ]
    options = CrossEncoderOptions(cross_encoder=tiny_cross, fine_tune_cross_encoder=True)
    tuning = TuningOptions(learning_rate=0.003, epochs=200)
    reranker = train_reranker(labels, lambda entry: np.ones(3), options, tuning, None)
    picks = [TEXTS[reranker.rerank(text, np.ones(3)).argmax()] for text, _ in PAIRS]
    assert picks == [answer for _, answer in PAIRS]


def test_reranking_shares_out_only_the_confidence_of_the_best():
    class ByLength:
        def score(self, message, answers):
            return 4.0 * np.array([len(answer) for answer in answers])

    before = np.array([0.3, 0.2, 0.05, 0.0])
    after = Reranker(ByLength(), ["a", "bb", "ccc", "dddd"], top_k=2).rerank("", before)
    assert after[1] > after[0]
    assert after[:2].sum() == pytest.approx(0.5) and after[2:].tolist() == [0.05, 0]


def test_a_plain_encoder_is_no_cross_encoder(train, tiny):
    with pytest.raises(RasaException, match="Choose a cross-encoder"):
        train([selector(cross_encoder=tiny)])


def test_a_bot_with_every_stage_is_fine_tuned_and_still_falls_back(train, tiny, tiny_cross):
    stages = {"encoder": tiny, "shared_tower": False, "poly_codes": 2, "learning_rate": 0.003}
    stages |= {"cross_encoder": tiny_cross, "fine_tune_cross_encoder": True}
    components = [classifier(), selector(fallback_threshold=0.3, **stages), FALLBACK]
    examples = INTENTS | FAQ | {"faq/parking": ["where can I park", "is there a car park"]}
    answers = ANSWERS | {"faq/parking": "Park behind the shop."}
    bot = train(components, examples, answers, base=train(components), fraction=0.5)
    bots.assert_knows(bot, examples | {"nlu_fallback": ["xkq zzvp"]})
