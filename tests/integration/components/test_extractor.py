"""Entities through Rasa's own training and parsing."""

import json
import random
import re
import shutil
import tarfile

import pytest
from hypothesis import example, given
from ruamel.yaml import YAML
from scipy.special import expit, logit

from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.retrieval.labels import LOGGED
from rasa_starspace.training import trainer
from rasa_starspace.training.trainer import Trainer
from tests import bots
from tests.bots import classifier, extractor, featurizer
from tests.commands import rasa
from tests.data import INTENTS, TRAVEL_BOT, seeded, texts

TOKENIZER = [{"name": "WhitespaceTokenizer"}]
CITIES = {
    "travel": [
        "fly to [Berlin](city)",
        "a ticket to [Paris](city) please",
        "I want to go to [Rome](city) today",
        "fly to [Madrid](city) now",
    ],
    "greet": INTENTS["greet"],
}


def travel_bot(folder, *components):
    shutil.copy(TRAVEL_BOT / "nlu.yml", folder)
    bots.write_config(folder, [*components], "en")
    return bots.train_files(folder)


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    components = [extractor(), {"name": "EntitySynonymMapper"}, classifier(epochs=1)]
    return travel_bot(tmp_path_factory.mktemp("travel"), *components)


def marked(bot, text):
    """The text with each entity in brackets, and its name, role and group after them."""
    for one in sorted(bot.parse(text)["entities"], key=lambda one: -one["start"]):
        names = ".".join(one[key] for key in ("entity", "role", "group") if key in one)
        start, end = one["start"], one["end"]
        text = f"{text[:start]}[{text[start:end]}]({names}){text[end:]}"
    return text


def assert_finds(bot, annotated):
    assert marked(bot, re.sub(r"\[(.*?)\]\(.*?\)", r"\1", annotated)) == annotated


@pytest.mark.parametrize(
    "annotated",
    [
        "I want to fly to [Lisbon](city.to)",
        "i want to fly to [ouagadougou](city.to)",
        "BOOK A FLIGHT FROM [OSLO](city.from) TO [VIENNA](city.to)",
        "a ticket to [Cairo](city.to) from [Dublin](city.from) on [Thursday](day)",
        "my name is [Xiomara](name)",
        "my name is [maria garcia](name)",
        "put it under [Okonkwo](name), please!",
        "hello, I'm [Kevin](name), how is it going",
        "fly me to [Luton](city.to)...thanks",
        "we are [12](people)",
        "get me a flight for [four](people) people at [5:45](time)",
        "is flight [ua931](flight) on time?",
        "my budget is [1200€](amount).",
        "a [medium](size.1) [soup](item.1) and a [small](size.2) [lemonade](item.2)",
        "🙂 ﬂy  ｍｅ\u200b to [Ｚｕ\u0308ｒｉｃｈ](city.to)…",
        "can I bring my guitar",
        "my name is wrong on the ticket",
        "asdfgh",
        "I'm furious",
        "my name is confidential",
    ],
)
def test_new_values_are_found_where_they_were_typed(bot, annotated):
    assert_finds(bot, annotated)


def test_it_writes_diets_keys_and_synonyms_are_mapped(bot):
    [city] = bot.parse("I want to fly to the Big Smoke")["entities"]
    assert 0.5 < city.pop("confidence_entity") <= 1 and 0.5 < city.pop("confidence_role") <= 1
    assert city == {
        "entity": "city",
        "role": "to",
        "value": "London",
        "start": 17,
        "end": 30,
        "extractor": "StarSpaceEntityExtractor",
        "processors": ["EntitySynonymMapper"],
    }
    size, _ = bot.parse("order a small tea")["entities"]
    assert size["group"] == "1" and size["confidence_group"] > 0.5 and "confidence_role" not in size


@seeded
@given(text=texts)
@example(text="")
@example(text="\ud83d fly to Rome")
@example(text="fly to Rome, " * 500)
@example(text="$ % # ,, \u200b")
def test_any_text_gives_well_formed_entities(bot, text):
    parse, done = json.loads(json.dumps(bot.parse(text), allow_nan=False)), 0
    for one in parse["entities"]:
        assert done <= one["start"] < one["end"] and 0 <= one["confidence_entity"] <= 1
        assert "processors" in one or one["value"] == parse["text"][one["start"] : one["end"]]
        done = one["end"]


def test_the_examples_decide_on_commas_unless_the_option_does(bot, tmp_path, caplog):
    assert_finds(bot, "my address is [7 Mill Road, York](address)")
    split = travel_bot(tmp_path, extractor(split_entities_by_comma={"address": True, "x": True}))
    assert_finds(split, "my address is [7 Mill Road](address), [York](address)")
    assert "names entities that no example has: x." in caplog.text


