"""Time parsing at a conversation's 200th turn, with `use_context` and without."""

import asyncio
import logging
import random
import time
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.utils.log_utils import configure_structlog

from benchmarks import process
from benchmarks.datasets import TASKS
from benchmarks.figures import record
from benchmarks.metrics import print_table
from benchmarks.nlu import config_file, parser_for

TURN = 200
MESSAGES = 1_000
SENDER = "long"


async def median_ms(models: list[Path], texts: list[str]) -> list[float]:
    """The models take turns at each message, so that a busy moment slows them alike."""
    agents = [Agent.load(model) for model in models]
    stream = cycle(random.Random(0).sample(texts, len(texts)))
    for text in islice(stream, TURN - 1):
        for agent in agents:
            await agent.handle_text(text, sender_id=SENDER)
    trackers = [await agent.tracker_store.retrieve(SENDER) for agent in agents]
    seconds = []
    for text in islice(stream, MESSAGES):
        for agent, tracker in zip(agents, trackers, strict=True):
            started = time.perf_counter()
            await agent.processor.parse_message(UserMessage(text), tracker)
            seconds.append(time.perf_counter() - started)
    return (1000 * np.median(np.reshape(seconds, (-1, len(agents))), axis=0)).tolist()


def main() -> None:
    configs = ["starspace", "starspace-context", "minilm", "minilm-context"]
    arguments = parser_for(__doc__, TASKS, configs).parse_args()
    configure_structlog(logging.INFO)  # As `rasa run` does. Otherwise each parse is logged.
    rows = []
    for name in arguments.sets:
        task, models = TASKS[name](arguments.data, arguments.split), []
        for given in map(Path, arguments.configs):
            folder = arguments.out / f"{name}.{arguments.split}.{given.stem}.bot"
            process.train_bot(task, config_file(given), folder)
            models.append(folder / "model.tar.gz")
        texts = [text for text, _ in task.test] + task.out_of_scope
        for config, ms in zip(
            arguments.configs, asyncio.run(median_ms(models, texts)), strict=True
        ):
            rows.append({"set": name, "config": Path(config).name, "median ms": ms})
            record("long conversation", {"split": arguments.split} | rows[-1])
    print_table(rows)


if __name__ == "__main__":
    main()
