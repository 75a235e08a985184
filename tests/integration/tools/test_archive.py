import asyncio

import pytest
from rasa.nlu.extractors.duckling_entity_extractor import DucklingEntityExtractor
from rasa.nlu.featurizers.sparse_featurizer.count_vectors_featurizer import CountVectorsFeaturizer

from rasa_starspace.tools.archive import Bot, Model
from rasa_starspace.tools.nlu_files import NluFiles
from rasa_starspace.training.retriever import train_retriever
from tests import bots
from tests.bots import classifier, featurizer, selector
from tests.commands import Command
from tests.data import ANSWERS, ROOT


@pytest.mark.parametrize("kind", ["classifier", "transformer selector"])
def test_the_tools_build_the_model_that_training_built(train, tiny, tmp_path, kind):
    components = [featurizer(tiny), classifier(featurizers=["text", "char", "dense"]), selector()]
    components[0]["alias"] = "dense"
    if kind == "transformer selector":
        components = [selector(encoder=tiny, epochs=1, use_label_names=False)]
    bot = Bot(train(components, answers=ANSWERS | {"faq/gifts": "We sell gift cards."}).archive)
    labels = bot.labels(NluFiles(tmp_path / "nlu.yml").data)
    rebuilt = train_retriever(labels, bot.shared.language, bot.component.options)
    for text in ["are gift cards sold", "how long is delivery"]:
        asked = bot.inspect(text).features
        found, expected = (
            x.rank(x.encoder.encode(asked)).ranking for x in (rebuilt, bot.retriever)
        )
        assert found.labels.tolist() == expected.labels.tolist()
        assert found.confidences == pytest.approx(expected.confidences, abs=1e-4)


def test_explain_runs_no_extractor_that_may_call_a_server(train, monkeypatch):
    duckling = {"name": "DucklingEntityExtractor", "url": "http://127.0.0.1:1"}
    archive, asked = train([duckling, classifier(epochs=1)]).archive, []
    monkeypatch.setattr(
        DucklingEntityExtractor, "_duckling_parse", lambda _, x, __: asked.append(x) or []
    )
    assert Bot(archive).parse("hello").label == Model(archive).parse("hi").label == "greet"
    assert asked == ["hi"]


def test_nested_options_are_merged_as_rasa_merges_them(train, monkeypatch):
    defaults = CountVectorsFeaturizer.get_default_config() | {"nested": {"a": 1, "b": 2}}
    monkeypatch.setattr(CountVectorsFeaturizer, "get_default_config", lambda: defaults)
    counts = {"name": "CountVectorsFeaturizer", "nested": {"b": 3}}
    archive, configs = (
        train([counts, classifier(epochs=1)], featurizers=bots.FEATURIZERS[:1]).archive,
        [],
    )
    validate = classmethod(lambda _, config: configs.append(config))
    monkeypatch.setattr(CountVectorsFeaturizer, "validate_config", validate)
    Bot(archive)
    assert [config["nested"] for config in configs] == [{"a": 1, "b": 3}]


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
    printed = Command(ROOT, code, TF_INTRA_OP_PARALLELISM_THREADS="3").finish()
    assert printed.split()[-1] == "3"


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
