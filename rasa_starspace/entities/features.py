"""The weighted features of each token, and of each entity whose role or group is wanted."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from rasa_starspace.arrays import unit
from rasa_starspace.entities.sentence import NUMBER, EntitySpan, Sentence, TaggerToken
from rasa_starspace.entities.token_featurizer import DIGITS, place
from rasa_starspace.text.tokens import END, START

WeightedFeatures = dict[str, float]

# Words weigh this much by their distance from a token or an entity.
WINDOW_WEIGHTS = {1: 1.0, 2: 0.7}
NEIGHBOUR_TRAIT_WEIGHT = 0.7
PAIR_WEIGHT = 0.5
DIGITS_WEIGHT = 0.5  # A number as it was typed weighs this much beside its shape.
REPLY_WEIGHT = 2.0
AFFIX_LENGTHS, AFFIX_WEIGHT = (1, 2, 3, 4, 5), 0.35
# Further words count without their place, and the less the further they are.
CONTEXT_WEIGHTS = [0.4 * 0.8**distance for distance in range(10)]
MAX_COUNT = 4
SHORT = 2  # In a message of so few words, the words' own traits must do without context.


def token_features(sentence: Sentence) -> list[WeightedFeatures]:
    tokens, words = sentence.tokens, _words(sentence.tokens)
    last, found = len(tokens) - 1, []
    traits = [(*x.traits, x.word_class) if x.word_class else x.traits for x in tokens]
    for n, token in enumerate(tokens):
        features = _context(words, n, n + 1) | _word(token, words[n], traits[n])
        for side in (-1, 1):
            if 0 <= n + side <= last:
                other = tokens[n + side]
                for trait in (*traits[n + side], *other.listed):
                    features[f"{side} {trait}"] = NEIGHBOUR_TRAIT_WEIGHT
                if tokens[max(n, n + side)].after_break:
                    features[f"{side} break"] = 1.0
                features[f"{side} pair {words[n]} {words[n + side]}"] = PAIR_WEIGHT
        if last < SHORT:
            features |= {f"short {trait}": REPLY_WEIGHT for trait in traits[n]}
        for kind in sentence.asked:
            for trait in ("any", f"place {place(n, 0, last)}", *traits[n]):
                features[f"asked {kind.entity} {trait}"] = REPLY_WEIGHT
        found.append(features)
    return found


def token_vectors(sentence: Sentence) -> np.ndarray:
    """Each token's vector, and beside it what sets that apart from the sentence's mean."""
    if not (vectors := sentence.vectors.astype(np.float32)).size:
        return vectors
    return np.hstack([unit(vectors), unit(vectors - vectors.mean(axis=0))])


def span_features(sentence: Sentence, attribute: str) -> list[WeightedFeatures]:
    """A value says little of its role or group, so these are of its place alone."""
    words, found = _words(sentence.tokens), []
    earlier: Counter[str] = Counter()
    previous: EntitySpan | None = None
    asked = {kind.entity: getattr(kind, attribute) for kind in reversed(sentence.asked)}
    for span in sentence.spans:
        entity = span.kind.entity
        earlier[entity] += 1
        names = [f"entity {entity}", f"entity {entity} after {previous and previous.kind.entity}"]
        names += [f"count {min(count, MAX_COUNT)} {other}" for other, count in earlier.items()]
        between = words[previous.end : span.start] if previous else []
        names += [f"between {word}" for word in between]
        if entity in asked:
            names += [f"asked {asked[entity]}", f"asked {asked[entity]} of {len(sentence.spans)}"]
        found.append(_context(words, span.start, span.end) | dict.fromkeys(names, 1.0))
        previous = span
    return found


def span_vectors(sentence: Sentence) -> np.ndarray:
    """The vector of the token before each entity."""
    vectors = token_vectors(sentence)
    starts = np.array([span.start for span in sentence.spans])
    return vectors[starts - 1] * (starts > 0)[:, None]


def _words(tokens: Sequence[TaggerToken]) -> list[str]:
    return ["0" if NUMBER in token.traits else DIGITS.sub("0", token.word) for token in tokens]


def _word(token: TaggerToken, word: str, traits: tuple[str, ...]) -> WeightedFeatures:
    features = dict.fromkeys(("any", *traits, *token.listed, *token.in_word), 1.0)
    for length in AFFIX_LENGTHS:
        features[f"prefix {word[:length]}"] = features[f"suffix {word[-length:]}"] = AFFIX_WEIGHT
    return features | {f"word {token.word}": DIGITS_WEIGHT, f"word {word}": 1.0}


def _context(words: list[str], start: int, end: int) -> WeightedFeatures:
    reach, features = len(CONTEXT_WEIGHTS), {}
    before = [*words[max(start - reach, 0) : start][::-1], START]
    for side, near in (("before", before), ("after", [*words[end : end + reach], END])):
        # From the furthest on, so that a repeated word keeps its highest weight.
        for word, weight in reversed([*zip(near[:-1], CONTEXT_WEIGHTS, strict=False)]):
            features[f"{side} {word}"] = weight
        for word, (distance, weight) in zip(near, WINDOW_WEIGHTS.items(), strict=False):
            features[f"{distance} {side} {word}"] = weight
        features[f"pair {side} {' '.join(near[:2])}"] = PAIR_WEIGHT
    return features
