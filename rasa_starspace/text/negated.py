"""The negated clauses of a text, and what kind of thing each one says."""

import re
from typing import Literal, NamedTuple, get_args

from rasa_starspace.text.doc import clauses, sentences
from rasa_starspace.text.tokens import END, START, Match, Span

# A Korean word keeps its first two syllables whatever its ending.
KOREAN_STEM = re.compile("[가-힣]{2}")

# "Don't send it" is a wish, "I am not happy" a state, "the cup is not broken" a remark, and
# "it doesn't work" a complaint. The earlier a kind stands here, the more it rules out.
Kind = Literal["wish", "state", "remark", "complaint"]
KINDS = get_args(Kind)


class NegatedClause(NamedTuple):
    span: Span
    affirmative: Span
    kind: Kind
    joint: tuple[str, str]  # These are the words before and after the negation.
    head: str  # This is the word that is negated.

    @property
    def is_personal(self) -> bool:
        return self.kind in ("wish", "state")


def uninflected(word: str) -> str:
    return found[0] if (found := KOREAN_STEM.match(word)) else word


def negated_clauses(span: Span) -> list[NegatedClause]:
    if not span.has("negations", "no"):
        return []
    found = []
    for clause in dict.fromkeys(x for sentence in sentences(span) for x in _scopes(sentence)):
        negation = next(iter(clause.find("negations")), None) or _no_before_a_thing(clause)
        if not negation:
            continue
        before, after = clause.split([negation])
        after = after.without("negations")
        if affirmative := Span.join([before, after]):
            is_personal = not before.without("yes", "no").content
            kind = _cued_kind(clause, negation) or ("state" if is_personal else "remark")
            joint = [START, *before.keys][-1], [*after.keys, END][0]
            # In German and Korean the negation can come last, after the word that it negates.
            last = before.content.keys[-1:] if kind != "complaint" else ()
            named = after.without("wishes").content.keys or last or [END]
            head = uninflected(negation.phrase.before or named[0])
            found.append(NegatedClause(clause, affirmative, kind, joint, head))
    return found


def _scopes(sentence: Span) -> list[Span]:
    """A negation reaches to the end of its clause, or past an aside: "do not, ever, cancel it"."""
    own = clauses(sentence)
    is_interrupted = len(own) > 2 and own[0].is_only("negations") and own[0].has("wishes")
    return [sentence] if is_interrupted else own


def _no_before_a_thing(clause: Span) -> Match | None:
    """The "no" of "no newsletter please" negates, and that of "no I want it" does not."""
    if not clause.starts_with("no"):
        return None
    no = clause.find("no")[0]
    rest = clause[no.end :]
    things = rest.content.keys
    return no if 0 < len(things) <= 2 and rest.keys[: len(things)] == things else None


def _cued_kind(clause: Span, negation: Match) -> Kind | None:
    """The last cue up to the negated word decides, and of two that end together the longer.

    So "if it is late don't send it" is a wish, and "what if I don't send it" is not.
    """
    first = clause[negation.end :].content[:1]
    reach = clause.tokens.index(first[0], negation.end) if first else len(clause)
    wishes, complaints = clause.find("wishes"), clause.find("complaints")
    cues = [(x.end, -x.start, x in wishes) for x in (*wishes, *complaints) if x.start <= reach]
    if cues:
        return "wish" if max(cues)[-1] else "complaint"
    return "complaint" if complaints else "wish" if wishes else None
