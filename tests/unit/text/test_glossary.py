from rasa_starspace.text.glossary import Glossary, Matcher
from rasa_starspace.text.tokens import tokenize
from rasa_starspace.training.language import fit_language
from tests.data import INTENTS, labels_of

ENDLESS = r"^(\w|\w\w|\s)+!$"


def test_a_regex_that_would_never_end_is_stopped_and_named_once(caplog):
    matcher = Matcher({}, [["endless", ENDLESS], ["code", r"\d{3}"]])
    for _ in range(2):
        assert matcher.find(tokenize("a" * 200 + " 123 ! x")) == [(1, 2, "code")]
    assert caplog.text.count("'endless' took too long") == 1


def test_a_regex_that_no_example_uses_is_not_kept():
    glossary = Glossary(regexes=[("unused", r"^(\w+\s?)+!$"), ("amount", r"\d+")])
    assert fit_language(labels_of(INTENTS), glossary).stand_ins.matcher.regexes == [
        ["amount", r"\d+"]
    ]
