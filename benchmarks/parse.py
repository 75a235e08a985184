"""Load a model and parse messages one by one, in a process of its own: MODEL TEXTS OUT."""

import asyncio
import importlib
import json
import logging
import sys
import time
from pathlib import Path
from typing import Any

from rasa.core.agent import Agent
from rasa.utils.log_utils import configure_structlog


def essentials(parse: dict[str, Any]) -> dict[str, Any]:
    answer = parse.get("response_selector", {}).get("default", {}).get("response", {})
    ranking = ((x["name"], x["confidence"]) for x in parse.get("intent_ranking", []))
    return {
        "in scope": next((x for x in ranking if x[0] != "out_of_scope"), (None, 0.0)),
        "intent": (parse["intent"]["name"], parse["intent"]["confidence"]),
        "answer": (answer.get("intent_response_key"), answer.get("confidence", 0.0)),
        "entities": [
            (x["start"], x["end"], x["entity"], x.get("confidence_entity", 1.0))
            for x in parse["entities"]
        ],
    }


async def load(model: str, first_text: str) -> tuple[Agent, float]:
    """The agent, and the seconds until it has answered once."""
    configure_structlog(logging.INFO)  # As `rasa run` does. Otherwise each parse is logged.
    importlib.import_module("rasa.engine.recipes.default_components")
    started = time.perf_counter()
    agent = Agent.load(model)
    await agent.parse_message(first_text)
    return agent, time.perf_counter() - started


async def parse_each(agent: Agent, texts: list[str]) -> list[dict[str, Any]]:
    parses = []
    for text in texts:
        started = time.perf_counter()
        parse = await agent.parse_message(text)
        parses.append({"seconds": time.perf_counter() - started} | essentials(parse))
    return parses


async def measure(model: str, texts: list[str]) -> dict[str, Any]:
    agent, load_seconds = await load(model, texts[0])
    return {"load_seconds": load_seconds, "parses": await parse_each(agent, texts)}


if __name__ == "__main__":
    model, texts, out = sys.argv[1:]
    result = asyncio.run(measure(model, json.loads(Path(texts).read_bytes())))
    Path(out).write_text(json.dumps(result))
