"""Suggestions through each of Rasa's output channels, with a stand-in for its service."""

import asyncio
import json
import uuid
from unittest.mock import AsyncMock, Mock, PropertyMock, patch

import pytest
from rasa.core import channels
from rasa.core.channels import UserMessage
from rasa.model_training import train
from rasa.utils.endpoints import EndpointConfig
from ruamel.yaml import YAML

from tests import bots

pytestmark = pytest.mark.xdist_group("channels")

KOREAN, GREEK = (
    "faq/해외_배송은_얼마나_걸리고_비용은_얼마인가요",
    "faq/πόσο_κοστίζει_η_αποστολή_στο_εξωτερικό",
)
TITLES = {
    KOREAN: "해외 배송은 얼마나 걸리고 비용은 얼마인가요?",
    GREEK: "Πόσο κοστίζει η αποστολή στο εξωτερικό?",
    "send_parcel": "I would like to send a parcel to somebody who lives abroad",
}
PARCEL, TWO = "Send parcel 48213 to Ouagadougou by friday.", f"{TITLES[KOREAN]} {TITLES[GREEK]}"
THREE = f"{TWO} {PARCEL}"
PERSON = {"title": "A person", "payload": "/person"}
REPLIES = {
    KOREAN: "닷새.",
    GREEK: "Πέντε.",
    "send_parcel": "{number} {city} {day}",
    "person": "Hi.",
}
SENT = REPLIES | {"send_parcel": "48213 Ouagadougou friday"}


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    folder, entities = tmp_path_factory.mktemp("channels"), ["number", "city", "day"]
    examples = {label: [title] for label, title in TITLES.items()}
    examples["send_parcel"] += [PARCEL, "send [1](number) to [Rome](city) on [monday](day)"]
    examples["person"] = ["a person please"]
    values = dict(zip(entities, (["48213"], ["Ouagadougou"], ["friday"]), strict=True))
    bots.write(folder, [], examples, {}, lookups=values)
    responses = {f"utter_{key}": [{"text": text}] for key, text in REPLIES.items()}
    responses["utter_did_you_mean"] = [{"text": "Which?", "buttons": [PERSON]}]
    slots = {
        x: {"type": "any", "mappings": [{"type": "from_entity", "entity": x}]} for x in entities
    }
    responses["utter_ask_count"] = [{"text": "How many?"}]
    asked = [{"active_loop": "order", "requested_slot": "count"}]
    mapping = {"type": "from_text", "not_intent": ["faq", "nlu_fallback"], "conditions": asked}
    slots["count"] = {"type": "any", "mappings": [mapping]}
    intents = [{x: {"use_entities": []}} for x in ("faq", "send_parcel", "person", "buy")]
    steps = [[{"intent": x}, {"action": f"utter_{x}"}] for x in ("faq", "send_parcel", "person")]
    steps += [
        [{"intent": "nlu_fallback", "entities": ["suggestions"]}, {"action": "utter_did_you_mean"}]
    ]
    steps += [[{"intent": "buy"}, {"action": "order"}, {"active_loop": "order"}]]
    pipeline = [{"name": "RegexEntityExtractor"}, bots.classifier(), bots.selector()]
    files = {
        "domain": {
            "intents": intents,
            "entities": entities,
            "slots": slots,
            "responses": responses,
            "forms": {"order": {"required_slots": ["count"]}},
        },
        "config": {
            "recipe": "default.v1",
            "assistant_id": "test",
            "language": "en",
            "pipeline": [*pipeline, {"name": "rasa_starspace.DidYouMean"}],
            "policies": [{"name": "RulePolicy", "enable_fallback_prediction": False}],
            "importers": [{"name": "rasa_starspace.DidYouMeanImporter"}],
        },
        "rules": {"rules": [{"rule": str(n), "steps": one} for n, one in enumerate(steps)]},
    }
    for name, content in files.items():
        YAML().dump(content, folder / f"{name}.yml")
    domain, config, rules = (str(folder / f"{name}.yml") for name in files)
    return bots.Bot(
        train(domain, config, [rules, str(folder / "nlu.yml")], str(folder)).model
    ).agent


