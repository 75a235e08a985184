"""Among labels that fit a message about equally, prefer those near the last turns' labels."""

from collections.abc import Sequence

import numpy as np

from rasa_starspace.conversation.history import Turn
from rasa_starspace.model.parts import Ranking
from rasa_starspace.model.topics import Topics

# The chance that an unclear message stays on the topic, if it has a cue and if it has none.
STAYS_WITH_CUE, STAYS = 0.95, 0.4
# Between these confidences, a message goes from unclear to clear by itself.
UNCLEAR, CLEAR = 0.25, 0.6
DECAY = 0.5  # A turn counts this much of the one after it.
# Turns whose confidences come to less than this say little about the topic.
DOUBT = 0.03
# In log-odds: for each unit of closeness, and against an answer that the user has had already.
TOPIC_WEIGHT, GIVEN_PENALTY = 2.0, 3.0


def lean(
    ranking: Ranking, turns: Sequence[Turn], labels: list[int], topics: Topics, *, has_cue: bool
) -> Ranking:
    """`labels` are those of the turns. The chance that the message is in scope stays as it is."""
    given = [label for label, turn in zip(labels, turns, strict=True) if turn.is_answered]
    if not has_cue and ranking.labels[0] in given:
        return ranking  # The same question in other words.
    weights = DECAY ** np.arange(len(turns)) * [turn.confidence for turn in turns]
    prior = np.exp(TOPIC_WEIGHT * weights @ topics.closeness(labels) / (weights.sum() + DOUBT))
    prior /= prior.mean()
    prior[given] *= np.exp(-GIVEN_PENALTY)
    doubt = min(max((CLEAR - ranking.confidences[0]) / (CLEAR - UNCLEAR), 0), 1)
    stays = doubt * (STAYS_WITH_CUE if has_cue else STAYS)
    leaning = ranking.confidences * (1 - stays + stays * prior[ranking.labels])
    scale = ranking.confidences.sum() / (leaning.sum() or 1)
    return Ranking.sorted(ranking.labels, scale * leaning)
