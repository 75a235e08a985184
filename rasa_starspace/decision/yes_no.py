"""A yes or a no to the bot's question comes first, and a reply that is neither is no yes."""

from rasa_starspace.decision.context import Context
from rasa_starspace.decision.echoes import is_asking, usual_entities
from rasa_starspace.decision.prediction import SURE, Prediction
from rasa_starspace.decision.reader import Reader
from rasa_starspace.decision.requests import answered_first
from rasa_starspace.decision.slot_replies import without_values
from rasa_starspace.retrieval.confidence import THRESHOLD
from rasa_starspace.retrieval.ranking import Ranking
from rasa_starspace.text.replies import Reading

# A false yes costs far more than a false no, or than asking again.
MIN_YES, MIN_NO = 0.8, 0.6


def take_answer(
    prediction: Prediction, reader: Reader, reading: Reading, context: Context
) -> Prediction | None:
    """The yes or the no, if the reply is one and the bot expects it."""
    replies = reader.doc.language.replies
    word, intent, chance, least = max(
        ("yes", replies.yes_intent, reading.yes, MIN_YES),
        ("no", replies.no_intent, reading.no, MIN_NO),
        key=lambda answer: answer[2],
    )
    if not intent or chance < least or intent not in context.expected:
        return None
    if prediction.intent != intent and prediction.intent_confidence >= SURE:
        # The stories may expect a closer intent, and "I want to change my address" is no mere no.
        is_closer = prediction.intent in context.expected and reader.is_example
        is_request = word == "no" and reading.plain < MIN_NO and not reader.doc.corrected.has("no")
        if is_closer or is_request:
            return None
    reason = f"It says {word} to the bot's question."
    ranking = prediction.raised([intent], chance)
    prediction = prediction.revised("yes or no", reason, ranking=ranking, completed="")
    prediction = answered_first(prediction, reader, context)
    if reading.plain >= MIN_NO:
        return without_values(prediction, "yes or no", f"A bare {word} fills no slot.")
    return _without_remarks(prediction, reader, context)


def _without_remarks(prediction: Prediction, reader: Reader, context: Context) -> Prediction:
    """The tagger may take "moving" in "yes, I'm moving" for a name, which nobody asked for."""
    asked = {kind.entity for kind in context.question.kinds}
    usual = usual_entities(context, reader.doc.language) | asked
    spared = [
        one
        for one in prediction.entities
        if one.kind.entity in usual
        or any(request.has(one.start, one.end) for request in prediction.requests[1:])
    ]
    return without_values(prediction, "yes or no", "Its values belong to no request.", spared)


def rule_out_answers(
    prediction: Prediction, reader: Reader, reading: Reading, context: Context
) -> Prediction:
    """A reply may resemble the examples of yes or no, and still be neither."""
    replies = reader.doc.language.replies
    if not is_asking(context, reader.doc.language):
        return prediction
    if reader.is_example and "?" not in reader.doc.text:
        return prediction
    if context.question.takes_any_text and replies.yes_intent not in context.expected:
        return prediction  # A fallback might keep the text from its slot.
    unsaid = [replies.yes_intent] * (reading.yes < MIN_YES)
    if replies.no_intent in context.expected and reading.no + reading.unrelated < MIN_NO:
        unsaid.append(replies.no_intent)
    labels, confidences = prediction.ranking
    is_unsaid = prediction.labels.of(*filter(None, unsaid))[labels]
    if is_unsaid[0] or confidences[is_unsaid].sum() >= THRESHOLD / 3:
        ranking = Ranking.sorted(labels, confidences * ~is_unsaid)
        falls_back = prediction.falls_back or ranking.confidences.sum() < THRESHOLD
        reason = "It hedges, asks back or has words that are not understood, so it is no answer."
        prediction = prediction.revised("yes or no", reason, ranking=ranking, falls_back=falls_back)
    if prediction.intent_confidence < THRESHOLD and replies.yes_intent in context.expected:
        return without_values(prediction, "yes or no", "An unclear answer fills no slot.")
    return prediction
