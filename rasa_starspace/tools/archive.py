"""A trained bot, read outside a running Rasa."""

import tarfile
from graphlib import TopologicalSorter
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.engine.constants import PLACEHOLDER_MESSAGE, PLACEHOLDER_TRACKER
from rasa.engine.graph import ExecutionContext, SchemaNode
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.model import get_latest_model
from rasa.nlu.extractors.entity_synonyms import EntitySynonymMapper
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.nlu.extractors.regex_entity_extractor import RegexEntityExtractor
from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import FileNotFoundException, RasaException
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.utils.common import override_defaults
from sklearn.exceptions import NotFittedError

from rasa_starspace.components.base import Component
from rasa_starspace.components.classifier import EXPECTED, StarSpaceClassifier
from rasa_starspace.components.glossary import read_glossary
from rasa_starspace.components.parses import NamedRanking, answers_to
from rasa_starspace.components.pipeline import is_classifier
from rasa_starspace.components.retrieval import COMPLETED, RetrievalComponent
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.model.labels import Label, intent_of
from rasa_starspace.reading.glossary import Glossary
from rasa_starspace.tools.parse import Parse
from rasa_starspace.training.devices import apply_rasa_variables

LOCAL_EXTRACTORS = (Component, EntitySynonymMapper, RegexEntityExtractor)


class Model:
    """The NLU pipeline of any Rasa archive."""

    def __init__(self, path: Path) -> None:
        archive = get_latest_model(str(path)) if path.is_dir() else path
        if not archive:
            raise StarSpaceError(f"There is no model in {path}. Make one with `rasa train`.")
        self.archive = Path(archive)
        apply_rasa_variables()
        try:
            with TemporaryDirectory() as folder:
                self._load(Path(folder))
        except (tarfile.TarError, OSError, EOFError, FileNotFoundException) as error:
            raise StarSpaceError(
                f"{archive} is not a whole Rasa model. Name a .tar.gz that `rasa train` made."
            ) from error
        except (RasaException, ValueError) as error:
            raise StarSpaceError(f"{archive} cannot be loaded. {error}") from error
        self.ours: dict[str, RetrievalComponent] = {
            name: component
            for name, component in self._components.items()
            if isinstance(component, RetrievalComponent) and component.retriever
        }
        self.retrievers = [x.retriever for x in self.ours.values() if x.retriever]

    def _load(self, folder: Path) -> None:
        try:
            storage, metadata = LocalModelStorage.from_model_archive(folder, self.archive)
            schema = metadata.predict_schema
            nodes = schema.minimal_graph_schema([metadata.nlu_target]).nodes
        except (KeyError, TypeError, AttributeError) as error:
            raise FileNotFoundException("Its metadata.json is not a model's.") from error
        self._nodes = {name: nodes[name] for name in _in_order(nodes)}
        self.language, self.domain = metadata.language or "en", metadata.domain
        self._components = {
            name: getattr(node.uses, node.constructor_name)(
                config=override_defaults(node.uses.get_default_config(), node.config),
                model_storage=storage,
                resource=node.resource or Resource(name),
                execution_context=ExecutionContext(schema, metadata.model_id, node_name=name),
            )
            for name, node in self._nodes.items()
            if self._runs(node)
        }

    def configs(self, kind: type) -> list[dict[str, Any]]:
        """The options that config.yml gave each component of this class."""
        return [node.config for node in self._nodes.values() if issubclass(node.uses, kind)]

    def _runs(self, node: SchemaNode) -> bool:
        return True

    def _featurized(self, message: Message) -> FeaturizedText:
        return FeaturizedText(message.get(TEXT) or "")

    def parse(self, text: str, tracker: DialogueStateTracker | None = None) -> Parse:
        read, message, intents = self._run(text, tracker)
        intent = intents[0][0] if intents else ""
        answers = answers_to(intent, message.data)
        return Parse(
            self._featurized(read),
            intents,
            answers,
            (message.get(INTENT) or {}).get("name") == FALLBACK,
            message.as_dict(only_output_properties=True),
            read.get(COMPLETED, ""),
            read.get(EXPECTED, ()),
            any(self._lacks(key) for key, _ in answers[:1]),
        )

    def _lacks(self, key: str) -> bool:
        """If the intent has no response at all, the model is NLU-only or an action answers."""
        responses = self.domain.responses
        siblings = (name.startswith(f"utter_{intent_of(key)}/") for name in responses)
        return f"utter_{key}" not in responses and any(siblings)

    def _run(
        self, text: str, tracker: DialogueStateTracker | None
    ) -> tuple[Message, Message, NamedRanking]:
        """The message that the components worked on, the last, and the intents before any fallback.

        The two messages differ for a payload, of which Rasa's last node makes a new one.
        """
        outputs: dict[str, Any] = {
            PLACEHOLDER_MESSAGE: [UserMessage(text)],
            PLACEHOLDER_TRACKER: tracker,
        }
        messages: list[Message] = []
        intents = []
        for name, node in self._nodes.items():
            component = self._components.get(name)
            inputs = {argument: outputs[source] for argument, source in node.needs.items()}
            skipped = component is None
            outputs[name] = inputs["messages"] if skipped else getattr(component, node.fn)(**inputs)
            messages += outputs[name] if "messages" in inputs else []
            if is_classifier(node):
                found = messages[-1].get(INTENT_RANKING_KEY) or [messages[-1].get(INTENT) or {}]
                intents = [(one["name"], one["confidence"]) for one in found if one.get("name")]
        return messages[0], messages[-1], intents


