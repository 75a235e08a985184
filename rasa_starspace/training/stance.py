"""Train the stance classifier on shipped frames, and on a bot's examples, which all give values."""

import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from rasa_starspace.entities.sentence import FILLER, EntitySpan, Kind, Sentence
from rasa_starspace.entities.stance import WORD, Stance, StanceClassifier, stance_features
from rasa_starspace.entities.value_types import Use
from rasa_starspace.training.word_pools import WordPools
from rasa_starspace.training.wordings import Wordings

FRAMES = 3_500
# Values among random words are given, so that no common word is taken for a refusal.
SALADS, SALAD_WORDS = 600, 12
WORD_WEIGHT = 0.25  # A word weighs this much beside a cue, so it decides only where it must.
MAX_EXAMPLES = 1_000  # Each is learned with a question and without.
OVERRULING_WEIGHT = 50.0  # An example that the frames contradict counts this many times.

Labelled = tuple[Sentence, list[Stance]]


def train_stances(
    examples: list[Sentence], wordings: Wordings, words: WordPools, rng: random.Random
) -> StanceClassifier:
    examples = rng.sample(examples, min(len(examples), MAX_EXAMPLES))
    own = examples + [replace(one, asked=[x.kind for x in one.spans]) for one in examples]
    labelled = [(one, [Stance.GIVEN] * len(one.spans)) for one in own]
    labelled += [*_framed(wordings, rng), *_salads(wordings, words, rng)]
    targets = np.array([stance for _, stances in labelled for stance in stances])
    if not targets.any():
        return StanceClassifier([], np.zeros((len(Use), 0, 1), np.float32))
    is_own = np.arange(len(targets)) < sum(len(one.spans) for one in own)
    uses = np.array(
        [[wordings.types.use(x.kind.entity, one.asked)] for one, _ in labelled for x in one.spans]
    )
    vectorizer = CountVectorizer(analyzer=list, binary=True)
    bags = vectorizer.fit_transform(row for one, _ in labelled for row in stance_features(one))
    vocabulary = vectorizer.get_feature_names_out().tolist()
    scales = np.array([WORD_WEIGHT if name.startswith(WORD) else 1 for name in vocabulary])
    bags = bags.multiply(scales)
    # Each feature has a weight that all uses share, and one for each use.
    bags = hstack([bags, *(bags.multiply(uses == use) for use in Use)], "csr")
    bags.eliminate_zeros()
    model = LogisticRegression(
        solver="liblinear", dual=True, C=2, tol=1, fit_intercept=False, random_state=0
    )
    if (overruling := is_own & (model.fit(bags, targets).predict(bags) != targets)).any():
        model.fit(bags, targets, np.where(overruling, OVERRULING_WEIGHT, 1))
    # With two classes, scikit-learn has weights only for the second.
    weights = np.zeros((bags.shape[1], targets.max() + 1), np.float32)
    weights[:, model.classes_[-len(model.coef_) :]] = model.coef_.T
    shared, *apart = np.split(weights, 1 + len(Use))
    return StanceClassifier(vocabulary, (shared + np.array(apart)) * scales[:, None])


def _framed(wordings: Wordings, rng: random.Random) -> Iterator[Labelled]:
    for kind, asked in _questions(wordings, FRAMES, rng):
        frame = wordings.frame(kind.entity, is_asked=bool(asked))
        tokens, spans = list(frame.opening), []
        for blank in frame.blanks:
            first, *rest = wordings.value(kind.entity)
            value = [first._replace(gap=blank.gap), *rest]
            spans.append(EntitySpan(len(tokens), len(tokens) + len(value), kind))
            tokens += value + blank.following
        yield Sentence(tokens, np.empty(0), spans, asked), [x.stance for x in frame.blanks]


def _salads(wordings: Wordings, words: WordPools, rng: random.Random) -> Iterator[Labelled]:
    plain = [x for x in words.filler if FILLER not in x.traits] or words.filler
    for kind, asked in _questions(wordings, SALADS, rng):
        pools = rng.choices([plain, plain, words.rare], k=rng.randint(1, SALAD_WORDS))
        tokens = [
            rng.choice(pool)._replace(gap=", " if rng.random() < 0.1 else " ") for pool in pools
        ]
        places = sorted(set(rng.choices(range(len(tokens)), k=rng.randint(1, 2))))
        spans = [EntitySpan(place, place + 1, kind) for place in places]
        yield Sentence(tokens, np.empty(0), spans, asked), [Stance.GIVEN] * len(spans)


def _questions(
    wordings: Wordings, count: int, rng: random.Random
) -> Iterator[tuple[Kind, list[Kind]]]:
    """Random kinds, with each type as likely as any other. The bot has asked for half of them."""
    entities = [*wordings.types.of_entity]
    types = [*map(wordings.types.of, entities)]
    for kind in map(Kind, rng.choices(entities, [1 / types.count(x) for x in types], k=count)):
        yield kind, [kind] * (rng.random() < 1 / 2)