class Services:
    """Each method connects one of Rasa's channels, and gives a reader of what the service got.

    A reader checks the service's limits, and returns the text and each button's title and payload.
    """

    def __init__(self, monkeypatch):
        self.patch, self.service = monkeypatch.setattr, Mock()

    def got(self):
        return self.service.call_args

    def posted(self):
        return json.loads(self.got().kwargs["data"])

    def telegram(self):
        self.service = AsyncMock(return_value={})
        self.patch(channels.telegram.TelegramOutput, "request", self.service)

        def read():
            sent = self.got().args[1]
            rows = json.loads(sent.get("reply_markup", "{}")).get("inline_keyboard", [])
            assert all(len(x["callback_data"].encode()) <= 64 for [x] in rows)
            return sent["text"], [(x["text"], x["callback_data"]) for [x] in rows]

        return channels.telegram.TelegramOutput("1:token"), read

    def facebook(self):
        def read():
            sent = self.got().args[0]
            sent = sent.get("attachment", {}).get("payload", sent)
            buttons = sent.get("buttons") or sent.get("quick_replies", [])
            assert len(sent.get("buttons", [])) <= 3 and all(len(x["title"]) <= 20 for x in buttons)
            return sent["text"], [(x["title"], x["payload"]) for x in buttons]

        return channels.facebook.MessengerBot(Mock(send=self.service)), read

    def slack(self):
        channel, self.service = channels.slack.SlackBot("token"), AsyncMock()
        channel.client = Mock(chat_postMessage=self.service)

        def read():
            sent = self.got().kwargs
            buttons = sent["blocks"][1]["elements"] if "blocks" in sent else []
            assert all(len(x["text"]["text"]) <= 75 for x in buttons)
            return sent["text"], [(x["text"]["text"], x["value"]) for x in buttons]

        return channel, read

    def botframework(self):
        self.patch("requests.post", self.service)
        self.patch(channels.botframework.BotFramework, "_get_headers", AsyncMock())

        def read():
            for card in self.posted().get("attachments", []):
                buttons = card["content"]["buttons"]
                assert {x["type"] for x in buttons} == {"imBack"}
                return card["content"]["subtitle"], [(x["title"], x["value"]) for x in buttons]
            return self.posted()["text"], []

        return channels.botframework.BotFramework("", "", {"id": 1}, "", "http://127.0.0.1"), read

    def mattermost(self):
        self.patch("requests.post", self.service)
        self.service.return_value.status_code = 200

        def read():
            [sent] = self.posted().get("props", {}).get("attachments", [{"actions": []}])
            buttons = [(x["name"], x["integration"]["context"]["action"]) for x in sent["actions"]]
            return self.posted()["message"], buttons

        return channels.mattermost.MattermostBot("http://127.0.0.1", "", "", ""), read

    def rocketchat(self):
        client = Mock(return_value=Mock(chat_post_message=self.service))
        self.patch("rocketchat_API.rocketchat.RocketChat", client)

        def read():
            [sent] = self.got().kwargs.get("attachments", [{"actions": []}])
            return self.got().args[0], [(x["text"], x["msg"]) for x in sent["actions"]]

        return channels.rocketchat.RocketChatBot("", "", ""), read

    def hangouts(self):
        channel = channels.hangouts.HangoutsOutput()

        def read():
            sent, channel.messages = channel.messages, {}
            if "text" in sent:
                return sent["text"], []
            text, row = sent["cards"][0]["sections"][0]["widgets"]
            buttons = [x["textButton"] for x in row["buttons"]]
            pairs = [(x["text"], x["onClick"]["action"]["actionMethodName"]) for x in buttons]
            return text["textParagraph"]["text"], pairs

        return channel, read

    def socketio(self):
        self.service = AsyncMock()
        channel = channels.socketio.SocketIOOutput(Mock(emit=self.service), "bot")
        return channel, lambda: plain(self.got().args[1], "quick_replies")

    def callback(self):
        self.service = AsyncMock()
        self.patch(EndpointConfig, "request", self.service)
        channel = channels.callback.CallbackOutput(EndpointConfig("http://127.0.0.1"))
        return channel, lambda: plain(self.got().kwargs["json"])

    def rest(self):
        channel = channels.CollectingOutputChannel()
        return channel, lambda: plain(channel.latest_output())

    def twilio(self):
        messages = PropertyMock(return_value=Mock(create=self.service))
        self.patch(channels.twilio.TwilioOutput, "messages", messages)
        channel = channels.twilio.TwilioOutput("sid", "token", "1")
        return channel, lambda: (self.got().kwargs["body"], [])

    def twilio_voice(self):
        channel = channels.twilio_voice.TwilioVoiceCollectingOutputChannel()
        return channel, lambda: plain(channel.latest_output())

    def webexteams(self):
        with patch.object(channels.webexteams, "WebexTeamsAPI"):
            channel = channels.webexteams.WebexTeamsBot("token", None)
        channel.api.messages.create = self.service
        return channel, lambda: (self.got().kwargs["text"], [])


