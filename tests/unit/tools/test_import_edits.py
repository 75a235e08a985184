"""Nothing that a builder made is lost or given to another row."""

import random
import shutil
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from unittest.mock import patch

import pytest

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.output import Output
from tests.unit.tools.sheets import CAFE, DOGS, GAPS, HEADER, OPEN, PICKS, ROWS, Importer

FAQ, LABELLED, NEIGHBOURS = (
    "imported_faq.yml",
    "labelled_messages.yml",
    "model_labelled_messages.yml",
)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (["Are dogs allowed?", "Yes."], ["Do you take Visa?", "Yes."]),
        (["Do you ship to Austria?", "Yes."], ["Do you ship to Australia?", "Yes."]),
        (
            ["Do you ship to Austria?", "Yes, and it takes about 3 days."],
            ["Do you ship to Australia?", "Yes, and it takes about 9 days."],
        ),
        (
            ["Is there a shop in York?", "Our York shop opens at ten."],
            ["Is there a shop in New York?", "Our New York shop opens at ten."],
        ),
        (
            ["Which documents do I need for a holiday in Peru?", "A passport."],
            ["Which documents do I need for a holiday in Iran?", "A visa."],
        ),
    ],
    ids=["yes", "short", "long", "longer name", "same start"],
)
def test_another_subject_in_a_rows_place_gets_none_of_its_examples(imported, old, new):
    imported([HEADER, OPEN, old])
    label = [*imported.entries()][1]
    imported([GAPS, ["1", "a customer's words", label]], "gaps.csv")
    told = imported([HEADER, OPEN, new])
    assert "1 added, 0 changed, 1 removed" in told and f"{label} has no answer, but" in told
    imported([HEADER, new, OPEN])
    assert label not in imported.entries()


def test_a_row_that_is_back_finds_its_examples(imported):
    row = ["What does an e-bike cost for a week or for a whole month?", "Ten."]
    imported([*ROWS, row])
    label = [*imported.entries()][-1]
    imported([GAPS, ["1", "pedelec price", label]], "gaps.csv")
    for rows in (ROWS, ROWS, [*ROWS, row]):
        imported(rows)
    assert imported.entries()[label] == ([row[0]], row[1])


def test_a_deleted_file_is_imported_again_with_the_keys_that_messages_have(imported):
    imported(ROWS)
    imported([PICKS, ["my puppy too?", "my pup?", "faq/may_i_bring_my_dog"]], "gaps.csv")
    (imported.out / "mine.yml").write_text("nlu:\n- intent: faq/when_do_you_open\n")
    (imported.out / FAQ).unlink()
    imported(ROWS)
    assert [*imported.entries()] == ["faq/when_do_you_open_2", "faq/cafe", "faq/may_i_bring_my_dog"]


STOCK = "Please ask our customer service."
BIKE = ["What is an e-bike?", "A bike with a motor.", "", "what is it?"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            [["Any discounts?", STOCK], ["I lost the key", STOCK]],
            [["Any discounts?", "For ten or more."], ["I lost the key", STOCK]],
            "row 3: its question was a part of faq/any_discounts",
        ),
        ([BIKE], [["What is a tandem?", "Two seats.", *BIKE[2:]]], "only one wording in common"),
    ],
    ids=["split", "copied"],
)
def test_an_import_asks_where_it_cannot_tell_whose_examples_they_are(imported, old, new, cause):
    imported([HEADER, *old])
    imported([GAPS, ["1", "a customer's words", *imported.entries()]], "gaps.csv")
    with pytest.raises(StarSpaceError, match=cause):
        imported([HEADER, *new])


def test_a_key_can_be_changed_or_given_back_as_the_import_advises(imported):
    imported(ROWS)
    imported([PICKS, ["my puppy too?", "my pup?", "faq/may_i_bring_my_dog"]], "gaps.csv")
    renamed = [*ROWS[:3], [*DOGS[:2], "dogs"]]
    for name in (LABELLED, NEIGHBOURS):
        with pytest.raises(StarSpaceError, match=f"its key was .*/{name}"):
            imported(renamed)
        imported.edit(name, "may_i_bring_my_dog", "dogs")
    imported(renamed)
    assert "faq/dogs has no answer" in imported([*ROWS[:3], ["Pets?", "Yes."]])
    assert "has no answer" not in imported([*ROWS[:3], ["Pets?", "Yes.", "dogs"]])


def test_an_old_sheet_of_gaps_does_not_undo_a_later_label(imported):
    for label in ("one", "two", "one"):
        told = imported([GAPS, ["1", "a", label]], "gaps.csv")
    assert imported.entries(LABELLED) == {"two": (["a"], "")} and "only --force undoes: 'a'" in told


