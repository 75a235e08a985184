"""Small bots, each with one kind of message that Rasa's users have reported trouble with.

A row has the intent that it wants, all of its entities in their order, or both. `before` has the
earlier turns of its conversation.
"""

import pytest
from rasa.model_training import train as train_whole
from ruamel.yaml import YAML

from rasa_starspace.options.training import DEFAULT_ENCODER
from tests import bots
from tests.bots import FALLBACK, classifier, extractor, featurizer, selector
from tests.data import ROOT

FILES = sorted(ROOT.glob("tests/cases/**/*.yml"))
CASES = {file.stem: YAML(typ="safe").load(file) for file in FILES}
READINGS = [file.stem for file in FILES if file.parent.name == "cases"]


def train(folder, case, with_encoder):
    has_entities = any("entities" in row for row in case["expect"])
    usual = [extractor(), {"name": "EntitySynonymMapper"}] * has_entities
    usual += [classifier(), *[selector()] * ("responses" in case), FALLBACK]
    pipeline = [*case.get("pipeline", usual)]
    if with_encoder:
        pipeline.insert("Tokenizer" in pipeline[0]["name"], featurizer(DEFAULT_ENCODER))
    data = {key: case[key] for key in ("nlu", "responses", "rules") if key in case}
    bots.write_config(folder, pipeline, case.get("language", "en"))
    YAML().dump({"version": "3.1", **data}, folder / "nlu.yml")
    if "domain" not in case:
        return bots.train_files(folder)
    YAML().dump({"version": "3.1", **case["domain"]}, folder / "domain.yml")
    with (folder / "config.yml").open("a") as config:
        config.write("policies: [{name: RulePolicy, enable_fallback_prediction: false}]\n")
    files = (str(folder / f"{name}.yml") for name in ("domain", "config", "nlu"))
    return bots.Bot(train_whole(*files, str(folder)).model)


def outcome(bot, row):
    text = row["text"]
    if "before" in row:
        events = bot.talk(*row["before"], text).events
        *_, parse = (one.parse_data for one in events if one.type_name == "user")
    else:
        parse = bot.parse(text)
    assert parse["text"] == text
    label = bot.answer(text) if parse["intent"]["name"] == "faq" else parse["intent"]["name"]
    keys = ("entity", "value", "role")
    return label, [{key: one[key] for key in keys if key in one} for one in parse["entities"]]


@pytest.mark.parametrize(
    ("name", "with_encoder"),
    [
        *((name, False) for name in CASES),
        *(pytest.param(name, True, marks=pytest.mark.download) for name in READINGS),
    ],
)
def test_each_message_gets_what_its_writer_meant(name, with_encoder, tmp_path):
    bot, wrong = train(tmp_path, CASES[name], with_encoder), {}
    for row in CASES[name]["expect"]:
        label, entities = outcome(bot, row)
        wanted = row.get("want", label)
        is_meant = label in (wanted if isinstance(wanted, list) else [wanted])
        if not is_meant or entities != row.get("entities", entities):
            wrong[row["text"]] = label, entities
    assert not wrong, "\n".join(f"{text}: {found}" for text, found in wrong.items())
