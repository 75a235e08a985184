"""Fit the model of replies, on the language's phrases and on the bot's own yes and no."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import chain, count
from typing import cast

import numpy as np
from ruamel.yaml import YAML

from rasa_starspace.retrieval.labels import spell_out
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.replies import (
    ACTS,
    ANY,
    LISTED,
    OPENING,
    PLACEHOLDERS,
    REPEATS,
    REQUEST,
    Replies,
    pieces,
    units_of,
)
from rasa_starspace.text.tokens import END, Span, tokenize
from rasa_starspace.text.word_lists import WordLists

# Builders give these two intents English names, whatever the bot's language.
NAMES = {
    "yes": re.compile(r"\b(affirm|affirmative|yes)$|^(confirm|agree|accept)$"),
    "no": re.compile(r"\bdeny$|^(no|negative|reject|disagree|decline)$"),
}
PLAIN_WEIGHT = 10  # A plain yes or no is as common as this many lines of other phrases.
EXAMPLE_WEIGHT = 0.3
RANK_POWER = 0.7
MAX_EXAMPLES = 500
CHOICE = re.compile(r"\(([^()]*)\)|(\S+)")

Symbols = tuple[str, ...]
# A phrase is a row of choices. Each choice maps sequences of symbols to their chances.
Pattern = list[dict[Symbols, float]]
Counts = dict[str, dict[Symbols, float]]  # Each act has the weights of its n-grams.


def fit_replies(
    examples: Mapping[str, Sequence[str]], code: str, word_lists: WordLists, lexicon: Lexicon
) -> Replies:
    """`examples` has each label's texts."""
    intents = {act: _intent_for(act, examples, word_lists) for act in NAMES}
    # A bot with neither intent has no use for the language's phrases.
    known = _shipped(code if any(intents.values()) else "")
    counts = {act: known[act].copy() for act in ACTS}
    shipped = _replies(intents, counts)
    for act, intent in intents.items():
        for text in examples[intent][:MAX_EXAMPLES] if intent else []:
            span = word_lists.annotate(tokenize(text))
            # The language knows that "ok" is weaker than "yes", and an example must not undo that.
            if span and getattr(shipped.read(units_of(span, lexicon)), act) < 1 / 2:
                # In "yes, the red one", the rest is no yes by itself.
                rest = span.without("yes") if act == "yes" else span
                own = act if len(rest) == len(span) else "want"
                _add([{_symbols(rest): 1.0}], EXAMPLE_WEIGHT, counts[own])
    return _replies(intents, counts)


def _intent_for(
    act: str, examples: Mapping[str, Sequence[str]], word_lists: WordLists
) -> str | None:
    """The intent that has the name, or else the one with most examples such as "yes please"."""
    plain = [name for name in examples if "/" not in name]
    if named := [name for name in plain if NAMES[act].search(spell_out(name))]:
        plain = named

    def share(name: str) -> float:
        short = (text for text in examples[name][:MAX_EXAMPLES] if len(text.split()) <= 3)
        spans = (word_lists.annotate(tokenize(text)) for text in short)
        return sum(1 / len(x) for x in spans if x.has(act) and not x.without(act).content)

    best = max(plain, key=share, default=None)
    return best if best and (named or share(best)) else None


def _replies(intents: dict[str, str | None], counts: Counts) -> Replies:
    rows = dict(zip(dict.fromkeys(chain(*counts.values())), count()))
    chances = np.zeros((len(rows), len(ACTS)), np.float32)
    for column, act in enumerate(ACTS):
        totals: dict[Symbols, float] = defaultdict(float)
        for ngram, weight in counts[act].items():
            totals[ngram[:-1]] += weight
        own = [weight / totals[ngram[:-1]] for ngram, weight in counts[act].items()]
        chances[[*map(rows.get, counts[act])], column] = own
    chances[[ngram[-2] in PLACEHOLDERS for ngram in rows]] *= 1 - REPEATS
    return Replies(intents["yes"], intents["no"], [*map(" ".join, rows)], chances)


def shipped_phrases(code: str) -> dict[str, str]:
    """Each act's lines. A language without a file has none."""
    found = {x.name: x for x in (files("rasa_starspace.text.languages") / "replies").iterdir()}
    file = found.get(f"{code}.yml")
    return cast(dict[str, str], YAML(typ="base").load(file.read_bytes())) if file else {}


@cache
def _shipped(code: str) -> Counts:
    counts: Counts = {act: defaultdict(float) for act in ACTS}
    for act, lines in shipped_phrases(code).items():
        for line in lines.splitlines():
            _add(list(_pattern(line)), 1, counts[act])
    for name, act in LISTED.items():
        _add(list(_pattern(name.upper())), PLAIN_WEIGHT if name == act else 1, counts[act])
    _add(list(_pattern(f"{REQUEST} (|?)")), 1, counts["question"])
    _add(list(_pattern(f"({ANY}|?|{ANY} ?)")), 1, counts["other"])
    return counts


def _pattern(line: str) -> Iterator[dict[Symbols, float]]:
    """Earlier choices are likelier. One to say nothing is as likely as all the others together."""
    for several, one in CHOICE.findall(line):
        choices = [choice.split() for choice in (several or one).split("|")]
        worded = [tuple(x for word in words for x in _word(word)) for words in choices if words]
        weights = {symbols: rank**-RANK_POWER for rank, symbols in enumerate(worded, 1)}
        weights |= {} if all(choices) else {(): sum(weights.values())}
        yield {symbols: weight / sum(weights.values()) for symbols, weight in weights.items()}


@cache
def _word(word: str) -> Symbols:
    return (word,) if word in PLACEHOLDERS or word == "?" else _symbols(tokenize(word))


def _symbols(span: Span) -> Symbols:
    return tuple(x for one in span for x in (*pieces(one.key), *"?" * ("?" in one.trail)))


def _add(pattern: Pattern, weight: float, counts: dict[Symbols, float]) -> None:
    """Count the n-grams of all the pattern's phrases, without spelling out each phrase."""
    histories: dict[Symbols, float] = {OPENING: weight}
    end: Pattern = [{(END,): 1.0}]
    for choice in pattern + end:
        reached: dict[Symbols, float] = defaultdict(float)
        for history, mass in histories.items():
            for symbols, chance in choice.items():
                last = history
                for symbol in symbols:
                    ngram = (*last, symbol)
                    counts[ngram] += mass * chance
                    last = ngram[1:]
                reached[last] += mass * chance
        histories = reached
