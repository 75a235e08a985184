"""The shipped wordings of one language, from the files in text/languages/values/.

A template is a line in which `(a|b|)` is a, b or nothing, and `<name>` is an entry of `words` or
`classes` or `cues`. A line that stands twice is drawn twice as often. The tagger has a word's class
or cue as a feature, and the stance classifier reads little but the cues. A * ends a stem.

Each of the `types` may have these keys:
    cue          A regex that is found in such values. The first type that fits counts.
    names        A regex for the names of such entities.
    accepts      Another type whose values such an entity may take.
    parts        A regex for the words that may be part of such a value.
    values       Templates of such values.
    non_answers  Templates that give no value to a bot that has no such entity.

`frames` are templates with a blank such as `{refused}` for each value. They stand under the tags
that a value must have one of: its type; `any`; `asked` or `asked_<type>` if the bot has asked for
it; and `choice` if it is asked for or is a date or a time, or else `topic`.

`endings` are written onto the end of a short reply, as Korean writes 요.
"""

import random
import re
from collections import defaultdict
from functools import cache
from importlib.resources import files
from itertools import product

from ruamel.yaml import YAML

from rasa_starspace.entities.word_classes import CUE, WordClasses
from rasa_starspace.text.normalization import composed, fold, unaccented
from rasa_starspace.text.word_lists import WordLists

APOSTROPHE = re.compile(r"'(?!t\b)")  # A tokenizer may cut a word here.
REFERENCE = re.compile(r"<(\w+)>")
SYNTAX = re.compile(r"([()|]|<\w+>)")
MARKS = re.compile(r"[\^*()|<>{}]|^-")  # A word list's own notation means nothing here.

Choices = list[list["str | Choices"]]


class Phrasebook:
    def __init__(self, language: str, lists: WordLists) -> None:
        folder = files("rasa_starspace.text.languages") / "values"
        found = {file.name: file for file in folder.iterdir()}
        negations = [*filter(None, (MARKS.sub("", x) for x in lists.entries["negations"]))]
        own = found.get(f"{language}.yml", found["unlisted.yml"] if negations else None)
        self._words = {"negations": "|".join(negations)}
        self.classes = WordClasses({})
        self.types: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self.frames: dict[str, list[str]] = defaultdict(list)
        self.non_answers: list[str] = []
        self.endings: list[str] = []
        for file in filter(None, (found["common.yml"], own)):
            self._add(YAML(typ="base").load(file.read_bytes()))

    def sample(self, templates: list[str], rng: random.Random) -> str:
        text = self._sample(_parse(rng.choice(templates)), rng)
        return " ".join(text.replace("*", "").split())

    def regexes(self, field: str) -> dict[str, str]:
        """Each type's regex of this name, for words as the tagger has them."""
        joined = {name: "|".join(own[field]) for name, own in self.types.items() if own[field]}
        return {name: composed(unaccented(self._inlined(x))) for name, x in joined.items()}

    def _add(self, file: dict) -> None:
        for section in ("words", "classes", "cues"):
            for name, words in file.get(section, {}).items():
                self._words[name] = words.replace("\n", "")
        for section, prefix in (("classes", "class "), ("cues", CUE)):
            for name in file.get(section, {}):
                for phrase in _all(_parse(self._inlined(self._words[name]))):
                    self.classes.phrases |= dict.fromkeys(_spellings(phrase), prefix + name)
        for name, fields in file.get("types", {}).items():
            for field, lines in fields.items():
                self.types[name][field] += _lines(lines)
        for tags, lines in file["frames"].items():
            for tag in tags.split():
                self.frames[tag] += _lines(lines)
        self.non_answers += _lines(file.get("non_answers", ""))
        self.endings += _lines(file.get("endings", ""))

    def _inlined(self, text: str) -> str:
        return REFERENCE.sub(lambda name: f"({self._inlined(self._words[name[1]])})", text)

    def _sample(self, choices: Choices, rng: random.Random) -> str:
        text = ""
        for part in rng.choice(choices):
            if isinstance(part, str) and part.startswith("<"):
                part = _parse(self._words[part[1:-1]])
            text += part if isinstance(part, str) else self._sample(part, rng)
        return text


def _lines(text: str) -> list[str]:
    """A line that ends with a bar goes on."""
    return text.replace("|\n", "|").splitlines()


def _spellings(phrase: str) -> list[str]:
    """The phrase as the tagger has its words, whether or not they are cut at apostrophes."""
    spellings = (x.replace("'", "") for x in (phrase, APOSTROPHE.sub(" ", phrase)))
    return [unaccented(fold(spelling)) for spelling in spellings]


def _all(choices: Choices) -> list[str]:
    options = ([[x] if isinstance(x, str) else _all(x) for x in parts] for parts in choices)
    return ["".join(parts) for each in options for parts in product(*each)]


@cache
def _parse(template: str) -> Choices:
    stack: list[Choices] = [[[]]]
    for part in filter(None, SYNTAX.split(template)):
        if part == "(":
            stack.append([[]])
        elif part == "|":
            stack[-1].append([])
        else:
            done = stack.pop() if part == ")" else part
            stack[-1][-1].append(done)
    [choices] = stack
    return choices
