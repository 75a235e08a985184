"""Train the taggers of entities, roles and groups on a bot's annotated examples."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from rasa_starspace.entities import bilou
from rasa_starspace.entities.constraints import Constraints
from rasa_starspace.entities.recognizer import UNCALIBRATED, Attribute, Recognizer, token_items
from rasa_starspace.entities.segmented import Annotation, SegmentedText, TokenVectors, spans_of
from rasa_starspace.entities.sentence import Sentence
from rasa_starspace.entities.tagger import Tagger
from rasa_starspace.entities.token_featurizer import TokenFeaturizer
from rasa_starspace.entities.value_types import DATE, TIME, ValueTypes
from rasa_starspace.entities.words import COMMA, Word
from rasa_starspace.garbage import without_collection
from rasa_starspace.options.training import TaggerOptions
from rasa_starspace.text.doc import Language
from rasa_starspace.text.glossary import Glossary, lookup_key
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.scripts import IS_UNSPACED
from rasa_starspace.text.tokens import tokenize
from rasa_starspace.training.augmentation import Augmenter
from rasa_starspace.training.entity_confidence import fit_entity_confidence
from rasa_starspace.training.phrasebook import Phrasebook
from rasa_starspace.training.segmenter import fit_segmenter
from rasa_starspace.training.stance import train_stances
from rasa_starspace.training.tagger import Chains, train_tagger
from rasa_starspace.training.word_pools import (
    WordPools,
    draw_words,
    fit_token_featurizer,
    listed_values,
)
from rasa_starspace.training.wordings import Wordings

# Each annotated example gets four made-up ones, and there are 2,000 to 10,000 in all.
VARIATIONS, MIN_VARIATIONS, MAX_VARIATIONS = 4, 2_000, 10_000
# The confidence is fitted on this share of the examples, in a bot with enough annotated values.
HELD_OUT, MAX_HELD_OUT, MIN_VALUES = 1 / 3, 1_000, 60


class Example(NamedTuple):
    text: str
    annotations: list[Annotation]  # They stand in their order, and none overlaps another.
    vectors: Sequence[TokenVectors] = ()


@without_collection()
def train_recognizer(
    data: list[Example],
    glossary: Glossary,
    language: Language,
    dense_sizes: dict[str, int],
    options: TaggerOptions,
    earlier: Recognizer | None = None,
) -> Recognizer:
    rng, lexicon = random.Random(options.random_seed), language.lexicon
    values: dict[str, set[str]] = defaultdict(set)
    for text, (start, end, kind) in ((one.text, x) for one in data for x in one.annotations):
        values[kind.entity].add(text[start:end])
    listed = listed_values(values, glossary)
    phrasebook = Phrasebook(glossary.language, language.word_lists)
    segmenter = fit_segmenter([one[:2] for one in data], values, listed, lexicon)
    texts = [one.text for one in data]
    featurizer = fit_token_featurizer(
        values, listed, glossary, language, phrasebook.classes, texts, segmenter
    )
    examples = [*filter(None, (_in_words(one, featurizer, lexicon) for one in data))]
    for n in _held_out(examples, rng) if earlier is None else ():
        examples[n] = replace(examples[n], is_held_out=True)
    words = draw_words(examples, listed, featurizer, lexicon, rng)
    wordings = Wordings(phrasebook, examples, words, rng)
    pool, annotated = _pool(examples, words, wordings, rng), [x for x in examples if x.spans]
    in_pieces = partial(_in_pieces, featurizer=featurizer, lexicon=lexicon)

    steps, before = options.steps(len(annotated)), earlier.taggers if earlier else {}
    entities = sorted({span.kind.entity for one in annotated for span in one.spans})
    tagged = ((token_items(one), bilou.encode(one, entities)) for one in map(in_pieces, pool))
    train = partial(
        train_tagger, Chains(tagged, bilou.tags(entities)), bilou.valid_transitions(entities)
    )

    def calibrate() -> list[float]:
        if not (held_out := [in_pieces(one) for one in examples if one.is_held_out]):
            return earlier.calibration if earlier else [*UNCALIBRATED]
        others = [n for n, one in enumerate(pool) if not one.is_held_out]
        # The second tagger sees each of its examples as often as the real one does.
        second = train(math.ceil(steps * len(others) / len(pool)), options, among=others)
        return fit_entity_confidence(second, held_out, entities)

    # A tagger's steps are too small to keep two cores busy, so other work runs beside them.
    with ThreadPoolExecutor(1) as beside:
        calibration = beside.submit(calibrate)
        stances = beside.submit(train_stances, annotated, wordings, words, rng)
        taggers = {"entity": train(steps, options, before.get("entity"))}
        attributes = list(_attributes(annotated))
        for one in attributes:
            taggers[one.name] = _train_attribute(one, pool, steps, options, before.get(one.name))
    return Recognizer(
        entities,
        featurizer,
        dense_sizes,
        taggers,
        attributes,
        replace(wordings.types, vocabulary=_vocabulary(pool, wordings.types)),
        Constraints.fit(annotated, [*map(in_pieces, annotated)], wordings.types),
        calibration.result(),
        stances.result(),
        with_commas=[x for x in entities if any(map(COMMA.search, values[x]))],
        unlike=_unlike(values, wordings.types),
    )


def _held_out(examples: list[Sentence], rng: random.Random) -> list[int]:
    if sum(len(one.spans) for one in examples) < MIN_VALUES:
        return []
    return rng.sample(range(len(examples)), min(round(HELD_OUT * len(examples)), MAX_HELD_OUT))


def _pool(
    examples: list[Sentence], words: WordPools, wordings: Wordings, rng: random.Random
) -> list[Sentence]:
    """The examples, each as often as it should count, and the made-up ones."""
    annotated, plain = [x for x in examples if x.spans], [x for x in examples if not x.spans]
    variations = min(max(VARIATIONS * len(annotated), MIN_VARIATIONS), MAX_VARIATIONS)
    # Examples without entities get up to a third of the steps, however many there are.
    times = min(max(variations // len(annotated), 1), VARIATIONS)
    plain = rng.sample(plain * times, min(len(plain) * times, variations))
    return [
        *annotated * times,
        *plain,
        *Augmenter(examples, words, wordings, rng).examples(variations),
    ]


def _in_words(example: Example, featurizer: TokenFeaturizer, lexicon: Lexicon) -> Sentence:
    text, annotations, vectors = example
    segmented = SegmentedText(text, tokenize(text), featurizer, lexicon, vectors)
    words = segmented.cut_at(edge for one in annotations for edge in one[:2])
    return replace(segmented.sentence(words), spans=spans_of(annotations, words))


def _in_pieces(sentence: Sentence, featurizer: TokenFeaturizer, lexicon: Lexicon) -> Sentence:
    """Write the words out and read them again, so that no cut gives a value's edge away."""
    segmenter, tokens = featurizer.segmenter, sentence.tokens
    if not segmenter.by_syllable and all(
        x.gap and not segmenter.cuts(x.typed, lexicon) for x in tokens
    ):
        return sentence
    text, places = "", []
    for token in tokens:
        is_unspaced = token.gap == " " and IS_UNSPACED.search(text[-1:] + token.typed[0])
        text += "" if is_unspaced else token.gap
        places.append(Word(len(text), len(text := text + token.typed)))
    vectors = [TokenVectors(places, sentence.vectors)] if sentence.vectors.size else []
    annotations = [
        Annotation(places[x.start].start, places[x.end - 1].end, x.kind) for x in sentence.spans
    ]
    pieces = SegmentedText(text, tokenize(text), featurizer, lexicon, vectors).in_pieces(
        annotations
    )
    return replace(pieces, asked=sentence.asked)


def _vocabulary(pool: list[Sentence], types: ValueTypes) -> dict[str, list[str]]:
    """A few examples are too little to go by, so it takes a language with shipped dates."""
    closed = {DATE, TIME}.intersection(types.parts)
    words: dict[str, set[str]] = defaultdict(set)
    for tokens, (start, end, kind) in ((one.tokens, span) for one in pool for span in one.spans):
        if types.of(kind.entity) in closed:
            words[kind.entity].update(token.word for token in tokens[start:end])
    return {entity: sorted(own) for entity, own in words.items()}


def _unlike(values: dict[str, set[str]], types: ValueTypes) -> dict[str, list[str]]:
    """For each entity, the others with which it shares neither a type nor a value."""
    marks = {x: {*own, *map(lookup_key, values[x])} for x, own in types.of_entity.items()}
    return {x: [other for other in marks if marks[x].isdisjoint(marks[other])] for x in marks}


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
    return train_tagger(
        Chains(examples, tags), np.ones((len(tags),) * 2, bool), steps, options, earlier
    )
