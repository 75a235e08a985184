"""Fit the model of replies, on the language's phrases and on the bot's own yes and no."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import cast

import numpy as np
from ruamel.yaml import YAML

from rasa_starspace.retrieval.labels import spell_out
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.replies import (
    ACTS,
    ANY,
    LISTED,
    PLACEHOLDERS,
    REPEATS,
    Replies,
    pieces,
    units_of,
)
from rasa_starspace.text.tokens import END, START, Span, tokenize
from rasa_starspace.text.word_lists import WordLists

# Builders give these two intents English names, whatever the bot's language.
NAMES = {
    "yes": {"affirm", "affirmative", "yes", "confirm", "agree", "accept"},
    "no": {"deny", "negative", "no", "reject", "disagree", "decline"},
}
PLAIN_WEIGHT = 10  # A plain yes or no is as common as this many lines of other phrases.
EXAMPLE_WEIGHT = 0.3
RANK_POWER = 0.7
MAX_EXAMPLES = 500
CHOICE = re.compile(r"\(([^()]*)\)|(\S+)")

# A phrase is a row of choices. Each choice maps sequences of symbols to their chances.
Pattern = list[dict[tuple[str, ...], float]]
Counts = dict[tuple[str, ...], np.ndarray]


def fit_replies(
    examples: Mapping[str, Sequence[str]], code: str, word_lists: WordLists, lexicon: Lexicon
) -> Replies:
    """`examples` has each label's texts."""
    intents = {act: _intent_for(act, examples, word_lists) for act in NAMES}
    counts = _new_counts() | {ngram: one.copy() for ngram, one in _shipped(code).items()}
    shipped = _replies(intents, counts)
    for act, intent in intents.items():
        for text in examples[intent][:MAX_EXAMPLES] if intent else []:
            span = word_lists.annotate(tokenize(text))
            # The language knows that "ok" is weaker than "yes", and an example must not undo that.
            if span and getattr(shipped.read(units_of(span, lexicon)), act) < 0.9:
                # In "yes, the red one", the rest is no yes by itself.
                rest = span.without("yes") if act == "yes" else span
                own = act if len(rest) == len(span) else "want"
                _add([{_symbols(rest): 1.0}], own, EXAMPLE_WEIGHT, counts)
    return _replies(intents, counts)


def _intent_for(
    act: str, examples: Mapping[str, Sequence[str]], word_lists: WordLists
) -> str | None:
    """The intent that has the name, or else the one with most examples such as "yes please"."""
    plain = [name for name in examples if "/" not in name]
    if named := [name for name in plain if spell_out(name) in NAMES[act]]:
        plain = named

    def share(name: str) -> float:
        short = (text for text in examples[name][:MAX_EXAMPLES] if len(text.split()) <= 3)
        spans = (word_lists.annotate(tokenize(text)) for text in short)
        return sum(1 / len(x) for x in spans if x.has(act) and not x.without(act).content)

    best = max(plain, key=share, default=None)
    return best if best and (named or share(best)) else None


def _replies(intents: dict[str, str | None], counts: Counts) -> Replies:
    totals = _new_counts()
    for trigram, count in counts.items():
        totals[trigram[:2]] += count
    chances = np.array([count / (totals[trigram[:2]] + 1e-30) for trigram, count in counts.items()])
    chances[[trigram[1] in PLACEHOLDERS for trigram in counts]] *= 1 - REPEATS
    trigrams = [*map(" ".join, counts)]
    return Replies(intents["yes"], intents["no"], trigrams, chances.astype(np.float32))


def _new_counts() -> Counts:
    return defaultdict(lambda: np.zeros(len(ACTS)))


def shipped_phrases(code: str) -> dict[str, str]:
    """Each act's lines. A language without a file has none."""
    found = {x.name: x for x in (files("rasa_starspace.text.languages") / "replies").iterdir()}
    file = found.get(f"{code}.yml")
    return cast(dict[str, str], YAML(typ="base").load(file.read_bytes())) if file else {}


@cache
def _shipped(code: str) -> Counts:
    counts = _new_counts()
    for act, lines in shipped_phrases(code).items():
        for line in lines.splitlines():
            _add(list(_pattern(line)), act, 1, counts)
    for name, act in LISTED.items():
        _add(list(_pattern(name.upper())), act, PLAIN_WEIGHT if name == act else 1, counts)
    _add(list(_pattern(f"({ANY}|?|{ANY} ?)")), "other", 1, counts)
    return counts


def _pattern(line: str) -> Iterator[dict[tuple[str, ...], float]]:
    """Earlier choices are likelier. One to say nothing is as likely as all the others together."""
    for several, one in CHOICE.findall(line):
        choices = [choice.split() for choice in (several or one).split("|")]
        worded = [tuple(x for word in words for x in _word(word)) for words in choices if words]
        weights = {symbols: rank**-RANK_POWER for rank, symbols in enumerate(worded, 1)}
        weights |= {} if all(choices) else {(): sum(weights.values())}
        yield {symbols: weight / sum(weights.values()) for symbols, weight in weights.items()}


@cache
def _word(word: str) -> tuple[str, ...]:
    return (word,) if word in PLACEHOLDERS or word == "?" else _symbols(tokenize(word))


def _symbols(span: Span) -> tuple[str, ...]:
    return tuple(x for one in span for x in (*pieces(one.key), *"?" * ("?" in one.trail)))


def _add(pattern: Pattern, act: str, weight: float, counts: Counts) -> None:
    """Count the trigrams of all the pattern's phrases, without spelling out each phrase."""
    column, histories = ACTS.index(act), {(START, START): weight}
    end: Pattern = [{(END,): 1.0}]
    for choice in pattern + end:
        reached: dict[tuple[str, str], float] = defaultdict(float)
        for history, mass in histories.items():
            for symbols, chance in choice.items():
                last = history
                for symbol in symbols:
                    counts[last[0], last[1], symbol][column] += mass * chance
                    last = last[1], symbol
                reached[last] += mass * chance
        histories = reached
