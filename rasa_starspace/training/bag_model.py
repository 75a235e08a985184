"""From labels with examples to a trained BagModel."""

import random
from collections.abc import Iterator
from functools import partial

import numpy as np

from rasa_starspace.options import BagOptions
from rasa_starspace.space.bag_model import BagModel
from rasa_starspace.space.bags import Bag, stack
from rasa_starspace.space.lessons import Label, Lessons
from rasa_starspace.space.ranker import Ranker
from rasa_starspace.space.reader import Entry, Reader
from rasa_starspace.space.text import fold
from rasa_starspace.space.tower import Tower
from rasa_starspace.training.sampling import Pairs
from rasa_starspace.training.starspace import train_towers

JOINED_EXAMPLES = 40


def train_bag_model(
    labels: list[Label], options: BagOptions, *, reads_text: bool, earlier: BagModel | None
) -> BagModel:
    lessons = Lessons.of(labels)
    reader = lessons.fit_reader(reads_text)
    identities = list(dict.fromkeys(part for label in labels for part in _parts(label.name)))
    columns = {name: column for column, name in enumerate(identities, reader.width)}
    width = reader.width + len(identities)
    joined = list(_joined_examples(labels))
    entries = lessons.entries + [entry for entry, _ in joined]
    messages = stack([reader.read_message(entry).bag for entry in entries], width)
    bags = [_label_bag(label, reader, columns) for label in labels]
    # A lone label would have no negative to learn against, so it gets an empty one.
    label_bags = stack(bags if len(bags) > 1 else [*bags, Bag.join([])], width)

    true = np.array([*lessons.labels, *(label for _, label in joined)])
    pairs = Pairs.of_texts([fold(entry.text) for entry in entries], true, label_bags.shape[0])
    resume = partial(_resume, earlier, _row_names(reader, identities)) if earlier else None
    message_tower, label_tower = train_towers(messages, label_bags, pairs, options, resume)
    messages.resize(len(lessons.entries), width)
    ranker = Ranker.build(
        lessons,
        label_tower.embed_all(label_bags[: len(labels)]),
        message_tower.embed_all(messages),
        messages,
        options.index,
    )
    own_tower = None if label_tower is message_tower else label_tower
    return BagModel(reader, identities, message_tower, own_tower, ranker)


def _parts(name: str) -> list[str]:
    """`a+b` is itself, and shares with `a` and `b`."""
    return list(dict.fromkeys([name, *name.split("+")]))


def _joined_examples(labels: list[Label]) -> Iterator[tuple[Entry, int]]:
    """Made-up examples of each `a+b`, and its position: one of `a`, followed by one of `b`."""
    examples = {label.name: label.examples for label in labels}
    choose = random.Random(0).choice
    for position, label in enumerate(labels):
        sources = [examples.get(part, []) for part in label.name.split("+")]
        for _ in range(JOINED_EXAMPLES if len(sources) > 1 and all(sources) else 0):
            yield Entry.join([choose(source) for source in sources]), position


def _label_bag(label: Label, reader: Reader, columns: dict[str, int]) -> Bag:
    own = np.array([columns[part] for part in _parts(label.name)])
    described = Bag.join([reader.read_label(entry) for entry in label.descriptions])
    weight = len(label.descriptions) ** -0.5
    return Bag.join(
        [Bag(own, np.ones(len(own))), Bag(described.columns, described.weights * weight)]
    )


def _row_names(reader: Reader, identities: list[str]) -> list[object]:
    return [*reader.column_names(), *identities]


def _resume(earlier: BagModel, names: list[object], messages: Tower, labels: Tower) -> None:
    """Keep what was learned about each feature and label that is still there."""
    was = {name: row for row, name in enumerate(_row_names(earlier.reader, earlier.identities))}
    rows = np.array([was.get(name, -1) for name in names])
    old_labels = earlier.label_tower or earlier.message_tower
    for new, old in ((messages, earlier.message_tower), (labels, old_labels)):
        new.table[rows >= 0] = old.table[rows[rows >= 0]]
        new.kernels, new.biases = old.kernels, old.biases
