"""Whole conversations with the example bot, through Rasa's own commands."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import uuid
from http.client import HTTPConnection

import pytest
import yaml

from rasa_starspace.tools.archive import Bot
from tests.data import ROOT

BOT = ROOT / "example_bot"
RASA = [sys.executable, "-m", "rasa"]
LOOPBACK = "127.0.0.1"
TIMEOUT = 300
FALLBACK = "Sorry, I don't know about that."

# Each turn is a message and a part of the reply to it.
CONVERSATIONS = {
    "tracking": [
        ("hi there", "welcome to Persimmon Tea"),
        ("can you track my package?", "What is your order number?"),
        ("my number is 48213", "Order 48213 is packed"),
        ("and where is my order 77150?", "Order 77150 is packed"),
        ("thanks so much", "You're welcome!"),
        ("goodbye for now", "enjoy your tea"),
    ],
    "cancelling": [
        ("I'd like to cancel my order", "Shall I cancel"),
        ("no, not now", "your order stays"),
        ("please cancel the order after all", "Shall I cancel"),
        ("yes, sure", "It's cancelled."),
    ],
    "choosing": [
        ("which tea would you recommend?", "What kind of tea do you like?"),
        ("I like Matcha", "Boseong Sejak"),
        ("how long should I brew it?", "Steep green tea for 2 minutes"),
    ],
    "booking": [
        ("could we come to a tasting?", "What name"),
        ("agent", "Our team answers"),
        ("are you open on sunday?", "10 am to 6 pm"),
        ("Priyanka", "How many of you"),
        ("wait, how much does shipping cost?", "Shipping costs $5"),
        ("do you ship in 2 days?", "How many of you"),
        ("4", "Which day"),
        ("tomorrow at 8", "Name: Priyanka. Guests: 4. When: tomorrow, 8."),
        ("book a tasting for nine people on Wednesday", "What name"),
        ("josé garcía", "at what time?"),
        ("4", "Name: josé garcía. Guests: nine. When: Wednesday, 4."),
        ("I'd like another tasting", "What name"),
        ("no, forget about it", "haven't booked anything"),
    ],
    "trouble": [
        ("my mug arrived cracked", "we'll replace it"),
        ("I can't remember my password", "Forgot password"),
        ("are you a robot?", "I'm a bot."),
        ("I want to speak to an agent", "Our team answers"),
    ],
    "faq": [
        ("how much does shipping cost?", "Shipping costs $5"),
        ("how long does shipping usually take?", "two to four working days"),
        ("can I return an item for a refund?", "within 30 days"),
        ("can I pay with PayPal?", "We take Visa"),
        ("what time do you open on Sunday?", "10 am to 6 pm"),
        ("how soon will it come", "two to four working days"),
        ("I have a nut allergy", "also handles nuts"),
    ],
    "small talk": [
        ("how are you today?", "Freshly brewed"),
        ("tell me a funny joke", "prices were steep"),
        ("안녕하세요, 반가워요", "환영합니다"),
        ("오늘 너무 피곤하다", "따뜻한 차"),
        ("정말 고마워요", "천만에요"),
    ],
    "fallback": [
        ("xkq zzvp", FALLBACK),
        ("do you have a discount code?", "FIRSTCUP"),
    ],
}
# One fits no intent, one is about the shop but fits no answer, and one is worded like an example.
OUT_OF_SCOPE = ["my roof is leaking", "what is your policy on pets?", "how do I make lasagna"]


def environment():
    return {**os.environ, "RASA_TELEMETRY_ENABLED": "false", "PYTHONUTF8": "1"}


def rasa(bot, *arguments, stdin=""):
    """Run one command in the bot's folder, and return all that it printed."""
    result = subprocess.run(
        [*RASA, *arguments],
        cwd=bot,
        env=environment(),
        input=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=TIMEOUT,
    )
    assert result.returncode == 0, result.stdout
    return result.stdout


def free_port():
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


def send(port, sender, message):
    connection = HTTPConnection(LOOPBACK, port, timeout=TIMEOUT)
    try:
        body = json.dumps({"sender": sender, "message": message})
        connection.request("POST", "/webhooks/rest/webhook", body)
        response = connection.getresponse()
        assert response.status == 200
        return json.load(response)
    finally:
        connection.close()


