"""What all commands have in common."""

import io
import re
import shlex
import tarfile

import pytest

from rasa_starspace import cli, extras
from tests.data import ROOT
from tests.integration.tools.shop import train


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_help_has_an_example_that_parses(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main([name, "--help"])
    example = capsys.readouterr().out.partition("example:")[2]
    assert cli._parser().parse_args(shlex.split(example)[1:]).command == name


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("explain nowhere hello", "nowhere does not exist"),
        ("explain empty hello", "no model in empty"),
        ("explain nlu.yml hello", "not a whole Rasa model"),
        ("explain other.tar.gz hello", "not a whole Rasa model"),
        ("explain blank.tar.gz hello", "not a whole Rasa model"),
        ("report models --nlu nlu.yml --out models-config.yml", "would overwrite"),
        ("report models --nlu nlu.yml --out index.html", "would overwrite"),
        ("report models --nlu nowhere", "nowhere does not exist"),
        ("report models --nlu empty", "no intent examples"),
        ("report models --nlu nlu.yml --test broken.yml", "cannot be read as NLU data"),
        ("report models --nlu nlu.yml --out nowhere/report.html", "cannot be written"),
        ("report models --nlu nlu.yml --out empty", "cannot be written"),
        ("report models --nlu nlu.yml --out ./nlu.yml", "would overwrite"),
        ("report models --nlu nlu.yml --out models/model.tar.gz", "would overwrite"),
        ("explain models", "either a message"),
        ("explain models hello --file nlu.yml", "either a message"),
        ("explain models --file empty", "is a folder"),
        ("explain models --file blank.txt", "has no messages"),
        ("check nowhere --test test.yml", "nowhere does not exist"),
        ("check nlu.yml --test test.yml", "not a whole Rasa model"),
        ("check models --test broken.yml", "cannot be read as NLU data"),
        ("check models --test test.yml --baseline empty", "no model in empty"),
        ("check models --test test.yml --max-worse 0", "Add --baseline"),
        ("check models --test test.yml --min-entity-f1 50", "has no annotated entities"),
        ("check models --test test.yml --out metadata.json", "would overwrite"),
        ("gaps models log.csv --out gaps.txt", "which is no sheet"),
        ("gaps models log.csv --out log.csv", "would overwrite"),
        ("gaps models log.csv --out gaps.csv", "--column"),
        ("gaps models other.tar.gz --out gaps.csv", "--encoding"),
        ("gaps models nlu.yml --out gaps.csv", "no tracker_store of type SQL"),
        ("gaps models broken.yml --out gaps.csv", "cannot be read as endpoints"),
        ("gaps models endpoints.yml --out gaps.csv", "gone.db, which does not exist"),
        ("gaps models blank.db --out gaps.csv", "no such table"),
        ("gaps models blank.txt --out gaps.csv --handover agent", "needs a tracker store"),
        ("import nowhere.csv --out data", "nowhere.csv does not exist"),
        ("import log.csv --out data", "has no header"),
    ],
)
def test_bad_input_gets_one_line(folder, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(folder)
    monkeypatch.setattr(extras, "is_installed", lambda _: True)
    (folder / "empty").mkdir(exist_ok=True)
    (folder / "broken.yml").write_text("nlu:\n- intent: [a\n")
    with tarfile.open("other.tar.gz", "w:gz") as archive:
        archive.add("nlu.yml")
    (folder / "index.html").write_text("<!doctype html><title>My shop</title>")
    (folder / "metadata.json").write_text("{}")
    with tarfile.open("blank.tar.gz", "w:gz") as archive:
        archive.add("metadata.json")
    (folder / "log.csv").write_text("when,what\ntoday,hello\n")
    (folder / "endpoints.yml").write_text("tracker_store: {type: SQL, db: gone.db}")
    (folder / "blank.txt").write_text("\n \n")
    (folder / "blank.db").touch()
    before = {path: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    assert cli.main(arguments.split()) == (2 if arguments.startswith("check") else 1)
    out, err = capsys.readouterr()
    assert not out and cause in err and len(err.splitlines()) == 1
    assert {path: path.read_bytes() for path in folder.iterdir() if path.is_file()} == before


def test_the_version_heads_the_changelog(capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--version"])
    newest = re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[1]
    assert capsys.readouterr().out == f"rasa-starspace {newest}\n"


def test_a_model_without_our_components_is_refused(folder, capsys):
    model = train(folder, [{"name": "KeywordIntentClassifier"}], "keywords")
    assert cli.main(["explain", str(model), "hello"]) == 1
    assert "no trained StarSpaceClassifier" in capsys.readouterr().err


def test_a_missing_extra_is_named(monkeypatch, capsys):
    monkeypatch.setattr(extras, "is_installed", lambda _: False)
    assert cli.main(["report", "models", "--nlu", "data"]) == 1
    assert "[report]" in capsys.readouterr().err


def test_labels_are_printed_whatever_the_pipes_encoding(tmp_path, monkeypatch):
    (sheet := tmp_path / "faq.csv").write_text("question,answer\n안녕,hello\n", "utf-8")
    monkeypatch.setattr("sys.stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert cli.main(["import", str(sheet), "--out", str(tmp_path)]) == 0
    assert "added: faq/안녕" in pipe.buffer.getvalue().decode()
