import csv
import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.core.nlg.interpolator import interpolate_text
from rasa.shared.nlu.training_data.loading import load_data

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.rasa_io.features import is_marked
from rasa_starspace.rasa_io.labels import answer_texts
from rasa_starspace.retrieval.labels import LOGGED, MODEL_LABELLED
from rasa_starspace.tools.importing.entries import Columns
from rasa_starspace.tools.sheets.reading import pattern_of
from tests.integration.tools.shop import command
from tests.unit.tools.sheets import (
    CAFE,
    DOGS,
    GAPS,
    HEADER,
    OPEN,
    PICKS,
    ROWS,
    Importer,
    as_csv,
    as_xlsx,
)


@pytest.mark.parametrize(
    "saved",
    [
        [ROWS],
        [as_csv(ROWS, delimiter=";")],
        [as_csv(ROWS, delimiter="\t"), "faq.tsv"],
        ["\ufeff" + as_csv(ROWS, quoting=csv.QUOTE_ALL)],
        [as_csv(ROWS, lineterminator="\n").replace("\n", "\r\n")],
        [as_csv(ROWS), "faq.csv", "cp1252"],
        [as_csv(ROWS, delimiter="\t"), "faq.txt", "utf-16"],
        ["sep=;\n" + as_csv(ROWS, delimiter=";")],
        [[["Our FAQ, 2026"], [], HEADER, OPEN, [" ", ""], CAFE, HEADER, DOGS, []]],
        [[HEADER, OPEN, ["Questions", "Answers", "Food", "(2026)"], CAFE, ["A", "Q"], DOGS[1::-1]]],
        [
            [
                HEADER,
                CAFE,
                [HEADER[n] for n in (0, 3, 2, 1)],
                *([x[0], x[3], "", x[1]] for x in (OPEN, DOGS)),
            ]
        ],
        [[HEADER, OPEN, ["", "", "Food & drink"], CAFE, DOGS]],
        [[["QUESTION ", " Answer:", "Key (optional)", "More_Questions"], *ROWS[1:]]],
        [[["", *row[::-1], "note"] for row in ROWS]],
        [[HEADER, [" When do\nyou  open?", *OPEN[1:]], CAFE, DOGS[:2]]],
        [[HEADER, OPEN[:2], [CAFE[0], CAFE[1], "faq/cafe"], DOGS, ["", OPEN[1], "", OPEN[3]]]],
        [
            [
                ["Question 1", "Answer", "ID", "Question 2", "Question 3"],
                [*OPEN[:3], *OPEN[3].split("\n")],
                CAFE,
                DOGS,
            ]
        ],
        [as_xlsx([["Our FAQ"], [], *ROWS], before=["Read me"]), "FAQ.XLSX"],
    ],
    ids=lambda _: "",
)
def test_a_sheet_as_people_save_it_gives_what_a_clean_one_does(imported, saved):
    imported(*saved)
    assert imported.entries() == {
        "faq/when_do_you_open": ([OPEN[0], "opening hours", "open today?"], OPEN[1]),
        "faq/cafe": ([CAFE[0]], CAFE[1]),
        "faq/may_i_bring_my_dog": ([DOGS[0]], "no"),
    }


