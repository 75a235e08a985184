"""Yes, no, and other short replies that the stories expect after the bot's last action."""

from typing import Literal, NamedTuple

import numpy as np

from rasa_starspace.decision.context import Context, Turn
from rasa_starspace.decision.prediction import RECOGNISED, SURE, Prediction
from rasa_starspace.decision.reader import Reader
from rasa_starspace.decision.slot_replies import without_values
from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.retrieval.ranking import Ranking
from rasa_starspace.text.tokens import Span

MAX_REPLY_WORDS = 10
# An expected intent's odds grow by at most this factor.
MAX_ODDS = 4
PLAIN_REPLY = 0.9  # The word lists are right about a yes or a no with this chance.


class Stance(NamedTuple):
    answer: Literal["yes", "no", "undecided"] | None  # An undecided reply hedges or asks back.
    has_new_content_words: bool = False  # Neither the question nor the request behind it had them.
    is_bare: bool = False  # A bare reply names nothing at all.
    only_negates: bool = False  # "I don't need it" only negates, and may be why the user asked.


def decide_short_reply(prediction: Prediction, reader: Reader, context: Context) -> Prediction:
    doc, language = reader.doc, reader.doc.language
    expected = [intent for intent in context.expected if intent in prediction.labels.intents]
    if not expected or len(doc.typed.text.split()) > MAX_REPLY_WORDS:
        return prediction
    request = context.turns[0] if context.turns else Turn(language, "", "", 0)
    found = stance(doc.corrected, language.tokenize(context.said), request.doc.typed)
    is_sure = prediction.intent_confidence >= SURE
    restates = prediction.intent == intent_of(request.label)
    keeps_its_intent = is_sure and (found.only_negates if restates else found.has_new_content_words)
    if keeps_its_intent or found.answer == "undecided":
        return prediction
    for word in language.word_lists.entries.get(found.answer or "", [])[:1]:
        meant = reader.read(language.example(word))
        if meant.intent in expected and meant.intent_confidence >= RECOGNISED:
            reason = f"It says {found.answer} to the bot's question, as {word!r} would."
            ranking = prediction.raised([meant.intent], PLAIN_REPLY)
            prediction = prediction.revised("yes or no", reason, ranking=ranking)
            reason = f"A bare {found.answer} fills no slot."
            return without_values(prediction, "yes or no", reason) if found.is_bare else prediction
    return prediction if is_sure else _favouring(expected, prediction)


def _favouring(expected: list[str], prediction: Prediction) -> Prediction:
    """The more of the bot's labels are expected, the less that says."""
    (labels, confidences), is_expected = prediction.ranking, prediction.labels.of(*expected)
    favoured = confidences * np.where(is_expected[labels], min(MAX_ODDS, 1 / is_expected.mean()), 1)
    out_of_scope = max(1 - confidences.sum(), 0)
    ranking = Ranking.sorted(labels, favoured / (favoured.sum() + out_of_scope))
    reason = "It is short and unclear, so the intents that the stories expect count more."
    return prediction.revised("expected", reason, ranking=ranking)


def stance(reply: Span, question: Span, request: Span) -> Stance:
    """Whether the reply says yes or no. `request` is the message that made the bot ask."""
    agreed, rest = reply.has("agreements"), reply.without("agreements")
    if "?" in (reply.text.rstrip("?") if agreed else reply.text) or rest.has("questions"):
        return Stance("undecided")

    # After "Shall I cancel it?", neither "cancel" nor "stop" is a refusal.
    stops = set().union(*_stems_of(rest, "stops")) if question.has("stops") else set()
    echoed = question.stems | request.stems | stops
    refused = any(not stems & echoed for stems in _stems_of(rest, "refusals"))
    own = rest.without("refusals") if refused else rest
    named = own.without("negations", "wishes", "yes", "no", "hesitations").content.stems
    says_more, negated = bool(named - echoed), rest.has("negations")

    if says_more:  # Only an opening yes or no still counts.
        yes, no = map(reply.without("hesitations").starts_with, ("yes", "no"))
    else:
        no = bool(rest.has("no") or refused or (negated and named))
        repeats = named and named <= question.stems and reply.keys != request.keys
        implied = agreed or (repeats and reply.has("references"))
        yes = bool(rest.has("yes") or (implied and not (no or negated)))

    found = Stance("undecided", says_more, is_bare=not named)
    if no:  # "No, cancel it" says both.
        says_both = yes or (stops and not negated and not refused)
        return found if says_both else found._replace(answer="no")
    if rest.has("hedges"):
        return found
    if negated and not says_more:
        if not yes:
            return Stance("no", is_bare=True, only_negates=True)
        # "Yes, I don't need it" gives a reason.
        return found._replace(answer="yes") if rest.has("references") else found
    return found._replace(answer="yes" if yes else None)


def _stems_of(span: Span, word_list: str) -> list[set[str]]:
    return [span[start:end].content.stems for start, end, _ in span.find(word_list)]
