"""Whole conversations with the example bot, through Rasa's own commands."""

import json
import re
import shutil
import sys
import tarfile
import uuid

import pytest
import yaml

from rasa_starspace import cli
from rasa_starspace.rasa_io.tracker import read_context
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.text.tokens import tokenize
from rasa_starspace.tools.archive import Bot
from rasa_starspace.training.estimate import Record, estimate
from tests import bots
from tests.commands import EXAMPLE_BOT, LOOPBACK, copy_example_bot, free_port, rasa, send, starspace
from tests.data import ROOT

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
    "follow-ups": [
        ("could I buy a gift card here?", "Gift cards"),
        ("do they expire?", "Gift cards"),
        ("and does tea expire quickly?", "airtight"),
        ("how long do I steep a green tea?", "Steep green tea"),
        ("what about black?", "black tea"),
        ("what would shipping cost me?", "Shipping costs $5"),
        ("what about abroad?", "We ship to Canada"),
        ("how long does the delivery usually take?", "two to four working days"),
        ("ok thanks a lot", "You're welcome!"),
        ("is it free?", "Shipping costs $5"),
        ("who invented it?", FALLBACK),
    ],
    "short replies": [
        ("could you cancel my order", "Shall I cancel"),
        ("no dont cancel it", "your order stays"),
        ("I need the order cancelled", "Shall I cancel"),
        ("actually keep the order", "your order stays"),
        ("just cancel that order", "Shall I cancel"),
        ("can I pay by PayPal?", "We take Visa"),
        ("ok hang on", "Please answer yes or no."),
        ("go right ahead", "It's cancelled."),
    ],
    "two requests": [
        ("how much is shipping and can I pay with paypal?", "You also asked"),
        ("/faq/shipping_cost", "Shipping costs $5"),
        ("where's order 48213 and how do I brew it?", "Did you mean one of these?"),
        ("/cancel_order", "Shall I cancel"),
        ("Yes. Do you ship to Canada?", "You also asked"),
        ("/faq/shipping_abroad", "We ship to Canada"),
    ],
    "fallback": [
        ("xkq zzvp", FALLBACK),
        ("do you have a discount code?", "FIRSTCUP"),
    ],
}
# One fits no intent, one is about the shop but fits no answer, and one is worded like an example.
OUT_OF_SCOPE = ["my roof is leaking", "what is your policy on pets?", "how do I make lasagna"]


