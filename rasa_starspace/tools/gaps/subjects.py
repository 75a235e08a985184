"""Subjects that hide under an answer: the bot is sure, but a word that it has never met recurs."""

import unicodedata
from collections import Counter, defaultdict
from typing import NamedTuple

from rasa_starspace.retrieval.ngrams import CONTENT_WORD_WEIGHT, FUNCTION_WORD_WEIGHT
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.text.tokens import STEM_LETTERS
from rasa_starspace.tools.gaps.log import ANSWERS, Message

# A word must be in this many of a label's messages, and in this share of them.
MIN_MESSAGES, MIN_SHARE = 3, 0.08
MIN_WEIGHT = (FUNCTION_WORD_WEIGHT + CONTENT_WORD_WEIGHT) / 2


class Subject(NamedTuple):
    word: str
    answered: list[Message]

    def is_in(self, message: Message) -> bool:
        return _stem(self.word) in map(_stem, message.features.words)


def hidden_subjects(messages: list[Message], retriever: Retriever) -> list[Subject]:
    """The largest comes first, and no message is in two."""
    words = retriever.encoder.vectorizer.words
    known = {_stem(word) for word in words.vocabulary if " " not in word}
    having: dict[tuple[str, str], dict[Message, str]] = defaultdict(dict)
    for message in messages:
        for word in message.features.words:
            is_content = word.isalpha() and message.features.lexicon.weight(word) >= MIN_WEIGHT
            is_value = any(word in value for value in message.values)
            if is_content and not is_value and _stem(word) not in known:
                having[message.label, _stem(word)][message] = word
    sizes, taken, subjects = Counter(one.label for one in messages), set[Message](), []
    for (label, _), found in sorted(having.items(), key=lambda item: -len(item[1])):
        free = [one for one in found if one not in taken]
        answered = [one for one in free if one.verdict == ANSWERS]
        if answered and len(free) >= max(MIN_MESSAGES, MIN_SHARE * sizes[label]):
            subjects.append(Subject(min(found.values(), key=len), answered))
            taken.update(free)
    return subjects


def _stem(word: str) -> str:
    """Decomposed, a Korean word's stem is its first two syllables, without its particles."""
    return unicodedata.normalize("NFD", word)[:STEM_LETTERS]
