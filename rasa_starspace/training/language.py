"""Fit a bot's language: its words, its courtesies, and the places where a value stands."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from rasa_starspace.decision.courtesies import has_courtesy
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.labels import Label, spell_out
from rasa_starspace.text.doc import Language
from rasa_starspace.text.glossary import Glossary, Matcher, Mention, lookup_key, mention_at
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.scripts import IS_UNSPACED
from rasa_starspace.text.spelling import Speller
from rasa_starspace.text.stand_ins import (
    ANY_NUMBER,
    OOV,
    SYNONYM,
    Frame,
    StandIns,
    bare_text,
    is_number,
    neighbours_of,
)
from rasa_starspace.text.tokens import tokenize
from rasa_starspace.text.word_lists import WordLists
from rasa_starspace.training.replies import fit_replies

logger = logging.getLogger(__name__)

SAMPLED_EXAMPLES = 20
# A label varies an entity if it has this many values of it, and few of them twice.
MIN_VALUES = 3
MAX_REPEATS = 3
# Each new value in a message is compared with all the frames of its kind.
MAX_FRAMES_A_KIND = 300


def fit_language(labels: list[Label], glossary: Glossary) -> Language:
    word_lists, tables = WordLists.of(glossary.language, glossary.lookups), glossary.tables
    listed = chain(*tables.values(), glossary.synonyms, glossary.synonyms.values())
    other_words = [
        *(word for label in labels for one in label.descriptions for word in one.words),
        *(word for text in listed for word in tokenize(text).keys),
    ]
    examples = (one.words_and_symbols for label in labels for one in label.examples)
    english = WordLists.of("en", {}) if glossary.language != "en" else word_lists
    lexicon = Lexicon.of(glossary.language)
    if not lexicon.words:
        logger.info(
            "wordfreq has no word list for the language '%s', so fewer typos are mended and "
            "fewer new names are found.",
            glossary.language,
        )
    texts = {label.name: [one.text for one in label.examples] for label in labels}
    return Language(
        word_lists,
        Speller.fit(examples, other_words, lexicon),
        _fit_stand_ins(labels, replace(glossary, lookups=tables)),
        [label.name for label in labels if _is_courtesy(label, word_lists, english)],
        fit_replies(texts, glossary.language, word_lists, lexicon),
    )


def _is_courtesy(label: Label, own: WordLists, english: WordLists) -> bool:
    """Its examples tell, or its name, which is often English whatever the bot's language."""

    def is_one(text: str, word_lists: WordLists) -> bool:
        span = word_lists.annotate(tokenize(text))
        return has_courtesy(span) and not span.content

    found = [is_one(example.text, own) for example in label.examples[:SAMPLED_EXAMPLES]]
    name = spell_out(label.name)
    return 2 * sum(found) > len(found) or is_one(name, own) or is_one(name, english)


def _fit_stand_ins(labels: list[Label], glossary: Glossary) -> StandIns:
    matcher = Matcher(_phrases(glossary), [list(one) for one in glossary.regexes])
    entities = {name for label in labels for one in label.examples for *_, name in one.entities}
    groups: dict[tuple[str, str], list[Frame]] = defaultdict(list)
    for label in labels:
        for example in label.examples:
            for frame in _frames(example, label.name, matcher, glossary.oov_token):
                groups[frame.kind, label.name].append(frame)
    of_kind: dict[str, list[list[Frame]]] = defaultdict(list)
    fixed_numbers = []
    for (kind, _), frames in groups.items():
        values = {lookup_key(frame.value) for frame in frames}
        varies = len(values) >= max(MIN_VALUES, len(frames) / MAX_REPEATS)
        is_open = kind == OOV or (varies and (kind == ANY_NUMBER or kind in entities))
        if kind == ANY_NUMBER and not varies:
            fixed_numbers += sorted(values)
        else:
            of_kind[kind].append([replace(frame, is_open=is_open) for frame in frames])
    # A pattern that most labels match, such as \w+, says nothing of the label.
    common = max(len(labels) / 2, 2)
    regexes = [x for x in matcher.regexes if 0 < len(of_kind.get(x[0], [])) <= common]
    matcher = Matcher(_used_phrases(matcher.phrases, glossary, set(of_kind)), regexes)
    frames = [frame for groups in of_kind.values() for frame in _spread(groups)]
    return StandIns(matcher, frames, list(dict.fromkeys(fixed_numbers)))


def _phrases(glossary: Glossary) -> dict[str, str]:
    phrases = {
        lookup_key(value): name for name, table in glossary.lookups.items() for value in table
    }
    for synonym, value in glossary.synonyms.items():
        phrases[lookup_key(synonym)] = phrases[lookup_key(value)] = SYNONYM + value
    return phrases


def _used_phrases(phrases: dict[str, str], glossary: Glossary, used: set[str]) -> dict[str, str]:
    """Synonyms of which the examples have none go by the lookup table that has their value."""
    tables = _phrases(replace(glossary, synonyms={}))
    kinds = {
        text: kind if kind in used else tables.get(lookup_key(kind.removeprefix(SYNONYM)), "")
        for text, kind in phrases.items()
    }
    return {text: kind for text, kind in kinds.items() if text and kind in used}


def _frames(
    example: FeaturizedText, label: str, matcher: Matcher, oov_token: str | None
) -> Iterator[Frame]:
    text, edges = example.text, sorted({edge for one in example.entities for edge in one[:2]})
    # A particle stays with its value, but a text without spaces is cut around it.
    span = tokenize(text).cut_at(
        text, [x for x in edges if IS_UNSPACED.search(text, max(x - 1, 0), x + 1)]
    )
    offsets = [(token.start, token.end) for token in span]
    places = (
        ([n for n, x in enumerate(offsets) if x[0] < end and x[1] > start], name)
        for start, end, name in example.entities
    )
    annotated = [Mention(own[0], own[-1] + 1, name) for own, name in places if own]
    mentions = [*annotated, *matcher.find(span)]
    mentions += [
        Mention(n, n + 1, ANY_NUMBER) for n, word in enumerate(span.keys) if is_number(word)
    ]
    if oov_token:
        # Several in a row are one value.
        one = rf"(?<!\w){re.escape(oov_token)}(?!\w)"
        for found in re.finditer(rf"{one}(?:\s+{one})*", example.text, re.IGNORECASE):
            mentions += mention_at(offsets, *found.span(), OOV)
    for mention in dict.fromkeys(mentions):
        value, around = bare_text(span[mention.start : mention.end]), neighbours_of(span, mention)
        yield Frame(mention.kind, value, label, *around, False, is_annotated=mention in annotated)


def _spread(groups: list[list[Frame]]) -> list[Frame]:
    """Take each label's first frame, then each label's second, and so on."""
    ordered = sorted(
        ((n, frame) for group in groups for n, frame in enumerate(group)), key=lambda pair: pair[0]
    )
    return [frame for _, frame in ordered[:MAX_FRAMES_A_KIND]]