def read_yaml(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def test_the_whole_bot_can_be_fine_tuned_as_the_manual_says(example_bot, tmp_path):
    folder = copy_example_bot(tmp_path)
    shutil.copytree(example_bot / "models", folder / "models")
    added = [{"intent": "reset_password", "examples": "- my passcode has expired\n"}]
    (folder / "data/added.yml").write_text(yaml.safe_dump({"version": "3.1", "nlu": added}))
    rasa(folder, "train", "--finetune", "--epoch-fraction", "0.2")
    assert Bot(folder / "models").parse("expired passcode").label == "reset_password"


def test_the_bot_has_no_config_of_its_own():
    assert (EXAMPLE_BOT / "config.yml").resolve() == (ROOT / "config.yml").resolve()


def test_no_tested_wording_is_in_the_training_data():
    def words(text):
        without_entities = re.sub(r"\](\(.*?\)|\{.*?\})", "", text)
        return tuple(re.findall(r"\w+", without_entities.casefold()))

    trained = {
        words(example)
        for path in (EXAMPLE_BOT / "data").glob("*.yml")
        for item in read_yaml(path).get("nlu", [])
        for example in item["examples"].splitlines()
    }
    tested = [message for turns in CONVERSATIONS.values() for message, _ in turns] + OUT_OF_SCOPE
    for story in read_yaml(EXAMPLE_BOT / "tests" / "test_stories.yml")["stories"]:
        tested += [step["user"] for step in story["steps"] if "user" in step]
    assert [message for message in tested if words(message) in trained] == []


def test_training_leaves_the_config_alone(example_bot):
    assert (example_bot / "config.yml").read_bytes() == (ROOT / "config.yml").read_bytes()


def test_training_shows_no_false_alarm(example_training):
    _, output = example_training
    assert "does not include a response selector" not in output
    assert "does not include an entity extractor" not in output
    assert "These annotations" not in output
    assert "TensorFlow Addons" not in output


def test_training_gives_one_estimate_for_the_saved_classifier_and_selector(example_training):
    folder, output = example_training
    [classifier], [answers] = (
        bots.saved(next(folder.glob("models/*")), component)
        for component in ("StarSpaceClassifier", "BiEncoderResponseSelector")
    )
    intents = estimate([Record.of(classifier)])
    whole = estimate([Record.of(classifier), Record.of(answers.retriever)])
    assert re.findall("Estimated accuracy.*", output) == [str(whole)]
    assert whole.accepted <= whole.accuracy < intents.accuracy


def test_the_archive_holds_the_lexicon_once(example_bot):
    with tarfile.open(next(example_bot.glob("models/*"))) as archive:
        files = [archive.extractfile(one).read() for one in archive if one.name.endswith(".json")]
    assert (
        sum(file.count(b" the to and of ") + file.count(b'"the to and of ') for file in files) == 1
    )


@pytest.mark.parametrize("earlier", [[], ["hi there", "can I pay with PayPal?"]])
@pytest.mark.parametrize("text", ["when do you open", "where is my order"])
def test_a_plain_message_is_tokenised_once_and_ranked_once_by_each_retriever(
    example_bot, text, earlier
):
    bot = Bot(example_bot / "models", with_policies=True)
    _, tracker = bot.replay(earlier)
    calls = []

    def note(frame, event, _):
        if event == "call" and frame.f_code in watched:
            calls.append(
                (frame.f_code.co_name, frame.f_locals.get("text") or id(frame.f_locals.get("self")))
            )

    # A profiler sees every call, under whatever name a module has imported the function.
    watched = {function.__code__ for function in (tokenize, Retriever.rank, read_context)}
    sys.setprofile(note)
    try:
        bot.parse(text, tracker)
    finally:
        sys.setprofile(None)
    assert [given for name, given in calls if name == "tokenize" and given not in earlier] == [text]
    assert [given for name, given in calls if name == "rank"] == list(map(id, bot.retrievers))
    assert [name for name, _ in calls].count("read_context") == 1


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


def test_conversation_in_rasa_shell(example_bot):
    turns = [turn for turns in CONVERSATIONS.values() for turn in turns]
    typed = "".join(f"{message}\n" for message, _ in turns) + "/stop\n"
    rest = rasa(
        example_bot, "shell", "--interface", LOOPBACK, "--port", str(free_port()), stdin=typed
    )
    for message, expected in turns:
        assert expected in rest, message
        rest = rest.partition(expected)[2]


def test_rasa_test_passes_the_stories_and_reports_on_each_component(example_bot):
    rasa(example_bot, "test", "--fail-on-prediction-errors", "--no-plot")

    def report(name):
        return json.loads(
            (example_bot / "results" / f"{name}_report.json").read_text(encoding="utf-8")
        )

    assert report("story")["conversation_accuracy"]["accuracy"] == 1
    assert report("intent")["weighted avg"]["f1-score"] > 0.95
    assert report("StarSpaceEntityExtractor")["micro avg"]["f1-score"] > 0.95
    assert report("response_selection")["weighted avg"]["f1-score"] > 0.95


def test_explain_shows_the_entities(example_bot):
    shown = starspace(example_bot, "explain", "models", "I like Matcha")
    assert re.search(r"Entities\n  [01]\.\d\d  tea: 'green'  \(typed as 'Matcha'\)", shown)


def test_explain_shows_what_earlier_turns_changed(example_bot, capsys):
    def explain(text, *earlier):
        after = [part for one in earlier for part in ("--after", one)]
        cli.main(["explain", str(example_bot / "models"), text, *after])
        return capsys.readouterr().out

    shown = explain("do they expire?", "hi there", "could I buy a gift card here?")
    assert shown.startswith("faq/gift_cards, ")
    assert "User: could I buy a gift card here?  (faq/gift_cards)\n  Bot:  Gift cards" in shown
    assert "completed to 'do they expire gift" in shown
    assert "As a first message it would be faq/storage" in shown
    assert "changed nothing" in explain("can I pay with PayPal?", "could I buy a gift card here?")
    assert "expect affirm, deny." in explain("leave it", "could you cancel my order")
