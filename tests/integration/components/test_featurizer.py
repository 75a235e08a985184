"""The sentence featurizer."""

import logging
import random
import re
import shutil

import huggingface_hub
import numpy as np
import pytest
from rasa.shared.exceptions import RasaException

from rasa_starspace import extras
from rasa_starspace.components.base import WARM_UP
from rasa_starspace.encoders import checkpoint
from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.pretrained import PROBES
from rasa_starspace.encoders.tokenizer import Tokenizer
from rasa_starspace.options.training import DEFAULT_ENCODER
from tests import bots
from tests.bots import FALLBACK, classifier, featurizer, selector
from tests.data import ANSWERS, FAQ, INTENTS
from tests.tiny_models import edit, encoder


@pytest.fixture
def encoded_texts(monkeypatch):
    """Every text that any encoder is given from now on."""
    seen, encode = [], Encoder.encode

    def spy(self, text, prefix):
        seen.append(prefix + text)
        return encode(self, text, prefix)

    monkeypatch.setattr(Encoder, "encode", spy)
    return seen


@pytest.mark.download
def test_minilm_knows_synonyms_and_still_refuses_nonsense(train):
    components = [classifier(), selector(), FALLBACK]
    bot = train([featurizer(DEFAULT_ENCODER), *components], INTENTS | FAQ | {"ok": ["👍"]}, ANSWERS)
    asked = {"bye": ["farewell"], "faq/returns": ["are refunds possible?"], "ok": ["👍"]}
    unknown = ["", "?!", "🦒", "xkq zzvp", "my roof is leaking", "what is your policy on pets?"]
    bots.assert_knows(bot, asked | {"nlu_fallback": unknown})


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (huggingface_hub.errors.RepositoryNotFoundError("401"), "Check the spelling"),
        (huggingface_hub.errors.LocalEntryNotFoundError("offline"), "Check the network"),
    ],
)
def test_a_failed_download_is_explained(train, monkeypatch, error, message):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(huggingface_hub, "snapshot_download", fail)
    with pytest.raises(RasaException, match=message):
        train([featurizer("nobody/nothing"), classifier()])