def test_a_title_that_was_written_into_a_file_is_kept(imported):
    imported([HEADER, DOGS])
    imported.edit(FAQ, "    learn_name", "    title: Dogs\n    learn_name")
    imported([HEADER, OPEN, [DOGS[0], "Yes."]])
    assert 'title: "Dogs"' in (imported.out / FAQ).read_text("utf-8")


def test_an_answer_that_is_copied_from_the_faq_stands_for_its_key(imported):
    imported(ROWS)
    imported([PICKS, ["open yet?", "", "", OPEN[1]]], "gaps.csv")
    assert imported.entries(LABELLED) == {"faq/when_do_you_open": (["open yet?"], "")}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([[*OPEN[:2], "1"], [*CAFE[:2], "2"], [*DOGS[:2], "3"]], "row 4: its key was faq/2"),
        ([[*OPEN[:2], "1"], [*CAFE[:2], "2"]], "row 3: faq/2 was the key of another question"),
    ],
    ids=["renumbered", "reused"],
)
def test_a_number_that_has_examples_stays_with_its_row(imported, rows, cause):
    imported([HEADER, [*OPEN[:2], "1"], [*DOGS[:2], "2"]])
    imported([GAPS, ["1", "my puppy too?", "faq/2"]], "gaps.csv")
    with pytest.raises(StarSpaceError, match=cause):
        imported([HEADER, *rows])
    imported([HEADER, *rows], force=True)
    assert imported.entries()["faq/2"][0] == [CAFE[0]]


@pytest.mark.parametrize(
    ("old", "new", "rows"),
    [
        ("- open today?", "- open now?", [[*OPEN[:3], "opening hours\nopen now?"], DOGS]),
        ('"no"', "Only guide dogs.", [OPEN, [DOGS[0], "Only guide dogs."]]),
    ],
    ids=["example", "answer"],
)
def test_an_edit_to_the_faqs_file_stops_an_import_until_the_sheet_has_it(imported, old, new, rows):
    imported([HEADER, OPEN, DOGS])
    imported.edit(FAQ, old, new)
    with pytest.raises(StarSpaceError, match="has been edited"):
        imported(ROWS)
    assert "1 added, 0 changed" in imported([HEADER, *rows, CAFE])


def test_an_answer_that_was_deleted_from_the_file_does_not_come_back(imported):
    imported([HEADER, OPEN, DOGS])
    imported.edit(FAQ, f"    - {DOGS[0]}\n", "")
    imported.edit(FAQ, '  utter_faq/may_i_bring_my_dog:\n  - text: "no"\n', "")
    with pytest.raises(StarSpaceError, match="has been edited"):
        imported([HEADER, OPEN, DOGS])
    block = "- intent: faq/may_i_bring_my_dog\n  metadata:\n    learn_name: false\n  examples: |\n"
    imported.edit(FAQ, block, "")
    with pytest.raises(StarSpaceError, match="row 3: its answer has been deleted"):
        imported([HEADER, OPEN, DOGS])
    assert "0 added, 0 changed, 0 removed" in imported([HEADER, OPEN])


def test_a_sheet_of_gaps_changes_only_the_answer_that_it_gave(imported):
    imported([PICKS, ["wifi?", "", "wifi", "It is free."]], "gaps.csv")
    imported([PICKS, ["wifi?", "", "wifi", "It is fast."]], "gaps.csv")
    with pytest.raises(StarSpaceError, match="row 2: faq/wifi has another answer"):
        imported([PICKS, ["do you sell routers", "", "wifi", "No."]], "next.csv")
    imported([PICKS, ["wifi?", "", "out_of_scope"]], "next.csv")
    assert imported.entries(LABELLED)["faq/wifi"] == ([], "It is fast.")


@dataclass
class FaqRow:
    subject: int  # It is the row's identity, and stands in its question.
    question: str
    answer: str
    key: str


