"""The words by which a message shows that it leans on what came before."""

from rasa_starspace.reading.reader import Reader
from rasa_starspace.reading.sentences import content

# Words under this Zipf frequency name something. Those above it are such as "how", "get", "long".
COMMON = 5.45


def terms(text: str, reader: Reader) -> set[str]:
    patterns, frequency = reader.language.patterns, reader.speller.lexicon.frequency
    words = (one.key for one in content(patterns.questions.sub(" ", text), patterns))
    return {word for word in words if frequency(word) < COMMON}


def refers_back(text: str, reader: Reader) -> bool:
    """Whether it has a pronoun, and at most a verb before it that the pronoun could stand for."""
    patterns = reader.language.patterns
    if not patterns.references.search(text):
        return False
    personal = patterns.impersonals.sub(" ", text)
    found = patterns.references.search(personal)
    return found is not None and len(terms(personal[: found.start()], reader)) <= 1


def continues(text: str, reader: Reader) -> bool:
    """As "what about black?" and "and on Sundays?" do."""
    return bool(reader.language.patterns.links.search(text))


def asks(text: str, reader: Reader) -> bool:
    return "?" in text or bool(reader.language.patterns.questions.search(text))
