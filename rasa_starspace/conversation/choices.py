"""What to offer when a message could mean several things, or asks for several."""

from collections.abc import Callable, Collection, Sequence

from rasa_starspace.features.text import lines
from rasa_starspace.model.labels import intent_of
from rasa_starspace.model.parts import Ranking
from rasa_starspace.reading.reader import Reader
from rasa_starspace.reading.sentences import content, split_clauses, split_sentences
from rasa_starspace.reading.tokens import keys

MAX_CHOICES = 3
CLOSE = 0.6  # A label is close with this share of the best one's confidence.
LIKELY = 0.5  # The chance, at least, that one of the choices is right.
REQUEST = 0.7  # A part of a message with this confidence is a request of its own.
MAX_PARTS = 6

Guess = tuple[str, float]


def choices(
    ranking: Sequence[Guess], requests: Sequence[Guess], excluded: Collection[str]
) -> list[Guess]:
    """Two or more, or none. `excluded` has labels, and intents whose answers are all left out."""

    def is_offered(guess: Guess) -> bool:
        return guess[0] not in excluded and intent_of(guess[0]) not in excluded

    best, confidence = ranking[0]
    # An intent such as balance+transfer is made for two requests.
    if len(asked := list(filter(is_offered, requests))) > 1 and "+" not in best:
        return asked[:MAX_CHOICES]
    close = [one for one in ranking if one[1] >= CLOSE * confidence and is_offered(one)]
    close = close[:MAX_CHOICES]
    is_likely = sum(confidence for _, confidence in close) >= LIKELY
    return close if len(close) > 1 and is_likely and is_offered(ranking[0]) else []


def requests(text: str, reader: Reader, rank: Callable[[str], Ranking]) -> dict[int, float]:
    """The labels that separate parts of the message surely ask for, in the message's order."""
    patterns = reader.language.patterns
    clauses = (x for one in split_sentences(lines(text)) for x in split_clauses(one, patterns))
    pieces = [x.strip() for clause in clauses for x in patterns.additions.split(clause)]
    if len(pieces) < 2:
        return {}
    parts = [x for x in pieces[: 2 * MAX_PARTS] if len(keys(x)) > 1 and content(x, patterns)]
    found: dict[int, float] = {}
    for labels, confidences in map(rank, parts[:MAX_PARTS] if len(parts) > 1 else []):
        if confidences[0] >= REQUEST and not reader.is_courtesy[labels[0]]:
            found.setdefault(int(labels[0]), float(confidences[0]))
    return found
