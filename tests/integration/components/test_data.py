"""Training data as people write it."""

import unicodedata

import pytest
from rasa.shared.exceptions import RasaException

from benchmarks.synthetic import Language
from rasa_starspace.rasa_io import labels
from rasa_starspace.text.normalization import MAX_CHARACTERS
from tests import bots
from tests.bots import FALLBACK, classifier, selector
from tests.data import ANSWERS, FAQ, INTENTS


def test_one_intent(train):
    bot = train([classifier(), FALLBACK], {"greet": INTENTS["greet"]})
    assert bot.intent("hello to you") == "greet"
    assert bot.intent("my roof is leaking") == "nlu_fallback"


def test_one_answer(train):
    key = "faq/hours"
    bot = train([classifier(), selector()], INTENTS | {key: FAQ[key]}, {key: ANSWERS[key]})
    assert bot.answer("when do you open") == key
    assert bot.response("when do you open")["confidence"] > 0.3


def test_no_retrieval_data(train, caplog):
    bot = train([classifier(), selector()], INTENTS)
    assert "has no retrieval intent" in caplog.text
    assert (bot.intent("hello"), bot.answer("hello")) == ("greet", None)


@pytest.mark.parametrize("limit", ["MAX_LABELS", "MAX_EXAMPLES"])
def test_data_past_a_limit_is_refused(train, monkeypatch, limit):
    monkeypatch.setattr(labels, limit, 5)
    with pytest.raises(RasaException, match="the limit is 5"):
        train([classifier()])


def test_small_intents_survive_beside_a_huge_one(train):
    language = Language()
    starts = ["what is my", "I want to", "how much", "hello"]
    huge = [f"{starts[n % 4]} {language.message(language.topic(), 1)}" for n in range(2000)]
    bot = train([classifier(), FALLBACK], INTENTS | {"huge": huge})
    asked = {"greet": ["hello!"], "balance": ["what's my balance"], "transfer": ["send money"]}
    bots.assert_knows(bot, asked)


def test_a_sentence_under_two_intents_is_named(train, caplog):
    bot = train([classifier()], INTENTS | {"night": ["Good night", "sleep well"]})
    assert "'good night' (bye, night)" in caplog.text
    first, second, *_ = bot.parse("good night")["intent_ranking"]
    assert {first["name"], second["name"]} == {"bye", "night"}


def test_answers_of_every_shape_are_kept_whole_and_apart(train):
    member = [{"type": "slot", "name": "member", "value": True}]
    varied = [
        {"text": "Free for you, {name}.", "condition": member},
        {"text": "Which speed?", "buttons": [{"title": "Fast", "payload": "/fast"}]},
    ]
    answers = {"faq/shipping": varied, "faq/hours": [{"custom": {"open": 9}}]}
    answers |= {"faq/returns": "Please call us.", "faq/broken": "Please call us."}
    examples = FAQ | {"faq/broken": ["my mug arrived broken", "the item is damaged"]}
    bot = train([classifier(), selector()], INTENTS | examples, answers)
    bots.assert_knows(bot, examples)
    assert bot.response("how fast is delivery")["responses"] == varied
    assert bot.response("when are you open")["responses"] == answers["faq/hours"]


@pytest.mark.parametrize("selectors", [[None], ["faq", "chitchat", "hr"], ["hr", None]])
def test_the_answer_belongs_to_the_predicted_intent(train, selectors):
    examples = FAQ | {
        "chitchat/hours": ["how many hours do you sleep", "do you ever sleep"],
        "hr/leave": ["how many days of leave do I get", "book a holiday"],
    }
    answers = ANSWERS | {"chitchat/hours": "I never sleep.", "hr/leave": "Twenty days."}
    chosen = [selector(retrieval_intent=name, fallback_threshold=0.3) for name in selectors]
    bot = train([classifier(), *chosen], examples, answers)
    for key, texts in examples.items():
        intent = key.partition("/")[0]
        with bots.without_exact_matches():
            assert bot.intent(texts[0]) == intent
            assert bot.answer(texts[0], intent if intent in selectors else "default") == key
    selections = bot.parse("hours")["response_selector"]
    assert selections["all_retrieval_intents"] == ["chitchat", "faq", "hr"]
    if selectors == [None]:
        assert bot.answer("hours").startswith(bot.intent("hours") + "/")


