import csv

import openpyxl
import pytest

from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.gaps.vectors import TopicVectors
from rasa_starspace.tools.importing.files import read_imported
from tests.bots import classifier, featurizer
from tests.integration.tools.shop import command

WIFI = ["wifi password?", "your wifi password please", "need wifi password", "WiFi password!"]
PARKING = ["free parking nearby", "any parking nearby"]
RISKY = ["=1+2", "+44 7700", "-hm", "@zebra", "'=already", "007"]
LOG = [*PARKING, "play some jazz music", *WIFI, *RISKY, "zebra\x07 bell", "/music"]


@pytest.fixture
def gaps(folder, tmp_path):
    (tmp_path / "log.txt").write_text("\n".join(LOG))

    def gaps(out, *more, log="log.txt"):
        return command("gaps", folder / "models", tmp_path / log, "--out", tmp_path / out, *more)

    return gaps


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_topics_come_largest_first_without_what_the_bot_knows(gaps, tmp_path):
    assert f"{len(LOG) - 2} of {len(LOG)} messages" in gaps("gaps.csv").out
    found = rows(tmp_path / "gaps.csv")
    wifi, *smaller = ({x["message"]: x for x in found if x["topic"] == n} for n in "1234")
    assert set(wifi) == set(WIFI[:3]) and set(PARKING) in map(set, smaller)
    assert (wifi[WIFI[0]]["size"], wifi[WIFI[0]]["times"]) == ("4", "2")
    assert all(row["nearest label"] for row in found)
    gaps("gaps.csv", "--per-topic", 1)
    assert [row["topic"] for row in rows(tmp_path / "gaps.csv")][:2] == ["1", "2"]


def test_a_sheet_of_messages_gives_the_same_as_a_text_file(gaps, tmp_path):
    (tmp_path / "log.csv").write_text("Export\nId;Said\n" + "\n".join(f"1;{x}" for x in LOG))
    gaps("a.csv"), gaps("b.csv", "--column", "said", log="log.csv")
    assert rows(tmp_path / "a.csv") == rows(tmp_path / "b.csv")


@pytest.mark.parametrize("name", ["gaps.csv", "gaps.xlsx"])
def test_the_sheet_has_no_formula_and_comes_back_as_it_was_typed(gaps, tmp_path, name):
    gaps(name)
    path = tmp_path / name
    if name.endswith("csv"):
        found = rows(path)
        assert not any(row["message"].startswith(tuple("=+-@")) for row in found)
        with path.open("w", newline="") as file:
            writer = csv.DictWriter(file, found[0])
            writer.writeheader()
            writer.writerows(row | {"label": "out_of_scope"} for row in found)
    else:
        book = openpyxl.load_workbook(path)
        for *_, message, label, _ in book.active.iter_rows(min_row=2):
            assert message.data_type == "s"
            label.value = "out_of_scope"
        book.save(path)
    filled = path.read_bytes()
    assert "would overwrite" in gaps(name).err and path.read_bytes() == filled
    assert command("import", path, "--out", tmp_path / "data").status == 0
    [entry] = read_imported(tmp_path / "data/labelled_messages.yml").entries
    assert set(entry.questions) == {*WIFI[:3], *PARKING, *RISKY, "zebra bell"}


def test_a_log_without_gaps_gives_an_empty_sheet(gaps, tmp_path):
    (tmp_path / "log.txt").write_text("play some jazz music")
    assert "0 of 1 messages" in gaps("gaps.csv").out and rows(tmp_path / "gaps.csv") == []


def test_an_encoder_to_which_all_texts_are_alike_does_not_make_them_one_topic(train, tiny):
    bot = Bot(train([featurizer(tiny), classifier(epochs=1)]).archive)
    embed = TopicVectors(bot.retriever)
    texts = [
        bot.inspect(x).features
        for x in (WIFI[1], WIFI[2], "when do you open", "send my money back")
    ]
    dots = (vectors := embed(texts)) @ vectors.T
    assert dots[0, 1] > embed.alike > dots[2, 3]
