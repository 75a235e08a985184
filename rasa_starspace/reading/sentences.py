"""Cut a message into sentences and clauses, and take the courtesies off them."""

import re
from collections.abc import Callable, Collection, Iterator

import regex

from rasa_starspace.features.passages import SENTENCE_END
from rasa_starspace.reading.language import Patterns
from rasa_starspace.reading.tokens import Token, keys, stems, tokenize

INNER_PUNCTUATION = re.compile(r"[^\w ].", re.DOTALL)
SENTENCE_BREAK = regex.compile(SENTENCE_END.pattern + r"|(?<=\p{L}[!?])(?=\p{L})")
CLAUSE_BREAK = regex.compile(r"[,;:](?!\d)|[，、；–—]|(?<=\p{L}) - (?=\p{L})")
# With no comma, fewer unknown words than this belong to the courtesy, as in "hello old chum".
MIN_REQUEST_WORDS = 3
SHORT_CLAUSE_WORDS = 4


def split_sentences(text: str) -> list[str]:
    if not INNER_PUNCTUATION.search(text):  # Most messages, and far quicker to tell.
        return [text] if text else []
    return [one for one in map(str.strip, SENTENCE_BREAK.split(text)) if one]


def split_clauses(sentence: str, patterns: Patterns) -> list[str]:
    parts = CLAUSE_BREAK.split(sentence)
    clauses = (clause.strip() for part in parts for clause in patterns.conjunctions.split(part))
    return [one for clause in clauses if clause for one in _at_new_wish(clause, patterns)]


def _at_new_wish(clause: str, patterns: Patterns) -> list[str]:
    """People leave out the comma in "it doesn't fit I want a refund"."""
    if negation := patterns.negations.search(clause):
        end = negation.end()
        for wish in patterns.wishes.finditer(clause, end):
            between, after = clause[end : wish.start()], clause[wish.end() :]
            if content(between, patterns) and content(after, patterns):
                return [clause[: wish.start()].strip(), clause[wish.start() :]]
            end = wish.end()
    return [clause]


def has_courtesy(text: str, patterns: Patterns) -> bool:
    return bool(patterns.openings.search(text) or patterns.closings.search(text))


def content(text: str, patterns: Patterns) -> list[Token]:
    """The words that are neither a courtesy nor a filler."""
    empty = (patterns.openings, patterns.closings, patterns.fillers, patterns.conjunctions)
    places = {n for one in empty for found in one.finditer(text) for n in range(*found.span())}
    return [word for word in tokenize(text) if word.start not in places and word.key[0].isalnum()]


def content_stems(text: str, patterns: Patterns) -> set[str]:
    return stems(word.key for word in content(text, patterns))


def request(sentence: str, patterns: Patterns, known: Collection[str]) -> str:
    """The sentence without the courtesies at its start and end. `known` has the bot's words."""
    words = content(sentence, patterns)
    if not words or not has_courtesy(sentence, patterns):
        return sentence if words else ""
    familiar = any(word.key in known or patterns.no.fullmatch(word.key) for word in words)
    if not familiar and len(words) <= 2 and _is_name(sentence, words):
        return ""
    first, last = words[0].start, words[-1].end
    breaks = [*CLAUSE_BREAK.finditer(sentence), *patterns.conjunctions.finditer(sentence)]
    starts = [x.end() for x in breaks if x.end() <= first]
    ends = [x.start() for x in breaks if x.start() >= last]
    start = max((n for n in starts if has_courtesy(sentence[:n], patterns)), default=0)
    end = min((n for n in ends if has_courtesy(sentence[n:], patterns)), default=len(sentence))
    inner_start = max([start, *(x.end() for x in patterns.openings.finditer(sentence, 0, first))])
    inner_end = min([end, *(x.start() for x in patterns.closings.finditer(sentence, last))])
    if familiar or len(tokenize(sentence[inner_start:inner_end])) >= MIN_REQUEST_WORDS:
        start, end = inner_start, inner_end
    return sentence[start:end].strip(" ,")


def without_clauses(sentences: list[str], clauses: set[str], patterns: Patterns) -> list[str]:
    """The sentences that have anything else."""
    rest = []
    for sentence in sentences:
        parts = [] if sentence in clauses else split_clauses(sentence, patterns)
        kept = [part for part in parts if part not in clauses]
        rest.append(sentence if parts and kept == parts else ", ".join(kept))
    return list(filter(None, rest))


def taken_back(sentences: list[str], negated: list[str], patterns: Patterns) -> Iterator[str]:
    """Clauses whose words a later negated one repeats: "Cancel it. No, don't cancel it"."""
    earlier: list[str] = []
    for clause in (x for one in sentences for x in split_clauses(one, patterns)):
        for other in earlier if clause in negated else []:
            words = {token.key for token in content(other, patterns)}
            if words and words <= set(keys(clause)):
                yield other
        earlier.append(clause)


def without_short_clauses(sentence: str, unwanted: Callable[[str], bool]) -> str:
    """The first and the last clause go if they are short and unwanted, and a longer one stays."""
    breaks = list(CLAUSE_BREAK.finditer(sentence))
    start, end = 0, len(sentence)

    def goes(clause: str, rest: str) -> bool:
        size = len(tokenize(clause))
        return 0 < size <= min(SHORT_CLAUSE_WORDS, len(tokenize(rest)) - 1) and unwanted(clause)

    if breaks and goes(sentence[: breaks[0].start()], sentence[breaks[0].end() :]):
        start = breaks.pop(0).end()
    if breaks and goes(sentence[breaks[-1].end() :].strip(), sentence[start : breaks[-1].start()]):
        end = breaks[-1].start()
    return sentence[start:end].strip()


def _is_name(sentence: str, words: list[Token]) -> bool:
    return all(word.start and sentence[word.start : word.end].istitle() for word in words)