class Builder:
    """Edits a sheet and the written files at random, and knows what must hold afterwards."""

    def __init__(self, folder, seed):
        self.random, self.numbers = random.Random(seed), count(1)
        self.imported, self.keys = Importer(folder), ["", "name", "number"][seed % 3]
        self.rows, self.week = [], []
        self.subjects = {}  # Each labelled message is about the subject of a row.
        self.kept, self.gone = set(), set()  # These are texts, each with its file's name.
        for _ in range(3):
            self.add_row()
        self.import_faq()

    def word(self):
        return f"w{next(self.numbers)}x"

    def answer(self):
        letters = "".join(self.random.choices("abcdefghij", k=20))
        return self.random.choice(["Yes.", "No.", f"It is {letters}."])

    def add_row(self):
        subject = next(self.numbers)
        highest = max((int(x.key) for x in self.rows if x.key.isdigit()), default=0)
        key = {"": "", "name": f"about_{subject}x", "number": str(highest + 1)}[self.keys]
        row = FaqRow(subject, f"Do you ship to s{subject}s?", self.answer(), key)
        self.rows.insert(self.random.randint(0, len(self.rows)), row)

    def delete_row(self):
        if len(self.rows) > 1:
            self.rows.remove(self.random.choice(self.rows))

    def reword(self):
        self.random.choice(self.rows).question += f" {self.word()}"

    def change_answer(self):
        self.random.choice(self.rows).answer = self.answer()

    def renumber(self):
        for number, row in enumerate(self.rows if self.keys == "number" else [], 1):
            row.key = str(number)

    def import_faq(self):
        self.run([HEADER, *([x.question, x.answer, x.key] for x in self.rows)], "faq.csv")

    def label_a_message(self):
        label, ([question, *_], _) = self.random.choice([*self.imported.entries().items()])
        message, answer = self.word(), f"An answer of its own: {self.word()}"
        self.week += [[message, self.word(), label, ""], [self.word(), self.word(), "", answer]]
        self.import_gaps()
        self.subjects[message] = question.split()[4]
        self.kept |= {(LABELLED, message), (LABELLED, answer)}

    def import_gaps(self):
        answered = self.imported.entries()
        self.week = [row for row in self.week if row[2] in ("", *answered)]
        if self.week:
            assert self.run([PICKS, *self.week], "gaps.csv")

    def edit_a_file(self):
        name = self.random.choice([x for x in (FAQ, LABELLED, NEIGHBOURS) if self.text(x)])
        lines, word = self.text(name).split("\n"), self.word()
        places = [n for n, x in enumerate(lines) if x.startswith(("    - ", "  - text"))]
        if not places or self.random.random() < 0.2:
            lines.insert(1, f"# {word}")
        elif (line := lines[n := self.random.choice(places)]).startswith("  - text"):
            lines[n] = f'{line[:-1]} {word}"'
        elif name != FAQ and self.random.random() < 0.5:
            lines[n], deleted = f"    - {word}", (name, line.removeprefix("    - "))
            self.kept, self.gone = self.kept - {deleted}, self.gone | {deleted}
        else:
            lines.insert(n + 1, f"    - {word}")
        (self.imported.out / name).write_text("\n".join(lines), "utf-8")
        self.kept.add((name, word))

    def text(self, name):
        path = self.imported.out / name
        return path.read_text("utf-8") if path.exists() else ""

    def run(self, rows, name):
        """It is cut short at a random write and run again, which must end as one whole run does."""
        self.imported.out.mkdir(exist_ok=True)
        whole, before = Importer(self.imported.folder / self.word()), self.imported.files()
        shutil.copytree(self.imported.out, whole.out)
        try:
            whole(rows, name)
        except StarSpaceError:
            assert whole.files() == before
            return False
        write, left = Output.write, count(self.random.randint(0, 3), -1)

        def interrupted(output, content):
            if not next(left):
                raise KeyboardInterrupt
            write(output, content)

        with patch.object(Output, "write", interrupted), suppress(KeyboardInterrupt):
            self.imported(rows, name)
        self.imported(rows, name)
        assert self.imported.files() == whole.files()
        return True

    def check(self):
        assert "utter_faq" in self.text("rule_for_faq.yml")
        assert all(text in self.text(name) for name, text in self.kept)
        assert not any(f"- {text}\n" in self.text(name) for name, text in self.gone)
        faq = self.imported.entries()
        for label, (messages, _) in self.imported.entries(LABELLED).items():
            for message in self.subjects.keys() & messages if label in faq else ():
                assert self.subjects[message] in faq[label][0][0]


@pytest.mark.parametrize("seed", range(12))
def test_no_sequence_of_edits_and_interruptions_loses_or_reassigns_work(tmp_path, seed):
    builder = Builder(tmp_path, seed)
    steps = [builder.add_row, builder.delete_row, builder.reword, builder.change_answer]
    steps += [builder.renumber, builder.label_a_message, builder.import_gaps]
    steps = [*2 * steps, *5 * [builder.import_faq], builder.edit_a_file]
    for _ in range(50):
        builder.random.choice(steps)()
        builder.check()
