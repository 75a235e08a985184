import pytest
import wordfreq

from rasa_starspace.text.glossary import Glossary
from rasa_starspace.text.lexicon import Lexicon, listed_code
from rasa_starspace.text.tokens import canonical
from rasa_starspace.training.language import fit_language


def test_a_language_is_found_under_its_other_codes_and_never_gets_a_foreign_list():
    codes = ["no", "nn", "hr", "sr", "bs", "tl", "sw", "th", "not a code"]
    assert [*map(listed_code, codes)] == ["nb", "nb", "sh", "sh", "sh", "fil", None, None, None]
    assert Lexicon.of("no").zipf("ikke") > 6


def test_a_language_without_a_list_is_named_in_the_log(caplog):
    with caplog.at_level("INFO"):
        fit_language([], Glossary("th"))
    assert "no word list for the language 'th'" in caplog.text


@pytest.mark.parametrize("code", ["hi", "bn", "ta"])
def test_words_with_vowel_signs_are_kept(code):
    common = [word for word in wordfreq.top_n_list(code, 1_000) if word[0].isalpha()]
    assert sum(Lexicon.of(code).zipf(word) > 0 for word in common) > 0.99 * len(common)


def test_turkish_capitals_are_folded_as_wordfreq_folds_them():
    turkish, english = (fit_language([], Glossary(code)) for code in ("tr", "en"))
    assert turkish.tokenize("İPTAL Işık KAPI").keys == ("iptal", "ışık", "kapı")
    assert english.tokenize("İzmir IS").keys == ("izmir", "is")
    assert turkish.tokenize("KAPI").canonical == canonical("KAPI") == canonical("kapı")
