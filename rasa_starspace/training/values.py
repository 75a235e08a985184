"""Find the places in a bot's examples where a value stands."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.model.labels import Label
from rasa_starspace.reading.glossary import Glossary
from rasa_starspace.reading.tokens import Token, tokenize
from rasa_starspace.reading.values import (
    NUMBER,
    OOV,
    SYNONYM,
    Matcher,
    Slot,
    Span,
    Values,
    context,
    is_number,
    phrase,
    span_at,
)

# A label varies an entity if it has this many values of it, and few of them twice.
MIN_VALUES = 3
MAX_REPEATS = 3
# Each new value in a message is compared with all the slots of its kind.
MAX_SLOTS_A_KIND = 300


def fit_values(labels: list[Label], glossary: Glossary) -> Values:
    matcher = Matcher(_phrases(glossary), [list(one) for one in glossary.regexes])
    entities = {name for label in labels for one in label.examples for *_, name in one.entities}
    groups: dict[tuple[str, int], list[Slot]] = defaultdict(list)
    for position, label in enumerate(labels):
        for example in label.examples:
            for slot in _slots(example, position, matcher, glossary.oov_token):
                groups[slot.kind, position].append(slot)
    of_kind: dict[str, list[list[Slot]]] = defaultdict(list)
    fixed_numbers = []
    for (kind, _), slots in groups.items():
        values = {phrase(slot.value) for slot in slots}
        varies = len(values) >= max(MIN_VALUES, len(slots) / MAX_REPEATS)
        is_open = kind == OOV or (varies and (kind == NUMBER or kind in entities))
        if kind == NUMBER and not varies:
            fixed_numbers += sorted(values)
        else:
            of_kind[kind].append([replace(slot, is_open=is_open) for slot in slots])
    # A pattern that most labels match, such as \w+, says nothing of the label.
    common = max(len(labels) / 2, 2)
    matcher.regexes = [x for x in matcher.regexes if 0 < len(of_kind.get(x[0], [])) <= common]
    matcher.phrases = _used_phrases(matcher.phrases, glossary, set(of_kind))
    slots = [slot for groups in of_kind.values() for slot in _spread(groups)]
    return Values(matcher, slots, list(dict.fromkeys(fixed_numbers)))


def _phrases(glossary: Glossary) -> dict[str, str]:
    phrases = {phrase(value): name for name, table in glossary.lookups.items() for value in table}
    for synonym, value in glossary.synonyms.items():
        phrases[phrase(synonym)] = phrases[phrase(value)] = SYNONYM + value
    return phrases


def _used_phrases(phrases: dict[str, str], glossary: Glossary, used: set[str]) -> dict[str, str]:
    """Synonyms of which the examples have none go by the lookup table that has their value."""
    tables = _phrases(replace(glossary, synonyms={}))
    kinds = {
        text: kind if kind in used else tables.get(phrase(kind.removeprefix(SYNONYM)), "")
        for text, kind in phrases.items()
    }
    return {text: kind for text, kind in kinds.items() if text and kind in used}


def _slots(
    example: FeaturizedText, label: int, matcher: Matcher, oov_token: str | None
) -> Iterator[Slot]:
    text, tokens = example.text, tokenize(example.text)
    annotated = [span for entity in example.entities for span in span_at(tokens, *entity)]
    spans = [*annotated, *matcher.find(text, tokens)]
    spans += [Span(n, n + 1, NUMBER) for n, token in enumerate(tokens) if is_number(token.key)]
    if oov_token:
        spans += _oov_spans(text, tokens, oov_token)
    for span in dict.fromkeys(spans):
        value = text[tokens[span.start].start : tokens[span.end - 1].end]
        yield Slot(
            span.kind,
            value,
            label,
            *context(tokens, span),
            is_open=False,
            is_annotated=span in annotated,
        )


def _oov_spans(text: str, tokens: list[Token], oov_token: str) -> Iterator[Span]:
    """Several in a row are one value."""
    one = rf"(?<!\w){re.escape(oov_token)}(?!\w)"
    for found in re.finditer(rf"{one}(?:\s+{one})*", text, re.IGNORECASE):
        yield from span_at(tokens, *found.span(), OOV)


def _spread(groups: list[list[Slot]]) -> list[Slot]:
    """Each label's first slot, then each label's second, and so on."""
    ordered = sorted(
        ((n, slot) for group in groups for n, slot in enumerate(group)), key=lambda pair: pair[0]
    )
    return [slot for _, slot in ordered[:MAX_SLOTS_A_KIND]]
