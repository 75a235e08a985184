"""Train bag-of-features towers on a bot's labels."""

import random
from collections.abc import Iterator

import numpy as np

from rasa_starspace.options.training import BagRetrieverOptions
from rasa_starspace.retrieval.bags import Bag, stack
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.labels import Label, TrainingSet
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.retrieval.towers import BagEncoder, Embeddings
from rasa_starspace.retrieval.vectorizer import Vectorizer
from rasa_starspace.text.normalization import fold
from rasa_starspace.training.sampling import PairSampler
from rasa_starspace.training.towers import train_towers
from rasa_starspace.training.vectorizer import fit_vectorizer
from rasa_starspace.training.warm_start import WarmStart

JOINED_EXAMPLES = 40
# A step embeds hundreds of labels, and a long answer has thousands of features.
MAX_LABEL_FEATURES = 500


def train_bags(
    data: TrainingSet, options: BagRetrieverOptions, earlier: Retriever[BagEncoder] | None
) -> Embeddings:
    vectorizer = fit_vectorizer(
        data, options.use_ngrams, earlier.encoder.vectorizer if earlier else None
    )
    label_ids = list(dict.fromkeys(part for label in data.labels for part in _parts(label.name)))
    columns = {name: column for column, name in enumerate(label_ids, vectorizer.width)}
    width = vectorizer.width + len(label_ids)
    joined = list(_joined_examples(data.labels))
    texts = data.texts + [text for text, _ in joined]
    text_bags = stack([vectorizer.transform(text).bag for text in texts], width)
    bags = [_label_bag(label, vectorizer, columns) for label in data.labels]
    # A lone label would have no negative to learn against, so it gets an empty one.
    label_bags = stack(bags if len(bags) > 1 else [*bags, Bag.join([])], width)

    targets = np.array([*data.targets, *(label for _, label in joined)])
    weights = np.r_[data.weights, np.ones(len(joined))]
    folded = [fold(one.text) for one in texts]
    pairs = PairSampler.of_texts(folded, targets, label_bags.shape[0], weights)
    start = WarmStart.match(earlier, data, vectorizer, label_ids, text_bags) if earlier else None
    message_tower, label_tower = train_towers(text_bags, label_bags, pairs, options, start)
    text_bags.resize(len(data.texts), width)
    own_tower = None if label_tower is message_tower else label_tower
    return Embeddings(
        data,
        BagEncoder(vectorizer, label_ids, message_tower, own_tower),
        label_tower.embed_all(label_bags[: len(data.labels)]),
        message_tower.embed_all(text_bags),
        text_bags,
    )


def _parts(name: str) -> list[str]:
    """`a+b` has an id of its own, and shares those of `a` and `b`."""
    return list(dict.fromkeys([name, *name.split("+")]))


def _joined_examples(labels: list[Label]) -> Iterator[tuple[FeaturizedText, int]]:
    """Make up examples of each `a+b` by joining one of `a` to one of `b`."""
    examples = {label.name: label.examples for label in labels}
    choose = random.Random(0).choice
    for position, label in enumerate(labels):
        sources = [examples.get(part, []) for part in label.name.split("+")]
        for _ in range(JOINED_EXAMPLES if len(sources) > 1 and all(sources) else 0):
            yield FeaturizedText.join([choose(source) for source in sources]), position


def _label_bag(label: Label, vectorizer: Vectorizer, columns: dict[str, int]) -> Bag:
    ids = np.array([columns[part] for part in _parts(label.name)])
    described = Bag.join([vectorizer.transform_label(text) for text in label.descriptions])
    features, places = np.unique(described.columns, return_inverse=True)
    weights = np.bincount(places, described.weights) / max(len(label.descriptions), 1) ** 0.5
    strongest = np.argsort(-abs(weights), kind="stable")[:MAX_LABEL_FEATURES]
    return Bag.join([Bag(ids, np.ones(len(ids))), Bag(features[strongest], weights[strongest])])
