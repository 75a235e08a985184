"""The shipped wordings of each language, without a tagger. Brackets hold a value and its stance."""

import random
import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from rasa_starspace.entities.sentence import EntitySpan, Kind, Sentence
from rasa_starspace.entities.words import Segmenter
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.training.language import fit_language
from rasa_starspace.training.phrasebook import Phrasebook
from rasa_starspace.training.stance import train_stances
from rasa_starspace.training.word_pools import draw_words, fit_token_featurizer
from rasa_starspace.training.wordings import Wordings

CASES = {
    "en": [
        "[Monday:given]",
        "any day but [Monday:refused]",
        "I'm working on [Thursday:refused], so [Friday:given]",
        "[Friday:given] is no problem",
        "are you open [Sunday:mentioned]?",
        "sorry, I meant [Saturday:meant]",
    ],
    "ko": [
        "[월요일:given]",
        "[금요일은:refused] 안 돼요",
        "[월요일:refused] 말고 [화요일:given]",
        "[수요일은:refused] 힘들 것 같아요",
        "[목요일도:given] 상관없어요",
        "아니 [토요일로:meant] 바꿔 주세요",
    ],
    "de": [
        "[Montag:given]",
        "[Freitag:refused] geht nicht",
        "[Dienstag:given], nicht [Montag:refused]",
    ],
    "es": [
        "[lunes:given]",
        "el [viernes:refused] no puedo",
        "cualquier día menos el [lunes:refused]",
    ],
    "fr": ["[lundi:given]", "pas [vendredi:refused]", "pardon, je voulais dire [mardi:meant]"],
    "pt": ["[segunda:given]", "[sexta:refused] não dá", "[terça:given] em vez de [sexta:refused]"],
    "sv": ["[måndag:given]", "[tisdag:given], inte [fredag:refused]", "gärna på [fredag:given]"],
}


@cache
def shipped(code):
    """The phrasebook and the pools of words. Swedish has only a table of negations."""
    glossary = Glossary(code, {"starspace_negations": ["inte", "aldrig"]} if code == "sv" else {})
    language = fit_language([], glossary)
    book = Phrasebook(code, language.word_lists)
    featurizer = fit_token_featurizer({}, {}, glossary, language, book.classes, [], Segmenter())
    return book, draw_words([], {}, featurizer, language.lexicon, random.Random(0))


def read(text, tokenized):
    parts, spans = re.split(r"\[(.*?):\w+\]", text), []
    for n in range(1, len(parts), 2):
        start, end = (len(tokenized(" ".join(parts[:place]))) for place in (n, n + 1))
        spans.append(EntitySpan(start, end, Kind("date")))
    tokens = tokenized(" ".join(parts))
    return Sentence(tokens, np.empty((len(tokens), 0)), spans)


@pytest.mark.parametrize("language", CASES)
def test_each_value_has_the_stance_that_its_writer_meant(language):
    (book, pools), rng = shipped(language), random.Random(0)
    tokenized = pools.tokenized
    examples = [read(CASES[language][0], tokenized)]
    wordings = Wordings(book, examples, pools, rng)
    model = train_stances(examples, wordings, pools, rng)
    for text in CASES[language]:
        sentence = replace(read(text, tokenized), asked=[Kind("date")])
        found = [stance.name.lower() for stance in model.stances(sentence, wordings.types)]
        assert found == re.findall(r":(\w+)\]", text), text


@pytest.mark.parametrize("language", CASES)
def test_each_template_can_be_drawn_and_a_date_or_a_time_is_taken_for_one(language):
    (book, pools), rng = shipped(language), random.Random(0)
    types = Wordings(book, [], pools, rng).types
    lists = [x for own in book.types.values() for x in (own["values"], own["non_answers"])]
    for template in (x for own in (*book.frames.values(), *lists, book.non_answers) for x in own):
        assert all(set("<>()|").isdisjoint(book.sample([template], rng)) for _ in range(20))
    for name in ("date", "time"):
        values = {book.sample(book.types[name]["values"], rng) for _ in range(200)}
        fitting = {name, *book.types[name]["accepts"]}
        assert not {x for x in values if types.of_value(pools.tokenized(x)) not in fitting}
