import asyncio
import os
import subprocess
import sys

import pytest
from rasa.nlu.featurizers.sparse_featurizer.count_vectors_featurizer import CountVectorsFeaturizer

from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.nlu_files import NluFiles
from rasa_starspace.training.retriever import train_retriever
from tests import bots
from tests.bots import classifier, featurizer, selector
from tests.data import ANSWERS


@pytest.mark.parametrize("kind", ["classifier", "transformer selector"])
def test_the_tools_build_the_model_that_training_built(train, tiny, tmp_path, kind):
    components = [featurizer(tiny), classifier(featurizers=["text", "char", "dense"]), selector()]
    components[0]["alias"] = "dense"
    if kind == "transformer selector":
        components = [selector(encoder=tiny, epochs=1, use_label_names=False)]
    bot = Bot(train(components, answers=ANSWERS | {"faq/gifts": "We sell gift cards."}).archive)
    rebuilt = train_retriever(
        bot.labels(NluFiles(tmp_path / "nlu.yml").data), bot.component.options
    )
    for text in ["are gift cards sold", "how long is delivery"]:
        asked = bot.parse(text).text
        found, expected = (model.retrieve(asked) for model in (rebuilt, bot.retriever))
        assert found.labels.tolist() == expected.labels.tolist()
        assert found.confidences == pytest.approx(expected.confidences, abs=1e-4)


def test_nested_options_are_merged_as_rasa_merges_them(train, monkeypatch):
    defaults = CountVectorsFeaturizer.get_default_config() | {"nested": {"a": 1, "b": 2}}
    monkeypatch.setattr(CountVectorsFeaturizer, "get_default_config", lambda: defaults)
    counts = {"name": "CountVectorsFeaturizer", "nested": {"b": 3}}
    bot = Bot(train([counts, classifier(epochs=1)], featurizers=bots.FEATURIZERS[:1]).archive)
    [loaded] = [one for one in bot._components.values() if isinstance(one, CountVectorsFeaturizer)]
    assert loaded._config["nested"] == {"a": 1, "b": 3}


@pytest.mark.parametrize(
    "use",
    [
        "from rasa_starspace import StarSpace; StarSpace(epochs=1).fit([('a', 'b'), ('c', 'd')])",
        "from rasa_starspace import cli; assert not cli.main(['explain', {archive!r}, 'hi'])",
    ],
)
def test_rasas_variables_for_tensorflow_hold_outside_rasa(train, use):
    """The limit on GPU memory is set by the same call, and cannot be seen without a GPU."""
    code = use.format(archive=str(train([classifier(epochs=1)]).archive))
    code += (
        "; import tensorflow as tf; print(tf.config.threading.get_intra_op_parallelism_threads())"
    )
    environment = os.environ | {"TF_INTRA_OP_PARALLELISM_THREADS": "3"}
    assert (
        subprocess.check_output([sys.executable, "-c", code], env=environment).split()[-1] == b"3"
    )


def test_confidences_are_those_of_the_running_bot(folder):
    from rasa.core.agent import Agent

    agent, bot = Agent.load(folder / "models"), Bot(folder / "models")
    for text in ["when does the shop open", "how much does the shop cost", "zebras"]:
        real, ours = asyncio.run(agent.parse_message(text)), bot.parse(text)
        assert ours.falls_back == (real["intent"]["name"] == "nlu_fallback")
        if not ours.falls_back:
            assert ours.intents == [(i["name"], i["confidence"]) for i in real["intent_ranking"]]
        if ours.intents[0][0] == "faq":
            answer = real["response_selector"]["default"]["response"]
            assert ours.answers[0] == (answer["intent_response_key"], answer["confidence"])


def test_examples_are_found_in_every_form_that_rasa_reads(tmp_path):
    (tmp_path / "nlu.yml").write_text(
        """nlu:
- synonym: x
  examples: |
    - first
- examples: |  # The intent follows.
    - first

    -   to [Rome](city)
  intent: 'a'
- intent: b
  examples:
  - text: first
  - text: |
      fourth
"""
    )
    found = {(x.label, x.text): x.place.line for x in NluFiles(tmp_path).examples()}
    assert found == {
        ("a", "first"): 6,
        ("a", "to Rome"): 8,
        ("b", "first"): 12,
        ("b", "fourth"): 14,
    }
