"""A long answer, cut into passages, so that a question can find any part of it."""

import math
import textwrap
from bisect import bisect
from collections import Counter
from itertools import accumulate, chain

from rasa_starspace.retrieval.ngrams import letter_runs
from rasa_starspace.text.tokens import SENTENCE_END

# MiniLM reads about this much. Shorter passages lose the topic, and were less accurate.
PASSAGE_CHARACTERS = 1_000
# A cross-encoder reads less, since it must read the message too.
PAIRED_CHARACTERS = 400
MAX_ANSWER_CHARACTERS = 10_000


def passages(answer: str, size: int = PASSAGE_CHARACTERS) -> list[str]:
    """Runs of whole sentences. A short answer is its own only passage.

    The last overlaps the one before, since a short text is too similar to every question.
    """
    # A script that takes more bytes a character also takes more word pieces.
    if (length := len(answer.encode(errors="replace"))) <= size:
        return [answer]
    size = size * len(answer) // length
    sentences = [
        part
        for sentence in SENTENCE_END.split(answer[:MAX_ANSWER_CHARACTERS])
        for part in textwrap.wrap(sentence, size // 2)
    ]
    found, rest = [], sentences
    while len(run := _fitting(rest, size)) < len(rest):
        found.append(" ".join(run))
        rest = rest[len(run) :]
    return [*found, " ".join(_fitting(sentences[::-1], size)[::-1])]


def _fitting(sentences: list[str], size: int) -> list[str]:
    """As many of the first sentences as a passage holds."""
    ends = list(accumulate(len(sentence) + 1 for sentence in sentences))
    return sentences[: bisect(ends, size + 1)]


def best_passage(message: str, candidates: list[str]) -> str:
    """The first passage that shares most n-grams with the message, ignoring what all have."""
    if len(candidates) == 1:
        return candidates[0]
    asked = letter_runs(message)
    shared = [asked & letter_runs(passage) for passage in candidates]
    counts = Counter(chain.from_iterable(shared))
    scores = [math.fsum(math.log(len(shared) / counts[x]) for x in own) for own in shared]
    return candidates[scores.index(max(scores))]