def test_rasa_test_nlu_reports_on_it(bot):
    folder = bot.archive.parents[1]
    rasa(folder, "test", "nlu", "--nlu", "nlu.yml", "--no-plot")
    report = json.loads((folder / "results/StarSpaceEntityExtractor_report.json").read_bytes())
    assert report["city.from"]["f1-score"] == report["item.2"]["f1-score"] == 1


def test_it_adds_to_other_extractors(tmp_path):
    bot = travel_bot(tmp_path, {"name": "RegexEntityExtractor"}, extractor(epochs=3))
    found = [
        (x["extractor"], x["value"]) for x in bot.parse("is flight BA7711 on time")["entities"]
    ]
    assert found == [("RegexEntityExtractor", "BA7711"), ("StarSpaceEntityExtractor", "BA7711")]


def test_it_needs_no_tokenizer_and_no_addons(train, monkeypatch):
    monkeypatch.setattr(trainer, "find_spec", lambda name: None)
    assert_finds(train([extractor()], CITIES, featurizers=[]), "fly to [Oslo](city)!")


@pytest.mark.parametrize(
    ("language", "trips", "greeting", "annotated", "tokenizer"),
    [
        (
            "zh",
            "我想去[北京]旅游|订一张去[上海]的票|我想去[广州]出差|去[南京]吧",
            "你好|早上好",
            "你好，我想去[杭州](city)出差。",
            "JiebaTokenizer",
        ),
        (
            "ja",
            "[東京]まで行きたいです|[大阪]行きの切符をください|明日[京都]に行きます|[パリ]までの切符",
            "こんにちは|おはようございます",
            "[ロンドン](city)まで行きたいです",
            None,
        ),
        (
            "th",
            "อยากไป[เชียงใหม่]ครับ|ขอตั๋วไป[ภูเก็ต]หน่อย|พรุ่งนี้จะไป[กระบี่]ค่ะ|จองตั๋วไป[น่าน]",
            "สวัสดีครับ|หวัดดี",
            "ขอตั๋วไป[ลำปาง](city)หน่อย",
            None,
        ),
        (
            "ko",
            "[서울]로 가고 싶어요|[부산]까지 표 주세요|내일 [대전]에 가요|[강릉]으로 가는 표",
            "안녕하세요|반갑습니다",
            "[춘천](city)까지 표 주세요",
            "WhitespaceTokenizer",
        ),
    ],
    ids=["zh", "ja", "th", "ko"],
)
def test_it_works_in_any_script_and_the_same_after_a_tokenizer(
    train, language, trips, greeting, annotated, tokenizer
):
    examples = {"travel": trips.replace("]", "](city)").split("|"), "greet": greeting.split("|")}
    components, text = [extractor(), classifier()], re.sub(r"\[|\]\(city\)", "", annotated)
    bot = train(components, examples, featurizers=[], language=language)
    assert_finds(bot, annotated)
    assert bot.intent(text) == "travel" and bot.confidence(text) > 0.3
    if tokenizer:
        after = train(components, examples, featurizers=[{"name": tokenizer}], language=language)
        assert after.parse(text)["entities"] == bot.parse(text)["entities"]


def test_it_reads_the_encoder_the_same_after_a_tokenizer_and_a_message_is_encoded_once(
    train, tiny, monkeypatch
):
    components = [featurizer(tiny, alias="tiny"), extractor(epochs=4), classifier(epochs=1)]
    bot, after = (train(components, CITIES, featurizers=first) for first in ([], TOKENIZER))
    assert list(bot.saved("Extractor").dense_sizes) == ["tiny"]
    assert bot.parse("fly to Oslo/Rome")["entities"] == after.parse("fly to Oslo/Rome")["entities"]
    encoded, encode = [], Encoder.encode
    monkeypatch.setattr(
        Encoder, "encode", lambda *given: encoded.append(given[1]) or encode(*given)
    )
    assert_finds(bot, "a ticket to [Rome](city)")
    assert encoded == ["a ticket to Rome"]


def test_annotations_that_do_not_fit_are_quoted(train, caplog):
    odd = [
        "I love [Berlin](city)ers",
        "to [Oslo!](city)",
        'go to [Nice][{"entity": "city"}, {"entity": "mood"}] soon',
        "take me [...](city) there",
        "up to [50](price)% off, or #[7](price), or [9€](price)",
    ]
    bot = train([extractor()], CITIES | {"odd": odd}, featurizers=TOKENIZER)
    trimmed, overlapping, wordless = (x for x in caplog.messages if "These annotations" in x)
    assert trimmed.endswith(": 'Oslo!' (city) in 'to Oslo!' is learned as 'Oslo'.")
    assert overlapping.endswith(": 'Nice' (mood) in 'go to Nice soon'.")
    assert wordless.endswith(": '...' (city) in 'take me ... there'.")
    assert bot.saved("Extractor").entities == ["city", "price"]
    assert_finds(bot, "I love [Berlin](city)ers")


