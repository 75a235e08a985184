"""Fit a bot's reader: its words, its values, its courtesies and its opposites."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from rasa_starspace.features.label_names import spell_out
from rasa_starspace.features.text import canonical, clean
from rasa_starspace.model.labels import Label
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.reading.glossary import Glossary
from rasa_starspace.reading.language import Language, Patterns
from rasa_starspace.reading.lexicon import Lexicon
from rasa_starspace.reading.negation import negated_clauses
from rasa_starspace.reading.reader import Reader
from rasa_starspace.reading.sentences import content, has_courtesy
from rasa_starspace.reading.spelling import Speller
from rasa_starspace.reading.tokens import keys
from rasa_starspace.training.values import fit_values

SAMPLED_EXAMPLES = 20
# An opposite is learned from short examples, such as "I am not fine".
OPPOSITE_WORDS = 6
OPPOSITE_CONFIDENCE = 0.6
MAX_OPPOSITE_EXAMPLES = 200


def fit_reader(labels: list[Label], glossary: Glossary, retriever: Retriever) -> Reader:
    language = Language.of(glossary.language, glossary.lookups)
    tables = glossary.tables
    other_texts = [
        *(one.text for label in labels for one in label.descriptions),
        *(value for table in tables.values() for value in table),
        *glossary.synonyms,
        *glossary.synonyms.values(),
    ]
    examples = [clean(one.text) for label in labels for one in label.examples]
    patterns = language.patterns
    english = Language.of("en", {}).patterns if glossary.language != "en" else patterns
    courtesies = {label.name for label in labels if _is_courtesy(label, patterns, english)}
    parts = [label.name.split("+") for label in labels]
    return Reader(
        Speller.fit(examples, map(clean, other_texts), Lexicon.of(glossary.language)),
        fit_values(labels, replace(glossary, lookups=tables)),
        language,
        np.array([label.name in courtesies for label in labels]),
        np.array([len(one) > 1 and not courtesies.isdisjoint(one) for one in parts]),
        dict(_opposites(labels, patterns, retriever)),
    )


def _is_courtesy(label: Label, patterns: Patterns, english: Patterns) -> bool:
    """By its examples, or by its name, which is often English whatever the bot's language."""

    def is_one(text: str, patterns: Patterns) -> bool:
        return has_courtesy(text, patterns) and not content(text, patterns)

    found = [is_one(example.text, patterns) for example in label.examples[:SAMPLED_EXAMPLES]]
    name = spell_out(label.name)
    return 2 * sum(found) > len(found) or is_one(name, patterns) or is_one(name, english)


def _opposites(
    labels: list[Label], patterns: Patterns, retriever: Retriever
) -> Iterator[tuple[int, int]]:
    """Where "I am fine" leads, the opposite is the label of "I am not fine". Of yes it is no."""
    votes: dict[int, Counter[int]] = defaultdict(Counter)
    examples = [(n, one) for n, label in enumerate(labels) for one in label.examples]
    short = [(n, one) for n, one in examples if len(one.text.split()) <= OPPOSITE_WORDS]
    negated = [
        (n, one, clause.affirmative)
        for n, one in short
        for clause in negated_clauses(clean(one.text), patterns)
        if clause.is_personal and keys(clause.text) == keys(one.text)
    ]
    for own, example, affirmative in negated[:MAX_OPPOSITE_EXAMPLES]:
        found, confidences = retriever.retrieve(example.rewritten(affirmative), rerank=False)
        if found[0] != own and confidences[0] >= OPPOSITE_CONFIDENCE:
            votes[int(found[0])][own] += 1
    yield from ((label, counts.most_common(1)[0][0]) for label, counts in votes.items())
    yes, no = (
        [n for n, one in short if word.fullmatch(canonical(one.text))]
        for word in (patterns.yes, patterns.no)
    )
    yield from ((label, no[0]) for label in yes if no and label != no[0])