def test_a_missing_extra_is_explained(train, tiny, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    with pytest.raises(RasaException, match=r"pip install \"\.\[transformers\]"):
        train([featurizer(tiny), classifier()])


def test_the_archive_is_self_contained_and_a_message_is_encoded_once(
    train, copy, encoded_texts, monkeypatch
):
    prefixes = {"message_prefix": "query:", "answer_prefix": "passage: "}
    archive = train([featurizer(copy, **prefixes), classifier(), selector()]).archive
    assert f"passage: {ANSWERS['faq/hours']}" in encoded_texts
    shutil.rmtree(copy)
    monkeypatch.delattr(checkpoint.Checkpoint, "find")
    bot = bots.Bot(archive)
    bot.parse("hello")
    encoded_texts.clear()
    assert bot.answer("when do you open") == "faq/hours"
    assert encoded_texts == ["query: when do you open"]


def test_retraining_encodes_only_what_changed(train, tiny, encoded_texts, tmp_path, monkeypatch):
    monkeypatch.setenv("RASA_MAX_CACHE_SIZE", "100")
    monkeypatch.setenv("RASA_CACHE_DIRECTORY", str(tmp_path / "cache"))
    train([featurizer(tiny), classifier()], INTENTS)
    encoded_texts.clear()
    train([featurizer(tiny), classifier()], INTENTS | {"bye": [*INTENTS["bye"], "cheerio"]})
    assert set(encoded_texts) - {WARM_UP, *PROBES} == {"cheerio"}


def test_rasas_own_components_can_use_the_features(train, tiny):
    diet = {"name": "DIETClassifier", "epochs": 1, "number_of_transformer_layers": 0}
    regression = {"name": "LogisticRegressionClassifier"}
    tokenizer = bots.FEATURIZERS[:1]
    bot = train([featurizer(tiny), diet, regression], INTENTS, featurizers=tokenizer)
    assert bot.intent("what is my balance") == "balance"
    assert bot.intent("") in INTENTS


def test_tuning_draws_a_labels_texts_together_also_when_resumed(train, tiny):
    texts = [text for group in INTENTS.values() for text in group]
    labels = np.array([name for name, group in INTENTS.items() for _ in group])

    def separation(one):
        vectors = one.encode_all(texts, "")
        cosines, same = vectors @ vectors.T, labels[:, None] == labels
        return cosines[same].mean() - cosines[~same].mean()

    components = [featurizer(tiny, fine_tune=True, learning_rate=0.003), classifier()]
    once = train(components, INTENTS)
    twice = train(components, INTENTS | {"bye": [*INTENTS["bye"], "cheerio"]}, base=once)
    tuned = [bot.saved("SentenceEncoderFeaturizer") for bot in (once, twice)]
    before, after, later = map(separation, [encoder(tiny), *tuned])
    assert before + 0.05 < after < later - 0.05


def test_tuning_gives_each_text_the_prefix_that_it_is_later_read_with(train, tiny, monkeypatch):
    seen, split = set(), Tokenizer.split

    def spy(self, text, prefix):
        seen.add((text, prefix))
        return split(self, text, prefix)

    monkeypatch.setattr(Tokenizer, "split", spy)
    prefixes = {"message_prefix": "query:", "answer_prefix": "passage:"}
    train([featurizer(tiny, fine_tune=True, epochs=1, **prefixes), classifier(), selector()])
    assert {prefix for text, prefix in seen if text in FAQ["faq/hours"]} == {"query: "}
    assert {prefix for text, prefix in seen if text in ANSWERS.values()} == {"passage: "}


def test_the_checkpoints_prompts_are_used_and_stored(train, copy, encoded_texts):
    edit(copy / "config_sentence_transformers.json", prompts={"query": "q: ", "document": "d: "})
    bot = train([featurizer(copy), classifier(), selector()])
    assert f"d: {ANSWERS['faq/hours']}" in encoded_texts
    bot.parse("when do you open")
    assert encoded_texts[-1] == "q: when do you open"


@pytest.mark.parametrize("with_encoder", [False, pytest.param(True, marks=pytest.mark.download)])
def test_a_long_answer_is_found_by_its_end(train, with_encoder):
    opening = " ".join(f"Clause {n} of these terms binds both parties alike." for n in range(60))
    ending = "Dogs on a leash are welcome on the terrace, and get a bowl of water."
    answers = ANSWERS | {
        "faq/1": opening,
        "faq/2": f"{opening} {ending}",
        "faq/3": f"So. {opening}",
    }
    components = [featurizer(DEFAULT_ENCODER)] * with_encoder + [classifier(), selector()]
    bot = train(components, FAQ, answers, featurizers=bots.FEATURIZERS[:1])
    assert bot.answer("are dogs welcome on the terrace") == "faq/2"


@pytest.mark.parametrize("tuned", ["featurizer", "selector"])
def test_the_estimate_is_not_taken_from_examples_that_an_encoder_knows_by_heart(
    train, tiny, caplog, tuned
):
    """The labels are drawn by lot, so only an encoder that has seen an example can know its own."""
    rng, words = (
        random.Random(0),
        sorted({x for own in FAQ.values() for x in " ".join(own).split()}),
    )
    examples = {f"faq/a{n}": [" ".join(rng.sample(words, 4)) for _ in range(50)] for n in range(4)}
    hard = {"learning_rate": 0.003, "epochs": 60}
    pipeline = [featurizer(tiny, fine_tune=True, **hard), classifier(), selector()]
    if tuned == "selector":
        pipeline = [selector(encoder=tiny, **hard)]
    with caplog.at_level(logging.INFO):
        train(pipeline, examples, dict(zip(examples, words, strict=False)), featurizers=[])
    [(accuracy, count)] = re.findall(r"Estimated accuracy (\d+)%, from (\d+)", caplog.text)
    assert int(count) == 40 and int(accuracy) < 50
