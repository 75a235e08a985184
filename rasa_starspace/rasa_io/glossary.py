"""From Rasa's lookup tables, synonyms and regexes to a glossary."""

import logging
import re
import warnings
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
    lookups = {name: table for name, table in lookups.items() if _is_used(name, table, data)}
    synonyms = {clean(text): clean(str(value)) for text, value in data.entity_synonyms.items()}
    regexes = [(one["name"], one["pattern"]) for one in data.regex_features]
    code = re.split("[-_]", language.lower())[0]  # The region of pt-BR is left out.
    return Glossary(code, lookups, synonyms, [x for x in regexes if _is_valid(*x)], oov_token)


def _is_used(name: str, table: list[str], data: TrainingData) -> bool:
    """A table that no example uses teaches nothing, and may be a list of customers."""
    if name in WORD_LISTS or name in data.entities:
        return True
    matcher = Matcher(dict.fromkeys(map(lookup_key, table), name), [])
    values = (str(x["value"]) for one in data.entity_examples for x in one.get(ENTITIES))
    texts = chain(values, (one.get(TEXT) for one in data.intent_examples))
    return any(matcher.find(tokenize(text)) for text in texts)


def _is_valid(name: str, pattern: str) -> bool:
    try:
        regex.compile(pattern)
    except regex.error as error:
        logger.warning(
            "The regex '%s' is left out, since it is not valid: %s. Mend it.", name, error
        )
        return False
    return True
