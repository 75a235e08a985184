"""What the bot's own examples say about the opposite of each label."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rasa_starspace.decision.courtesies import is_report
from rasa_starspace.retrieval.labels import Label
from rasa_starspace.retrieval.retriever import Retriever, Scores
from rasa_starspace.text.directions import REVERSAL, directions, opposite_of
from rasa_starspace.text.doc import Language, clauses
from rasa_starspace.text.negated import negated_clauses
from rasa_starspace.text.tokens import STEM_LETTERS, Span
from rasa_starspace.text.word_lists import UNDOES

# An opposite is learned from short examples, such as "I am not fine".
OPPOSITE_WORDS = 6
OPPOSITE_CONFIDENCE = 0.6
MAX_OPPOSITE_EXAMPLES = 200
# A label points a way if this share of its texts do, since one "stop" in ten may be a bus stop.
MIN_DIRECTION_SHARE = 0.1


def countered_labels(labels: list[Label], language: Language) -> dict[str, list[int]]:
    """For each direction, the labels that point the other way, and never this way."""
    countered = defaultdict(list)
    undoing = {REVERSAL, *(side for side in language.word_lists.sides if side[0] == UNDOES)}
    for n, label in enumerate(labels):
        examples = [language.tokenize(one.text) for one in label.examples]
        texts = [*examples, *(language.tokenize(one.text) for one in label.descriptions)]
        counts = Counter(way for text in texts for way in _affirmed_directions(text, language))
        usual = (way for way in counts if counts[way] >= MIN_DIRECTION_SHARE * len(texts))
        own = {way[: 1 + STEM_LETTERS] for way in counts}
        for way in (opposite_of(one) for one in usual if one != REVERSAL):
            if way[: 1 + STEM_LETTERS] not in own:
                countered[way].append(n)
        # "Stop the leak" and "how do I stop it?" are no opposites of a report and of an answer.
        is_request = "/" not in label.name and 2 * sum(map(is_report, examples)) < len(examples)
        if is_request and undoing.isdisjoint(counts):
            countered[REVERSAL].append(n)
    return dict(countered)


def _affirmed_directions(text: Span, language: Language) -> set[str]:
    """A text that refuses something, as "I don't want letters" does, counts as a reversal."""
    kinds = {one.span: one.kind for one in negated_clauses(text)}
    found = {x for one in clauses(text) if one not in kinds for x in directions(one, language)}
    return found | {REVERSAL} if "wish" in kinds.values() or text.is_only("no") else found


def opposite_labels(
    labels: list[Label], language: Language, retriever: Retriever
) -> Iterator[tuple[int, int]]:
    """The label of "I am not fine" is the opposite of that of "I am fine", and no that of yes."""
    examples = ((n, one) for n, label in enumerate(labels) for one in label.examples)
    short = [
        (n, x, language.tokenize(x.text))
        for n, x in examples
        if len(x.text.split()) <= OPPOSITE_WORDS
    ]
    negated = [
        (n, one, clause.affirmative)
        for n, one, span in short
        for clause in negated_clauses(span)
        if clause.is_personal and clause.span.keys == span.keys
    ]
    votes: dict[int, Counter[int]] = defaultdict(Counter)
    for own, example, affirmative in negated[:MAX_OPPOSITE_EXAMPLES]:
        scores = Scores(retriever, language, example)
        ranked = scores.rank(affirmative)
        is_sure = ranked.confidence >= OPPOSITE_CONFIDENCE
        for label in [*scores.exact_matches(affirmative), *[ranked.label] * is_sure][:1]:
            if label != own:
                votes[int(label)][own] += 1
    yield from ((label, counts.most_common(1)[0][0]) for label, counts in votes.items())
    yes, no = ([n for n, _, span in short if span.is_only(name)] for name in ("yes", "no"))
    yield from ((label, no[0]) for label in yes if no and label != no[0])
