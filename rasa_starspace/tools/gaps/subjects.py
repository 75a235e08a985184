"""Subjects that hide under an answer: the bot is sure, but a word that it has never met recurs."""

import unicodedata
from collections import Counter, defaultdict
from typing import NamedTuple

from rasa_starspace.retrieval.ngrams import CONTENT_WORD_WEIGHT, FUNCTION_WORD_WEIGHT
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.tools.gaps.log import Message
from rasa_starspace.tools.gaps.sheet import ANSWERS

# A word must be in this many messages. It counts for a label if this share of its messages have it.
MIN_MESSAGES, MIN_SHARE = 3, 0.08
OPENING_LETTERS = 5
MIN_WEIGHT = (FUNCTION_WORD_WEIGHT + CONTENT_WORD_WEIGHT) / 2


class Subject(NamedTuple):
    word: str
    messages: list[Message]


def hidden_subjects(messages: list[Message], retriever: Retriever) -> list[Subject]:
    """The largest comes first, and no message is in two."""
    words = retriever.encoder.vectorizer.words
    known = {_opening(word) for word in words.vocabulary if " " not in word}
    having: dict[tuple[str, str], dict[Message, str]] = defaultdict(dict)
    for message in messages:
        for word in message.features.words:
            is_content = word.isalpha() and message.features.lexicon.weight(word) >= MIN_WEIGHT
            is_value = any(word in value for value in message.values)
            if is_content and not is_value and _opening(word) not in known:
                having[message.label, _opening(word)][message] = word
    sizes, by_opening = Counter(one.label for one in messages), defaultdict[str, dict](dict)
    for (label, opening), found in having.items():
        if len(found) >= MIN_SHARE * sizes[label]:
            by_opening[opening] |= found
    taken, subjects = set[Message](), []
    for found in sorted(by_opening.values(), key=len, reverse=True):
        free = [one for one in found if one not in taken]
        if len(free) >= MIN_MESSAGES and any(one.verdict == ANSWERS for one in free):
            subjects.append(Subject(min(found.values(), key=len), free))
            taken.update(free)
    return subjects


def _opening(word: str) -> str:
    """Words that open alike are forms of one. In Korean, that takes about two syllables."""
    return unicodedata.normalize("NFD", word)[:OPENING_LETTERS]
