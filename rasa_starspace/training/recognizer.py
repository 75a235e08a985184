"""Train the taggers of entities, roles and groups on a bot's annotated examples."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from rasa_starspace.entities import bilou
from rasa_starspace.entities.recognizer import Attribute, Recognizer, token_items
from rasa_starspace.entities.sentence import Sentence, Token
from rasa_starspace.entities.traits import Traits
from rasa_starspace.model.tagger import Tagger
from rasa_starspace.options.training import TaggerOptions
from rasa_starspace.training.augmentation import Augmenter
from rasa_starspace.training.tagger import train_tagger

# For each annotated example; but so many in all.
VARIATIONS, MIN_VARIATIONS, MAX_VARIATIONS = 4, 1_000, 10_000
MAX_LISTED_VALUES = 1_000
EVERYDAY = 3.5  # On the lexicon's scale.


def train_recognizer(
    examples: list[Sentence],
    traits: Traits,
    listed: dict[str, list[str]],
    dense_sizes: dict[str, int],
    options: TaggerOptions,
    earlier: Recognizer | None = None,
) -> Recognizer:
    """`listed` has more values of some entities."""
    rng = random.Random(options.random_seed)
    annotated, plain = [x for x in examples if x.spans], [x for x in examples if not x.spans]
    variations = min(max(VARIATIONS * len(annotated), MIN_VARIATIONS), MAX_VARIATIONS)
    # Examples without entities get up to a third of the steps, however many there are.
    times = min(max(variations // len(annotated), 1), VARIATIONS)
    plain = rng.sample(plain * times, min(len(plain) * times, variations))
    values = {name: list(_tokenized(listed[name], traits, rng)) for name in listed}
    augmenter = Augmenter(examples, values, _everyday_words(traits), rng)
    pool = [*annotated, *plain, *augmenter.examples(variations)]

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
    return Recognizer(entities, traits, dense_sizes, taggers, attributes)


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


def _tokenized(values: list[str], traits: Traits, rng: random.Random) -> Iterator[list[Token]]:
    for value in rng.sample(values, min(len(values), MAX_LISTED_VALUES)):
        if spans := [word.span() for word in re.finditer(r"\S+", value)]:
            yield traits.tokens(value, spans)


def _everyday_words(traits: Traits) -> list[Token]:
    """Common words that other languages lack, and some that no language has."""
    words = traits.lexicon.at_least(EVERYDAY)
    own = [word for word, abroad in zip(words, traits.abroad, strict=False) if not abroad]
    nonsense = ["qzxv"] * (len(own) // 8 + 1)
    return [Token(word, traits.of_word(word)) for word in own + nonsense]
