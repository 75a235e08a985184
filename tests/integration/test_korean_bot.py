"""Conversations with the Korean bot, through Rasa's own commands."""

import json
import shutil
import tarfile

import pytest
from hypothesis import given

from tests import bots
from tests.commands import rasa, send, serving
from tests.data import ROOT, seeded, texts

ANSWERS = ["예약할게요", "판교요", "내일", "7시", "4명", "김철수"]
SLOTS = ["branch", "day", "time", "guests", "name", "confirmed"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    ignored = shutil.ignore_patterns(".rasa", "models", "results")
    copy = shutil.copytree(
        ROOT / "korean_bot", tmp_path_factory.mktemp("ko") / "bot", ignore=ignored
    )
    rasa(copy, "train", "--fixed-model-name", "bot")
    return copy


@pytest.fixture(scope="module")
def bot(folder):
    return bots.Bot(folder / "models/bot.tar.gz")


def test_a_booking_with_a_question_a_refusal_and_a_correction(folder):
    turns = [
        ("안녕하세요!", "감나무식당입니다"),
        ("해운대점으로 예약하고 싶은데요", "어느 날"),
        ("주차는 되나요?", "두 시간 무료"),
        ("금요일은 안 돼요", "어느 날"),
        ("토요일이요", "몇 시에"),
        ("저녁 7시 반에 갈게요", "몇 분이"),
        ("네", "몇 분이"),
        ("네 명이에요", "성함"),
        ("저는 이지은이에요", "이지은 님, 해운대 지점, 토요일 저녁 7시 반, 네 명."),
        ("아니 5명이요", "토요일 저녁 7시 반, 5명."),
        ("잠깐만요", "이대로 예약할까요?"),
        ("네 맞아요", "예약되었습니다"),
    ]
    with serving(folder) as port:
        for message, expected in turns:
            assert expected in " ".join(x["text"] for x in send(port, "guest", message)), message
        *_, [refused] = (send(port, "other", message) for message in (*ANSWERS, "아니요"))
        assert "예약하지 않았어요" in refused["text"]


@pytest.mark.parametrize(
    ("asked", "text", "value"),
    [
        ("branch", "홍대로 해주세요", "홍대"),
        ("branch", "강남 말고 잠실이요", "잠실"),
        ("branch", "강남이나 홍대요", None),
        ("day", "금요일말고 토요일", "토요일"),
        ("day", "12월 31일이요", "12월 31일"),
        ("day", "월요일이나 화요일 빼고요", None),
        ("day", "토요일에도 영업하나요?", None),
        ("time", "19:30이요", "19:30"),
        ("time", "5분만 기다려 주세요", None),
        ("guests", "열두 명입니다", "열두 명"),
        ("name", "홍길동입니다", "홍길동"),
        ("name", "이지은", "이지은"),
        ("name", "유재석님", "유재석"),
        ("name", "비밀이에요", None),
        ("confirmed", "음 글쎄요", None),
    ],
)
def test_a_reply_fills_its_slot_without_the_particle_or_not_at_all(bot, asked, text, value):
    events = bot.talk(*ANSWERS[: SLOTS.index(asked) + 1], text).events
    values = [x.value for x in events if x.type_name == "slot" and x.key == asked]
    assert [None, *values][-1] == value


def test_a_message_without_spaces_gives_its_values(bot):
    assert [x["value"] for x in bot.parse("내일판교점예약해줘")["entities"]] == ["내일", "판교"]


@seeded
@given(text=texts)
def test_any_text_inside_a_korean_word_gives_well_formed_entities(bot, text):
    parse, done = bot.parse(f"내일{text}판교{text}로"), 0
    for one in parse["entities"]:
        assert done <= one["start"] < one["end"]
        assert one["value"] == parse["text"][one["start"] : one["end"]]
        done = one["end"]


def test_rasa_test_nlu_scores_its_entities(folder):
    rasa(folder, "test", "nlu", "--nlu", "data/nlu.yml", "--no-plot")
    report = json.loads((folder / "results/StarSpaceEntityExtractor_report.json").read_bytes())
    assert report["branch"]["support"] and report["micro avg"]["f1-score"] > 0.95


def test_the_model_credits_its_word_list(bot):
    with tarfile.open(bot.archive) as archive:
        [notice] = (x for x in archive if x.name.endswith("NOTICE"))
        assert b"SUBTLEX" in archive.extractfile(notice).read()
