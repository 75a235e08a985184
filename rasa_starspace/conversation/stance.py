"""Whether a reply says yes or no to the bot's question, by its words alone."""

from enum import Enum, auto
from typing import NamedTuple

from rasa_starspace.conversation.cues import asks
from rasa_starspace.features.text import clean
from rasa_starspace.reading.reader import Reader
from rasa_starspace.reading.sentences import content_stems
from rasa_starspace.reading.tokens import apply, keys, stems


class Answer(Enum):
    YES = auto()
    NO = auto()
    UNDECIDED = auto()  # It hedges, asks back or says both.
    NONE = auto()


class Stance(NamedTuple):
    answer: Answer
    says_more: bool = False  # Than the question and the request behind it did.
    is_bare: bool = False  # It names nothing at all.
    only_negates: bool = False  # As "I don't need it" does, which may be why the user asked.


def stance(reply: str, question: str, request: str, reader: Reader) -> Stance:
    """`request` is the message that made the bot ask."""
    lists, text = reader.language.patterns, clean(reply)
    text = apply(reader.speller.mend(text), text)
    rest, agreed = lists.agreements.subn(" ", text)
    if asks(rest.rstrip("?") if agreed else rest, reader):
        return Stance(Answer.UNDECIDED)

    # After "Shall I cancel it?", neither "cancel" nor "stop" is a refusal.
    stops = content_stems(" ".join(lists.stops.findall(rest)), lists)
    stops = stops if lists.stops.search(question) else set()
    echoed = stems(keys(question)) | stems(keys(request)) | stops
    refusals = (content_stems(found, lists) for found in lists.refusals.findall(rest))
    refused = any(not terms & echoed for terms in refusals)
    own = lists.refusals.sub(" ", rest) if refused else rest
    for idle in (lists.negations, lists.wishes, lists.yes, lists.no, lists.hesitations):
        own = idle.sub(" ", own)
    named = content_stems(own, lists)
    says_more, negated = bool(named - echoed), bool(lists.negations.search(rest))

    if says_more:  # Only an opening yes or no still counts.
        opening = lists.hesitations.sub("", text).lstrip(" ,.!")
        yes, no = bool(lists.yes.match(opening)), bool(lists.no.match(opening))
    else:
        no = bool(lists.no.search(rest) or refused or (negated and named))
        repeats = named and named <= stems(keys(question)) and keys(text) != keys(request)
        implied = agreed or (repeats and lists.references.search(text))
        yes = bool(lists.yes.search(rest) or (implied and not (no or negated)))

    if no and not negated and not refused and stops:  # "No, cancel it."
        answer = Answer.UNDECIDED
    elif no:
        answer = Answer.UNDECIDED if yes else Answer.NO
    elif lists.hedges.search(rest):
        answer = Answer.UNDECIDED
    elif negated and not says_more:
        if not yes:
            return Stance(Answer.NO, is_bare=True, only_negates=True)
        # "Yes, I don't need it" gives a reason.
        answer = Answer.YES if lists.references.search(rest) else Answer.UNDECIDED
    else:
        answer = Answer.YES if yes else Answer.NONE
    return Stance(answer, says_more, is_bare=not named)
