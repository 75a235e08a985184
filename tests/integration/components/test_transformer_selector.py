import pytest
from rasa.shared.exceptions import RasaException

from tests import bots
from tests.bots import FALLBACK, classifier, selector
from tests.data import ANSWERS, FAQ, INTENTS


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
