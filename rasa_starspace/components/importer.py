"""The importer that gives a domain what DidYouMean's buttons need."""

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.core.domain import Domain
from rasa.shared.importers.multi_project import MultiProjectImporter
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.utils.io import read_config_file

from rasa_starspace.rasa_io.channels import RESPONSE, with_suggestions
from rasa_starspace.rasa_io.parses import COUNT, SUGGESTIONS


class DidYouMeanImporter(RasaFileImporter):
    """Reads a bot's files as Rasa does, and adds two slots and a response that shows them."""

    def __init__(
        self,
        config_file: str | None = None,
        domain_path: str | None = None,
        training_data_paths: list[str] | str | None = None,
    ) -> None:
        super().__init__(config_file, domain_path, training_data_paths)
        self._arguments = config_file, domain_path, training_data_paths

    def get_domain(self) -> Domain:
        if self.config_file and read_config_file(self.config_file).get("imports"):
            domain = MultiProjectImporter(*self._arguments).get_domain()
        else:
            domain = super().get_domain()
        if domain.is_empty():
            return domain
        slots = {
            name: {"type": "any", "mappings": [{"type": "from_entity", "entity": name}]}
            for name in (SUGGESTIONS, COUNT)
        }
        added = {
            # A rule matches only a message with exactly its entities, so the others must not count.
            "intents": [{FALLBACK: {"use_entities": [SUGGESTIONS]}}],
            "entities": list(slots),
            "slots": slots,
            "responses": {RESPONSE: with_suggestions(domain.responses.get(RESPONSE, [{}]))},
        }
        merged = Domain.merge_domain_dicts(added, domain.as_dict(), override=True)
        merged.pop("duplicates", None)  # Rasa would warn of the builder's own response.
        return Domain.from_dict(merged)
