"""The variations of utter_did_you_mean, each within what its channel can show."""

from collections.abc import Callable
from textwrap import shorten
from typing import Any

from rasa_starspace.decision.choices import MAX_CHOICES
from rasa_starspace.decision.typed_choice import NUMBERS
from rasa_starspace.rasa_io.parses import COUNT, SUGGESTIONS

RESPONSE = "utter_did_you_mean"
DEFAULT_TEXT = "Did you mean one of these?"
OWN_BUTTONS = "own_buttons"  # In a variation's metadata, these follow the suggestions.
MARKS = "marks"  # The first suggestion has the characters that stand before the choices.
FACEBOOK_BUTTONS, FACEBOOK_TITLE = 3, 20
SLACK_BUTTONS, SLACK_TITLE = 5, 75

Variation = dict[str, Any]


def with_suggestions(variations: list[Variation]) -> list[Variation]:
    """A response has a fixed number of buttons, so each number needs a variation of its own.

    A domain that Rasa has exported has these variations already.
    """
    own_channels = {one.get("channel") for one in variations}
    found = [one for one in variations if shows_suggestions(one)]
    for one in (one for one in variations if not shows_suggestions(one)):
        channels = [one.get("channel")]
        channels += [x for x in STYLES if x not in own_channels and not one.get("channel")]
        found += [_variation(one, x, n) for x in channels for n in range(2, MAX_CHOICES + 1)]
    return found


def shows_suggestions(variation: Variation) -> bool:
    return any(one.get("name") == COUNT for one in variation.get("condition", []))


def cut(title: str, length: int) -> str:
    if len(title) <= length:
        return title
    short = shorten(title, length, placeholder="…")
    return short if 2 * len(short) > length else f"{title[: length - 1]}…"  # It has few spaces.


def short_title(title: str) -> str:
    """It leaves room for a number."""
    return cut(title, FACEBOOK_TITLE - len("1. "))


def _variation(plain: Variation, channel: str | None, count: int) -> Variation:
    buttons = [{key: _field(n, key) for key in ("title", "payload")} for n in range(count)]
    own = plain.get("buttons", [])
    variation = {"text": DEFAULT_TEXT} | plain | {"buttons": [*buttons, *own]}
    variation["condition"] = [
        {"type": "slot", "name": COUNT, "value": count},
        *plain.get("condition", []),
    ]
    if own and isinstance(metadata := plain.get("metadata", {}), dict):
        variation["metadata"] = metadata | {OWN_BUTTONS: own}
    if not channel:
        return variation
    return STYLES.get(channel, lambda x, _: x)(variation | {"channel": channel}, count)


def _field(place: int, key: str) -> str:
    """Rasa fills in {x} as Python's "{0[x]}".format(slots), so this reads suggestions[n][key]."""
    return f"{{{SUGGESTIONS}][{place}][{key}}}"


def _mark(place: int) -> str:
    return _field(0, f"{MARKS}][{place}")


def _numbered(variation: Variation, count: int) -> Variation:
    """Rasa would print each button with its payload, or read the titles out without numbers."""
    buttons = variation.pop("buttons")[: len(NUMBERS)]
    lines = (f"{_mark(n)}. {one['title']}" for n, one in enumerate(buttons))
    return variation | {"text": "\n".join([variation["text"].rstrip(), *lines])}


def _facebook(variation: Variation, count: int) -> Variation:
    """The text has the whole titles. With more than three buttons, Rasa would send none."""

    def own_title(button: dict[str, Any]) -> str:
        return button["title"] if "{" in button["title"] else cut(button["title"], FACEBOOK_TITLE)

    buttons = [
        one | {"title": f"{_mark(n)}. {_field(n, 'short_title')}" if n < count else own_title(one)}
        for n, one in enumerate(variation["buttons"])
    ]
    if len(buttons) <= FACEBOOK_BUTTONS:
        return _numbered(variation, count) | {"buttons": buttons}
    return _numbered(variation, count) | {"quick_replies": [x for x in buttons if "payload" in x]}


def _card_actions(variation: Variation, count: int) -> Variation:
    """Rasa hands the buttons to the Bot Framework as they are, and that knows no `payload`."""
    buttons = [{"type": "imBack", "value": x.get("payload", "")} | x for x in variation["buttons"]]
    return variation | {"buttons": buttons}


STYLES: dict[str, Callable[[Variation, int], Variation]] = {
    "botframework": _card_actions,
    "facebook": _facebook,
    "slack": lambda one, _: one | {"buttons": one["buttons"][:SLACK_BUTTONS]},
    # Side by side, only the first few letters of each title would show.
    "telegram": lambda one, _: {"button_type": "vertical"} | one,
    **dict.fromkeys(("twilio", "twilio_voice", "webexteams"), _numbered),
}
