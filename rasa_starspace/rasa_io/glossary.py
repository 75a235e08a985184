"""From Rasa's lookup tables, synonyms and regexes to a glossary."""

import logging
import re
import warnings
from functools import cache
from itertools import chain

import regex
from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.errors import StarSpaceError, suggest
from rasa_starspace.text.glossary import Glossary, Matcher, lookup_key
from rasa_starspace.text.normalization import clean
from rasa_starspace.text.tokens import tokenize
from rasa_starspace.text.word_lists import LIST_NAMES, TABLE_PREFIX

# Rasa takes tables and regexes for unused unless it sees its own components.
warnings.filterwarnings("ignore", ".*training data consisting of lookup tables, but")
warnings.filterwarnings("ignore", ".*training data with regexes, but")

logger = logging.getLogger(__name__)

WORD_LISTS = [TABLE_PREFIX + name for name in LIST_NAMES]


def read_glossary(data: TrainingData, language: str, oov_token: str | None) -> Glossary:
    lookups: dict[str, list[str]] = {}
    for table in data.lookup_tables:
        name, elements = table["name"], table["elements"]
        if name.startswith(TABLE_PREFIX) and name not in WORD_LISTS:
            advice = suggest(name, WORD_LISTS) or f"There are: {', '.join(WORD_LISTS)}."
            raise StarSpaceError(f"The lookup table '{name}' names no word list. {advice}")
        # Rasa has put the text of a table that is a file in the place of its name.
        listed = elements.splitlines() if isinstance(elements, str) else elements
        lookups.setdefault(name, []).extend(map(clean, listed))
    synonyms = {clean(text): clean(str(value)) for text, value in data.entity_synonyms.items()}
    regexes = [(one["name"], one["pattern"]) for one in data.regex_features]
    code = re.split("[-_]", language.lower())[0]  # The region of pt-BR is left out.
    valid = [x for x in regexes if _is_valid(*x)]
    return Glossary(code, _used(lookups, data), synonyms, valid, oov_token)


def _used(lookups: dict[str, list[str]], data: TrainingData) -> dict[str, list[str]]:
    """A table that no example uses teaches nothing, and may be a list of customers."""
    tokenized = cache(tokenize)

    def is_used(name: str) -> bool:
        if name in WORD_LISTS or name in data.entities:
            return True
        matcher = Matcher(dict.fromkeys(map(lookup_key, lookups[name]), name), [])
        values = (str(x["value"]) for one in data.entity_examples for x in one.get(ENTITIES))
        texts = chain(values, (one.get(TEXT) for one in data.intent_examples))
        return any(matcher.find(tokenized(text)) for text in texts)

    return {name: table for name, table in lookups.items() if is_used(name)}


def _is_valid(name: str, pattern: str) -> bool:
    try:
        regex.compile(pattern)
    except regex.error as error:
        logger.warning(
            "The regex '%s' is left out, since it is not valid: %s. Mend it.", name, error
        )
        return False
    return True