def test_a_bot_without_entities_trains_nothing(train, monkeypatch):
    monkeypatch.delattr(Trainer, "fit")
    bot = train([extractor()], INTENTS)
    assert bot.saved("Extractor") is None and bot.parse("fly to Rome")["entities"] == []


def test_fine_tuning_starts_from_the_model_and_learns_more(train, monkeypatch):
    base = train([extractor()], CITIES)
    more = CITIES | {"travel": [*CITIES["travel"], "is [Bern](city) far away"]}
    assert_finds(train([extractor()], more, base=base, fraction=0.3), "is [Oslo](city) far away")
    monkeypatch.setattr(Trainer, "fit", lambda *_: None)
    assert train([extractor()], CITIES, base=base).parse("fly to Oslo") == base.parse("fly to Oslo")


def test_a_place_after_the_classifier_is_warned_of(train, caplog):
    train([classifier(epochs=1), extractor(BILOU_flag=True)], INTENTS)
    assert (
        "Move it above the classifier" in caplog.text and "delete them: BILOU_flag" in caplog.text
    )


def test_a_value_keeps_its_shape(train):
    examples = {
        "inform": [
            "order [48213](order) please",
            "it is [90311](order)",
            "call me on [020 7946 0321](phone)",
            "it is [07700 900123](phone)",
            "I live in [York](city)",
            "I live in [Bath](city) now",
            "my site is [www.tea.org](site)",
        ],
        "greet": INTENTS["greet"],
    }
    lookups = {"city": ["York", "Bath", "York Harbor Springs"]}
    bot = train([extractor()], examples, featurizers=[], lookups=lookups)
    assert_finds(bot, "it is [+44 (0) 161 496 0754](phone)")
    assert_finds(bot, "I live in [York Harbor Springs](city)")
    assert_finds(bot, "my site is [https://shop.example.de/tea?sort=new](site).")


def test_a_bot_whose_annotations_disagree_is_less_sure(train):
    """The tagger learns each name by heart, and could not know which of the two a new one is."""
    names = [
        f"{first}{last}"
        for first in ["Ka", "Lo", "Mi", "Nu", "Pe", "Ri", "So", "Tu", "Va", "Zo"]
        for last in ["bek", "dor", "fin", "gal", "jun", "mor", "pav", "sil"]
    ]
    kinds = random.Random(0).choices(["buyer", "seller"], k=len(names))
    examples = {"inform": [f"it was [{x}]({kind})" for x, kind in zip(names, kinds, strict=True)]}
    recognizer = train([extractor()], examples, featurizers=[]).saved("Extractor")
    slope, intercept = recognizer.calibration
    assert expit(slope * logit(0.9) + intercept) < 0.85


def test_a_first_name_does_not_swallow_a_surname(train):
    names = ["Anna Berg", "Tom Okafor", "Priya Nair", "Luis Moreno", "Mia Novak"]
    examples = {
        "inform": ["I am [{}](first_name) [{}](last_name)".format(*x.split()) for x in names]
    }
    bot = train([extractor()], examples | {"greet": INTENTS["greet"]}, featurizers=[])
    assert_finds(bot, "I am [David](first_name) [Jackson](last_name)")


def test_a_logged_message_without_brackets_does_not_unteach_its_values(tmp_path):
    cities = ["Paris", "Berlin", "Madrid", "Rome"]
    blocks = [
        {"intent": "fly", "examples": "".join(f"- fly me to [{x}](city)\n" for x in cities)},
        {"intent": "greet", "examples": "- hello\n- hi there\n"},
        {"intent": "fly", "metadata": LOGGED}
        | {"examples": "".join(f"- {x} fly me to Paris\n" for x in ("so", "now", "ok", "do") * 5)},
    ]
    YAML().dump({"version": "3.1", "nlu": blocks}, tmp_path / "nlu.yml")
    bots.write_config(tmp_path, [extractor(), classifier(epochs=1)], "en")
    assert_finds(bots.train_files(tmp_path), "now fly me to [Paris](city)")


def test_a_lookup_table_that_no_example_uses_is_not_in_the_model(train):
    examples = {"fly": ["fly to [Rome](city)", "go to [Oslo](city)"], "pay": ["pay by visa"]}
    lookups = {"city": ["Qwarzia"], "cards": ["visa", "zorbex"], "customers": ["Xantippe Vrba"]}
    bot = train([extractor(epochs=1), classifier(epochs=1)], examples, lookups=lookups)
    with tarfile.open(bot.archive) as archive:
        stored = b"".join(archive.extractfile(x).read() for x in archive if x.isfile()).lower()
    assert b"qwarzia" in stored and b"zorbex" in stored and b"xantippe" not in stored
