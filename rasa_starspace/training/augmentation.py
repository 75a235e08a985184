"""Made-up examples, which teach a tagger what a handful of real ones cannot."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from rasa_starspace.entities.sentence import Kind, Sentence, Span, Token

# The chances of what may happen to a value,
SWAPPED = 0.8
FROM_A_LIST = 0.5
HIDDEN = 0.3
LENGTHENED = 0.3  # if it is hidden, as "Rome" becomes "San Diego";
# to a word outside the values,
WORD_HIDDEN = 0.1
# and to an example.
PADDED = 0.2
ASKED_FOR = 0.3
UNEXPECTED = 0.2  # The bot asked for something else.
# For each varied example, this many of the other kinds.
REPLIES = 0.3
NO_ANSWERS = 0.2


class Augmenter:
    def __init__(
        self,
        examples: list[Sentence],
        listed: dict[str, list[list[Token]]],
        everyday: list[Token],
        rng: random.Random,
    ) -> None:
        """`listed` has more values of each entity, and `everyday` words that are no names."""
        self._listed, self._everyday, self._rng = listed, everyday, rng
        self._annotated = [one for one in examples if one.spans]
        self._plain = [one for one in examples if not one.spans]
        self._values: dict[str, list[Sentence]] = defaultdict(list)
        self._outside: list[Sentence] = []
        for example in examples:
            for part in _parts(example):
                if part.spans:
                    self._values[part.spans[0].kind.entity].append(part)
                elif part.tokens:
                    self._outside.append(part)
        self._kinds = list(dict.fromkeys(x.kind for one in self._annotated for x in one.spans))

    def examples(self, count: int) -> Iterator[Sentence]:
        for n in range(count):
            example = self._annotated[n % len(self._annotated)]
            varied = self._padded(self._varied(example))
            yield self._asked_for(varied) if self._happens(ASKED_FOR) else varied
            if self._happens(REPLIES):
                yield self._reply(self._rng.choice(self._kinds))
            if self._happens(REPLIES):
                yield self._asked_for(self._varied(self._fragment(example)))
            if self._happens(NO_ANSWERS):
                yield self._no_answer()

    def _varied(self, example: Sentence) -> Sentence:
        parts = _parts(example)
        return Sentence.join([self._value(x) if x.spans else self._blurred(x) for x in parts])

    def _value(self, old: Sentence) -> Sentence:
        kind, new = old.spans[0].kind, old
        if self._happens(SWAPPED):
            new = self._rng.choice(self._values[kind.entity])
            if self._listed.get(kind.entity) and self._happens(FROM_A_LIST):
                new = self._in_place_of(new, self._rng.choice(self._listed[kind.entity]))
        if self._happens(HIDDEN):
            new = replace(new, tokens=list(map(_hidden, new.tokens)))
            if len(new) == 1 and old.tokens[0].word.isalpha() and self._happens(LENGTHENED):
                other = self._rng.choice(self._values[kind.entity]).cut(0, 1)
                new = Sentence.join([new, replace(other, tokens=[_hidden(other.tokens[0])])])
        first = new.tokens[0]._replace(after_break=old.tokens[0].after_break)
        return Sentence([first, *new.tokens[1:]], new.vectors, [Span(0, len(new), kind)])

    def _blurred(self, words: Sentence) -> Sentence:
        tokens = [_hidden(x) if self._happens(WORD_HIDDEN) else x for x in words.tokens]
        return replace(words, tokens=tokens)

    def _padded(self, example: Sentence) -> Sentence:
        """With an unknown word before or after a value, as "asap" may stand there."""
        parts = _parts(example)
        while self._happens(PADDED):
            parts.insert(self._rng.randint(0, len(parts)), self._unknown_words(1))
        return Sentence.join(parts)

    def _reply(self, kind: Kind) -> Sentence:
        """A bare value has whatever role and group were asked for."""
        kind = Kind(kind.entity) if self._happens(0.25) else kind
        value = self._value(self._rng.choice(self._values[kind.entity]))
        bare = replace(value, spans=[Span(0, len(value), kind)])
        return replace(self._padded(bare), asked=[kind])

    def _fragment(self, example: Sentence) -> Sentence:
        """One value or two, with a word or two around them, as in "for 4" or "today at 8"."""
        first = self._rng.randrange(len(example.spans))
        last = min(first + self._rng.randint(0, 1), len(example.spans) - 1)
        parts = _parts(example)
        before, after = parts[2 * first], parts[2 * last + 2]
        return Sentence.join(
            [
                before.cut(max(len(before) - self._rng.randint(1, 2), 0), len(before)),
                *parts[2 * first + 1 : 2 * last + 2],
                after.cut(0, self._rng.randint(0, 1)),
            ]
        )

    def _no_answer(self) -> Sentence:
        """A message with no value, as customers send them also when they are asked for one."""
        if self._plain and self._happens(0.5):
            sentence = self._blurred(self._rng.choice(self._plain))
        else:
            sentence = self._unknown_words(self._rng.randint(1, 3))
        return self._asked_for(sentence) if self._happens(0.5) else sentence

    def _asked_for(self, sentence: Sentence) -> Sentence:
        own = [span.kind for span in sentence.spans]
        kinds = self._kinds if not own or self._happens(UNEXPECTED) else own
        return replace(sentence, asked=[self._rng.choice(kinds)])

    def _unknown_words(self, count: int) -> Sentence:
        tokens = [_hidden(self._rng.choice(self._everyday)) for _ in range(count)]
        if self._outside:
            return self._in_place_of(self._rng.choice(self._outside), tokens)
        return Sentence(tokens, np.zeros((count, self._annotated[0].vectors.shape[1]), np.float16))

    def _in_place_of(self, old: Sentence, tokens: list[Token]) -> Sentence:
        """No featurizer has seen these tokens, so they borrow the vectors of those they replace."""
        return Sentence(tokens, old.vectors[self._rng.choices(range(len(old)), k=len(tokens))])

    def _happens(self, chance: float) -> bool:
        return self._rng.random() < chance


def _parts(sentence: Sentence) -> list[Sentence]:
    """The words before the first value, that value, the words after it, and so on."""
    edges = [0, *(edge for span in sentence.spans for edge in span[:2]), len(sentence)]
    return [sentence.cut(start, end) for start, end in pairwise(edges)]


def _hidden(token: Token) -> Token:
    """As the tagger will see a word that no example and no list has."""
    return token._replace(word="", listed=()) if token.word.isalpha() else token
