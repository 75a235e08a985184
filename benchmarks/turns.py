"""Load a model, and time the parses of each list of texts that a pipe brings: MODEL PIPE."""

import asyncio
import sys
from multiprocessing.connection import Connection

from benchmarks.parse import load, parse_each


async def serve(model: str, pipe: Connection) -> None:
    agent, _ = await load(model, pipe.recv())
    pipe.send("ready")
    while texts := pipe.recv():
        pipe.send([parse["seconds"] for parse in await parse_each(agent, texts)])


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1], Connection(int(sys.argv[2]))))