def test_a_workbooks_numbers_come_as_they_are_shown(imported):
    answers = ["007", 7, 7, 2.5, True]
    rows = [HEADER, *([f"q{n}", answer] for n, answer in enumerate(answers))]
    imported(as_xlsx(rows, {"B3": "000"}), "faq.xlsx")
    assert [x for _, x in imported.entries().values()] == ["007", "007", "7", "2.5", "TRUE"]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (
            [[["Title"], HEADER, CAFE, ["Why?"]]],
            "row 4: it has no answer. Write one, or add --skip",
        ),
        ([[["질문", "답변"], OPEN[:2]]], "with --question-column and --answer-column"),
        ([as_xlsx([HEADER, CAFE, ["=A2", "=B2"]]), "f.xlsx"], "row 3: the formula =A2 was saved"),
        ([[HEADER, ["", "Because."]]], "row 2: it has no question"),
        ([[HEADER, CAFE, ["Tea?", "Yes.", "cafe"]]], "row 3: faq/cafe has another answer in row 2"),
        ([[HEADER, ["Tea?", "Yes.", "a: {b}"]]], "row 2: 'a: {b}' cannot name"),
        (["question,answer\nTea?,Yes, of course\n"], "row 2: it has more cells"),
        (['question,answer\nA?,B\nTea?,"Yes\nC?,D\n'], "row 3: it is not valid CSV"),
        ([as_csv(ROWS).encode("cp1252")], "--encoding cp1252"),
        ([b"question,answer", "faq.csv", "klingon"], "no encoding 'klingon'"),
        ([[OPEN, CAFE]], "has no header"),
        ([[HEADER]], "No row"),
        ([[GAPS, ["1", "hello"]]], "No row"),
        (
            [[GAPS, ["1", "a latte", "faq/caffe"]]],
            "no answer yet. Write one. Did you mean 'faq/cafe'",
        ),
        ([[GAPS, ["1", "a latte", "faq"]]], "row 2: faq has several answers"),
        ([[GAPS, ["1", "who won", "out_of_scope", "We did."]]], "is an intent with its own reply"),
        ([[HEADER, ["Who founded it?", "Two sisters."]]], "give it an --intent"),
        ([ROWS, "faq.xlsx"], "not a whole workbook"),
        ([ROWS, "faq.numbers"], "Save it as xlsx or CSV"),
        (
            [as_xlsx([HEADER, ["When?", datetime.date(2026, 1, 2)]]), "f.xlsx"],
            "row 2: a cell is stored as 2026-01-02",
        ),
        ([as_xlsx([HEADER, ["Tax?", 0.15]], {"B2": "0%"}), "f.xlsx"], "stored as 0.15"),
        ([as_xlsx([HEADER, ["List?", "#NAME?"]]), "f.xlsx"], "stored as #NAME?"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_sheet_is_named_by_row_and_cause_and_changes_nothing(imported, saved, cause):
    imported(ROWS)
    before = imported.entries()
    with pytest.raises(StarSpaceError) as raised:
        imported(*saved)
    assert cause in raised.value.args[0] and imported.entries() == before


TRICKY = [
    "{",
    "}",
    "[a]",
    "(b)",
    "0[",
    "${HOME}",
    "\\u",
    "\\",
    "- ",
    "/",
    "#",
    ": ",
    '"',
    "'",
    "😀",
    "\n",
    "\t",
    "no",
    "\u2028",
]
TEXTS = st.lists(st.sampled_from(TRICKY), min_size=1, max_size=8).map("".join).filter(str.strip)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(question=TEXTS, answer=TEXTS)
def test_rasa_reads_any_text_as_text(tmp_path_factory, question, answer):
    imported = Importer(tmp_path_factory.mktemp("any"))
    imported([HEADER, [question, answer, "x"]])
    data = load_data(str(imported.out / "imported_faq.yml"))
    [example], [sent] = data.intent_examples, data.responses["utter_faq/x"]
    assert "".join(example.get("text").split()) == "".join(question.split())
    assert not example.get("entities")
    assert interpolate_text(sent["text"], {"a": "slot"}) == answer.strip()
    assert answer_texts("faq/x", data) == [answer.strip()]
    assert "1 unchanged" in imported([HEADER, [question, answer, "x"]])


def test_an_edited_sheet_keeps_its_keys_and_its_changes_are_told(imported):
    tea = ["Do you sell green tea?", "We have six kinds of it, from Japan."]
    pay = ["How can I pay?", "By card or with cash."]
    imported([*ROWS, tea, pay])
    edited = [
        HEADER,
        ["Is there parking?", "Behind the shop."],
        ["Which means of payment do you take?", pay[1]],
        ["Do you sell any green tea?", "We have seven kinds of it, from Japan."],
        ["what are your times?", "At nine.", "", "Opening hours"],
        CAFE,
    ]
    assert imported(edited, "faq (2).csv").splitlines()[1:7] == [
        "1 added, 3 changed, 1 removed, 1 unchanged.",
        "  added: faq/is_there_parking",
        "  changed: faq/how_can_i_pay (questions)",
        "  changed: faq/do_you_sell_green_tea (questions and answer)",
        "  changed: faq/when_do_you_open (questions and answer)",
        "  removed: faq/may_i_bring_my_dog",
    ]


def test_made_up_keys_are_distinct_and_avoid_those_of_other_files(imported):
    imported.out.mkdir()
    (imported.out / "mine.yml").write_text("responses:\n  utter_faq/tea:\n  - text: Mine.\n")
    told = imported(
        [HEADER, ["Tea?", "Yes."], ["tea", "No."], ["???", "Yes."], ["차 있어요?", "네"]]
    )
    assert list(imported.entries()) == ["faq/tea_2", "faq/tea_3", "faq/answer", "faq/차_있어요"]
    assert "several answers, and the bot can send one: 'tea' (row 2, row 3)" in told
    with pytest.raises(StarSpaceError, match=r"row 2: faq/tea already has an answer in .*mine"):
        imported([HEADER, ["Tea?", "Yes.", "tea"]])


def test_the_builders_own_work_is_never_overwritten(imported):
    assert "    - faq" in imported(ROWS)
    rule, written = imported.out / "rule_for_faq.yml", imported.out / "imported_faq.yml"
    rule.unlink()
    (imported.folder / "domain.yml").write_text("intents:\n- greet\n- faq  # Ours.\nslots: {}\n")
    told = imported(ROWS)
    assert "needs nothing more" in told and "No rule or story in this folder sends" in told
    assert not rule.exists()
    for content, cause in [
        (written.read_text() + "    buttons: []\n", "has 'buttons' under faq/may_i_bring"),
        (written.read_text().replace('"no"', '"no, {name}"'), "has been edited"),
        ("nlu: []\n", "would overwrite"),
    ]:
        written.write_text(content)
        with pytest.raises(StarSpaceError, match=cause):
            imported(ROWS)
        assert written.read_text() == content


def test_sheets_of_gaps_add_up_and_leave_the_faq_alone(imported):
    (imported.folder / "domain.yml").write_text("intents: [faq]\n# complain\n")
    imported(ROWS)
    faq, wifi = imported.entries(), "The password is on the menu."
    week = [
        ["1", "wifi?", "wifi", wifi],
        ["1", "any wifi", "WiFi"],
        ["1", "not this one"],
        ["2", "got coffee", "Cafe"],
        ["3", "lift?", "", "There is one beside the stairs."],
        ["3", "an elevator?", "", "There is one beside the stairs."],
        ["4", "you stink", "complain"],
        ["5", "a cappuccino", "cafee"],
    ]
    told = imported([GAPS, *week], "gaps.csv")
    assert "row 9: no other file in this folder has cafee. Did you mean 'faq/cafe'?" in told
    assert "    - complain\n" in told and "    - faq" not in told
    imported([GAPS, ["1", "a cappuccino", "faq/cafe"], ["2", "internet", "wifi"]], "next.csv")
    imported([GAPS, ["1", "who won", "Out of scope"]], "last.csv")
    assert imported.entries() == faq
    assert imported.entries("labelled_messages.yml") == {
        "faq/wifi": (["wifi?", "any wifi", "internet"], wifi),
        "faq/cafe": (["got coffee", "a cappuccino"], ""),
        "faq/there_is_one_beside_the_stairs": (
            ["lift?", "an elevator?"],
            "There is one beside the stairs.",
        ),
        "complain": (["you stink"], ""),
        "out_of_scope": (["who won"], ""),
    }
    assert "faq/cafe has no answer, but still has examples in" in imported([HEADER, OPEN])


def test_flags_name_the_columns_and_skip_notes(tmp_path):
    rows = [
        ["번호", "질문 (한국어)", "질문 (영어)", "비슷한 질문", "답변", "Answer"],
        ["", "배송"],
        ["1", "언제 와요?", "When?", "며칠 걸려요\n배송 기간", "이틀 걸립니다.", "Two days."],
        ["", "", "", "", "※ 2026년 기준"],
    ]
    (sheet := tmp_path / "faq.xlsx").write_bytes(as_xlsx(rows))
    flags = ["--question-column", "질문 (한국어)", "--answer-column", "답변", "--skip-incomplete"]
    flags += ["--more-questions-column", "비슷한  질문", "--out", tmp_path / "data", "--key-column"]
    assert "no column for --key-column" in command("import", sheet, *flags, "번").err
    told = command("import", sheet, *flags, "번호").out
    assert "row 2 ('배송'), 'Sheet' row 4 ('※ 2026년 기준')." in told
    assert "not read: 질문 (영어), answer." in told
    assert Importer(tmp_path).entries() == {
        "faq/1": (["언제 와요?", "며칠 걸려요", "배송 기간"], "이틀 걸립니다.")
    }


def test_headings_and_keys_keep_their_vowel_signs(imported):
    columns = Columns(question=pattern_of("सवाल"), answer=pattern_of("जवाब"))
    imported([["सवाल", "सिवाल", "जवाब"], ["दुकान कहाँ है?", "x", "दिल्ली में।"]], columns=columns)
    imported([GAPS, ["1", "पता", "faq/दुकान_कहाँ_है"]], "gaps.csv")
    assert imported.entries() == {"faq/दुकान_कहाँ_है": (["दुकान कहाँ है?"], "दिल्ली में।")}


def test_a_logged_message_gives_no_key_and_no_contact_details(imported):
    row = ["wifi? Jane Doe, 07700 900123", "wifi? jane@doe.org", "", "Call us on 020 7946 0000."]
    told = imported([PICKS, row], "gaps.csv")
    assert "phone numbers: 1, e-mail addresses: 1" in told
    [(label, (_, answer))] = imported.entries("labelled_messages.yml").items()
    assert (label, answer) == ("faq/call_us_on_020_7946_0000", row[3])
    assert not any(x in file for x in (b"900123", b"jane@") for file in imported.files().values())
    imported([PICKS, row], "gaps.csv", redacts=False)
    assert row[0] in learned(imported, "labelled_messages.yml")


def test_what_was_not_read_is_named(imported):
    told = imported("question,answer,owner,\nHours?,We open on Monday,Ann, and Friday\n")
    assert "columns were not read: owner." in told and "which was not read: row 2." in told
    told = imported(as_xlsx(ROWS, before=["Customer's question", "Answer"]), "faq.xlsx")
    assert "and were not read: Notes." in told


def test_a_label_may_be_an_answer_of_the_domain(imported):
    (imported.folder / "domain.yml").write_text("responses:\n  utter_faq/tea:\n  - text: Mine.\n")
    imported([GAPS, ["1", "mugs of it 😀", "tea"]], "gaps.csv")
    assert imported.entries("labelled_messages.yml") == {"faq/tea": (["mugs of it 😀"], "")}
    assert "\n    - mugs of it 😀\n" in (imported.out / "labelled_messages.yml").read_text("utf-8")


def learned(imported, name="model_labelled_messages.yml"):
    examples = load_data(str(imported.out / name)).intent_examples
    return {one.get("text"): one.get_full_intent() for one in examples}


def test_neighbours_take_their_rows_label_in_a_file_of_their_own(imported):
    week = [
        ["wifi ${HOME}?", "'=wifi\n any  wifi \n\nWho won?", "", "It is on the menu, at the top."],
        ["who won", "the score\nthe [final](score)", "out_of_scope"],
        ["not labelled", "nor this"],
    ]
    assert "Neighbours: 4." in imported([PICKS, *week], "gaps.csv")
    [wifi] = set(learned(imported, "labelled_messages.yml").values()) - {"out_of_scope"}
    assert learned(imported) == {
        **dict.fromkeys(["=wifi", "any wifi"], wifi),
        **dict.fromkeys(["the score", "the [final] (score)"], "out_of_scope"),
    }
    for name, is_by_model in [("labelled_messages.yml", 0), ("model_labelled_messages.yml", 1)]:
        for example in load_data(str(imported.out / name)).intent_examples:
            assert is_marked(example, LOGGED) and is_marked(example, MODEL_LABELLED) == is_by_model


def test_a_row_that_is_imported_again_replaces_its_neighbours_and_no_others(imported):
    imported([PICKS, ["a", "a1\na2", "one"], ["b", "b1\nb2\nb3", "two"]], "gaps.csv")
    file = imported.out / "model_labelled_messages.yml"
    file.write_text(file.read_text("utf-8").replace("    - b3\n", ""), "utf-8")
    imported([PICKS, ["A?", "a1", "three"], ["b1", "", "one"]], "gaps.csv")
    assert learned(imported, "labelled_messages.yml") == {"a": "three", "b": "two", "b1": "one"}
    assert learned(imported) == {"a1": "three", "b2": "two"}
    told = imported([GAPS, ["1", "a", "four"], ["1", "b", "two"]], "gaps.csv")
    assert "no neighbours left" in told and not file.exists()


def test_an_import_stops_before_it_loses_an_edit_to_the_neighbours(imported):
    imported([PICKS, ["a", "a1", "one"]], "gaps.csv")
    with (imported.out / "model_labelled_messages.yml").open("a") as file:
        file.write("responses: {utter_one: [text: Mine.]}\n")
    before = {path: path.read_bytes() for path in imported.out.iterdir()}
    with pytest.raises(StarSpaceError, match="has been edited"):
        imported([PICKS, ["b", "b1", "two"]], "gaps.csv")
    assert {path: path.read_bytes() for path in imported.out.iterdir()} == before


def test_out_of_scope_needs_no_key_where_it_has_some(imported):
    imported([PICKS, ["a gym?", "", "out_of_scope/gym", "We have none."]], "gaps.csv")
    imported([PICKS, ["who won", "", "out_of_scope"]], "gaps.csv")
    assert learned(imported, "labelled_messages.yml")["who won"] == "out_of_scope"
