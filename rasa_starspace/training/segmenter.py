"""Learn from a bot's annotations where in a word its values begin and end."""

from collections.abc import Sequence

import regex

from rasa_starspace.entities.segmented import Annotation, touched
from rasa_starspace.entities.words import ADDRESS, EDGE_MARKS, Segmenter, affix_key
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.normalization import composed
from rasa_starspace.text.scripts import HAS_PREFIXES, IS_SYLLABIC, is_letters

INNER_MARK = regex.compile(r"(?<=\p{L}\p{L})[./](?=\p{L})")


def fit_segmenter(
    examples: Sequence[tuple[str, Sequence[Annotation]]],
    listed: dict[str, list[str]],
    lexicon: Lexicon,
) -> Segmenter:
    """`listed` has each entity's values from lookup tables and synonyms."""
    values = [text[start:end] for text, own in examples for start, end, _ in own]
    marks = {
        x for value in values if not ADDRESS.fullmatch(value) for x in INNER_MARK.findall(value)
    }
    whole = Segmenter("".join(sorted(marks)))
    prefixes, suffixes, units, measured = set(), set(), set(), set()
    for text, annotations in examples:
        words = whole.words(text, lexicon) if annotations else []
        starts = {one.start: one.kind.entity for one in annotations}
        for start, end, _ in annotations:
            first, last = touched((start, end), words)
            if first == last:
                continue
            prefixes.add(text[words[first].start : start])
            suffixes.add(text[end : words[last - 1].end])
            if text[end - 1].isdigit() and end == words[last - 1].end and words[last:]:
                units.add(text[slice(*words[last])])
                measured.add(starts.get(words[last].start))
    units.update(value for entity in measured if entity for value in listed[entity])
    segmenter = Segmenter(
        whole.marks,
        any(IS_SYLLABIC.search(composed(text)) for text, own in examples if own),
        _affixes(prefixes),
        _affixes(suffixes),
        units=[x for x in _affixes(units) if is_letters(x)],
    )
    known = [value for own in listed.values() for value in own]
    has_affixes = segmenter.prefixes or segmenter.suffixes
    known = [*values, *known] if has_affixes else [*filter(HAS_PREFIXES.match, known)]
    ends = (x.split() for x in known if x.strip() and not ADDRESS.fullmatch(x))
    segmenter.stems = _affixes({words[side] for words in ends for side in (0, -1)})
    return segmenter


def _affixes(texts: set[str]) -> list[str]:
    """Syllables need no list, since a value may end at any."""
    keys = (affix_key(text.strip(EDGE_MARKS)) for text in texts)
    return sorted({key for key in keys if key and not IS_SYLLABIC.search(key)})
