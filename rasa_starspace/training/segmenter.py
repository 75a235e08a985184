"""Learn from a bot's annotations where in a word its values begin and end."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import regex

from rasa_starspace.entities.segmented import Annotation, touched
from rasa_starspace.entities.words import EDGE_MARKS, IS_URL, MEASURE, Affixes, Segmenter, affix_key
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.normalization import composed
from rasa_starspace.text.scripts import HAS_PREFIXES, IS_SYLLABIC, is_letters

INNER_MARK = regex.compile(r"(?<=\p{L}\p{L})[./](?=\p{L})")
FIRST, LAST = 0, -1


def fit_segmenter(
    examples: Sequence[tuple[str, Sequence[Annotation]]],
    annotated: dict[str, set[str]],
    listed: dict[str, list[str]],
    lexicon: Lexicon,
) -> Segmenter:
    """Each entity has the values that are `annotated`, and those that its tables have `listed`."""
    whole = Segmenter(_marks(set().union(*annotated.values())))
    prefixes: dict[str, set[str]] = defaultdict(set)
    suffixes: dict[str, set[str]] = defaultdict(set)
    units, unit_entities, any_unit = set(), set(), False
    for text, annotations in examples:
        words = whole.words(text, lexicon) if annotations else []
        starts = {one.start: one.kind.entity for one in annotations}
        for start, end, kind in annotations:
            first, last = touched((start, end), words)
            if first == last:
                continue
            before, after = text[words[first].start : start], text[end : words[last - 1].end]
            # A number with its unit says nothing of other words.
            if not MEASURE.fullmatch(text[words[first].start : end]):
                prefixes[kind.entity].update(_keys([before]))
            if not MEASURE.fullmatch(text[start:end] + after):
                suffixes[kind.entity].update(_keys([after]))
            if text[end - 1].isdigit() and (after or words[last:]):
                unit = (end, words[last - 1].end) if after else words[last]
                units.add(text[slice(*unit)])
                unit_entities.add(starts.get(unit[0]))
                any_unit |= bool(after) and end in starts
    known = {entity: [*annotated[entity], *listed[entity]] for entity in annotated}
    units.update(value for entity in unit_entities if entity for value in known[entity])
    prefixed = [x for own in listed.values() for x in own if HAS_PREFIXES.match(x)]
    return Segmenter(
        whole.marks,
        any(IS_SYLLABIC.search(composed(text)) for text, own in examples if own),
        _affixes(prefixes, known, FIRST, prefixed),
        _affixes(suffixes, known, LAST),
        [*filter(is_letters, _keys(units))],
        any_unit,
    )


def _marks(values: set[str]) -> str:
    """A bot that takes URLs may also get "shop.de", which only its dot holds together."""
    found = ("." if IS_URL.match(x) else INNER_MARK.findall(x) for x in values if "@" not in x)
    return "".join(sorted(set().union(*found)))


def _affixes(
    of_entity: dict[str, set[str]], known: dict[str, list[str]], side: int, more: Sequence[str] = ()
) -> Affixes:
    values = [*more, *(x for entity, own in of_entity.items() if own for x in known[entity])]
    stems = _keys(value.split()[side] for value in values if value.strip())
    return Affixes(sorted(set().union(*of_entity.values())), stems)


def _keys(texts: Iterable[str]) -> list[str]:
    """Syllables need no list, since a value may end at any."""
    keys = (affix_key(text.strip(EDGE_MARKS)) for text in texts)
    return sorted({key for key in keys if key and not IS_SYLLABIC.search(key)})
