"""Replies, follow-ups, clicks and choices. No tower is trained."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_starspace.decision.context import Context, Entity, Question
from rasa_starspace.decision.decide import AnswerDecider
from rasa_starspace.decision.slot_replies import without_values
from rasa_starspace.entities.sentence import Kind
from tests.data import seeded, texts
from tests.fitted import Fitted

EXAMPLES = {
    "affirm": ["yes", "yes please", "that is right"],
    "deny": ["no", "no thanks", "that is wrong"],
    "thanks": ["thanks", "thank you"],
    "agent": ["agent", "I want a human", "talk to an agent"],
    "cancel": ["cancel my order", "I want to cancel the order"],
    "track": ["track order [48213](order)", "where is parcel [10442](order)"],
    "inform": [
        "[Anna](name)",
        "[4](people)",
        "we are [3](people)",
        "I am [Tom](name)",
        "[90](amount)",
    ],
    "balance": ["what's my balance?", "show my balance"],
    "send": ["send my [current balance](amount)", "send [50](amount) euros"],
    "introduce": [f"my nickname is [{name}](nickname)" for name in ("Bo", "Cy", "Di")],
    "faq/brew": ["how do I brew [green](tea) tea", "how long do I steep [black](tea) tea"],
    "faq/cards": ["do you sell gift cards", "can I buy a gift card", "do gift cards expire"],
    "faq/storage": ["does tea expire", "how do I store tea"],
    "faq/shipping": ["do you ship in two days", "how fast do you ship"],
}
GUESTS = Question([Kind("people")], in_form=True)


@pytest.fixture(scope="module")
def bot():
    return Fitted(EXAMPLES, trained=False, use_context=True)


def rules(prediction):
    return [step.rule for step in prediction.trace]


def test_a_bare_value_answers_the_open_question(bot):
    found = bot.decide("[Zdenka](name)", Context(question=Question([Kind("name")], in_form=True)))
    assert (found.intent, len(found.entities)) == ("inform", 1) and found.intent_confidence >= 0.9
    assert found.trace[-1].reason == "It gives the entity name, which the bot has asked for."
    assert bot.accepted("Zdenka") is None


def test_a_reply_gets_the_intent_that_the_mapping_names(bot):
    question = Question([Kind("name")], intents=["affirm"])
    assert bot.accepted("[Zdenka](name)", Context(question=question)) == "affirm"
    question = Question([Kind("name")], not_intents=["inform"], in_form=True)
    assert bot.accepted("[Zdenka](name)", Context(question=question)) is None


def test_an_interruption_fills_no_slot_but_other_extractors_keep_their_values(bot):
    found = bot.decide("do you ship in [2](people) days", Context(question=GUESTS))
    assert (found.intent, found.entities, rules(found)[-1]) == ("faq", [], "slot")
    theirs = [Entity(15, 16, Kind("number"))]
    kept = without_values(replace(found, entities=theirs), "slot", "")
    assert (kept.entities, kept.trace) == (theirs, found.trace)


def test_a_slot_for_any_text_takes_only_what_no_intent_fits(bot):
    context = Context(question=Question(takes_any_text=True, in_form=True))
    assert bot.accepted("window seat near exit", context) == "inform"
    assert bot.accepted("I want a human", context) == "agent"


def asking(bot, **more):
    turns = [bot.turn("cancel my order", "cancel")]
    return Context(turns, "Shall I cancel it?", expected=["affirm", "deny"], **more)


@pytest.mark.parametrize(
    "reply", ["yes?", "yes but wait", "yes please keep it", "that is not right"]
)
def test_what_only_resembles_a_yes_is_never_one(bot, reply):
    assert bot.decide(reply).intent == "affirm" or "not" in reply
    assert bot.ranking(reply, asking(bot))["affirm"] < 0.01


@pytest.mark.parametrize(
    ("reply", "question", "first"),
    [
        ("Yes. Do you sell gift cards?", Question(), ("Yes.", "affirm")),
        ("Yes. Sell me a gift card.", Question(), ("Yes.", "affirm")),
        ("no, and do you sell gift cards", Question(), ("no", "deny")),
        ("[4](people). Do you sell gift cards?", GUESTS, ("4.", "inform")),
    ],
)
def test_the_answer_comes_first_and_the_rest_is_not_lost(bot, reply, question, first):
    found = bot.decide(reply, asking(bot, question=question))
    assert found.intent == first[1] and found.intent_confidence > 0.8
    assert (found.requests[0].span.text, found.requests[0].label) == first
    assert [one.label for one in found.requests[1:]] == ["faq/cards"]


def test_after_an_aside_the_request_said_again_is_no_second_one(bot):
    turns = [bot.turn("does tea expire", "faq/storage"), *asking(bot).turns]
    found = bot.decide("yes, cancel the order", asking(bot)._replace(turns=turns))
    assert [one.label for one in found.requests] == ["affirm"]


def test_a_request_to_change_something_corrects_nothing(bot):
    context = Context([bot.turn("thanks", "thanks")], "What can I do for you?")
    assert bot.accepted("please change that to track order [48213](order)", context) == "track"


@pytest.mark.parametrize("reply", ["yes, [I'm moving](name)", "yes please, [9](people) though"])
def test_a_reply_to_a_confirmation_fills_no_unrelated_slot(bot, reply):
    assert bot.decide(reply, asking(bot)).entities == []


def test_an_answer_may_repeat_the_last_turns_words(bot):
    context = Context([bot.turn("[6](people)", "inform")], "Amount?", Question([Kind("amount")]))
    assert len(bot.decide("at [6](amount)", context).entities) == 1


def test_in_a_form_an_answer_without_its_value_falls_back(bot):
    assert bot.decide("we are many", Context(question=GUESTS)).falls_back
    assert not bot.decide("we are many").falls_back


def test_a_correction_is_no_refusal_but_another_requests_value_corrects_nothing(bot):
    in_form = Context(
        [bot.turn("[4](people)", "inform")], "Name?", Question([Kind("name")], in_form=True)
    )
    for context in (in_form, asking(bot)):
        found = bot.decide("no, I meant [5](people)", context)
        assert (found.intent, len(found.entities)) == ("inform", 1)
    assert bot.accepted("No. Track order [48213](order)", asking(bot)) == "deny"
    found = bot.decide("no [way](name)", in_form)
    assert (found.intent, found.entities) == ("deny", [])


@pytest.mark.parametrize(
    "text", ["what's my [balance](amount)?", "please show my [balance](amount)"]
)
def test_a_clear_request_keeps_its_intent_in_a_form(bot, text):
    found = bot.decide(text, Context(question=Question([Kind("amount")], in_form=True)))
    assert (found.intent, found.entities) == ("balance", [])


def test_an_answer_in_a_sentence_gets_the_intent_whose_examples_say_it_so(bot):
    found = bot.decide("nickname [agent](nickname)", Context(question=Question([Kind("nickname")])))
    assert found.entities == []
    found = bot.decide(
        "nickname is [linda](nickname)", Context(question=Question([Kind("nickname")]))
    )
    assert found.intent == "introduce" and found.intent_confidence >= 0.9


def test_a_stray_entity_goes_only_where_it_would_derail_a_rule(bot):
    text = "track order [48213](order) with the [green](tea) tea"
    for named, kept in (([["order"]], 1), ([["order"], ["order", "tea"]], 2), ([[]], 2)):
        assert len(bot.decide(text, Context(entity_sets={"track": named})).entities) == kept


def test_a_yes_counts_only_where_the_stories_expect_one(bot):
    asked = Context([bot.turn("cancel my order", "cancel")], "Shall I cancel it?")
    assert bot.accepted("go ahead", asked) is None
    found = bot.decide("go ahead", asked._replace(expected=["affirm", "deny"]))
    assert (found.intent, rules(found)[-1]) == ("affirm", "yes or no")
    assert bot.accepted("I want a human", asked._replace(expected=["affirm", "deny"])) == "agent"


@pytest.mark.parametrize(
    ("text", "completed"),
    [
        ("what about [black](tea)?", "how do I brew black tea?"),
        ("but not [black](tea)", ""),
        ("what about [green](tea)?", ""),
    ],
)
def test_a_new_and_wanted_value_takes_the_old_ones_place(bot, text, completed):
    context = Context([bot.turn("how do I brew [green](tea) tea?", "faq/brew")])
    found = bot.decide(text, context).completed
    assert found == completed if completed else not found.startswith("how do I brew")


def test_a_pronoun_gets_the_last_subject_even_after_an_aside(bot):
    turns = [bot.turn("thanks", "thanks"), bot.turn("do you sell gift cards", "faq/cards")]
    assert bot.accepted("do they expire?", Context(turns)) == "faq/cards"
    assert "gift" in bot.decide("do they expire?", Context(turns)).completed
    assert not bot.decide("do they expire?", Context(turns, question=GUESTS)).completed


def answered(bot, text, *turns, taken=(), threshold=0.0):
    decider = AnswerDecider(bot.retriever, bot.language, bot.options, set(taken), threshold)
    return bot.decide(text, Context(turns), decider, decider.answers_of["faq"])


def test_a_payload_is_a_click_for_the_selector_that_rasa_listens_to(bot):
    assert answered(bot, "/faq/cards").clicked == "faq/cards"
    assert not answered(bot, "/faq/cards", taken=["faq"]).clicked
    assert not answered(bot, "faq/cards").clicked
    for is_answered, clicked in ((False, "faq/storage"), (True, "")):
        turn = bot.turn("keep tea?", "faq/storage", is_answered=is_answered)
        assert answered(bot, "/faq", turn).clicked == clicked


def test_an_answer_under_the_threshold_falls_back(bot):
    found = answered(bot, "do penguins dream", threshold=0.3)
    assert found.falls_back and rules(found)[-1] == "fallback"
    assert not answered(bot, "does tea expire", threshold=0.3).falls_back
    assert not answered(bot, "do penguins dream", threshold=0.3, taken=["faq"]).falls_back


def test_each_request_has_its_span_and_its_own_entities(bot):
    found = bot.decide("track order [48213](order) and how do I brew [green](tea) tea?")
    assert [
        (x.span.text, x.label, [e.kind.entity for e in found.entities if x.has(e.start, e.end)])
        for x in found.requests
    ] == [
        ("track order 48213", "track", ["order"]),
        ("how do I brew green tea?", "faq/brew", ["tea"]),
    ]


WORDS = st.sampled_from(["don't", "yes", "no", "what about", "it", "thanks,", "[4](people)", "?"])


@seeded
@given(st.lists(WORDS | texts | st.sampled_from(EXAMPLES["faq/cards"]), max_size=4), st.booleans())
def test_the_trace_ends_with_the_result(bot, words, in_form):
    turns = [bot.turn("do you sell gift cards", "faq/cards")]
    context = Context(turns, "Shall I?", GUESTS if in_form else Question(), ["affirm", "deny"])
    found = bot.decide(" ".join(words), context)
    (label, *_), confidences = found.ranking
    assert found.trace[-1][2:] == (bot.retriever.labels[label], confidences[0])
    assert confidences.min() >= 0 and confidences.sum() <= 1 + 1e-9