def test_two_intents_in_one_message(train):
    both = ["hello, show my balance", "hey how much money do I have", "hi, check my balance"]
    bot = train([classifier()], INTENTS | {"greet+balance": both})
    ranking = [entry["name"] for entry in bot.parse("hi, what's my balance")["intent_ranking"]]
    assert ranking[0] == "greet+balance"
    assert set(ranking) == {*INTENTS, "greet+balance"}
    bots.assert_knows(bot, INTENTS)


def test_scripts_widths_and_accents(train, caplog):
    examples = {
        "greet": ["안녕하세요", "안녕 반가워요"],
        "order": ["café crème s'il vous plaît", "커피 한 잔 please"],
        "wifi": ["wifi 비밀번호", "wifi password"],
        "smile": [":)", ":-)"],
    }
    bot = train([classifier()], examples, featurizers=bots.FEATURIZERS[:2])
    assert "found nothing" not in caplog.text
    asked = {"greet": ["안녕!"], "wifi": ["ＷＩＦＩ"], "smile": [":)"]}
    bots.assert_knows(bot, asked | {"order": [unicodedata.normalize("NFD", "café crème")]})
    train([classifier(featurizers=["word"])], examples)
    assert "found nothing in these examples" in caplog.text and "':)' (smile)" in caplog.text


def test_numbers_count_by_their_value_and_by_their_shape(train):
    errors = {f"faq/a{n}": [f"I get error {n}", f"what does {n} mean"] for n in (404, 500)}
    numbers = {"inform": ["48213", "it is 10442", "90311"], "age": ["I am 31", "42", "27"]}
    answers = {"faq/a404": "The page is gone.", "faq/a500": "Try later."}
    components = [classifier(), selector(), FALLBACK]
    bot = train(components, INTENTS | errors | numbers, answers)
    bots.assert_knows(bot, errors)
    bots.assert_knows(bot, {"faq/a500": ["error 500"], "inform": ["77150"], "age": ["56"]})


def test_chinese_with_jieba(train):
    examples = {
        "weather": ["今天天气怎么样", "明天会下雨吗", "天气预报"],
        "balance": ["我的余额是多少", "查询账户余额", "我还有多少钱"],
    }
    featurizers = [{"name": "JiebaTokenizer"}, *bots.FEATURIZERS[1:]]
    bot = train([classifier()], examples, featurizers=featurizers, language="zh")
    bots.assert_knows(bot, {"weather": ["明天天气好吗"], "balance": ["帮我查余额"]})


def test_very_long_texts_are_cut(train, caplog):
    language = Language()
    essays = [" ".join(language.random.choices(language.vocabulary, k=5000)) for _ in range(2)]
    bot = train([classifier(featurizers=["text"])], INTENTS | {"essay": essays}, featurizers=[])
    assert f"Only the first {MAX_CHARACTERS:,} characters" in caplog.text
    message = "check my balance " * 3000
    assert bot.intent(message[:MAX_CHARACTERS]) == "balance"
    ranking = bot.parse(message)["intent_ranking"]
    assert [one["name"] for one in ranking[:2]] == ["nlu_fallback", "balance"]
    assert bot.parse(message + essays[0])["intent_ranking"] == ranking


def test_files_and_messages_as_people_save_and_type_them(train, tmp_path):
    clean = train([classifier(epochs=5), selector(retrieval_intent="faq")])
    components = [classifier(epochs="5"), selector(retrieval_intent=" faq ")]
    shouted = {key: [f"{x.upper()}  " for x in texts] for key, texts in (INTENTS | FAQ).items()}
    bots.write(tmp_path, components, shouted, ANSWERS)
    for file in tmp_path.glob("*.yml"):
        file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    typed = bots.train_files(tmp_path).parse("  When do  YOU open\u00a0")
    expected = clean.parse("when do you open")
    assert typed["intent_ranking"] == expected["intent_ranking"]
    assert typed["response_selector"] == expected["response_selector"]


def test_an_answer_too_long_to_be_read_is_named(train, caplog):
    train([selector(epochs=1)], FAQ, ANSWERS | {"faq/terms": "All is agreed. " * 700})
    assert "characters of these answers are read; split each into several: faq/terms" in caplog.text
