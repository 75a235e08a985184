"""`gaps` on what the bot answers: the picks of --count, hidden subjects and complaints."""

import asyncio
import json
import os
import shutil
import sqlite3
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from rasa.core.tracker_store import SQLTrackerStore
from rasa.shared.core.events import (
    ActionExecuted,
    BotUttered,
    ConversationPaused,
    SessionStarted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from tests.commands import free_port
from tests.integration.tools.shop import PIPELINE, command, train, write_nlu
from tests.integration.tools.test_gaps import rows

OFFICE = {
    "greet": ["hello", "hi", "good morning", "hey there"],
    "talk_to_human": ["let me talk to a person", "I want a human", "get me an agent"],
    "call_back": ["call me back", "please ring me", "can someone phone me"],
    "faq/births": [
        "how do I register a birth",
        "where can I register a birth",
        "I need to register a birth",
        "what do I need to register my baby",
        "how long do I have to register a birth",
    ],
    "faq/bins": ["when are the bins collected", "which day is bin day", "my bin was not emptied"],
    "faq/parking": ["I need a parking permit", "renew my parking permit", "parking permit cost"],
}
DEATHS = [
    "how do I register a death",
    "where can I register a death",
    "I need to register a death",
    "how long do I have to register a death",
    "death in the family, who must register it",
]
BIRTHS = ["how can I register a birth", "I must register a birth", "where do I register my baby"]
BINS = ["when are bins collected", "when are my bins collected", "which day are bins collected"]
POOL = ["swimming pool opening times", "opening times of the swimming pool", "swimming pool times"]


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("office")
    answers = {f"utter_{key}": [{"text": "See our site."}] for key in OFFICE if "/" in key}
    write_nlu(folder / "nlu.yml", OFFICE, answers)
    return train(folder, PIPELINE[2:], "models")


@pytest.fixture
def gaps(models, tmp_path):
    def gaps(log, *more):
        if isinstance(log, list):
            (tmp_path / "log.txt").write_text("\n".join(log))
        path = tmp_path / "log.txt" if isinstance(log, list) else log
        run = command("gaps", models, path, "--out", tmp_path / "gaps.csv", *more)
        assert run.status == 0, run.err
        return run.out, rows(tmp_path / "gaps.csv")

    return gaps


def test_a_subject_that_is_answered_wrongly_is_a_topic_with_that_answer(gaps):
    told, found = gaps(DEATHS + BIRTHS + BINS)
    assert {row["message"] for row in found} == set(DEATHS)
    assert {(row["topic"], row["nearest label"]) for row in found} == {("1", "faq/births")}
    assert "answers" in {row["bot"] for row in found}
    assert "nearest to faq/births. Some are answered, though 'death' is new" in told


def test_the_picks_cover_what_is_new_and_bring_their_neighbours(gaps):
    _, found = gaps([*DEATHS, *POOL, *BINS, *["hello", "Hello!"] * 20], "--count", 2)
    pool, death = sorted(found, key=lambda row: row["message"] in DEATHS)
    assert {pool["message"], *pool["neighbours"].splitlines()} == set(POOL)
    assert (pool["bot"], pool["size"]) == ("refuses", "3")
    assert (death["bot"], death["nearest label"]) == ("answers", "faq/births")
    assert set(death["neighbours"].splitlines()) <= set(DEATHS)


def test_a_count_beyond_the_log_lists_each_new_message_once(gaps):
    _, found = gaps([*POOL, "hello", "👍"], "--count", 30)
    assert sorted(row["message"] for row in found) == sorted([*POOL, "👍"])
    assert not any(row["neighbours"] for row in found)
    assert gaps(["hello"], "--count", 30)[1] == []


def test_a_sheet_whose_neighbours_were_edited_is_not_overwritten(gaps, models, tmp_path):
    gaps(POOL, "--count", 1)
    [row] = gaps(POOL, "--count", 1)[1]
    sheet, last = tmp_path / "gaps.csv", row["neighbours"].splitlines()[-1]
    sheet.write_bytes(sheet.read_bytes().replace(f"\n{last}".encode(), b""))
    assert "would overwrite" in command("gaps", models, tmp_path / "log.txt", "--out", sheet).err


def store(path, conversations):
    """A text is a message with a reply. The table is Rasa's."""
    with sqlite3.connect(path) as database:
        database.execute("create table events (id integer primary key, sender_id, type_name, data)")
        for sender, steps in enumerate(conversations):
            for step in steps:
                turn = [UserUttered(step), BotUttered("Hm.")] if isinstance(step, str) else [step]
                database.executemany(
                    "insert into events (sender_id, type_name, data) values (?, ?, ?)",
                    [(str(sender), x.type_name, json.dumps(x.as_dict())) for x in turn],
                )
    return path


@pytest.mark.parametrize(
    ("after", "flags", "complaints"),
    [
        (["where do I register the birth"], [], 1),
        (["I want to talk to a person"], [], 1),
        (["/talk_to_human"], [], 1),
        ([ActionExecuted("action_human_handoff")], [], 1),
        (["please call me back", ConversationPaused()], [], 1),
        (["please call me back"], ["--handover", "call_back"], 1),
        (["please call me back"], [], 0),
        ([BINS[0]], [], 0),
        (["what is needed for my baby"], [], 0),
        ([ActionExecuted("utter_human_resources")], [], 0),
        ([BINS[0], "I want a human"], [], 0),
        ([POOL[0], ActionExecuted("action_human_handoff")], [], 0),
        ([SessionStarted(), "I want a human"], [], 0),
    ],
)
def test_asking_again_or_a_handover_counts_against_the_answer_just_before(
    gaps, tmp_path, after, flags, complaints
):
    conversations = [[BIRTHS[0], *after], ["hello there", "I want a human"], [BIRTHS[1]]]
    told, found = gaps(store(tmp_path / "trackers.db", conversations), *flags)
    blamed = [(x["message"], x["complaints"]) for x in found if x["nearest label"] == "faq/births"]
    assert blamed == [(BIRTHS[0], "1")] * complaints
    assert ("faq/births: 1 of" in told) == bool(complaints) and "greet: " not in told


def test_what_an_older_model_answered_does_not_count_against_todays(gaps, tmp_path):
    old = UserUttered(BIRTHS[0], {"name": "call_back", "confidence": 0.9})
    assert gaps(store(tmp_path / "trackers.db", [[old, "I want a human"]]))[1] == []


def test_commands_and_a_programs_events_are_no_gaps(gaps, tmp_path):
    steps = ["/restart", "/back", "/out_of_scope", UserUttered.create_external("remind"), "zebras?"]
    gaps(store(tmp_path / "trackers.db", [[step] for step in steps]))
    sheet = (tmp_path / "gaps.csv").read_text("utf-8")
    assert "zebras?" in sheet and len(sheet.splitlines()) == 2


@pytest.fixture
def postgres():
    """The settings of a real server on loopback. PostgreSQL refuses to run as root."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin"))
    if not (found or os.environ.get("CI")):
        pytest.skip("PostgreSQL is not installed.")
    user, port = "postgres" if os.geteuid() == 0 else None, free_port()
    with TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            line = [found[-1] / program, "-D", "data", *arguments]
            subprocess.run(line, cwd=folder, user=user, check=True, timeout=60)

        Path(folder, "password").write_text("s3cr@t")
        run("initdb", "-U", "bot", "-A", "password", "--pwfile", "password", "-E", "UTF8", "-N")
        run("pg_ctl", "start", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k ''")
        try:
            yield {"dialect": "postgresql", "port": port, "db": "postgres", "username": "bot"}
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


def test_a_postgresql_tracker_store_is_read_without_its_contact_details(
    gaps, models, postgres, tmp_path
):
    details = ["07700 900123", "jane@doe.org", "4111 1111 1111 1111", "GB82WEST12345698765432"]
    written = SQLTrackerStore(host="127.0.0.1", password="s3cr@t", **postgres)
    for n, detail in enumerate(details):
        events = [UserUttered(f"얼룩말 zebra {detail}"), BotUttered("Hm.")]
        asyncio.run(written.save(DialogueStateTracker.from_events(str(n), events)))

    def run(password):
        settings = {"type": "SQL", "url": "127.0.0.1", "password": password} | postgres
        (endpoints := tmp_path / "endpoints.yml").write_text(
            json.dumps({"tracker_store": settings})
        )
        return command("gaps", models, endpoints, "--count", 9, "--out", tmp_path / "gaps.csv")

    told, sheet = run("s3cr@t").out, (tmp_path / "gaps.csv").read_text("utf-8")
    assert "of 4 messages" in told and sheet.count("얼룩말 zebra") == 4
    assert "phone numbers: 1, e-mail addresses: 1, card numbers: 1, IBANs: 1" in told
    assert not any(detail[-6:] in told + sheet for detail in details)
    refused = run("mistyped")
    assert "password authentication failed" in refused.err and "mistyped" not in refused.err


def test_explain_replaces_the_contact_details_of_a_file(models, tmp_path):
    (log := tmp_path / "log.txt").write_text("bins? call 07700 900123")
    assert "900123" not in command("explain", models, "--file", log, "--json").out
    assert "900123" in command("explain", models, "--file", log, "--no-redaction").out
