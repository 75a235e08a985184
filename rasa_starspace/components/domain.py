"""A node of the training graph that checks the finished domain, and stores it so that it loads."""

import json
import re
import sys
from typing import Any

import pluggy
from rasa.engine.graph import ExecutionContext, GraphComponent, SchemaNode
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.plugin import plugin_manager
from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.constants import LATEST_TRAINING_DATA_FORMAT_VERSION
from rasa.shared.core.domain import Domain
from rasa.shared.exceptions import RasaException

from rasa_starspace.rasa_io.channels import RESPONSE, shows_suggestions
from rasa_starspace.rasa_io.parses import COUNT, SUGGESTIONS
from rasa_starspace.rasa_io.pipeline import DOMAIN, assigned_by

# In a file of pure ASCII, Rasa takes the \U of C:\Users for an escape.
NOT_ASCII = "# “”\n"
UNSAFE_IN_YAML = re.compile(r"[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


class DomainGuard(GraphComponent):
    def __init__(self, model_storage: ModelStorage, has_importer: bool) -> None:
        self._model_storage, self._has_importer = model_storage, has_importer

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "DomainGuard":
        return cls(model_storage, config["has_importer"])

    def check(self, domain: Domain) -> Domain:
        if self._has_importer and not _offers_suggestions(domain):
            raise RasaException(
                f"DidYouMeanImporter: no buttons would be shown, since another {RESPONSE} or "
                f"{FALLBACK} has replaced its own. List it first under 'importers', and keep "
                f"{RESPONSE} in the domain, not in the data folder."
            )
        with self._model_storage.write_to(Resource(DOMAIN)) as folder:
            (folder / "domain.yml").write_text(_readable_yaml(domain), "utf-8")
        return domain


def _readable_yaml(domain: Domain) -> str:
    """Rasa cannot read some of the texts that it writes. JSON is YAML with every text in quotes."""
    content = {"version": LATEST_TRAINING_DATA_FORMAT_VERSION} | domain.as_dict()
    written = json.dumps(content, ensure_ascii=False, indent=1, default=str)
    return NOT_ASCII + UNSAFE_IN_YAML.sub(lambda found: rf"\u{ord(found[0]):04x}", written)


def _offers_suggestions(domain: Domain) -> bool:
    used = domain.intent_config(FALLBACK).get("used_entities", [])
    is_shown = any(map(shows_suggestions, domain.responses.get(RESPONSE, [])))
    return is_shown and SUGGESTIONS in used and COUNT not in used


@pluggy.HookimplMarker("rasa")
def modify_default_recipe_graph_train_nodes(
    train_config: dict[str, Any], train_nodes: dict[str, SchemaNode]
) -> None:
    """Our components are there only in Rasa's second call, when the domain's node follows."""
    if any(map(assigned_by, train_nodes.values())):
        names = [str(one.get("name")) for one in train_config.get("importers") or []]
        config = {"has_importer": any(name.endswith(".DidYouMeanImporter") for name in names)}
        train_nodes["domain_guard"] = SchemaNode(
            {"domain": DOMAIN},
            DomainGuard,
            "create",
            "check",
            config,
            is_target=True,
            is_input=True,
        )


plugin_manager().register(sys.modules[__name__])
