"""The messages that a bot refuses or doubts, and their topics."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_starspace.decision.decide import is_payload
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.text.normalization import clean
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.gaps.clustering import Clusters, batches
from rasa_starspace.tools.gaps.sheet import LoggedMessage, Topic
from rasa_starspace.tools.gaps.vectors import TopicVectors
from rasa_starspace.tools.parse import Parse

CENTRE_SAMPLE = 1_000


@dataclass
class Gap:
    text: FeaturizedText
    label: str  # This is the bot's best guess.
    confidence: float
    is_refused: bool
    times: int = 0


def find_gaps(
    bot: Bot, messages: Iterable[tuple[str, DialogueStateTracker | None]], doubtful_below: float
) -> list[Gap]:
    """Wordings that differ only in case and punctuation are one message, and are parsed once."""

    def is_gap(parse: Parse) -> bool:
        is_click = is_payload(parse.text) and bool(parse.reply)
        return not is_click and (_is_refused(parse) or parse.confidence < doubtful_below)

    def gap_in(text: str) -> Gap | None:
        parse, _, _, features = bot.inspect(text)
        if not is_gap(parse):
            return None
        kept = replace(features, text=clean(text), sparse={}, featurize=None)
        return Gap(kept, parse.label, parse.confidence, _is_refused(parse))

    gaps: dict[str, Gap | None] = {}
    for text, tracker in messages:
        if (key := canonical(text)) and key not in gaps:
            gaps[key] = gap_in(text)
        # A name in a form, or a follow-up, means nothing alone.
        if (gap := gaps.get(key)) and (tracker is None or is_gap(bot.parse(text, tracker))):
            gap.times += 1
    return [gap for gap in gaps.values() if gap and gap.times]


def _is_refused(parse: Parse) -> bool:
    """A selector without a classifier predicts no intent, which is no refusal."""
    return bool(parse.intents) and not parse.reply


def group(gaps: list[Gap], bot: Bot, console: Console) -> list[Topic]:
    """The largest topic comes first."""
    embed = TopicVectors(bot.retriever)

    def vectors(items: Sequence[int]) -> np.ndarray:
        return embed([gaps[item].text for item in items])

    # A log is in the order of time, and each batch should have some of every topic.
    shuffled = np.random.default_rng(0).permutation(len(gaps))
    clusters, first = Clusters(vectors, embed.alike), batches(shuffled)
    alone = clusters.add(console.track(first, "Grouping"))
    if len(first) > 1:
        alone = clusters.add(console.track(batches(alone), "Grouping the rest"))

    def typical_first(items: list[int]) -> list[int]:
        if len(items) < 3:
            return sorted(items, key=lambda item: -gaps[item].times)
        sample = items[:CENTRE_SAMPLE]
        centre = np.average(vectors(sample), axis=0, weights=[gaps[n].times for n in sample])
        dots = np.concatenate([vectors(x.tolist()) @ centre for x in batches(np.array(items))])
        return [items[n] for n in np.argsort(-dots, kind="stable")]

    groups = console.track([*clusters.members, *([int(item)] for item in alone)], "Sorting")
    topics = [_topic([gaps[item] for item in typical_first(items)]) for items in groups]
    return sorted(topics, key=lambda topic: (-topic.size, topic.messages[0].text))


def _topic(gaps: list[Gap]) -> Topic:
    votes: dict[str, float] = defaultdict(float)
    for gap in gaps:
        votes[gap.label] += gap.times * gap.confidence
    messages = [LoggedMessage(gap.text.text, gap.times, gap.is_refused) for gap in gaps]
    return Topic(messages, max(votes, key=votes.__getitem__))
