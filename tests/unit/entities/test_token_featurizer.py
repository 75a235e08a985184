import re

import pytest

from rasa_starspace.entities.sentence import DAY, FILLER, NAME, NUMBER
from rasa_starspace.entities.word_classes import WordClasses
from rasa_starspace.entities.words import Segmenter, Word
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.text.tokens import tokenize
from rasa_starspace.training.language import fit_language
from rasa_starspace.training.word_pools import fit_token_featurizer, listed_values

GLOSSARY = Glossary(
    lookups={"places": ["São Paulo", "Paris", "Rome"], "name": ["Paris"], "pets": ["cat"]},
    synonyms={"Sampa": "São Paulo", "kitty": "cat"},
    regexes=[("code", r"[A-Z]{2} \d+")],
)


@pytest.fixture(scope="module")
def tokens():
    language = fit_language([], GLOSSARY)
    featurizer = fit_token_featurizer(
        {}, {}, GLOSSARY, language, WordClasses({}), ["is LH 404 late"], Segmenter()
    )

    def tokens(text):
        words = [Word(*word.span()) for word in re.finditer(r"\S+", text)]
        found = featurizer.tokens(text, tokenize(text), words, language.lexicon)
        return [token._replace(typed="", gap=" ", is_common=False) for token in found]

    return tokens


def test_case_width_and_accents_leave_no_mark_on_words_and_hits(tokens):
    clean = tokens("to São Paulo on LH 404")
    assert clean == tokens("TO SÃO PAULO ON lh ４０４") == tokens("ｔｏ Sa\u0303o  Paulo on LH 404")
    assert [x.listed for x in clean] == [x.listed for x in tokens("to Sao Paulo on LH 404")]
    assert ["lookup places" in x.listed for x in clean] == [0, 1, 1, 0, 0, 0]
    assert ["regex code" in x.traits for x in clean] == [0, 0, 0, 0, 1, 1]


def test_a_word_in_two_tables_has_both(tokens):
    assert {"lookup places", "lookup name"} <= set(tokens("paris")[0].listed)


@pytest.mark.parametrize(
    ("trait", "having", "lacking"),
    [
        (NAME, "maria ahmed oslo", "weather hungry whatever"),
        (NUMBER, "4 12 twelve", "48213 7:30"),
        (FILLER, "hmm sorry no one moment", "anna one"),
        (DAY, "Friday tonight", "June"),
    ],
)
def test_what_is_known_of_new_words(tokens, trait, having, lacking):
    assert all(trait in token.traits for token in tokens(having))
    assert not any(trait in token.traits for token in tokens(lacking))


def test_a_table_serves_the_entity_of_its_name_or_of_its_values():
    annotated = {"city": {"rome", "PARIS", "Oslo"}, "name": {"Anna"}, "size": {"large"}}
    assert listed_values(annotated, GLOSSARY) == {
        "city": ["São Paulo", "Paris", "Rome", "Sampa"],
        "name": ["Paris"],
        "size": [],
    }
