"""The words of a language that negate, greet, count or point back. See docs/languages.md."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from rasa_starspace.text.normalization import fold, unaccented
from rasa_starspace.text.tokens import Phrase, Span, Token, key, tokenize

# A lookup table with this before a list's name adds to that list.
TABLE_PREFIX = "starspace_"
# A typed choice is matched as a whole, so these mark no word of a message.
CHOICE_LISTS = ("first", "second", "third", "last", "choosing")
LIST_NAMES = (
    *("opposites", "reversals", "retractions", "reports", "preambles", "contrasts", "connectives"),
    *("negations", "wishes", "complaints", "stops", "yes", "no", "openings", "closings"),
    *("pleasantries", "fillers", "conjunctions", "numbers", "days", "months", "hesitations"),
    *("questions", "references", "impersonals", "links", "additions", "agreements", "refusals"),
    "hedges",
    *CHOICE_LISTS,
)
# These signs mark the two sides of an entry of `opposites`, such as "lock, freeze / unlock".
DOES, UNDOES = "+", "-"
ENTRY = re.compile(r"(\^?)(.+?)(?: \((.+)\))?")
REMEMBERED_WORDS = 20_000


class Leaf(NamedTuple):
    """An entry that ends at a node of the trie."""

    word_list: str
    length: int  # Words in brackets must follow the phrase, and are not counted here.
    is_anchored: bool


@dataclass
class Node:
    """A node of a trie, whose edges are words or patterns of one word."""

    children: dict[str, "Node"] = field(default_factory=dict)
    entries: list[Leaf] = field(default_factory=list)


@dataclass
class WordLists:
    entries: dict[str, list[str]]

    @classmethod
    def of(cls, code: str, tables: Mapping[str, list[str]]) -> "WordLists":
        found = {file.name: file for file in files(f"{__package__}.languages").iterdir()}
        file = found.get(f"{code}.yml")
        built_in = YAML(typ="base").load(file.read_bytes()) if file else {}
        own = {x: one.split(",") if isinstance(one, str) else one for x, one in built_in.items()}
        lists = {x: [*own.get(x, []), *tables.get(TABLE_PREFIX + x, [])] for x in LIST_NAMES}
        return cls({name: list(filter(None, map(fold, lists[name]))) for name in lists})

    @cached_property
    def sides(self) -> dict[str, list[str]]:
        """Each side of each pair of opposites is a word list, named by its sign and its number."""
        return {
            f"{sign}{n}": list(map(str.strip, side.split(",")))
            for n, pair in enumerate(self.entries.get("opposites", []))
            for sign, side in zip((DOES, UNDOES), pair.split("/"), strict=False)
        }

    def without_prefix(self, word: str) -> tuple[str, str]:
        """The sign of the word's prefix and the rest, as "-" and "lock" for "unlock"."""
        prefix = next(filter(word.startswith, self._prefixes), "")
        return self._prefixes.get(prefix, DOES), word.removeprefix(prefix)

    @cached_property
    def _prefixes(self) -> dict[str, str]:
        signs = {
            x[:-1]: name[0] for name, side in self.sides.items() for x in side if x[-1:] == "-"
        }
        return dict(sorted(signs.items(), key=lambda item: -len(item[0])))

    def annotate(self, span: Span) -> Span:
        """Give each token the phrases that begin at it."""
        edges, tokens = [self._edges(token.text) for token in span], []
        for start, token in enumerate(span):
            found = sorted(self._phrases(span, edges, start), key=lambda one: -len(one.keys))
            tokens.append(Token(*token[:-1], tuple(found)) if found or token.phrases else token)
        return Span(tokens)

    def _phrases(self, span: Span, edges: list[dict[str, Any]], start: int) -> Iterator[Phrase]:
        first, end = self._trie.children, start + 1
        paths = [(first[edge], rest) for edge, rest in edges[start].items() if edge in first]
        while paths:
            for node, rest in paths:
                for name, length, is_anchored in node.entries:
                    yield Phrase(name, span.keys[start : start + length], is_anchored, *rest)
            if end == len(edges) or span.tokens[end - 1].trail not in ("", " ", "-"):
                return
            paths = [
                (x.children[y], rest) for x, rest in paths for y in edges[end] if y in x.children
            ]
            end += 1

    @cached_property
    def _words(self) -> list[tuple[list[str], Leaf]]:
        """Each entry's words, in each way that people type them."""
        found = []
        lists = {x: self.entries[x] for x in self.entries if x not in ("opposites", *CHOICE_LISTS)}
        for name, entries in (lists | self.sides).items():
            for parts in filter(None, (ENTRY.fullmatch(x) for x in entries if x[-1:] != "-")):
                anchor, phrase, ahead = parts.groups("")
                for words in _spellings(phrase):
                    entry = Leaf(name, len(words), bool(anchor))
                    found += [([*words, *more], entry) for more in _spellings(ahead) if words]
        return found

    @cached_property
    def _trie(self) -> Node:
        root = Node()
        for words, entry in self._words:
            node = root
            for word in words:
                node = node.children.setdefault(word, Node())
            node.entries.append(entry)
        return root

    @cached_property
    def _edges(self) -> Callable[[str], dict[str, tuple[str, str]]]:
        """The trie's edges that a word fits, each with what it leaves of the word."""
        wild = dict.fromkeys(x for words, _ in self._words for x in words if _is_pattern(x))
        patterns = {word: _compile(word) for word in wild}

        @lru_cache(REMEMBERED_WORDS)
        def edges(text: str) -> dict[str, tuple[str, str]]:
            plain, elided = key(text), text.casefold().replace("’", "'")
            fits = ((x, patterns[x].fullmatch(elided if x[-1] == "'" else plain)) for x in wild)
            return {plain: ("", "")} | {x: (fit[1], fit[2]) for x, fit in fits if fit}

        return edges


def _spellings(phrase: str) -> Iterator[list[str]]:
    """Accents may be left out, and an apostrophe too, unless it ends the phrase as in `n'`."""
    phrase = phrase.replace("’", "'")
    spaced = re.sub("'(?=.)", " ", phrase)
    for spelling in dict.fromkeys([phrase, spaced, unaccented(phrase), unaccented(spaced)]):
        words = re.sub("'(?=.)", "", re.sub(r"(?<=\w)-(?=\w)", " ", spelling)).split()
        yield [part for word in words for part in _keys(word)]


def _keys(word: str) -> Sequence[str]:
    if _is_pattern(word) or (word.isascii() and word.isalpha()):
        return [word]
    return tokenize(word).keys


def _is_pattern(word: str) -> bool:
    return "*" in word or (len(word) > 1 and (word[0] == "-" or word[-1] == "'"))


def _compile(word: str) -> re.Pattern[str]:
    """The two groups hold what stands before an ending, and what follows an elision."""
    letters = ".*".join(map(re.escape, word.removeprefix("-").split("*")))
    before, after = ".*?" * word.startswith("-"), ".+" * word.endswith("'")
    return re.compile(f"({before}){letters}({after})")
