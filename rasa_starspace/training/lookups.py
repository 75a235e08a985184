"""Which of a bot's lookup tables and synonyms list values of which entity."""

from collections import defaultdict

from rasa_starspace.entities.traits import AND, Traits
from rasa_starspace.reading.glossary import Glossary
from rasa_starspace.reading.language import TABLE_PREFIX
from rasa_starspace.reading.values import Matcher, phrase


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
        listed[entity] = list(dict.fromkeys(values))
    return listed


def fit_traits(listed: dict[str, list[str]], glossary: Glossary) -> Traits:
    names: dict[str, dict[str, None]] = defaultdict(dict)
    for name, values in [*_tables(glossary).items(), *listed.items()]:
        for value in filter(None, map(phrase, values)):
            names[value][f"lookup {name}"] = None
    lookups = Matcher({value: AND.join(names[value]) for value in names}, [])
    return Traits.of(glossary.language, lookups, Matcher({}, [*map(list, glossary.regexes)]))


def _tables(glossary: Glossary) -> dict[str, list[str]]:
    return {x: table for x, table in glossary.lookups.items() if not x.startswith(TABLE_PREFIX)}
