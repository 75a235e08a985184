"""docs/loop.md, from a sheet to a running server's new model."""

import asyncio
import csv
import json
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count, takewhile

import pytest
from rasa.model_training import train

from tests.bots import Bot, classifier, selector
from tests.commands import copy_example_bot, rasa, request, send, serving, starspace

AS_WRITTEN = {
    "What is a tea template?": "Use {braces}, {{two}}, a lone } and list[0[1]].",
    "[Teapot](lids), sold apart?": "See [square](brackets) and ${HOME} in C:\\users 😀",
    "/quit is a command?": "/yes it is",
    "- Bullet lists, any?": "- one\n- two",
    "Is the moon made of cheese?": "no",
    "Which agent likes martinis?": "007",
}
WIFI = "Our wifi is free, and the password is on the menu."


def reply(port, sender, text):
    return "\n\n".join(message["text"] for message in send(port, sender, text))


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    bot = copy_example_bot(tmp_path_factory.mktemp("loop"))
    with (bot / "faq.csv").open("a", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(AS_WRITTEN.items())
    assert "The domain needs nothing more." in starspace(bot, "import", "faq.csv", "--out", "data")
    rasa(bot, "train", "--fixed-model-name", "live")
    return bot


@pytest.fixture(scope="module")
def server(bot):
    with serving(bot) as port:
        yield port


def test_a_sheets_texts_reach_the_customer_as_written(server):
    assert {x: reply(server, str(n), x) for n, x in enumerate(AS_WRITTEN)} == AS_WRITTEN
    assert reply(server, "dog", "may I bring my dog along?").startswith("Dogs are welcome")


def test_gaps_in_the_tracker_store_are_filled_and_the_model_is_replaced(bot, server):
    logged = (bot / "messages.txt").read_text().splitlines()
    for number, text in enumerate(logged):
        send(server, f"log{number}", text)
    for text in ["can I book a tasting?", "Zdenka Vrba", "/restart"]:
        send(server, "form", text)
    assert reply(server, "before", "got any wifi?") != WIFI
    stored = (bot / "trackers.db").read_bytes()
    starspace(bot, "gaps", "models", "shared-store.yml", "--count", "30", "--out", "gaps.csv")
    assert (bot / "trackers.db").read_bytes() == stored
    with (bot / "gaps.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    wifi = [row for row in rows if "wifi" in row["message"] and "got" not in row["message"]]
    assert not any("Zdenka" in row["message"] or "/" in row["message"] for row in rows)

    with (bot / "gaps.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"label": "wifi", "answer": WIFI} for row in wifi)
    assert "added: faq/wifi" in starspace(bot, "import", "gaps.csv", "--out", "data")
    rasa(bot, "train", "--fixed-model-name", "new")
    limits = ["--baseline", "models/live.tar.gz", "--min-right", "85", "--max-worse", "2"]
    starspace(bot, "check", "models/new.tar.gz", "--test", "tests/nlu.yml", *limits)
    assert json.loads((bot / "check.json").read_bytes())["seen_in_training"] == 0

    def keep_asking(sender):
        rounds = takewhile(lambda _: not replacing.done(), count())
        return [reply(server, sender, "how much is shipping?") for _ in rounds]

    send(server, "midway", "can I book a tasting?")
    with ThreadPoolExecutor() as pool:
        body = {"model_file": "models/new.tar.gz"}
        replacing = pool.submit(request, server, "/model", body, "PUT")
        replies = [text for texts in pool.map(keep_asking, "abcd") for text in texts]
        replacing.result()
    assert len(replies) >= 4 and all(text.startswith("Shipping costs") for text in replies)
    assert reply(server, "after", "got any wifi?") == WIFI
    send(server, "midway", "Maria")
    assert request(server, "/conversations/midway/tracker")["slots"]["name"] == "Maria"


def test_thirty_labels_mend_the_test_that_was_written_first(example_bot, tmp_path):
    week = copy_example_bot(tmp_path)
    starspace(week, "import", "labelled.csv", "--out", "data")
    rasa(week, "train", "nlu", "--nlu", "data", "--domain", "domain.yml")
    baseline = ["--baseline", str(example_bot / "models")]
    starspace(week, "check", "models", "--test", "tests/traffic.yml", *baseline)
    found = json.loads((week / "check.json").read_bytes())
    before, after = found["baseline"]["counts"], found["counts"]
    assert found["seen_in_training"] == 0 and after["right"] >= before["right"] + 4
    assert 2 * after["out_of_scope_accepted"] <= before["out_of_scope_accepted"]


PIECES = [*"{}[]()\\/#:\"'|>&*!%@`$?-~\t\n ", "C:\\Users", "\\\\server\\updates", "\\u0041", "\\n"]
PIECES += ["${HOME}", "0[", "{{", "no", "007", "---", "\n  ", " \n", ": ", " #", "null", "utter_"]
OTHER_SCRIPTS = ["é", "😀", "차", "\u2028", "\x85", "\xa0", "\ufeff", "\u200d", "\x0c", "\x1c", "א"]


@pytest.mark.parametrize("pieces", [PIECES, PIECES + OTHER_SCRIPTS], ids=["ascii", "unicode"])
def test_any_text_that_is_imported_trains_loads_and_arrives_as_written(tmp_path, pieces):
    rng = random.Random(0)

    def text():
        return "".join(rng.choices(pieces, k=rng.randint(1, 8))).strip() or "x"

    rows = [[text(), text(), f"k{n}"] for n in range(150)]
    with (tmp_path / "faq.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["question", "answer", "key"], *rows])
    starspace(tmp_path, "import", "faq.csv", "--out", "data")
    (tmp_path / "domain.yml").write_text("intents: [faq]\n")
    config = {"recipe": "default.v1", "assistant_id": "test", "language": "en"}
    config |= {"pipeline": [classifier(), selector()], "policies": [{"name": "RulePolicy"}]}
    (tmp_path / "config.yml").write_text(json.dumps(config))
    paths = [str(tmp_path / name) for name in ("domain.yml", "config.yml", "data", "models")]
    for _ in ("trained", "from Rasa's cache"):
        agent = Bot(train(*paths).model).agent
    for _, answer, key in rows:
        sent = asyncio.run(agent.handle_text(f"/faq/{key}", sender_id=key))
        assert "\n\n".join(one.get("text", "") for one in sent) == answer


def test_a_bot_of_nothing_but_a_sheet_needs_only_what_import_says(bot, tmp_path):
    shutil.copy(bot / "faq.csv", tmp_path)
    told = starspace(tmp_path, "import", "faq.csv", "--out", "data")
    (tmp_path / "domain.yml").write_text(told[told.index("  intents:") : told.index("config.yml")])
    pipeline = [
        {"name": f"rasa_starspace.{x}"}
        for x in ("StarSpaceClassifier", "BiEncoderResponseSelector")
    ]
    config = {"recipe": "default.v1", "language": "en", "pipeline": pipeline}
    (tmp_path / "config.yml").write_text(
        json.dumps(config | {"policies": [{"name": "RulePolicy"}]})
    )
    rasa(tmp_path, "train")
    (tmp_path / "credentials.yml").write_text("rest:\n")
    with serving(tmp_path) as port:
        assert {x: reply(port, "one", x) for x in AS_WRITTEN} == AS_WRITTEN
