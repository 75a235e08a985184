"""Train the taggers of entities, roles and groups on a bot's annotated examples."""

import random
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from rasa_starspace.entities import bilou
from rasa_starspace.entities.recognizer import Attribute, Recognizer, token_items
from rasa_starspace.entities.sentence import Sentence
from rasa_starspace.entities.tagger import Tagger
from rasa_starspace.entities.token_featurizer import TokenFeaturizer
from rasa_starspace.options.training import TaggerOptions
from rasa_starspace.training.augmentation import Augmenter
from rasa_starspace.training.tagger import train_tagger
from rasa_starspace.training.word_pools import WordPools

# Each annotated example gets four made-up ones, and there are 2,000 to 10,000 in all.
VARIATIONS, MIN_VARIATIONS, MAX_VARIATIONS = 4, 2_000, 10_000


def train_recognizer(
    examples: list[Sentence],
    featurizer: TokenFeaturizer,
    words: WordPools,
    dense_sizes: dict[str, int],
    options: TaggerOptions,
    earlier: Recognizer | None = None,
) -> Recognizer:
    rng = random.Random(options.random_seed)
    annotated, plain = [x for x in examples if x.spans], [x for x in examples if not x.spans]
    variations = min(max(VARIATIONS * len(annotated), MIN_VARIATIONS), MAX_VARIATIONS)
    # Examples without entities get up to a third of the steps, however many there are.
    times = min(max(variations // len(annotated), 1), VARIATIONS)
    plain = rng.sample(plain * times, min(len(plain) * times, variations))
    pool = [*annotated, *plain, *Augmenter(examples, words, rng).examples(variations)]

    steps, before = options.steps(len(annotated)), earlier.taggers if earlier else {}
    entities = sorted({span.kind.entity for one in annotated for span in one.spans})
    taggers = {
        "entity": train_tagger(
            ((token_items(one), bilou.encode(one, entities)) for one in pool),
            bilou.tags(entities),
            bilou.valid_transitions(entities),
            steps,
            options,
            before.get("entity"),
        )
    }
    attributes = list(_attributes(annotated))
    for one in attributes:
        taggers[one.name] = _train_attribute(one, pool, steps, options, before.get(one.name))
    return Recognizer(entities, featurizer, dense_sizes, taggers, attributes)


def _attributes(examples: list[Sentence]) -> Iterator[Attribute]:
    kinds = {span.kind for one in examples for span in one.spans}
    for name in ("role", "group"):
        pairs = sorted({(x.entity, getattr(x, name)) for x in kinds if getattr(x, name)})
        of_entity = defaultdict(list)
        for entity, value in pairs:
            of_entity[entity].append(value)
        if pairs:
            yield Attribute(name, sorted({value for _, value in pairs}), dict(of_entity))


def _train_attribute(
    attribute: Attribute,
    pool: list[Sentence],
    steps: int,
    options: TaggerOptions,
    earlier: Tagger | None,
) -> Tagger:
    values = [None, *attribute.values]
    examples = (
        (attribute.items(one), [values.index(getattr(x.kind, attribute.name)) for x in one.spans])
        for one in pool
        if any(span.kind.entity in attribute.of_entity for span in one.spans)
    )
    tags = [["tag none"], *([f"tag is {value}"] for value in attribute.values)]
    return train_tagger(examples, tags, np.ones((len(tags),) * 2, bool), steps, options, earlier)
