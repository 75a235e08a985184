"""Earlier turns, played through a bot's own policies."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, INTENT

from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.parse import Parse

SENDER = "explain"
EMPTY = {INTENT: {"name": None, "confidence": 0.0}, ENTITIES: []}


class Exchange(NamedTuple):
    text: str
    parse: Parse
    replies: list[str]


def replay(bot: Bot, texts: Sequence[str]) -> tuple[list[Exchange], DialogueStateTracker]:
    """No server is called: `bot` does the parsing, and the agent has no action endpoint."""
    agent, exchanges = Agent.load(bot.archive), []

    async def talk() -> DialogueStateTracker:
        for text in texts:
            tracker = await agent.processor.fetch_tracker_and_update_session(SENDER)
            parse = bot.parse(text, tracker)
            message = UserMessage(text, sender_id=SENDER, parse_data={**EMPTY, **parse.output})
            sent = await agent.handle_message(message) or []
            exchanges.append(Exchange(text, parse, [x["text"] for x in sent if x.get("text")]))
        return await agent.processor.get_tracker(SENDER)

    return exchanges, asyncio.run(talk())
