"""From labels with examples to a trained BagModel."""

from functools import partial

import numpy as np

from rasa_starspace.options import BagOptions
from rasa_starspace.space.bag_model import BagModel
from rasa_starspace.space.bags import Bag, stack
from rasa_starspace.space.lessons import Label, Lessons
from rasa_starspace.space.ranker import Ranker
from rasa_starspace.space.reader import Reader
from rasa_starspace.space.tower import Tower
from rasa_starspace.training.sampling import Pairs
from rasa_starspace.training.starspace import train_towers


def train_bag_model(
    labels: list[Label], options: BagOptions, *, reads_text: bool, earlier: BagModel | None
) -> BagModel:
    lessons = Lessons.of(labels)
    reader = Reader.fit(lessons.entries, reads_text)
    identities = list(dict.fromkeys(part for label in labels for part in _parts(label.name)))
    columns = {name: column for column, name in enumerate(identities, reader.width)}
    width = reader.width + len(identities)
    messages = stack([reader.read_message(entry).bag for entry in lessons.entries], width)
    label_bags = stack([_label_bag(label, reader, columns) for label in labels], width)

    pairs = Pairs.of_texts(lessons.texts, lessons.labels, len(labels))
    resume = partial(_resume, earlier, _row_names(reader, identities)) if earlier else None
    message_tower, label_tower = train_towers(messages, label_bags, pairs, options, resume)
    ranker = Ranker.build(
        lessons,
        label_tower.embed_all(label_bags),
        message_tower.embed_all(messages),
        messages,
        options.index,
    )
    own_tower = None if label_tower is message_tower else label_tower
    return BagModel(reader, identities, message_tower, own_tower, ranker)


def _parts(name: str) -> list[str]:
    """`a+b` is itself, and shares with `a` and `b`."""
    return list(dict.fromkeys([name, *name.split("+")]))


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
