"""Small bots, each with one kind of message that Rasa's users have reported trouble with."""

import pytest
from ruamel.yaml import YAML

from rasa_starspace.options.training import DEFAULT_ENCODER
from tests import bots
from tests.bots import FALLBACK, classifier, featurizer, selector
from tests.data import ROOT

CASES = {file.stem: YAML().load(file) for file in sorted(ROOT.glob("tests/cases/*.yml"))}


def train(folder, case, with_encoder):
    short = [bots.FEATURIZERS[0], classifier(), *[selector()] * ("responses" in case), FALLBACK]
    tokenizer, *rest = case.get("pipeline", short)
    pipeline = [tokenizer, *[featurizer(DEFAULT_ENCODER)] * with_encoder, *rest]
    data = {key: case[key] for key in ("nlu", "responses") if key in case}
    bots.write_config(folder, pipeline, case.get("language", "en"))
    YAML().dump({"version": "3.1", **data}, folder / "nlu.yml")
    return bots.train_files(folder)


@pytest.mark.parametrize("with_encoder", [False, pytest.param(True, marks=pytest.mark.download)])
@pytest.mark.parametrize("name", CASES)
def test_each_message_gets_what_its_writer_meant(name, with_encoder, tmp_path):
    bot, wrong = train(tmp_path, CASES[name], with_encoder), {}
    for row in CASES[name]["expect"]:
        text, wanted = row["text"], row["want"]
        assert bot.parse(text)["text"] == text
        found = bot.answer(text) if bot.intent(text) == "faq" else bot.intent(text)
        if found not in (wanted if isinstance(wanted, list) else [wanted]):
            wrong[text] = found
    assert not wrong
