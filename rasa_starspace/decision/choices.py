"""What to offer when a message could mean several things, or asks for several."""

from collections.abc import Collection
from functools import partial

from rasa_starspace.decision.prediction import NamedRanking, Prediction, Request
from rasa_starspace.errors import some
from rasa_starspace.retrieval.labels import intent_of

MAX_CHOICES = 3
CLOSE_SHARE = 0.6  # A label is close with this share of the best one's confidence.
LIKELY = 0.5  # One of the choices must be right with at least this chance.
LABELS_READ = 20


def offer_choices(
    prediction: Prediction, answers: NamedRanking, excluded: Collection[str]
) -> Prediction:
    """Offer two choices or more, or none. `answers` is the selector's ranking, if there is one."""
    is_offered = partial(_is_offered, excluded=excluded)
    if prediction.is_answer:
        return prediction
    ranking = _with_answers(prediction, answers)
    (best, top), asked = ranking[0], [x for x in prediction.requests if is_offered(x.label)]
    # An intent such as balance+transfer is made for two requests.
    if len(asked := asked[:MAX_CHOICES]) > 1 and "+" not in best:
        reason = f"It has several requests: {some([f'{x.span!r} ({x.label})' for x in asked])}"
        choices = [(one.label, one.confidence) for one in asked]
        return prediction.revised("choices", reason, choices=choices)
    close = [x for x in ranking if x[1] >= CLOSE_SHARE * top and is_offered(x[0])][:MAX_CHOICES]
    if len(close) > 1 and sum(x for _, x in close) >= LIKELY and is_offered(best):
        reason = f"These are too close to choose among: {some([name for name, _ in close])}"
        return prediction.revised("choices", reason, choices=close)
    return prediction


def next_request(
    prediction: Prediction, answered: str, excluded: Collection[str]
) -> Request | None:
    """What is left to offer once the bot has taken a reply to its question, or sent an answer."""
    labels = [one.label for one in prediction.requests]
    if not (prediction.is_answer or ("/" in answered and answered in labels)):
        return None
    others = (one for one in prediction.requests if one.label != answered)
    return next((one for one in others if _is_offered(one.label, excluded)), None)


def _is_offered(name: str, excluded: Collection[str]) -> bool:
    return name not in excluded and intent_of(name) not in excluded


def _with_answers(prediction: Prediction, answers: NamedRanking) -> NamedRanking:
    """The classifier's labels, except that the selector shares out its intent's confidence."""
    labels, confidences = (column[:LABELS_READ].tolist() for column in prediction.ranking)
    ranking = [(prediction.labels.names[n], x) for n, x in zip(labels, confidences, strict=True)]
    if len(answers) < 2:
        return ranking
    intent = intent_of(answers[0][0])
    others = [one for one in ranking if intent_of(one[0]) != intent]
    whole = sum(confidence for name, confidence in ranking if intent_of(name) == intent)
    scale = min(1, whole / (sum(confidence for _, confidence in answers) or 1))
    return sorted([*((key, scale * x) for key, x in answers), *others], key=lambda one: -one[1])
