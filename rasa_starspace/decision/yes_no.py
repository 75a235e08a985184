"""A yes or a no to the bot's question comes first, and a reply that is neither is no yes."""

from rasa_starspace.decision.context import Context
from rasa_starspace.decision.echoes import UNASKED
from rasa_starspace.decision.prediction import SURE, Prediction
from rasa_starspace.decision.reader import Reader
from rasa_starspace.decision.requests import answered_first
from rasa_starspace.decision.slot_replies import without_values
from rasa_starspace.retrieval.confidence import THRESHOLD
from rasa_starspace.retrieval.ranking import Ranking
from rasa_starspace.text.replies import Reading

# A false yes costs far more than a false no, or than asking again.
YES, NO = 0.8, 0.6


def take_answer(
    prediction: Prediction, reader: Reader, reading: Reading, context: Context
) -> Prediction | None:
    """The yes or the no, if the reply is one and the bot expects it."""
    replies = reader.doc.language.replies
    word, intent, chance, least = max(
        ("yes", replies.yes_intent, reading.yes, YES),
        ("no", replies.no_intent, reading.no, NO),
        key=lambda answer: answer[2],
    )
    if not intent or chance < least or intent not in context.expected:
        return None
    if prediction.intent != intent and prediction.intent_confidence >= SURE:
        # The stories may expect a closer intent, and "I want to change my address" is no mere no.
        is_closer = prediction.intent in context.expected and reader.is_example
        is_request = word == "no" and reading.plain < NO and not reader.doc.corrected.has("no")
        if is_closer or is_request:
            return None
    reason = f"It says {word} to the bot's question."
    ranking = prediction.raised([intent], chance)
    prediction = prediction.revised("yes or no", reason, ranking=ranking, completed="")
    if reading.plain >= NO:
        prediction = without_values(prediction, "yes or no", f"A bare {word} fills no slot.")
    return answered_first(prediction, reader, context)


def rule_out_answers(
    prediction: Prediction, reader: Reader, reading: Reading, context: Context
) -> Prediction:
    """A reply may resemble the examples of yes or no, and still be neither."""
    replies = reader.doc.language.replies
    if reading is UNASKED or (reader.is_example and "?" not in reader.doc.text):
        return prediction
    if context.question.takes_any_text and replies.yes_intent not in context.expected:
        return prediction  # A fallback might keep the text from its slot.
    unsaid = [replies.yes_intent] * (reading.yes < YES)
    if replies.no_intent in context.expected and reading.no + reading.unrelated < NO:
        unsaid.append(replies.no_intent)
    labels, confidences = prediction.ranking
    is_unsaid = prediction.labels.of(*filter(None, unsaid))[labels]
    if not (is_unsaid[0] or confidences[is_unsaid].sum() >= THRESHOLD / 3):
        return prediction
    ranking = Ranking.sorted(labels, confidences * ~is_unsaid)
    falls_back = prediction.falls_back or ranking.confidences.sum() < THRESHOLD
    reason = "It hedges, asks back or has words that are not understood, so it is no clear answer."
    return prediction.revised("yes or no", reason, ranking=ranking, falls_back=falls_back)
