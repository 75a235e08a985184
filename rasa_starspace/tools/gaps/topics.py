"""The messages that a bot refuses, doubts or may answer wrongly, in topics."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rasa_starspace.arrays import batches
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.gaps.clustering import Clusters
from rasa_starspace.tools.gaps.log import Message
from rasa_starspace.tools.gaps.sheet import ANSWERS
from rasa_starspace.tools.gaps.subjects import hidden_subjects
from rasa_starspace.tools.gaps.vectors import TopicVectors

BATCH = 3_000
CENTRE_SAMPLE = 1_000
# Some customers turn to a person whatever the answer, so it takes this share of them to count.
MIN_COMPLAINING = 1 / 3


class Topic(NamedTuple):
    messages: list[Message]  # The most typical message comes first.
    new_word: str = ""  # The bot answers some of the messages, though it does not know this word.

    @property
    def size(self) -> int:
        return sum(message.times for message in self.messages)

    @property
    def nearest_label(self) -> str:
        votes: dict[str, float] = defaultdict(float)
        for message in self.messages:
            votes[message.label] += message.times * message.confidence
        return max(votes, key=votes.__getitem__)


def find_topics(messages: list[Message], retriever: Retriever, console: Console) -> list[Topic]:
    """The largest topic comes first."""
    embed = TopicVectors(retriever)
    topics = _clustered([one for one in messages if _is_gap(one)], embed, console)
    for word, having in hidden_subjects(messages, retriever):
        # What the bot refuses of the subject is one topic with what it answers.
        joined, kept, members = [one for one in having if not _is_gap(one)], [], set(having)
        for topic in topics:
            about = len(members.intersection(topic.messages))
            if not topic.new_word and 2 * about > len(topic.messages):
                joined += topic.messages
            else:
                kept.append(topic)
        topics = [*kept, Topic(joined, word)] if joined else kept
    topics = [_typical_first(topic, embed) for topic in console.track(topics, "Sorting")]
    return sorted(topics, key=lambda topic: (-topic.size, topic.messages[0].text))


def _is_gap(message: Message) -> bool:
    return message.verdict != ANSWERS or message.complaints >= MIN_COMPLAINING * message.times


def _clustered(gaps: list[Message], embed: TopicVectors, console: Console) -> list[Topic]:
    def vectors(items: Sequence[int]) -> np.ndarray:
        return embed([gaps[item].features for item in items])

    # A log is in the order of time, and each batch should have some of every topic.
    shuffled = np.random.default_rng(0).permutation(len(gaps))
    clusters, first = Clusters(vectors, embed.alike), batches(shuffled, BATCH)
    alone = clusters.add(console.track(first, "Grouping"))
    if len(first) > 1:
        alone = clusters.add(console.track(batches(alone, BATCH), "Grouping the rest"))
    groups = [*clusters.members, *([int(item)] for item in alone)]
    return [Topic([gaps[item] for item in items]) for items in groups]


def _typical_first(topic: Topic, embed: TopicVectors) -> Topic:
    messages = topic.messages
    if len(messages) < 3:
        return topic._replace(messages=sorted(messages, key=lambda one: -one.times))
    sample = messages[:CENTRE_SAMPLE]
    times = [one.times for one in sample]
    centre = np.average(embed([one.features for one in sample]), axis=0, weights=times)
    parts = batches(np.arange(len(messages)), BATCH)
    dots = np.concatenate([embed([messages[n].features for n in x]) @ centre for x in parts])
    return topic._replace(messages=[messages[n] for n in np.argsort(-dots, kind="stable")])
