"""Small model-written bots, trained and loaded by Rasa in this process."""

import asyncio
import tarfile
import tempfile
import uuid
from functools import cached_property
from pathlib import Path
from unittest.mock import patch

from rasa.core.agent import Agent
from rasa.model_training import train as train_whole
from rasa.model_training import train_nlu
from ruamel.yaml import YAML

from rasa_starspace import storage
from tests.data import ANSWERS, FAQ, INTENTS, TRAVEL_BOT

FEATURIZERS = [
    {"name": "WhitespaceTokenizer"},
    {"name": "CountVectorsFeaturizer", "alias": "word"},
    {"name": "CountVectorsFeaturizer", "alias": "char", "analyzer": "char_wb", "max_ngram": 4},
]
FALLBACK = {"name": "FallbackClassifier"}


def classifier(**options):
    return {"name": "rasa_starspace.StarSpaceClassifier", **options}


def extractor(**options):
    return {"name": "rasa_starspace.StarSpaceEntityExtractor", **options}


def selector(**options):
    return {"name": "rasa_starspace.BiEncoderResponseSelector", **options}


def featurizer(model, **options):
    return {"name": "rasa_starspace.SentenceEncoderFeaturizer", "model": str(model), **options}


def saved(archive, component):
    with tarfile.open(archive) as opened, tempfile.TemporaryDirectory() as folder:
        opened.extractall(folder)
        return list(map(storage.load, Path(folder, "components").glob(f"*{component}*")))


class Bot:
    def __init__(self, archive):
        self.archive = Path(archive)

    @cached_property
    def agent(self):
        return Agent.load(self.archive)

    def saved(self, component):
        """What that component stored in the archive."""
        [state] = saved(self.archive, component)
        return state

    def parse(self, text):
        return asyncio.run(self.agent.parse_message(text))

    def talk(self, *messages):
        """The tracker of a new conversation, after these messages."""

        async def tracker(sender):
            for message in messages:
                await self.agent.handle_text(message, sender_id=sender)
            return await self.agent.tracker_store.retrieve(sender)

        return asyncio.run(tracker(uuid.uuid4().hex))

    def intent(self, text):
        return self.parse(text)["intent"]["name"]

    def confidence(self, text):
        return self.parse(text)["intent"]["confidence"]

    def response(self, text, selector="default"):
        return self.parse(text)["response_selector"][selector]["response"]

    def answer(self, text, selector="default"):
        return self.response(text, selector)["intent_response_key"]


def write(
    folder, components, examples, answers, featurizers=FEATURIZERS, language="en", lookups=None
):
    """An answer is a text or a list of variations."""
    nlu = [
        {kind: name, "examples": "".join(f"- {text}\n" for text in texts)}
        for kind, lists in (("intent", examples), ("lookup", lookups or {}))
        for name, texts in lists.items()
    ]
    responses = {
        f"utter_{key}": [{"text": answer}] if isinstance(answer, str) else answer
        for key, answer in answers.items()
    }
    YAML().dump({"version": "3.1", "nlu": nlu, "responses": responses}, folder / "nlu.yml")
    write_config(folder, [*featurizers, *components], language)


def write_config(folder, pipeline, language):
    config = {"recipe": "default.v1", "assistant_id": "test", "language": language}
    YAML().dump({**config, "pipeline": pipeline}, folder / "config.yml")


def train(folder, components, examples=None, answers=None, base=None, fraction=1.0, **config):
    if examples is None:
        examples, answers = INTENTS | FAQ, answers or ANSWERS
    write(folder, components, examples, answers or {}, **config)
    return train_files(folder, base, fraction)


def train_files(folder, base=None, fraction=1.0):
    """With a `base` bot, this is `rasa train nlu --finetune`."""
    archive = train_nlu(
        str(folder / "config.yml"),
        str(folder / "nlu.yml"),
        str(folder / "models"),
        fixed_model_name=uuid.uuid4().hex,
        model_to_finetune=base and str(base.archive),
        finetuning_epoch_fraction=fraction,
    )
    return Bot(archive)


def train_travel_bot(folder, components):
    """With its domain and its rules, as `rasa train` does."""
    config = {"recipe": "default.v1", "assistant_id": "test", "language": "en"}
    config |= {
        "pipeline": components,
        "policies": [{"name": "RulePolicy", "enable_fallback_prediction": False}],
    }
    YAML().dump(config, folder / "config.yml")
    data = [str(TRAVEL_BOT / name) for name in ("nlu.yml", "rules.yml")]
    files = str(TRAVEL_BOT / "domain.yml"), str(folder / "config.yml"), data, str(folder)
    return Bot(train_whole(*files).model)


def without_exact_matches():
    return patch("rasa_starspace.retrieval.retriever.Scores.exact_matches", lambda *_: [])


@without_exact_matches()
def assert_knows(bot, examples):
    """Every text gets its intent and its answer, by what was learned and not by an exact match."""
    for label, texts in examples.items():
        for text in texts:
            parse = bot.parse(text)
            assert parse["intent"]["name"] == label.partition("/")[0], text
            if "/" in label:
                response = parse["response_selector"]["default"]["response"]
                assert response["intent_response_key"] == label, text
