"""Errors that a user can mend, and help in wording them."""

from collections.abc import Iterable
from difflib import get_close_matches

FAULTS_SHOWN = 10


class StarSpaceError(ValueError):
    """Its message names the cause and the mend. A command shows each argument in a line."""


def refuse(faults: Iterable[str]) -> None:
    if found := list(faults):
        more = [f"And {len(found) - FAULTS_SHOWN:,} more."] if len(found) > FAULTS_SHOWN else []
        raise StarSpaceError(*found[:FAULTS_SHOWN], *more)


def suggest(typed: str, valid: Iterable[str]) -> str:
    by_lowercase = {name.lower(): name for name in valid}
    nearest = get_close_matches(typed.lower(), by_lowercase, n=1, cutoff=0.5)
    return f"Did you mean '{by_lowercase[nearest[0]]}'?" if nearest else ""


def some(items: list[str], shown: int = 10) -> str:
    """List the items, as the end of a sentence."""
    more = f", and {len(items) - shown:,} more" if len(items) > shown else ""
    return f"{', '.join(items[:shown])}{more}."
