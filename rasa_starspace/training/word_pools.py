"""What a tagger learns from beside the examples: the bot's lists and the language's words."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import regex

from rasa_starspace.entities.sentence import (
    DAY,
    FILLER,
    FUNCTION,
    MONTH,
    NAME,
    NAME_PARTS,
    NUMBER,
    Sentence,
    TaggerToken,
)
from rasa_starspace.entities.token_featurizer import (
    AND,
    TokenFeaturizer,
    foreign_zipfs,
    stems,
)
from rasa_starspace.entities.word_classes import CHATTER, CUE, WordClasses
from rasa_starspace.entities.words import Segmenter
from rasa_starspace.text.doc import Language
from rasa_starspace.text.glossary import Glossary, Matcher, lookup_key
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.scripts import IS_UNSPACED
from rasa_starspace.text.tokens import tokenize
from rasa_starspace.text.word_lists import WordLists

# A word in several lists gets the last one's trait.
WORD_CLASSES = {
    FUNCTION: ("fillers",),
    DAY: ("days",),
    MONTH: ("months",),
    FILLER: ("openings", "closings", "yes", "no", "stops", "hesitations"),
    NUMBER: ("numbers",),
}
# A phone number is a run of 7 to 15 digits, in groups.
PHONE = (
    r"(?<!\d[ ()./-]{0,3})(?=(?:[ ()+./-]{0,3}\d){7,15}+(?![ ()./-]{0,3}\d))"
    r"(?:\+\d{1,3}[ .-]?(?:\(0\) ?)?)?\(?\d+\)?(?:[ ./-]{0,3}\(?\d\d+\)?)*+"
)
MIN_INFLECTED = 2
MAX_DRAWN = 1_000
RARE_ZIPF, EVERYDAY_ZIPF, FILLER_ZIPF = 3.0, 4.0, 6.0


class WordPools(NamedTuple):
    """The words that made-up examples are drawn from."""

    listed: dict[str, list[list[TaggerToken]]]  # These are each entity's values.
    filler: list[TaggerToken]  # These are courtesies, hesitations and function words.
    everyday: list[TaggerToken]  # These are common in this language and in no other.
    names: list[TaggerToken]  # These are as common in other languages as in this one.
    rare: list[TaggerToken]  # These are too rare to tell.
    tokenized: Callable[[str], list[TaggerToken]]  # This serves for any other words.


def fit_token_featurizer(
    annotated: dict[str, set[str]],
    listed: dict[str, list[str]],
    glossary: Glossary,
    language: Language,
    classes: WordClasses,
    texts: Sequence[str],
    segmenter: Segmenter,
) -> TokenFeaturizer:
    """A regex is kept if it has an entity's name, or matches one of the examples' `texts`."""
    spans = [*map(tokenize, texts)] if glossary.regexes else []
    regexes = [
        [name, pattern]
        for name, pattern in glossary.regexes
        if name in listed or any(map(Matcher({}, [[name, pattern]]).find, spans))
    ]
    regexes += [
        [entity, PHONE]
        for entity, values in annotated.items()
        if entity not in dict(glossary.regexes) and all(regex.fullmatch(PHONE, x) for x in values)
    ]
    names: dict[str, dict[str, None]] = defaultdict(dict)
    for name, values in [*glossary.tables.items(), *listed.items()]:
        for value in filter(None, map(lookup_key, values)):
            names[value][f"lookup {name}"] = None
    return TokenFeaturizer(
        foreign_zipfs(glossary.language),
        _word_classes(language.word_lists, classes),
        classes,
        Matcher({value: AND.join(names[value]) for value in names}, []),
        Matcher({}, regexes),
        [f"lookup {x}" for x in annotated if _are_inflected(annotated[x], listed[x])],
        segmenter,
    )


def _are_inflected(annotated: set[str], listed: list[str]) -> bool:
    own, known = ({*" ".join(map(lookup_key, texts)).split()} for texts in (annotated, listed))
    known_stems = {stem for word in known for stem in stems(word)} if own - known else set()
    return sum(not known_stems.isdisjoint(stems(word)) for word in own - known) >= MIN_INFLECTED


def listed_values(annotated: dict[str, set[str]], glossary: Glossary) -> dict[str, list[str]]:
    """More values for each entity, given the texts that are annotated as it.

    A table counts if it has the entity's name or most of its values. So do their synonyms.
    """
    tables = {name: set(map(lookup_key, table)) for name, table in glossary.tables.items()}
    meaning = {lookup_key(text): lookup_key(value) for text, value in glossary.synonyms.items()}
    listed = {}
    for entity, texts in annotated.items():
        own = set(map(lookup_key, texts))
        names = [x for x in tables if x == entity or len(own & tables[x]) > len(own) / 2]
        meant = {meaning.get(one, one) for one in own.union(*(tables[name] for name in names))}
        synonyms = [text for text in glossary.synonyms if meaning[lookup_key(text)] in meant]
        values = [value for name in names for value in glossary.lookups[name]] + synonyms
        listed[entity] = list(dict.fromkeys(filter(lookup_key, values)))
    return listed


def draw_words(
    examples: list[Sentence],
    listed: dict[str, list[str]],
    featurizer: TokenFeaturizer,
    lexicon: Lexicon,
    rng: random.Random,
) -> WordPools:
    """The language's words are those that the bot has no use of its own for."""
    classes = featurizer.word_classes.phrases
    used = {token.word for example in examples for token in example.tokens}

    def sample(texts: list[str]) -> list[str]:
        return rng.sample(texts, min(len(texts), MAX_DRAWN))

    @cache
    def tokenized(text: str) -> list[TaggerToken]:
        words = featurizer.segmenter.words(text, lexicon)
        return featurizer.tokens(text, tokenize(text), words, lexicon)

    def unused(words: list[str]) -> list[TaggerToken]:
        tokens = (token for word in sample(words) for token in tokenized(word)[:1])
        new = (x for x in tokens if not (x.word in used or x.word in classes or x.listed))
        return [token for token in new if not token.word_class.startswith(CUE)]

    def nameless(tokens: list[TaggerToken]) -> list[TaggerToken]:
        return [token for token in tokens if token.word_class not in NAME_PARTS]

    everyday, names, rare = _by_frequency(featurizer, lexicon)
    # Spliced words stand for those that the lexicon lacks, and for all if there is none.
    stems = rare or sorted(used)
    spliced = [rng.choice(stems)[:4] + rng.choice(stems)[-4:] for _ in range(MAX_DRAWN // 3)]
    # Without a lexicon, a text without spaces is read as letters, and a new word has any of them.
    letters = [x for one in examples for x in one.tokens if IS_UNSPACED.match(x.word)] * (not rare)
    unknown = [*{x.word: x._replace(listed=(), gap=" ") for x in letters}.values()]
    unknown = unknown or unused(sample(rare) + spliced) or tokenized("qzxv")
    idle = [x for x in classes if classes[x] in (FILLER, FUNCTION) and " " not in x]
    filler = [x for word in idle or lexicon.at_least(FILLER_ZIPF) for x in tokenized(word)[:1]]
    return WordPools(
        listed={
            entity: list(filter(None, map(tokenized, sample(values))))
            for entity, values in listed.items()
        },
        filler=nameless(filler) or unknown,
        everyday=nameless(unused(everyday)) or unknown,
        names=unused(names) or unknown,
        rare=unknown,
        tokenized=tokenized,
    )


def _by_frequency(
    featurizer: TokenFeaturizer, lexicon: Lexicon
) -> tuple[list[str], list[str], list[str]]:
    everyday, names, rare = [], [], []
    common = lexicon.at_least(RARE_ZIPF)
    for word in common:
        zipf = lexicon.zipf(word)
        # The commoner a word, the more often it is drawn.
        if NAME in featurizer.of_word(word, lexicon) and len(word) > 2:
            names += [word] * int(10 ** (zipf - RARE_ZIPF))
        elif zipf >= EVERYDAY_ZIPF:
            everyday += [word] * int(1 + 3 * (zipf - EVERYDAY_ZIPF))
        else:
            rare.append(word)
    return everyday, names, rare + lexicon.words.split()[len(common) :]


def _word_classes(lists: WordLists, shipped: WordClasses) -> Matcher:
    classes = {
        lookup_key(entry.rstrip("*")): trait
        for trait, names in WORD_CLASSES.items()
        for name in names
        for entry in lists.entries[name]
        if "*" not in entry[:-1]
    }
    chatter = (x.rstrip("*") for x, name in shipped.phrases.items() if name == CHATTER)
    return Matcher(dict.fromkeys(chatter, FILLER) | classes, [])
