"""What a tagger learns from beside the examples: the bot's lists and the language's words."""

import random
import re
from collections import defaultdict
from typing import NamedTuple

from rasa_starspace.entities.sentence import (
    DAY,
    FILLER,
    FUNCTION,
    MONTH,
    NAME,
    NUMBER,
    Sentence,
    Token,
)
from rasa_starspace.entities.traits import AND, Traits, frequencies_abroad
from rasa_starspace.reading.glossary import Glossary
from rasa_starspace.reading.language import Language
from rasa_starspace.reading.lexicon import Lexicon
from rasa_starspace.reading.values import Matcher, phrase

# A word in several lists gets the last one's trait.
WORD_CLASSES = {
    FUNCTION: ("fillers",),
    DAY: ("days",),
    MONTH: ("months",),
    FILLER: ("openings", "closings", "yes", "no", "stops", "hesitations"),
    NUMBER: ("numbers",),
}
MAX_DRAWN = 1_000
RARE, EVERYDAY, COMMONEST = 3.0, 4.0, 6.0  # On the lexicon's scale.


class Words(NamedTuple):
    """To make up examples with."""

    listed: dict[str, list[list[Token]]]  # Values of each entity.
    filler: list[Token]  # Courtesies, hesitations and function words.
    everyday: list[Token]  # Common here, and not abroad.
    names: list[Token]  # As common abroad as here.
    rare: list[Token]  # Too rare to tell.


def fit_traits(listed: dict[str, list[str]], glossary: Glossary) -> Traits:
    names: dict[str, dict[str, None]] = defaultdict(dict)
    for name, values in [*glossary.tables.items(), *listed.items()]:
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
    tables = {name: set(map(phrase, table)) for name, table in glossary.tables.items()}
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
    classes = traits.word_classes.phrases
    used = {token.word for example in examples for token in example.tokens}

    def some(texts: list[str]) -> list[str]:
        return rng.sample(texts, min(len(texts), MAX_DRAWN))

    def tokenized(text: str) -> list[Token]:
        return traits.tokens(text, [word.span() for word in re.finditer(r"\S+", text)])

    def unused(words: list[str]) -> list[Token]:
        tokens = (tokenized(word)[0] for word in some(words))
        return [x for x in tokens if not (x.word in used or x.word in classes or x.listed)]

    everyday, names, rare = _by_frequency(traits)
    # Spliced words stand for those that the lexicon lacks, and for all if there is none.
    stems = rare or sorted(used)
    spliced = [rng.choice(stems)[:4] + rng.choice(stems)[-4:] for _ in range(MAX_DRAWN // 3)]
    unknown = unused(some(rare) + spliced) or tokenized("qzxv")
    idle = [x for x in classes if classes[x] in (FILLER, FUNCTION) and " " not in x]
    filler = [tokenized(word)[0] for word in idle or traits.lexicon.at_least(COMMONEST)]
    return Words(
        listed={entity: list(map(tokenized, some(values))) for entity, values in listed.items()},
        filler=filler or unknown,
        everyday=unused(everyday) or unknown,
        names=unused(names) or unknown,
        rare=unknown,
    )


def _by_frequency(traits: Traits) -> tuple[list[str], list[str], list[str]]:
    everyday, names, rare = [], [], []
    common = traits.lexicon.at_least(RARE)
    for word in common:
        frequency = traits.lexicon.frequency(word)
        # The commoner a word, the more often it is drawn.
        if NAME in traits.of_word(word) and len(word) > 2:
            names += [word] * int(10 ** (frequency - RARE))
        elif frequency >= EVERYDAY:
            everyday += [word] * int(1 + 3 * (frequency - EVERYDAY))
        else:
            rare.append(word)
    return everyday, names, rare + traits.lexicon.words.split()[len(common) :]


def _word_classes(language: Language) -> Matcher:
    classes = {
        phrase(entry.rstrip("*")): trait
        for trait, names in WORD_CLASSES.items()
        for name in names
        for entry in language.lists[name]
        if "*" not in entry[:-1]
    }
    return Matcher(classes, [])
