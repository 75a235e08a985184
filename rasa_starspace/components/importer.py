"""The importer that gives a domain what DidYouMean's buttons need."""

from typing import Any

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.core.domain import Domain
from rasa.shared.importers.rasa import RasaFileImporter

from rasa_starspace.decision.choices import MAX_CHOICES
from rasa_starspace.rasa_io.parses import COUNT, SUGGESTIONS

RESPONSE = "utter_did_you_mean"
DEFAULT_TEXT = "Did you mean one of these?"


class DidYouMeanImporter(RasaFileImporter):
    """Reads a bot's files as Rasa does, and adds two slots and a response that shows them."""

    def get_domain(self) -> Domain:
        domain = super().get_domain()
        if domain.is_empty():
            return domain
        slots = {
            name: {"type": "any", "mappings": [{"type": "from_entity", "entity": name}]}
            for name in (SUGGESTIONS, COUNT)
        }
        variations = [
            _with_buttons(variation, count)
            for variation in domain.responses.get(RESPONSE, [{"text": DEFAULT_TEXT}])
            for count in range(2, MAX_CHOICES + 1)
        ]
        added = {
            # A rule matches only a message with exactly its entities, so the others must not count.
            "intents": [{FALLBACK: {"use_entities": [SUGGESTIONS]}}],
            "entities": list(slots),
            "slots": slots,
            "responses": {RESPONSE: variations},
        }
        merged = Domain.merge_domain_dicts(added, domain.as_dict(), override=True)
        merged.pop("duplicates", None)  # Rasa would warn of the builder's own response.
        return Domain.from_dict(merged)


def _with_buttons(variation: dict[str, Any], count: int) -> dict[str, Any]:
    """A response has a fixed number of buttons, so each number needs a variation of its own."""
    # Rasa fills in {x} as Python's "{0[x]}".format(slots), so this reads suggestions[n][key].
    buttons = [
        {key: f"{{{SUGGESTIONS}][{n}][{key}}}" for key in ("title", "payload")}
        for n in range(count)
    ]
    condition = {"type": "slot", "name": COUNT, "value": count}
    return variation | {
        "buttons": [*buttons, *variation.get("buttons", [])],
        "condition": [condition, *variation.get("condition", [])],
    }
