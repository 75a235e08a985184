"""Among labels that fit a message about equally, prefer those that the turns before suggest."""

from collections.abc import Sequence

import numpy as np

from rasa_starspace.decision.context import Context, Turn
from rasa_starspace.decision.prediction import SURE, Prediction
from rasa_starspace.retrieval.ranking import Ranking
from rasa_starspace.retrieval.topics import Topics
from rasa_starspace.text.doc import Doc

# An unclear message stays on the topic with the first chance if it has a cue, or with the second.
STAYS_WITH_CUE, STAYS = 0.95, 0.4
# Between these confidences, a message goes from unclear to clear by itself.
UNCLEAR, CLEAR = 0.25, 0.6
DECAY = 0.5  # A turn counts this much of the one after it.
# Turns whose confidences come to less than this say little about the topic.
DOUBT = 0.03
# Each unit of closeness adds to a label's log-odds, and an answer that the user has had loses.
TOPIC_WEIGHT, GIVEN_PENALTY = 2.0, 3.0
MAX_REPLY_WORDS = 10
MAX_ODDS = 4  # An expected intent's odds grow by at most this factor.


def lean(alone: Prediction, turns: Sequence[Turn], topics: Topics, *, has_cue: bool) -> Prediction:
    """The chance that the message is in scope stays as it is."""
    places, ranking = alone.labels.places, alone.ranking
    turns = [turn for turn in turns if turn.label in places]
    given = [places[turn.label] for turn in turns if turn.is_answered]
    if not turns or (not has_cue and ranking.labels[0] in given):
        return alone  # Without a cue, it is the same question in other words.
    weights = DECAY ** np.arange(len(turns)) * [turn.confidence for turn in turns]
    closeness = topics.closeness([places[turn.label] for turn in turns])
    prior = np.exp(TOPIC_WEIGHT * weights @ closeness / (weights.sum() + DOUBT))
    prior /= prior.mean()
    prior[given] *= np.exp(-GIVEN_PENALTY)
    doubt = min(max((CLEAR - ranking.confidences[0]) / (CLEAR - UNCLEAR), 0), 1)
    stays = doubt * (STAYS_WITH_CUE if has_cue else STAYS)
    leaning = ranking.confidences * (1 - stays + stays * prior[ranking.labels])
    scale = ranking.confidences.sum() / (leaning.sum() or 1)
    reason = "It is unclear by itself, so labels near the last turns' topic count more."
    return alone.revised("topic", reason, ranking=Ranking.sorted(ranking.labels, scale * leaning))


def favour_expected(prediction: Prediction, doc: Doc, context: Context) -> Prediction:
    """The more of the bot's labels are expected, the less that says."""
    (labels, confidences), is_expected = prediction.ranking, prediction.labels.of(*context.expected)
    is_short = len(doc.typed.text.split()) <= MAX_REPLY_WORDS
    if prediction.intent_confidence >= SURE or not (is_short and is_expected.any()):
        return prediction
    favoured = confidences * np.where(is_expected[labels], min(MAX_ODDS, 1 / is_expected.mean()), 1)
    out_of_scope = max(1 - confidences.sum(), 0)
    ranking = Ranking.sorted(labels, favoured / (favoured.sum() + out_of_scope))
    reason = "It is short and unclear, so the intents that the stories expect count more."
    return prediction.revised("expected", reason, ranking=ranking)
