"""Replacing customers' contact and bank details with made-up ones of the same shape."""

from collections import Counter
from collections.abc import Callable, Iterator

import regex
from phonenumbers import Leniency, PhoneNumberMatcher
from stdnum import iban, luhn

from rasa_starspace.text.normalization import composed

# A made-up digit depends on its place alone, so it tells nothing and is not replaced again.
DIGITS, ADDRESS = "58306927419", "someone@made-up.example"
KEPT_DIGITS = 2  # The first ones only say which country or network a number is of.
MIN_PHONE_DIGITS = 7
# A log does not say where a number is from. Between them, these two allow every length.
REGIONS = ("DE", "US")

# Korean and Japanese put a word straight before or after an address, hence the Latin first.
NAME = r"(?:[\p{Latin}\d_][\p{Latin}\d_-]*+|\w[\w-]*+)"
EMAIL = regex.compile(
    r"(?:(?<![\p{Latin}\d._%+'-])['.]*+\K[\p{Latin}\d._%+'-]++|(?<![\w.+-])[\w.+-]++(?<!\p{Latin}))"
    rf"(?:@(?=\d*[^\W\d])|(?: ?@ ?)(?={NAME}\.[^\W\d])){NAME}(?:\.{NAME})*"
)
IBAN_START = regex.compile(r"(?<![A-Za-z\d])[A-Za-z]{2} ?\d\d(?=((?:[ -]?[A-Za-z\d]){11,30}))")
LONG_NUMBER = regex.compile(r"\d(?:(?:[ ./_]|,(?=\d{4})| ?\p{Pd} ?)?\d){12,}")
YEAR, DAY = r"(?:19|20)\d\d", r"[0-3]?\d"
DATE = rf"{YEAR}(?<s>[-./]){DAY}\g<s>{DAY}|{DAY}(?<s>[-./]){DAY}\g<s>{YEAR}"
ROUND_AMOUNT = r"(?<![\d)] )[1-9](?:[ .]?\d){2,4}(?:[ .]?0){4}(?! \d)"
HARMLESS = regex.compile(rf"(?<![\d+)]|\d[-./])(?:{DATE}|{ROUND_AMOUNT})(?![-./]?\d)")

Span = tuple[int, int, str]  # The last is what it is counted as.


class Redactor:
    """It counts what it has replaced."""

    def __init__(self, *, is_on: bool = True) -> None:
        self._is_on, self._counts = is_on, Counter[str]()

    def __call__(self, text: str) -> str:
        if not self._is_on:
            return text
        # Full-width digits and invisible characters would hide a number.
        plain = " ".join(composed(text).split())
        redacted = EMAIL.sub(self._address, plain) if "@" in plain else plain
        if sum(map(str.isdecimal, redacted)) >= MIN_PHONE_DIGITS:
            redacted = self._without_numbers(redacted)
        return text if redacted == plain else redacted

    def summary(self) -> list[str]:
        counts = ", ".join(f"{kind}: {count:,}" for kind, count in (+self._counts).most_common())
        return [f"Replaced by made-up ones: {counts}. Names are not found."] if counts else []

    def _address(self, match: regex.Match[str]) -> str:
        self._counts["e-mail addresses"] += match[0] != ADDRESS
        return ADDRESS

    def _without_numbers(self, text: str) -> str:
        left = HARMLESS.sub(lambda match: "\n" * len(match[0]), text)
        for find in FINDERS:
            for start, end, kind in list(find(left)):
                made_up = _made_up(text, start, end)
                self._counts[kind] += made_up != text[start:end]
                text = f"{text[:start]}{made_up}{text[end:]}"
                left = left[:start] + "\n" * (end - start) + left[end:]
        return text


def _ibans(text: str) -> Iterator[Span]:
    """An IBAN with a slip in it is left to the search for long numbers."""
    for match in IBAN_START.finditer(text):
        for end in range(match.end(1), match.start(1), -1):
            if iban.is_valid(text[match.start() : end], check_country=False):
                yield match.start(), end, "IBANs"
                break


def _long_numbers(text: str) -> Iterator[Span]:
    """A card's number with a slip in it is as private as the right one."""
    for match in LONG_NUMBER.finditer(text):
        digits = "".join(str(int(x)) for x in match[0] if x.isdecimal())
        if text.endswith("+", 0, match.start()):
            kind = "phone numbers"
        elif any(luhn.is_valid(digits[:length]) for length in (15, 16, len(digits))):
            kind = "card numbers"
        else:
            kind = "other long numbers"
        yield match.start(), match.end(), kind


def _phone_numbers(region: str) -> Callable[[str], Iterator[Span]]:
    def find(text: str) -> Iterator[Span]:
        for match in PhoneNumberMatcher(text, region, Leniency.POSSIBLE):
            if sum(map(str.isdecimal, match.raw_string)) >= MIN_PHONE_DIGITS:
                yield match.start, match.end, "phone numbers"

    return find


FINDERS = (_ibans, _long_numbers, *map(_phone_numbers, REGIONS))


def _made_up(text: str, start: int, end: int) -> str:
    replaced = {*[n for n in range(start, end) if text[n].isdecimal()][KEPT_DIGITS:]}
    return "".join(DIGITS[n % len(DIGITS)] if n in replaced else text[n] for n in range(start, end))
