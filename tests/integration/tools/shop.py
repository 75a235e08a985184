"""A small model-written bot with planted faults, and the command that is run on it."""

import json
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import NamedTuple

import pytest

from rasa_starspace import cli

MARKUP = "</script><img src=x onerror=\"document.title='run'\"> <b>bold</b> %{x} &amp; $plotly"
MARKUP_LABEL = "<i>odd&amp;%{y}"
MISLABELLED = "what is the weather forecast for friday"
DAYS = ["monday", "today", "tomorrow", "the weekend", "tonight", "next week", "sunday", "easter"]
TRAIN = {
    "weather": [
        *(f"what is the weather forecast for {day}" for day in DAYS),
        "play some blues music",
    ],
    "music": [
        *(f"play some {kind} music" for kind in ["jazz", "rock", "folk", "calm", "loud", "piano"]),
        "Play some JAZZ music!",
        "let's have some music",
        MISLABELLED,
    ],
    "faq/hours": [f"when does the shop open {day}" for day in DAYS],
    "faq/price": [f"how much does {tea} cost" for tea in ["sencha", "assam", "chai", "oolong"]],
    "music_quiz": ["start a quiz", "test my knowledge", "ask me questions"],
    "faq/tin": ["can I get gift wrapping on a tin"],
    "faq/box": ["can I get gift wrapping on a box"],
    MARKUP_LABEL: [MARKUP],
}
TEST = {
    "weather": ["weather forecast for tuesday", "play some soft music"],
    "faq/hours": ["when does the shop open", "open on friday?", "shop hours", "when do you close"],
    "music": ["some music", "put on a record", "I'd like jazz", "forecast some music for today"],
    "faq/price": ["how much does matcha cost"],
    "unheard_of": ["zebras juggle quickly", f"{MARKUP} again", "play chess", "how much is a cat"],
}
PIPELINE = [
    {"name": "WhitespaceTokenizer"},
    {"name": "CountVectorsFeaturizer"},
    {"name": "rasa_starspace.StarSpaceClassifier", "epochs": 4},
    {"name": "rasa_starspace.BiEncoderResponseSelector", "epochs": 4, "fallback_threshold": 0.3},
    {"name": "FallbackClassifier"},
]


ANSWERS = {"utter_faq/hours": [{"text": "From ten."}], "utter_faq/price": [{"text": "Five."}]}


class Run(NamedTuple):
    status: int
    out: str
    err: str


def command(*arguments):
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        status = cli.main(list(map(str, arguments)))
    return Run(status, out.getvalue(), err.getvalue())


def write_nlu(path, examples, responses=()):
    """An example in each line. Rasa knows an NLU file by a line that starts with the key."""
    lines = ["nlu:"]
    for label, texts in examples.items():
        lines += [f"- intent: {json.dumps(label)}", "  examples: |", *(f"    - {x}" for x in texts)]
    path.write_text("\n".join([*lines, f"responses: {json.dumps(dict(responses))}\n"]), "utf-8")


def line_at(place):
    file, _, line = place.rpartition(":")
    return Path(file).read_text("utf-8").splitlines()[int(line) - 1]


def train(folder, pipeline, name, nlu="nlu.yml"):
    from rasa.model_training import train_nlu

    config = folder / f"{name}-config.yml"
    config.write_text(json.dumps({"recipe": "default.v1", "language": "en", "pipeline": pipeline}))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("RASA_TELEMETRY_ENABLED", "false")
        train_nlu(str(config), nlu, str(folder / name), fixed_model_name="model")
    return folder / name


def report(folder, model, *more, nlu="nlu.yml"):
    out = folder / f"{model}.html"
    run = command("report", folder / model, "--nlu", folder / nlu, "--out", out, *more)
    assert run[:2] == (0, f"Wrote {out}\n")
    return out
