"""What a reply's words have to do with the bot's question and with the bot's own examples."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Prefix

from rasa_starspace.decision.context import Context, Entity, Turn
from rasa_starspace.retrieval.labels import spell_out
from rasa_starspace.text.doc import Doc, Language, sentences
from rasa_starspace.text.normalization import unaccented
from rasa_starspace.text.replies import (
    ACTS,
    ECHO,
    KNOWN,
    REQUEST,
    VALUE,
    VERB,
    Mark,
    Reading,
    pieces,
    units_of,
)
from rasa_starspace.text.scripts import is_letters
from rasa_starspace.text.tokens import STEM_LETTERS, Span, Token, key

# Each placeholder is a certain one of its words with about this chance.
CHANCES = {VERB: 1 / 2, ECHO: 1 / 3, KNOWN: 1 / 100, VALUE: 1 / 100}
ENDING_LETTERS, STEM_SYLLABLES = 4, 2
ELISION = re.compile(r"^\w['’](?=\w{4})")


def is_asking(context: Context, language: Language) -> bool:
    expects = {language.replies.yes_intent, language.replies.no_intent} & {*context.expected}
    return bool(expects or context.question.kinds or "?" in context.said)


def read_reply(
    doc: Doc, context: Context, entities: Sequence[Entity] = (), further: Sequence[Span] = ()
) -> Reading:
    """`further` has the parts of the message that are requests of their own."""
    language = doc.language
    if not is_asking(context, language):
        return Reading(yes=0, no=0, plain=0, unrelated=1)
    # The speller does not know the words of replies, and would mend "nvm".
    slips = [one for one in doc.corrections if not language.replies.has(key(one.typed), ACTS)]
    reply, said = doc.changed(doc.typed, slips), language.example(context.said)
    requests = [_request(x) for x in context.turns if x.is_answered and "/" not in x.label]
    subject = _subject(said, Span.join(requests[:1]), language)
    # A message that was sent twice must not confirm itself.
    is_repeated = any(turn.text == doc.text for turn in context.turns[:1])
    verbs = Span() if is_repeated else _verbs(subject, requests)
    taken = {token.start for span in further for token in span}
    marks = [
        *_echoes(reply, Span.join([subject, said.content, *requests[:1]]), verbs, language),
        *_values(reply, said, context, entities, language),
        *(Mark(n, REQUEST, 1) for n, token in enumerate(reply) if token.start in taken),
        *_known(reply, language, entities),
    ]
    units = units_of(reply, language.lexicon, marks)
    return language.replies.read(units, is_stopping=subject.has("stops"))


def _subject(said: Span, request: Span, language: Language) -> Span:
    """The words that say what is asked. "Are you sure?" has none, so the request's serve too."""
    subject = [_question(said)]
    if _is_formula(said, language):
        # "You can cancel at any time" does not make "Shall I go ahead?" a question on cancelling.
        subject += [
            request,
            said.content if request.has("stops") else said.content.without("stops"),
        ]
    return Span.join(subject).without("negations", "yes", "no")


def _question(said: Span) -> Span:
    return Span.join([one for one in sentences(said) if "?" in one.text][-1:]).content


def _is_formula(said: Span, language: Language) -> bool:
    return all(language.replies.has(x, ("yes", "polite", "question")) for x in _question(said).keys)


def _request(turn: Turn) -> Span:
    return Span.join([turn.doc.typed, turn.language.example(spell_out(turn.label))]).content


def _verbs(subject: Span, requests: list[Span]) -> Span:
    """Any word may be the verb, unless one stops something that the customer wanted stopped."""
    if not subject.has("stops"):
        return subject
    if not any(request.has("stops") for request in requests):
        return Span()  # In "Confirm or cancel?", it is the alternative to a yes.
    return Span.join(subject[start:end] for start, end, _ in subject.find("stops"))


def _echoes(reply: Span, words: Span, verbs: Span, language: Language) -> Iterator[Mark]:
    plain_words, plain_verbs = ({*map(_plain, span)} for span in (words, verbs))
    for position, word in enumerate(map(_plain, reply)):
        if shared := _shared(word, plain_words):
            yield Mark(position, ECHO, CHANCES[ECHO], shared)
        shared = _shared(word, plain_verbs) if is_letters(word) else 0
        # The "go" of "Shall I go ahead?" names no action.
        if shared and (verbs.has("stops") or not language.replies.has(word[:shared], ["yes"])):
            yield Mark(position, VERB, CHANCES[VERB], min(shared, STEM_SYLLABLES))


def _plain(token: Token) -> str:
    """The word without its accents, and without an elided word before it, as in "j'annule"."""
    word = key(ELISION.sub("", token.text))
    return word if len(pieces(word)) > 1 else unaccented(word)


def _shared(word: str, others: set[str]) -> int:
    """The length of the longest stem that the word shares with one of the others, or 0."""
    is_korean = len(pieces(word)) > 1
    least = STEM_SYLLABLES if is_korean else max(len(word) - ENDING_LETTERS, STEM_LETTERS)
    lengths = (n for x in others if (n := Prefix.similarity(word, x)) >= least or x == word)
    return max(lengths, default=0)


def _values(
    reply: Span, said: Span, context: Context, entities: Sequence[Entity], language: Language
) -> Iterator[Mark]:
    """A yes may repeat a value, or add one that is still open. Any other changes what was asked."""
    earlier = [(turn.doc.typed, one) for turn in context.turns for one in turn.entities]
    spans = [said, *(span.within(one.start, one.end) for span, one in earlier)]
    named, given = {_number(x) for one in spans for x in one.keys}, {x.kind for _, x in earlier}
    # A question that names its details leaves none open, and any other only its request's.
    is_settled, takes_any = _is_numeral(said) or said.has("days"), _is_formula(said, language)
    usual = usual_entities(context, language) if entities else set()
    for position, token in enumerate(reply):
        own = [one.kind for one in entities if one.start < token.end and one.end > token.start]
        is_open = all(x not in given and (takes_any or x.entity in usual) for x in own)
        is_value = own or token.is_symbol or _is_numeral(reply[position : position + 1])
        if is_value and (_number(token.key) in named or (is_open and not is_settled)):
            yield Mark(position, VALUE, CHANCES[VALUE], None if own else 1)


def usual_entities(context: Context, language: Language) -> set[str]:
    """The entities of the last turns, and those that the examples of their labels have."""
    labels = {turn.label for turn in context.turns}
    own = {frame.kind for frame in language.stand_ins.frames if frame.label in labels}
    return own.union(one.kind.entity for turn in context.turns for one in turn.entities)


def _number(word: str) -> str:
    """The number that a Korean word begins with, or else the word."""
    return pieces(word)[0] if word[0].isdigit() else word


def _is_numeral(span: Span) -> bool:
    return span.has("numbers") or any(word[0].isdigit() for word in span.keys)


def _known(reply: Span, language: Language, entities: Sequence[Entity]) -> Iterator[Mark]:
    """The bot's own words, unless they are values or have a meaning of their own in a reply."""
    for position, token in enumerate(reply):
        is_value = any(one.start < token.end and one.end > token.start for one in entities)
        is_known = token.key in language.speller.in_examples and is_letters(token.key)
        has_meaning = reply[position : position + 1].has("stops", "negations", "numbers")
        hedges = len(pieces(token.key)) == 1 and language.replies.has(token.key, ["unsure"])
        if is_known and not (is_value or has_meaning or hedges):
            yield Mark(position, KNOWN, CHANCES[KNOWN])
