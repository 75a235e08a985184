"""Saying "I don't know" to what a bot does not know."""

import asyncio
import random

import pytest
import rasa
from ruamel.yaml import YAML

from benchmarks.synthetic import Language
from tests import bots
from tests.bots import FALLBACK, classifier, selector
from tests.data import ANSWERS, FAQ, INTENTS

TWO_STAGE = "action_two_stage_fallback"
GREETINGS = [
    f"{word}{rest}"
    for word in ("hello", "hi", "hey", "good morning", "good evening", "greetings")
    for rest in ("", " there", " my friend")
]


@pytest.fixture(scope="module")
def lopsided(tmp_path_factory):
    examples = {"greet": GREETINGS, "affirm": ["yes", "👍"]}
    return bots.train(tmp_path_factory.mktemp("bot"), [classifier(), FALLBACK], examples)


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    components = [classifier(), selector(), FALLBACK]
    return bots.train(tmp_path_factory.mktemp("bot"), components)


@pytest.mark.parametrize(
    "text",
    ["xkq zzvp", "90817", "my roof is leaking", "", "   ", "\n", "?!", "🦒"],
)
def test_nonsense_falls_back(lopsided, text):
    assert lopsided.intent(text) == "nlu_fallback"


def test_a_trained_emoji_is_understood(lopsided):
    bots.assert_knows(lopsided, {"affirm": ["👍", "👍️"]})


def test_one_familiar_word_among_unknown_ones_is_not_enough(shop):
    assert shop.intent("my balance please") == "balance"
    assert shop.intent("yoga improves flexibility, balance, posture") == "nlu_fallback"


def test_a_cautious_threshold_refuses_a_question_that_is_one_word_off(train):
    bot = train([classifier(), selector(fallback_threshold=0.75), FALLBACK])
    assert bot.intent("what is your policy on returns?") == "faq"
    ranking = bot.parse("what is your policy on pets?")["intent_ranking"]
    assert [entry["name"] for entry in ranking[:2]] == ["nlu_fallback", "faq"]


def test_the_answers_threshold_alone_can_cause_the_fallback(train):
    question = "can my parcel be returned"
    assert train([classifier(), selector(), FALLBACK]).intent(question) == "faq"
    strict = train([classifier(), selector(fallback_threshold=0.9), FALLBACK])
    assert strict.intent(question) == "nlu_fallback"
    assert strict.intent("hello") == "greet"
    assert strict.intent(FAQ["faq/hours"][0]) == "faq"


def test_by_default_an_answer_must_reach_the_fallback_classifiers_threshold(train):
    question = "can my parcel be returned on sunday"
    parse = train([classifier(), selector()]).parse(question)
    answer = parse["response_selector"]["default"]["response"]["confidence"]
    assert answer < parse["intent"]["confidence"]
    between = FALLBACK | {"threshold": (answer + parse["intent"]["confidence"]) / 2}
    assert train([classifier(), selector(), between]).intent(question) == "nlu_fallback"
    assert train([classifier(), selector(fallback_threshold=0), between]).intent(question) == "faq"


def test_an_out_of_scope_intent_still_helps(train, shop):
    near_miss = "what is the balance on my phone"
    assert shop.intent(near_miss) == "balance"
    others = ["my phone is broken", "top up my phone", "check the balance on my phone"]
    bot = train([classifier(), FALLBACK], INTENTS | {"out_of_scope": others})
    assert bot.intent(near_miss) in ("out_of_scope", "nlu_fallback")
    assert bot.intent("what's my balance?") == "balance"


def test_two_stage_fallback_offers_the_intent_that_no_answer_fitted(tmp_path):
    bots.write(tmp_path, [classifier(), selector(fallback_threshold=0.9)], INTENTS | FAQ, ANSWERS)
    steps = [{"intent": "nlu_fallback"}, {"action": TWO_STAGE}, {"active_loop": TWO_STAGE}]
    rules = [{"rule": "unsure", "steps": steps}]
    rules += [{"rule": "faq", "steps": [{"intent": "faq"}, {"action": "utter_faq"}]}]
    responses = {"utter_ask_rephrase": [{"text": "In other words?"}]}
    files = {name: tmp_path / f"{name}.yml" for name in ("config", "domain", "nlu", "rules")}
    YAML().dump({"rules": rules}, files["rules"])
    YAML().dump({"intents": [*INTENTS, "faq"], "responses": responses}, files["domain"])
    config = YAML().load(files["config"]) | {"policies": [{"name": "RulePolicy"}]}
    YAML().dump(config, files["config"])
    paths = {name: str(file) for name, file in files.items()}
    data = [paths["nlu"], paths["rules"]]
    agent = bots.Bot(rasa.train(paths["domain"], paths["config"], data, str(tmp_path)).model).agent

    turns = ["can my parcel be returned", "/out_of_scope", "how do I get a refund"]
    [asks], [again], [answer] = (asyncio.run(agent.handle_text(text)) for text in turns)
    assert asks["text"] == "Did you mean 'faq'?"
    assert (again["text"], answer["text"]) == ("In other words?", ANSWERS["faq/returns"])


@pytest.mark.parametrize("count", [5, 30, 150])
def test_clear_messages_pass_one_threshold_at_any_number_of_intents(train, count):
    names = [f"intent{number}" for number in range(count)]
    language = Language()
    task = language.task(dict.fromkeys(names, 6), random.Random(0).choices(names, k=30))
    examples = {name: [text for text, label in task.train if label == name] for name in names}
    bot = train([classifier(), FALLBACK], examples)
    assert [bot.intent(text) for text, _ in task.test] == [label for _, label in task.test]


def test_the_rankings_length_does_not_move_the_top_score(train):
    whole, cut = (train([classifier(ranking_length=n)]).parse("check balance") for n in (0, 2))
    assert len(whole["intent_ranking"]) == len(INTENTS) + 1
    assert cut["intent_ranking"] == whole["intent_ranking"][:2]


def test_every_verbatim_question_of_500_gets_its_answer(train):
    language = Language()
    examples = {f"faq/a{n}": [language.message(language.topic())] for n in range(500)}
    answers = {key: language.message(language.topic()) for key in examples}
    components = [classifier(), selector(), FALLBACK]
    bots.assert_knows(train(components, examples | INTENTS, answers), examples)


@pytest.mark.parametrize("ambiguity", [0.1, 0.6])
def test_a_high_threshold_gives_one_fallback(train, ambiguity):
    stock = FALLBACK | {"ambiguity_threshold": ambiguity}
    bot = train([classifier(), selector(fallback_threshold=1), stock])
    names = [intent["name"] for intent in bot.parse("when are you open")["intent_ranking"]]
    assert names[:2] == ["nlu_fallback", "faq"] and names.count("nlu_fallback") == 1
