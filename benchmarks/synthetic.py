"""Synthetic data in a made-up language. It measures scale; its accuracy says little about bots."""

import random
from itertools import accumulate

from benchmarks.task import Task

SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
TEST_MESSAGES = 2_000


class Language:
    """A topic is five words of a shared vocabulary; a message is three of them among filler."""

    def __init__(self) -> None:
        self.random = random.Random(0)
        self.vocabulary = [self.word(3) for _ in range(5_000)]
        self.filler = [self.word(2) for _ in range(300)]
        self.zipf = list(accumulate(1 / rank for rank in range(1, len(self.filler) + 1)))

    def word(self, syllables: int) -> str:
        return "".join(self.random.choices(SYLLABLES, k=syllables))

    def topic(self) -> list[str]:
        return self.random.sample(self.vocabulary, 5)

    def message(self, topic: list[str], filler: int = 3) -> str:
        words = self.random.sample(topic, 3)
        words += self.random.choices(self.filler, cum_weights=self.zipf, k=filler)
        self.random.shuffle(words)
        return " ".join(words)

    def task(self, sizes: dict[str, int], tested: list[str]) -> Task:
        topics = {label: self.topic() for label in sizes}
        return Task(
            [(self.message(topics[label]), label) for label in sizes for _ in range(sizes[label])],
            [(self.message(topics[label]), label) for label in tested],
            {label: self.message(topics[label], filler=12) for label in sizes if "/" in label},
        )


def help_centre(answers: int) -> Task:
    """Ten questions an answer, beside twenty intents of five examples."""
    language = Language()
    keys = [f"faq/a{number}" for number in range(answers)]
    small = [f"small{number}" for number in range(20)]
    sizes = dict.fromkeys(keys, 10) | dict.fromkeys(small, 5)
    return language.task(sizes, language.random.choices(keys, k=TEST_MESSAGES) + small * 10)