def plain(message, key="buttons"):
    return message["text"], [(x["title"], x["payload"]) for x in message.get(key, [])]


# The shell and Rasa X's chat are answered by the REST channel's collector.
NAMES = sorted(set(channels.BUILTIN_CHANNELS) - {"cmdline", "rasa"})


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("message", [TWO, THREE], ids=["two", "three"])
def test_each_suggestion_can_be_read_and_chosen(agent, monkeypatch, name, message):
    channel, read = getattr(Services(monkeypatch), name)()

    def reply(*texts):
        sender = uuid.uuid4().hex
        for text in texts:
            asyncio.run(agent.handle_message(UserMessage(text, channel, sender)))
            sent = read()
        return sent

    text, buttons = reply(message)
    question, *lines = text.split("\n")
    titles = [x.removeprefix(f"{n}. ") for n, x in enumerate(lines, 1)] or [x for x, _ in buttons]
    labels = {title: label for label, title in TITLES.items()} | {PERSON["title"]: "person"}
    assert question == "Which?" and len(set(titles)) == (3 if message == TWO else 4)
    for place, title in enumerate(titles):
        for choice in [str(place + 1), *(payload for _, payload in buttons[place : place + 1])]:
            assert reply(message, choice)[0] == SENT[labels[title]]


def test_a_long_payload_works_after_other_messages_and_in_a_new_conversation(agent):
    def reply(text, sender):
        return asyncio.run(agent.handle_text(text, sender_id=sender))[0]

    payloads = {x["title"]: x["payload"] for x in reply(THREE, "late")["buttons"]}
    reply("/person", "late")
    asyncio.run(agent.handle_text('/person{"city": "Rome"}', sender_id="late"))
    assert reply(payloads[TITLES["send_parcel"]], "late")["text"] == SENT["send_parcel"]
    assert reply(payloads[TITLES[KOREAN]], "new")["text"] == SENT[KOREAN]


def test_in_a_form_the_choices_have_letters_and_a_number_answers_the_form(agent, monkeypatch):
    services = Services(monkeypatch)
    channel, _ = services.twilio()

    def talk(sender, *texts):
        for text in texts:
            asyncio.run(agent.handle_message(UserMessage(text, channel, sender)))
        tracker = asyncio.run(agent.tracker_store.retrieve(sender))
        return [x.kwargs["body"] for x in services.service.call_args_list], tracker.get_slot(
            "count"
        )

    sent, count = talk("letter", "/buy", TWO, "b")
    assert f"A. {TITLES[KOREAN]}\nB. {TITLES[GREEK]}" in sent[1]
    assert (sent[2:], count) == (["How many?", SENT[GREEK], "How many?"], None)
    assert talk("number", "/buy", TWO, "2")[1] == "2"
