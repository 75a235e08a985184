"""A model's output, its files, training it again, and testing it."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from collections import Counter

import pytest
from rasa.shared.exceptions import RasaException
from ruamel.yaml import YAML

from rasa_starspace.training.trainer import Trainer
from tests import bots
from tests.bots import classifier, selector
from tests.commands import RASA, Command, rasa
from tests.data import ANSWERS, FAQ, INTENTS, ROOT

BOTH = [classifier(), selector()]
PACKAGE = ROOT / "rasa_starspace"


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return bots.train(tmp_path_factory.mktemp("bot"), BOTH)


def test_the_output_has_the_shape_of_rasas_own(bot):
    parse = bot.parse("when are you open")
    ranking, default = parse["intent_ranking"], parse["response_selector"]["default"]
    assert set(ranking[0]) == {"name", "confidence"}
    assert {key: parse["intent"][key] for key in ranking[0]} == ranking[0]
    assert default["response"] == {
        "responses": [{"text": ANSWERS["faq/hours"]}],
        "confidence": default["ranking"][0]["confidence"],
        "intent_response_key": "faq/hours",
        "utter_action": "utter_faq/hours",
    }
    assert {entry["intent_response_key"] for entry in default["ranking"]} == set(FAQ)


def repacked(bot, folder, change):
    with tarfile.open(bot.archive) as archive:
        archive.extractall(folder / "model")
    [files] = (folder / "model/components").glob("*StarSpaceClassifier*")
    change(files)
    return shutil.make_archive(folder / "changed", "gztar", folder / "model")


def edit(pattern, change):
    def apply(folder):
        [file] = folder.glob(pattern)
        file.write_bytes(change(file.read_bytes()))

    return apply


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (edit("*.safetensors", lambda data: data[:-100]), "damaged"),
        (edit("*.safetensors", lambda data: data[:-1] + bytes([data[-1] ^ 1])), "damaged"),
        (edit("model*", lambda data: data.replace(b"greet", b"great")), "damaged"),
        (edit("manifest.json", lambda data: data[:20]), "damaged"),
        (edit("manifest.json", lambda data: b"[]"), "damaged"),
        (lambda folder: next(folder.glob("model*")).unlink(), "damaged"),
        (shutil.rmtree, "damaged"),
        (edit("manifest.json", lambda data: data.replace(b'ion": ', b'ion": 9')), "Upgrade"),
    ],
)
def test_a_damaged_or_newer_model_is_an_error(bot, tmp_path, change, message):
    with pytest.raises(RasaException, match=message):
        bots.Bot(repacked(bot, tmp_path, change)).parse("hello")


def test_an_interrupted_training_leaves_the_earlier_model_usable(train, monkeypatch):
    earlier = train(BOTH)

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Trainer, "fit", interrupt)
    with pytest.raises(KeyboardInterrupt):
        train(BOTH, base=earlier)
    assert list(earlier.archive.parent.iterdir()) == [earlier.archive]
    assert bots.Bot(earlier.archive).parse("when do you open") == earlier.parse("when do you open")


def test_fine_tuning_twice_with_new_words_and_changed_answers(train, bot):
    examples = INTENTS | FAQ | {"faq/parking": ["where can I park", "is there a car park"]}
    answers = ANSWERS | {"faq/parking": "Park behind the shop."}
    examples["greet"] = [*INTENTS["greet"], "howdy partner"]
    once = train(BOTH, examples, answers, base=bot, fraction=0.5)
    bots.assert_knows(once, examples)

    del examples["faq/returns"], answers["faq/returns"]
    examples["bye"] = [*INTENTS["bye"], "cheerio"]
    answers["faq/hours"] = "We never close."
    twice = train(BOTH, examples, answers, base=once, fraction=0.2)
    bots.assert_knows(twice, examples | {"faq/shipping": ["how long is delivery"]})
    assert twice.response("when do you open")["responses"] == [{"text": "We never close."}]
    ranking = twice.parse("can I return an item")["response_selector"]["default"]["ranking"]
    assert {entry["intent_response_key"] for entry in ranking} == set(answers)


def test_fine_tuning_starts_from_the_model_and_takes_a_fraction_of_the_steps(
    train, bot, monkeypatch
):
    steps = []
    monkeypatch.setattr(Trainer, "fit", lambda self, batches, rates: steps.append(len(rates)))
    untouched = train(BOTH, base=bot, fraction=0.2)
    train(BOTH)
    assert untouched.parse("when do you open") == bot.parse("when do you open")
    assert [5 * count for count in steps[:2]] == steps[2:]


def test_a_fresh_process_trains_the_same_model_and_an_upgrade_empties_the_cache(bot, tmp_path):
    bots.write(tmp_path, BOTH, INTENTS | FAQ, ANSWERS)
    shutil.copytree(PACKAGE, tmp_path / PACKAGE.name)

    arguments = ["train", "nlu", "--nlu", "nlu.yml", "--fixed-model-name", "m"]
    cache = {"RASA_MAX_CACHE_SIZE": "100", "RASA_CACHE_DIRECTORY": str(tmp_path / "cache")}

    def train():
        """It imports the copy of the package."""
        code = f"import sys; sys.path.insert(0, ''); {RASA}"
        return Command(tmp_path, code, *arguments, **cache).finish()

    first = subprocess.check_output(
        [sys.executable, "-m", "rasa", *arguments],
        cwd=tmp_path,
        env=os.environ | cache | {"PYTHONHASHSEED": "7"},
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert first.count("Training on ") == 2 and "TensorFlow Addons" not in first
    fresh = bots.Bot(tmp_path / "models/m.tar.gz")
    assert fresh.parse("how long is delivery") == bot.parse("how long is delivery")
    assert "Training on " not in train()
    # The classifier comes from the cache, and still has its part in the estimate.
    bots.write(tmp_path, [BOTH[0], BOTH[1] | {"ranking_length": 2}], INTENTS | FAQ, ANSWERS)
    again = train()
    assert again.count("Training on ") == 1
    assert re.findall("Estimated.*", again) == re.findall("Estimated.*", first) != []
    with (tmp_path / PACKAGE.name / "retrieval/bags.py").open("a") as module:
        module.write("# A change in an inner module.\n")
    assert train().count("Training on ") == 2


def test_rasa_test_nlu_with_two_selectors(train, tmp_path):
    chat = {"chat/mood": ["how are you", "are you ok", "how do you feel"]}
    chat["chat/name"] = ["what is your name", "who are you", "what are you called"]
    answers = ANSWERS | {"chat/mood": "Fine.", "chat/name": "I am Bot."}
    components = [classifier(), selector(retrieval_intent="faq"), selector(retrieval_intent="chat")]
    bot = train(components, INTENTS | FAQ | chat, answers)
    asked = {"faq/hours": ["when do you open", "can I return it"], "chat/name": ["your name?"]}
    nlu = [{"intent": key, "examples": "".join(f"- {x}\n" for x in asked[key])} for key in asked]
    YAML().dump(YAML().load(tmp_path / "nlu.yml") | {"nlu": nlu}, tmp_path / "asked.yml")

    def report(*arguments):
        rasa(tmp_path, "test", "nlu", "--no-plot", *arguments)
        assert (tmp_path / "results/intent_report.json").exists()
        return json.loads((tmp_path / "results/response_selection_report.json").read_bytes())

    plain = report("--nlu", "asked.yml", "--model", str(bot.archive))
    right = Counter(k for k in asked for x in asked[k] if bot.answer(x, k.split("/")[0]) == k)
    assert {key: plain[key]["recall"] * plain[key]["support"] for key in asked} == right
    assert right == {"faq/hours": 1, "chat/name": 1}
    crossed = report("--nlu", "nlu.yml", "--cross-validation", "--folds", "2")
    assert {key: crossed[key]["support"] for key in answers} == {
        key: len(texts) for key, texts in (FAQ | chat).items()
    }


def test_fine_tuning_follows_the_columns_that_a_featurizer_renumbers(train, monkeypatch):
    lexical = {"name": "LexicalSyntacticFeaturizer", "alias": "ends", "features": [["suffix2"]]}
    components = [lexical, classifier(featurizers=["ends"], use_label_names=False)]
    base = train(components, INTENTS)
    monkeypatch.setattr(Trainer, "fit", lambda *_: None)
    # These endings sort before all the others.
    resumed = train(components, INTENTS | {"bye": [*INTENTS["bye"], "baa cab"]}, base=base)
    bots.assert_knows(resumed, {name: INTENTS[name] for name in ("balance", "transfer")})
