import json

import pytest

from rasa_starspace import cli
from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.explaining.findings import explain, reasons
from rasa_starspace.tools.explaining.text import render
from rasa_starspace.tools.parse import Parse
from tests.integration.tools.shop import command


def test_explain_ranks_and_shows_the_nearest(folder, capsys):
    assert cli.main(["explain", str(folder / "models"), "when does the shop open today"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("faq/hours, with confidence") and not err
    assert "Intents" in out and "Answers" in out and "Why" not in out
    assert "1.00  'when does the shop open today'  (faq/hours)" in out


def test_explain_shows_what_was_mended_and_which_sentence_decided(folder):
    bot = Bot(folder / "models")
    out = render(explain(bot, "Hello. When does the shpo open today? Thanks!"))
    assert "Spelling: 'shpo' as 'shop'." in out
    assert "This part decided: 'When does the shop open today?'" in out
    assert "'when does the shop open today'" in out.split("by similarity\n")[1].splitlines()[0]
    out = render(explain(bot, "do not play some music"))
    assert "'do not play some music' is negated, which rules out music." in out


def test_explain_says_why_the_confidence_is_low(folder):
    bot = Bot(folder / "models")
    out = render(explain(bot, "Zebras juggle the 7 kumquats"))
    assert "FallbackClassifier finds the confidence too low" in render(explain(bot, "play chess"))
    assert "The bot falls back." in out and "No training example is much like it" in out
    assert "never saw these words: Zebras, juggle, 7, kumquats." in out
    torn = Parse("play some music", [("music", 0.45), ("weather", 0.4)], [], False)
    out = "".join(reasons(bot.retriever, torn, bot.inspect(torn.text).prediction, 1))
    assert "music and weather are close" in out and "never saw" not in out


@pytest.mark.parametrize("label", ["music", "faq/hours"])
def test_a_payload_is_explained_as_the_click_that_it_is(folder, label):
    found = explain(Bot(folder / "models"), f"/{label}")
    assert (found["label"], found["confidence"], found["reasons"]) == (label, 1, [])
    assert [step["rule"] for step in found["trace"]] == ["click"]


def test_the_intent_and_the_answer_each_have_their_steps(folder):
    found = explain(Bot(folder / "models"), "Hi, when does the shop opne? Thanks!")
    steps = [(step["decides"], step["rule"]) for step in found["trace"]]
    rules = ["spelling", "courtesies", "parts", "sum"]
    assert steps == [*(("intent", rule) for rule in rules), ("answer", "parts")]
    assert "'Hi, Thanks!'" in found["reading"][1]
    assert found["confidence"] == min(step["confidence"] for step in found["trace"][-2:])


@pytest.mark.parametrize(
    ("text", "deciding"),
    [("could I see the forecast", "forecast"), ("what does sencha cost", "sencha cost")],
)
def test_the_words_parts_add_up_to_the_confidence(folder, text, deciding):
    found = json.loads(command("explain", folder / "models", "--json", text).out)
    assert [word["text"] for word in found["words"]] == text.split()
    assert sum(word["part"] for word in found["words"]) == pytest.approx(found["confidence"])
    assert max(found["words"], key=lambda word: word["part"])["text"] in deciding.split()


def test_a_file_gives_what_each_message_gives_alone(folder, tmp_path):
    texts, model = ["play some calm music", "zebras", "안녕 😀"], folder / "models"
    (tmp_path / "some.txt").write_text("\r\n\r\n".join(texts), "utf-8-sig")
    together = json.loads(command("explain", model, "--file", tmp_path / "some.txt", "--json").out)
    assert together == [json.loads(command("explain", model, x, "--json").out) for x in texts]
    out = command("explain", model, "--file", tmp_path / "some.txt").out
    assert out.startswith("== 'play some calm music'\nmusic, with") and out.count("\n== ") == 2
