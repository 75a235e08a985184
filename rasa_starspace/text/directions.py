"""Which way a request points: towards locking or unlocking, more or less, damaged or undamaged."""

from collections.abc import Iterator
from itertools import product

from rasa_starspace.text.doc import Language
from rasa_starspace.text.normalization import unaccented
from rasa_starspace.text.scripts import is_letters
from rasa_starspace.text.tokens import Match, Span
from rasa_starspace.text.word_lists import DOES, UNDOES

# A direction is a sign and then a pair of opposites by its number, or a sign and then a word.
# This one belongs to words such as "cancel", which are the opposite of nearly any request.
REVERSAL = UNDOES + "*"
# A commoner word, such as "display" or "design", is not read as a prefix and a root.
MAX_DERIVED_ZIPF = 4.0
MIN_ROOT_LETTERS = 4
MAX_GAP = 3  # Fewer words than this stand between a reversal and the word that it turns.


def opposite_of(direction: str) -> str:
    return (UNDOES if direction[0] == DOES else DOES) + direction[1:]


def directions(clause: Span, language: Language) -> set[str]:
    """A clause that has both words of a pair points neither way."""
    found = listed_directions(clause, language)
    for word in filter(is_letters, clause.content.keys):
        sign, root = language.word_lists.without_prefix(word)
        is_root = len(unaccented(root)) >= MIN_ROOT_LETTERS
        is_derived = is_root and language.lexicon.zipf(word) < MAX_DERIVED_ZIPF
        found.add(sign + root if is_derived else DOES + word)
    return one_sided(found)


def one_sided(found: set[str]) -> set[str]:
    return {one for one in found if opposite_of(one) not in found}


def listed_directions(clause: Span, language: Language) -> set[str]:
    """A reversal turns the word beside it round, so "undo the cancellation" does not cancel."""
    reversals = clause.find("reversals")
    words = [match for side in language.word_lists.sides for match in clause.find(side)]
    turned = dict(_turned(clause, words, reversals)) if reversals else {}
    spent = {reversal.start for reversal in turned.values()}
    found = {opposite_of(word.phrase.word_list) for word in turned}
    if reversals and not any(one[0] == DOES for one in found):
        found.add(REVERSAL)
    return found | {x.phrase.word_list for x in words if x not in turned and x.start not in spent}


def _turned(
    clause: Span, words: list[Match], reversals: list[Match]
) -> Iterator[tuple[Match, Match]]:
    """Each word with the reversal that stands just before it, or just after it as in Korean."""
    starting, ending = {x.start: x for x in reversals}, {x.end: x for x in reversals}
    for word, far in product(words, range(MAX_GAP)):
        if reversal := ending.get(word.start - far):
            gap = clause[reversal.end : word.start]
            # In "undo my order cancellation" the word ends a compound, and starts no new request.
            if gap.content and clause[word.end : word.end + MAX_GAP].content:
                continue
        elif reversal := starting.get(word.end + far):
            gap = clause[word.end : reversal.start]
        if reversal and not (gap.has("additions") or word.phrase.keys == reversal.phrase.keys):
            yield word, reversal
