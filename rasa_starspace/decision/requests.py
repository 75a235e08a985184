"""The separate things that one message asks for."""

from dataclasses import replace

from rasa_starspace.decision.context import Context
from rasa_starspace.decision.echoes import read_reply
from rasa_starspace.decision.prediction import INFORM, RECOGNISED, Prediction, Request
from rasa_starspace.decision.reader import Reader
from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.text.doc import Doc
from rasa_starspace.text.tokens import Boundary, Span

REQUEST_CONFIDENCE = 0.6  # With this confidence, a part of a message is a request of its own.
MAX_REQUESTS = 6


def find_requests(
    prediction: Prediction, reader: Reader, least: float = REQUEST_CONFIDENCE
) -> list[Request]:
    """The labels that parts of the message ask for, in its order, if it has several parts."""
    labels, replies = prediction.labels, reader.doc.language.replies
    pieces = [x for one in reader.doc.clauses for part in _after_answer(one) for x in _split(part)]
    parts = [one for one in pieces[: 2 * MAX_REQUESTS] if len(one) > 1 and one.content]
    # A later sentence may have taken a request back.
    unwanted = {*prediction.ranking.labels[prediction.ranking.confidences == 0]}
    unwanted |= {labels.places.get(x or "") for x in (replies.yes_intent, replies.no_intent)}
    unwanted.add(labels.places.get(INFORM))  # It gives a value, and asks for nothing.
    found: dict[int, Request] = {}
    for part in parts[:MAX_REQUESTS] if len(pieces) > 1 else []:
        (label, *_), (confidence, *_) = reader.read(part).ranking
        if confidence >= least and not (labels.is_courtesy[label] or label in unwanted):
            found.setdefault(label, Request(part, labels.names[label], float(confidence)))
    return list(found.values())


def answered_first(prediction: Prediction, reader: Reader, context: Context) -> Prediction:
    """The answer to the bot's question, and then whatever else the message asks for."""
    said_again = {prediction.intent, *(intent_of(turn.label) for turn in context.turns[:1])}
    others = [
        one
        for one in find_requests(prediction, reader, RECOGNISED)
        if ("/" in one.label or one.label not in said_again) and _is_new(one, reader, context)
    ]
    rest = without_requests(reader.doc.corrected, others)
    before = rest.within(0, others[0].span[0].start) if others else rest
    rest = (before or rest).without("additions")
    answer = Request(rest, prediction.intent, prediction.intent_confidence)
    return replace(prediction, requests=[answer, *others] if rest else [], is_answer=True)


def further_requests(prediction: Prediction, reader: Reader, context: Context) -> list[Span]:
    """The requests after a full stop or an "and" that have nothing to do with the question."""
    reply, language = reader.doc.corrected, reader.doc.language
    asked = {intent_of(turn.label) for turn in context.turns[:1]}
    found = []
    for one in prediction.requests if context.expected else []:
        before = reply.within(0, one.span[0].start)[-1:]
        is_apart = before and (before[0].boundary == Boundary.SENTENCE or before.has("additions"))
        if is_apart and one.label not in asked and not one.span.has("references"):
            echoes = one.span.content.stems & language.example(context.said).content.stems
            found += [one.span] * (not echoes and _is_new(one, reader, context))
    return found


def _is_new(request: Request, reader: Reader, context: Context) -> bool:
    """In "yes, I ordered the wrong one", the reason belongs to the answer."""
    alone = Doc(request.span.text, reader.doc.language)
    return not context.expected or read_reply(alone, context).unrelated >= RECOGNISED


def without_requests(span: Span, requests: list[Request]) -> Span:
    taken = {token.start for one in requests for token in one.span}
    return Span(token for token in span if token.start not in taken)


def _after_answer(clause: Span) -> list[Span]:
    """People leave out the comma in "yes when does it arrive"."""
    opening = [match for match in clause.find("yes") if match.start == 0]
    return [clause[: opening[0].end], clause[opening[0].end :]] if opening else [clause]


def _split(clause: Span) -> list[Span]:
    return list(filter(None, clause.split(clause.find("additions"))))