class Bot(Model):
    """A model with a retriever to look into: the classifier's, or else the first selector's."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        if not self.ours:
            raise StarSpaceError(
                f"{self.archive} has no trained StarSpaceClassifier or BiEncoderResponseSelector. "
                "Add one to the pipeline, and train again."
            )
        classifiers = [x for x in self.ours if isinstance(self.ours[x], StarSpaceClassifier)]
        self._node_name = (classifiers or list(self.ours))[0]
        self.component = self.ours[self._node_name]
        assert self.component.retriever
        self.retriever = self.component.retriever

    def _runs(self, node: SchemaNode) -> bool:
        """Other extractors may call servers."""
        is_extractor = issubclass(node.uses, EntityExtractorMixin) and not is_classifier(node)
        return not is_extractor or issubclass(node.uses, LOCAL_EXTRACTORS)

    def _featurized(self, message: Message) -> FeaturizedText:
        return self.component.featurized(message)

    def labels(self, data: TrainingData) -> list[Label]:
        """What the component would learn from `data` in `rasa train`. This changes `data`."""
        data.responses = self.domain.retrieval_intent_responses | data.responses
        provided: dict[str, Any] = {}
        for name in takewhile(self._node_name.__ne__, self._nodes):
            node, component = self._nodes[name], self._components.get(name)
            if node.fn == "provide" and not node.needs:
                provided[name] = getattr(component, node.fn)()
            elif component and hasattr(component, "process_training_data"):
                model = {"model": provided[node.needs["model"]]} if "model" in node.needs else {}
                try:
                    data = component.process_training_data(data, **model)
                except NotFittedError as error:
                    raise StarSpaceError(
                        f"The data has answers or actions, and {self.archive} was trained without "
                        "any. Train again, or name the data that it was trained on."
                    ) from error
        return self.component.read_labels(data)

    def glossary(self, data: TrainingData) -> Glossary:
        return read_glossary(data, self.language, self.component.pipeline.oov_token)


def _in_order(nodes: dict[str, Any]) -> list[str]:
    sorter = TopologicalSorter({name: node.needs.values() for name, node in nodes.items()})
    return [name for name in sorter.static_order() if name in nodes]
