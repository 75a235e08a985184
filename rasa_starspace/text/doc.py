"""A bot's language, and the document that it makes of a message."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.replies import Replies
from rasa_starspace.text.spelling import Change, Speller
from rasa_starspace.text.stand_ins import StandIns
from rasa_starspace.text.tokens import Boundary, Match, Phrase, Span, tokenize
from rasa_starspace.text.word_lists import WordLists

REMEMBERED_TEXTS = 2_000


@dataclass
class Language:
    """All that a bot knows about words. It is fitted on all of the bot's data, and saved once."""

    word_lists: WordLists
    speller: Speller
    stand_ins: StandIns
    courtesies: list[str]  # The labels that only greet, thank or apologise.
    replies: Replies

    @property
    def lexicon(self) -> Lexicon:
        return self.speller.lexicon

    def tokenize(self, text: str) -> Span:
        return self.word_lists.annotate(tokenize(text, dotless=self.lexicon.has_dotless_i))

    @cached_property
    def example(self) -> Callable[[str], Span]:
        """This tokenises one of the bot's own texts, which come up again and again."""
        return lru_cache(REMEMBERED_TEXTS)(lambda text: self.tokenize(text).detached())


class Doc:
    """One message, tokenised once. Whatever else is derived from it is derived at most once."""

    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language
        self.typed = language.tokenize(text)
        self._with_stand_ins: dict[Span, tuple[Span, list[Change]]] = {}

    @cached_property
    def corrections(self) -> list[Change]:
        return self.language.speller.mend(self.typed, self.language.word_lists)

    @cached_property
    def corrected(self) -> Span:
        return self.changed(self.typed, self.corrections)

    @cached_property
    def clauses(self) -> list[Span]:
        return clauses(self.corrected)

    def with_stand_ins(self, span: Span) -> tuple[Span, list[Change]]:
        """The span with each new value replaced by one that the examples have, and the changes."""
        if span not in self._with_stand_ins:
            changes = self.language.stand_ins.find(span, self.language.speller)
            self._with_stand_ins[span] = self.changed(span, changes), changes
        return self._with_stand_ins[span]

    def changed(self, span: Span, changes: list[Change]) -> Span:
        if not changes:
            return span
        tokens = list(span)
        for start, end, _, read in sorted(changes, key=lambda change: -change.start):
            new, last = list(read), span[end - 1]
            new[0] = new[0]._replace(lead=span[start].lead)
            new[-1] = new[-1]._replace(trail=last.trail, boundary=last.boundary)
            tokens[start:end] = new
        return self.language.word_lists.annotate(Span(tokens))


def sentences(span: Span) -> list[Span]:
    return _cut(span, Boundary.SENTENCE)


def clauses(span: Span) -> list[Span]:
    """Punctuation, a dash and a conjunction each end a clause."""
    parts = (x for part in _cut(span, Boundary.CLAUSE) for x in part.split(_joints(part)))
    return [
        x for part in parts if part for one in _cut_at_words(part) for x in _cut_at_new_wishes(one)
    ]


def clause_breaks(span: Span, *, conjunctions: bool = True) -> list[tuple[int, int]]:
    """The range of tokens between each two clauses. For a comma the range is empty."""
    marks = [(n, n) for n, token in enumerate(span.tokens[:-1], 1) if token.boundary]
    joints = _joints(span) if conjunctions else _dashes(span)
    return sorted([*marks, *(joint[:2] for joint in joints)])


def _cut(span: Span, boundary: Boundary) -> list[Span]:
    ends = [n for n, token in enumerate(span.tokens[:-1], 1) if token.boundary >= boundary]
    return _cut_at(span, ends)


def _cut_at_words(span: Span) -> list[Span]:
    """ "Instead of" opens a clause and a Korean connective ends one, and each stays in it."""
    places = {x.start for x in span.find("contrasts")} | {x.end for x in span.find("connectives")}
    return _cut_at(span, sorted(places - {0, len(span)}))


def _cut_at(span: Span, ends: list[int]) -> list[Span]:
    if not ends:
        return [span] if span else []
    return [span[start:end] for start, end in pairwise([0, *ends, len(span)])]


def _joints(span: Span) -> list[Match]:
    return sorted([*span.find("conjunctions"), *_dashes(span)])


def _dashes(span: Span) -> list[Match]:
    """A minus sign with spaces around it is a dash if it stands between words."""
    tokens = span.tokens
    return [
        Match(n, n + 1, Phrase("", ("-",)))
        for n in range(1, len(tokens) - 1)
        if tokens[n].key == "-"
        and tokens[n - 1].trail == tokens[n].trail == " "
        and (tokens[n - 1].key[-1] + tokens[n + 1].key[0]).isalpha()
    ]


def _cut_at_new_wishes(clause: Span) -> list[Span]:
    """People leave out the comma in "it doesn't fit I want a refund"."""
    if not (clause.has("negations") and clause.has("wishes")):
        return [clause]
    content = set(clause.content)
    said = [0, *accumulate(token in content for token in clause)]
    cuts: list[int] = []
    done = 0  # The last negation and its own wishes end here. It is 0 before a negation.
    for start, end, phrase in sorted(
        [*clause.find("wishes"), *clause.find("negations")], key=lambda match: match.start
    ):
        is_wish = phrase.word_list == "wishes"
        if is_wish and done and said[start] > said[done] and said[-1] > said[end]:
            cuts, done = [*cuts, start], 0
        elif done or not is_wish:
            done = max(done, end)
    return _cut_at(clause, cuts)
