"""What a tagger learns from beside the examples: the bot's lists and the language's words."""

import random
import re
from collections import defaultdict
from typing import NamedTuple

from rasa_starspace.entities.sentence import FILLER, NUMBER, Sentence, Token
from rasa_starspace.entities.traits import AND, Traits, frequencies_abroad
from rasa_starspace.reading.glossary import Glossary
from rasa_starspace.reading.language import TABLE_PREFIX, Language
from rasa_starspace.reading.lexicon import Lexicon
from rasa_starspace.reading.tokens import keys
from rasa_starspace.reading.values import Matcher, phrase

WORD_CLASSES = {
    FILLER: ("openings", "closings", "yes", "no", "stops", "hesitations"),
    NUMBER: ("numbers",),
}
MAX_DRAWN = 1_000
# On the lexicon's scale, in hundredths.
EVERYDAY, COMMONEST_NAME = 400, 550
NAME_GAP = 75  # A name is at most this much rarer abroad.


class Words(NamedTuple):
    """To make up examples with."""

    listed: dict[str, list[list[Token]]]  # Values of each entity.
    filler: list[Token]  # Courtesies and hesitations.
    everyday: list[Token]  # Common here, and not abroad.
    names: list[Token]  # As common abroad as here.
    rare: list[Token]  # Too rare to tell.


def fit_traits(listed: dict[str, list[str]], glossary: Glossary) -> Traits:
    names: dict[str, dict[str, None]] = defaultdict(dict)
    for name, values in [*_tables(glossary).items(), *listed.items()]:
        for value in filter(None, map(phrase, values)):
            names[value][f"lookup {name}"] = None
    return Traits(
        Lexicon.of(glossary.language),
        frequencies_abroad(glossary.language),
        _word_classes(Language.of(glossary.language, glossary.lookups)),
        Matcher({value: AND.join(names[value]) for value in names}, []),
        Matcher({}, [*map(list, glossary.regexes)]),
    )


def listed_values(annotated: dict[str, set[str]], glossary: Glossary) -> dict[str, list[str]]:
    """More values for each entity, given the texts that are annotated as it.

    A table counts if it has the entity's name or most of its values. So do their synonyms.
    """
    tables = {name: set(map(phrase, table)) for name, table in _tables(glossary).items()}
    meaning = {phrase(text): phrase(value) for text, value in glossary.synonyms.items()}
    listed = {}
    for entity, texts in annotated.items():
        own = set(map(phrase, texts))
        names = [x for x in tables if x == entity or len(own & tables[x]) > len(own) / 2]
        meant = {meaning.get(one, one) for one in own.union(*(tables[name] for name in names))}
        synonyms = [text for text in glossary.synonyms if meaning[phrase(text)] in meant]
        values = [value for name in names for value in glossary.lookups[name]] + synonyms
        listed[entity] = list(dict.fromkeys(filter(phrase, values)))
    return listed


def draw_words(
    examples: list[Sentence], listed: dict[str, list[str]], traits: Traits, rng: random.Random
) -> Words:
    """The language's words are those that the bot has no use of its own for."""
    used = {token.word for example in examples for token in example.tokens}

    def some(texts: list[str]) -> list[str]:
        return rng.sample(texts, min(len(texts), MAX_DRAWN))

    def tokenized(text: str) -> list[Token]:
        return traits.tokens(text, [word.span() for word in re.finditer(r"\S+", text)])

    def unused(words: list[str]) -> list[Token]:
        tokens = (tokenized(word)[0] for word in some(words))
        return [x for x in tokens if not (x.word in used or x.listed or NUMBER in x.traits)]

    everyday, names, rare = _by_frequency(traits)
    # Spliced words stand for those that the lexicon lacks, and for all if there is none.
    stems = rare or sorted(used)
    spliced = [rng.choice(stems)[:4] + rng.choice(stems)[-4:] for _ in range(MAX_DRAWN // 3)]
    unknown = unused(some(rare) + spliced) or tokenized("qzxv")
    filler = [word for word, trait in traits.word_classes.items() if trait == FILLER]
    return Words(
        {entity: list(map(tokenized, some(values))) for entity, values in listed.items()},
        *(unused(words) or unknown for words in (filler, everyday, names)),
        unknown,
    )


def _by_frequency(traits: Traits) -> tuple[list[str], list[str], list[str]]:
    everyday, names, rare = [], [], []
    words, frequencies = traits.lexicon.words.split(), traits.lexicon.frequencies.tolist()
    for word, here, abroad in zip(words, frequencies, traits.abroad.tolist(), strict=True):
        if here - abroad <= NAME_GAP and here <= COMMONEST_NAME:
            names.append(word)
        elif here >= EVERYDAY:
            everyday += [word] * (1 + (here - EVERYDAY) // 30)  # The commoner, the more often.
        else:
            rare.append(word)
    return everyday, [word for word in names if word not in traits.word_classes], rare


def _tables(glossary: Glossary) -> dict[str, list[str]]:
    return {x: table for x, table in glossary.lookups.items() if not x.startswith(TABLE_PREFIX)}


def _word_classes(language: Language) -> dict[str, str]:
    return {
        phrase(word.rstrip("*")): trait
        for trait, names in WORD_CLASSES.items()
        for name in names
        for word in language.lists[name]
        if len(keys(word.rstrip("*"))) == 1
    }
