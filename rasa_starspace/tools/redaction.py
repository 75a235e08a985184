"""Replacing customers' contact and bank details with made-up ones of the same shape."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from string import ascii_lowercase, digits
from typing import NamedTuple

import regex
from phonenumbers import Leniency, PhoneNumberMatcher
from stdnum import iban, luhn

from rasa_starspace.text.normalization import composed

KEPT_DIGITS = 2  # The first ones only say which country or network a number is of.
MIN_PHONE_DIGITS = 7
# A log does not say where a number is from. Between them, these two allow every length.
REGIONS = ("DE", "US")

# Korean and Japanese put a word straight before or after an address, hence the Latin first.
HOST = r"(?:[\p{Latin}\d_][\p{Latin}\d_-]*+|\w[\w-]*+)"
AT = regex.compile(r"@+|[(\[](?i:at)[)\]]")
EMAIL = regex.compile(
    r"(?:(?<![\p{Latin}\d._%+'-])['.]*+(?<own>[\p{Latin}\d._%+'-]++)"
    r"|(?<![\w.+-])(?<own>[\w.+-]++)(?<!\p{Latin}))"
    rf"(?:@(?=\d*[^\W\d])| ?(?:{AT.pattern}) ?(?={HOST}\.[^\W\d]))"
    rf"(?<own>{HOST})(?:\.(?<own>{HOST})(?=\.\w))*(?:\.{HOST})?"
)
IBAN_START = regex.compile(r"(?<![A-Za-z\d])[A-Za-z]{2} ?\d\d(?=((?:[ -]?[A-Za-z\d]){11,30}))")
LONG_NUMBER = regex.compile(
    r"\d(?:(?:[ ./_]| ?\p{Pd} ?)?\d){12,}|(?<!\d)\d{4}(?:\W{1,3}\d{4}){2}\W{1,3}\d{3,}"
)
# The library takes some of these for dates.
DIALLED = regex.compile(r"(?<![\d,.])[0+](?:[ ./-]?\d){6,}")
YEAR, DAY, TIME = r"(?:19|20)\d\d", r"[0-3]?\d", r"[0-2]?\d[.:][0-5]\d"
DATE = (
    rf"(?:{YEAR}(?<s>[-./]){DAY}\g<s>{DAY}|{DAY}(?<s>[-./]){DAY}\g<s>{YEAR}"
    rf"|(?<!\d ){DAY}(?<s>[-./]){DAY}\g<s>\d\d)"
)
PERIOD = rf"(?:{DATE}|{DAY}\.{DAY}\.?)\p{{Pd}}{DATE}|{TIME} ?\p{{Pd}} ?{TIME}|{YEAR}[-/]{YEAR}"
ROUND_AMOUNT = r"(?<![\d)] )[1-9](?:[ .]?\d){2}(?:[ .]?0){4,6}(?! \d)"
HARMLESS = regex.compile(rf"(?<![\d+)]|\d[-./])(?:{PERIOD}|{DATE}|{ROUND_AMOUNT})(?![-./]?\d)")

PHONES = "phone numbers"

Found = tuple[int, int, str]  # These are a number's start, end and kind.


class Detail(NamedTuple):
    kind: str
    places: list[int]  # The characters at these places are replaced.


class Redactor:
    """It counts what it has replaced."""

    def __init__(self, *, is_on: bool = True) -> None:
        self._is_on, self._counts = is_on, Counter[str]()

    def __call__(self, text: str) -> str:
        # Full-width digits and invisible characters would hide a number.
        plain = " ".join(composed(text).split())
        if not (details := [*_details(plain)] if self._is_on else []):
            return text
        characters, made_up = list(plain), _made_up(plain, details)
        for kind, places in details:
            self._counts[kind] += any(plain[n] != made_up[n] for n in places)
            for n in places:
                characters[n] = made_up[n]
        return "".join(characters)

    def summary(self) -> list[str]:
        counts = ", ".join(f"{kind}: {count:,}" for kind, count in (+self._counts).most_common())
        return [f"Replaced by made-up ones: {counts}. Names are not found."] if counts else []


def _made_up(text: str, details: list[Detail]) -> str:
    """A character for each of the text's, drawn by the rest of the message.

    So it tells nothing of a detail, is not replaced again, and makes no two messages alike.
    """
    hidden = {n for detail in details for n in detail.places}
    masked = "".join(
        "0" if x.isdecimal() else "x" if n in hidden else x for n, x in enumerate(text)
    )
    rng = random.Random(masked.encode(errors="replace"))
    return "".join(rng.choice(digits if x == "0" else ascii_lowercase) for x in masked)


def _details(text: str) -> Iterator[Detail]:
    left = text
    for match in EMAIL.finditer(text) if AT.search(text) else ():
        places = (n for start, end in match.spans("own") for n in range(start, end))
        yield Detail("e-mail addresses", [n for n in places if text[n].isalnum()])
        left = _blanked(left, *match.span())
    if sum(map(str.isdecimal, left)) < MIN_PHONE_DIGITS:
        return
    left = HARMLESS.sub(lambda match: "\n" * len(match[0]), left)
    for find in (_ibans, _long_numbers, *map(_phone_numbers, REGIONS), _dialled_numbers):
        for start, end, kind in list(find(left)):
            found = [n for n in range(start, end) if left[n].isdecimal()]
            if len(found) >= MIN_PHONE_DIGITS:
                yield Detail(kind, found[KEPT_DIGITS:])
                left = _blanked(left, start, end)


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + "\n" * (end - start) + text[end:]


def _ibans(text: str) -> Iterator[Found]:
    """An IBAN with a slip in it is left to the search for long numbers."""
    for match in IBAN_START.finditer(text):
        for end in range(match.end(1), match.start(1), -1):
            if iban.is_valid(text[match.start() : end], check_country=False):
                yield match.start(), end, "IBANs"
                break


def _long_numbers(text: str) -> Iterator[Found]:
    """A card's number with a slip in it is as private as the right one."""
    for match in LONG_NUMBER.finditer(text):
        number = "".join(str(int(x)) for x in match[0] if x.isdecimal())
        if text.endswith("+", 0, match.start()):
            kind = PHONES
        elif any(luhn.is_valid(number[:length]) for length in (15, 16, len(number))):
            kind = "card numbers"
        else:
            kind = "other long numbers"
        yield match.start(), match.end(), kind


def _phone_numbers(region: str) -> Callable[[str], Iterator[Found]]:
    return lambda text: (
        (one.start, one.end, PHONES) for one in PhoneNumberMatcher(text, region, Leniency.POSSIBLE)
    )


def _dialled_numbers(text: str) -> Iterator[Found]:
    return ((match.start(), match.end(), PHONES) for match in DIALLED.finditer(text))