def read_yaml(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def bot_training(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example") / "bot"
    shutil.copytree(BOT, folder, ignore=shutil.ignore_patterns(".rasa", "models", "results"))
    return folder, rasa(folder, "train")


@pytest.fixture(scope="session")
def bot(bot_training):
    return bot_training[0]


def test_the_whole_bot_can_be_fine_tuned_as_the_manual_says(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "0")
    folder = tmp_path / "bot"
    shutil.copytree(BOT, folder, ignore=shutil.ignore_patterns(".rasa", "models", "results"))
    rasa(folder, "train")
    added = [{"intent": "reset_password", "examples": "- my passcode has expired\n"}]
    (folder / "data/added.yml").write_text(yaml.safe_dump({"version": "3.1", "nlu": added}))
    rasa(folder, "train", "--finetune", "--epoch-fraction", "0.5")
    assert Bot(folder / "models").parse("expired passcode").label == "reset_password"


@pytest.fixture(scope="module")
def port(bot):
    """The port of a running `rasa run`."""
    port = free_port()
    log = bot / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            [*RASA, "run", "--interface", LOOPBACK, "--port", str(port)],
            cwd=bot,
            env=environment(),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        deadline = time.monotonic() + TIMEOUT
        while True:
            try:
                send(port, "probe", "/greet")
                break
            except ConnectionError:
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
        yield port
    finally:
        server.kill()
        server.wait()


def test_the_bot_has_no_config_of_its_own():
    assert (BOT / "config.yml").resolve() == (ROOT / "config.yml").resolve()


def test_no_tested_wording_is_in_the_training_data():
    def words(text):
        without_entities = re.sub(r"\](\(.*?\)|\{.*?\})", "", text)
        return tuple(re.findall(r"\w+", without_entities.casefold()))

    trained = {
        words(example)
        for path in (BOT / "data").glob("*.yml")
        for item in read_yaml(path).get("nlu", [])
        for example in item["examples"].splitlines()
    }
    tested = [message for turns in CONVERSATIONS.values() for message, _ in turns] + OUT_OF_SCOPE
    for story in read_yaml(BOT / "tests" / "test_stories.yml")["stories"]:
        tested += [step["user"] for step in story["steps"] if "user" in step]
    assert [message for message in tested if words(message) in trained] == []


def test_training_leaves_the_config_alone(bot):
    assert (bot / "config.yml").read_bytes() == (ROOT / "config.yml").read_bytes()


def test_training_shows_no_false_alarm(bot_training):
    _, output = bot_training
    assert "does not include a response selector" not in output
    assert "does not include an entity extractor" not in output
    assert "These annotations" not in output
    assert "TensorFlow Addons" not in output


def test_training_says_what_to_expect(bot_training):
    pattern = r"Estimated accuracy (\d+)%, from \d+ examples. A threshold of 0.3 accepts (\d+)%"
    classifier, selector = re.findall(pattern, bot_training[1])
    for accuracy, accepted in (classifier, selector):
        assert 40 < int(accepted) <= int(accuracy) < 100


@pytest.mark.parametrize("name", CONVERSATIONS)
def test_conversation_over_rest(port, name):
    for message, expected in CONVERSATIONS[name]:
        replies = send(port, name, message)
        assert expected in " ".join(reply["text"] for reply in replies), message


@pytest.mark.parametrize("message", OUT_OF_SCOPE)
def test_the_bot_says_when_it_does_not_know(port, message):
    [reply] = send(port, uuid.uuid4().hex, message)
    assert FALLBACK in reply["text"]


def test_each_button_leads_to_its_own_tea(port):
    sender = uuid.uuid4().hex
    buttons = send(port, sender, "/recommend_tea")[0]["buttons"]
    replies = {button["title"]: send(port, sender, button["payload"]) for button in buttons}
    assert "Boseong Sejak" in replies["Green"][0]["text"]
    assert "Assam Gold" in replies["Black"][0]["text"]
    assert "Persimmon Leaf" in replies["Herbal"][0]["text"]


def test_conversation_in_rasa_shell(bot):
    turns = [turn for turns in CONVERSATIONS.values() for turn in turns]
    typed = "".join(f"{message}\n" for message, _ in turns) + "/stop\n"
    rest = rasa(bot, "shell", "--interface", LOOPBACK, "--port", str(free_port()), stdin=typed)
    for message, expected in turns:
        assert expected in rest, message
        rest = rest.partition(expected)[2]


def test_rasa_test_passes_the_stories_and_reports_on_each_component(bot):
    rasa(bot, "test", "--fail-on-prediction-errors", "--no-plot")

    def report(name):
        return json.loads((bot / "results" / f"{name}_report.json").read_text(encoding="utf-8"))

    assert report("story")["conversation_accuracy"]["accuracy"] == 1
    assert report("intent")["weighted avg"]["f1-score"] > 0.95
    assert report("StarSpaceEntityExtractor")["micro avg"]["f1-score"] > 0.95
    assert report("response_selection")["weighted avg"]["f1-score"] > 0.95


def test_explain_shows_the_entities(bot):
    command = [sys.executable, "-m", "rasa_starspace.cli", "explain", "models", "I like Matcha"]
    shown = subprocess.run(command, cwd=bot, check=True, capture_output=True, text=True).stdout
    assert re.search(r"Entities\n  [01]\.\d\d  tea: 'green'  \(typed as 'Matcha'\)", shown)
