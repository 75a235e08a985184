"""One language for each bot, whichever of its components Rasa's cache restores."""

import shutil
import tarfile
from copy import deepcopy

import pytest
from rasa.shared.exceptions import RasaException
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.tools.archive import Bot
from rasa_starspace.training.trainer import Trainer
from tests import bots
from tests.bots import classifier, selector
from tests.data import INTENTS

QUICK = {"epochs": 2}


def test_the_cache_restores_the_language_with_any_component(train, tmp_path, monkeypatch):
    monkeypatch.setenv("RASA_MAX_CACHE_SIZE", "100")
    monkeypatch.setenv("RASA_CACHE_DIRECTORY", str(tmp_path / "cache"))
    both = [classifier(**QUICK), selector(**QUICK)]
    expected = train(both, featurizers=[]).response("is shpiping fast")
    monkeypatch.setattr(Trainer, "fit", None)
    for components in (both, both[1:]):
        bot = train(components, featurizers=[])
        assert bot.response("is shpiping fast") == expected == bot.response("is shipping fast")


def test_two_bots_in_one_process_keep_their_own_languages(train):
    own = {"order": ["one zorblat please", "a zorblat"]}
    first, second = (
        train([classifier(**QUICK)], INTENTS | more, featurizers=[]) for more in (own, {})
    )
    assert first.confidence("two zorbalt") == first.confidence("two zorblat")
    assert "zorblat" not in second.saved("language").speller.known


def test_a_model_without_its_language_is_damaged(train, tmp_path):
    with tarfile.open(train([classifier(**QUICK)]).archive) as archive:
        archive.extractall(tmp_path / "model")
    shutil.rmtree(tmp_path / "model/components/starspace_language")
    with pytest.raises(RasaException, match="damaged"):
        bots.Bot(shutil.make_archive(tmp_path / "changed", "gztar", tmp_path / "model")).parse("hi")


def test_a_text_that_another_component_has_changed_is_read_again(train):
    bot = Bot(train([classifier(**QUICK)]).archive)
    message = Message({TEXT: "hello"})
    first = Analysis.of(message, bot.shared).doc
    assert Analysis.of(deepcopy(message), bot.shared).doc is first
    message.set(TEXT, "check my balance")
    assert bot.component.process([message])[0].get("intent")["name"] == "balance"
