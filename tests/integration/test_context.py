"""Context lives in the tracker and nowhere else, in the example bot under `rasa run`."""

import uuid

import pytest

from rasa_starspace import cli
from tests.commands import request, send, serving

TOPIC, FOLLOW_UP = "could I buy a gift card here?", "do they expire?"
IN_CONTEXT, ALONE = "faq/gift_cards", "faq/storage"


def verdict(parse):
    answer = parse["response_selector"]["default"]["response"]
    intent = parse["intent"]
    label = answer["intent_response_key"] if intent["name"] == "faq" else intent["name"]
    return label, intent["confidence"], answer["confidence"]


def talk(port, *messages, sender=None):
    """What the last message was taken for."""
    sender = sender or uuid.uuid4().hex
    for message in messages:
        send(port, sender, message)
    # A form's end restarts the conversation, so the latest message is not the tracker's.
    events = request(port, f"/conversations/{sender}/tracker?include_events=ALL")["events"]
    return verdict([one for one in events if one["event"] == "user"][-1]["parse_data"])


def test_without_a_tracker_a_message_is_a_first_one(port):
    assert talk(port, TOPIC, FOLLOW_UP)[0] == IN_CONTEXT
    parsed = verdict(request(port, "/model/parse", {"text": FOLLOW_UP}))
    assert parsed == talk(port, FOLLOW_UP)
    assert parsed[0] == ALONE


def test_two_servers_on_one_tracker_store_agree(example_bot, port):
    with serving(example_bot) as other:
        talk(port, TOPIC, sender="moving")
        assert talk(other, FOLLOW_UP, sender="moving") == talk(port, TOPIC, FOLLOW_UP)


def test_senders_never_mix(port):
    talk(port, TOPIC, sender="first")
    assert talk(port, FOLLOW_UP, sender="second")[0] == ALONE
    assert talk(port, FOLLOW_UP, sender="first")[0] == IN_CONTEXT


@pytest.mark.parametrize("command", ["/restart", "/session_start"])
def test_a_fresh_start_forgets(port, command):
    assert talk(port, TOPIC, command, FOLLOW_UP) == talk(port, FOLLOW_UP)


def test_a_click_is_a_topic_too(port):
    assert talk(port, "/faq/gift_cards", FOLLOW_UP)[0] == IN_CONTEXT


@pytest.mark.parametrize(
    "message", ["can I pay with PayPal?", "does tea expire?", "I can't remember my password"]
)
def test_a_clear_message_is_not_moved(port, message):
    assert talk(port, TOPIC, message) == talk(port, message)


@pytest.mark.parametrize("message", [TOPIC, FOLLOW_UP, "gift voucher maybe"])
def test_asking_again_gets_the_same_answer(port, message):
    assert talk(port, TOPIC, message, message)[0] == talk(port, TOPIC, message)[0]


@pytest.mark.parametrize(
    "message", ["is it raining?", "who invented them?", "my roof is leaking", "and xkq zzvp?"]
)
def test_an_out_of_scope_message_is_not_pulled_in(port, message):
    assert talk(port, TOPIC, message)[0] in ("nlu_fallback", "out_of_scope")


@pytest.mark.parametrize(
    ("reply", "intent"),
    [
        ("go ahead", "affirm"),
        ("go for it", "affirm"),
        ("cancel it", "affirm"),
        ("yes I don't want it anymore", "affirm"),
        ("yes, stop my order", "affirm"),
        ("that's fine", "affirm"),
        ("do not cancel", "deny"),
        ("no, keep the order", "deny"),
        ("No, dont cancle it!", "deny"),
        ("where is my order?", "track_order"),
    ],
)
def test_a_short_reply_answers_the_bots_question(port, reply, intent):
    assert talk(port, "/cancel_order", reply)[0] == intent


@pytest.mark.parametrize(
    "reply",
    [
        *("maybe cancel it", "cancel it later", "ok wait", "ok let me think", "I'm not sure"),
        *("ok bye", "are you sure?", "no, cancel it", "yes keep it"),
    ],
)
def test_after_an_undecided_reply_the_bot_asks_again(port, reply):
    sender = uuid.uuid4().hex
    send(port, sender, "/cancel_order")
    assert send(port, sender, reply)[-1]["text"] == "Shall I cancel your latest order?"


@pytest.mark.parametrize("reply", ["my order is fine", "i'm ok thanks"])
def test_contentment_is_no_yes(port, reply):
    assert talk(port, "/cancel_order", reply)[0] != "affirm"


@pytest.mark.parametrize("reply", ["but not black", "no not oolong", "ok green"])
def test_only_a_new_and_wanted_value_repeats_the_question(example_bot, capsys, reply):
    cli.main(["explain", str(example_bot / "models"), reply, "--after", "how do I brew green tea?"])
    assert "was completed to 'how do I brew" not in capsys.readouterr().out


def test_each_suggestion_leads_to_its_own_reply(port):
    sender = uuid.uuid4().hex
    asked = send(port, sender, "where is my order 48213? and can I pay with paypal?")[0]
    replies = [send(port, sender, button["payload"])[0]["text"] for button in asked["buttons"]]
    assert [reply[:12] for reply in replies] == ["Order 48213 ", "We take Visa"]
