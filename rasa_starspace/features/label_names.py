"""A label's name as text, where it says something about the label."""

import re
from collections import defaultdict
from collections.abc import Iterable

NUMBER = re.compile(r"\s*\d+\s*")


def spell_out(label: str) -> str:
    """`faq/openingHours` and `faq/opening_hours` are both "opening hours"."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label.rpartition("/")[2])
    return " ".join(re.split(r"[\s_+.-]+", name)).strip().lower()


def informative_names(labels: Iterable[str]) -> dict[str, str]:
    """The names, spelled out, that are neither codes nor a series such as `item_1`, `item_2`."""
    names = {label: spell_out(label) for label in labels}
    series = defaultdict(set)
    for name in names.values():
        series[NUMBER.sub("0", name)].add(name)
    return {
        label: name
        for label, name in names.items()
        if not _is_code(name) and len(series[NUMBER.sub("0", name)]) == 1
    }


def _is_code(name: str) -> bool:
    """Such as `42`, `kb10234`, `b` or a UUID. Outside ASCII, one character can be a word."""
    letters, digits = sum(map(str.isalpha, name)), sum(map(str.isdigit, name))
    return letters < digits or (len(name) < 2 and name.isascii())
