"""A trained bot, run by Rasa's own graph runner outside a server."""

import asyncio
import shutil
import tarfile
import weakref
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.core.lock_store import InMemoryLockStore
from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.core.tracker_store import InMemoryTrackerStore
from rasa.engine.constants import PLACEHOLDER_MESSAGE, PLACEHOLDER_TRACKER
from rasa.engine.exceptions import GraphComponentException
from rasa.engine.graph import ExecutionContext, GraphNodeHook, GraphSchema, SchemaNode
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.model import get_latest_model
from rasa.nlu.classifiers.regex_message_handler import RegexMessageHandler
from rasa.nlu.extractors.entity_synonyms import EntitySynonymMapper
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.nlu.extractors.regex_entity_extractor import RegexEntityExtractor
from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import FileNotFoundException, RasaException
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from sklearn.exceptions import NotFittedError

from rasa_starspace import internals
from rasa_starspace.components.base import Component
from rasa_starspace.components.retrieval import RetrievalComponent
from rasa_starspace.decision.decide import is_payload
from rasa_starspace.decision.prediction import NamedRanking
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.glossary import read_glossary
from rasa_starspace.rasa_io.parses import answers_to
from rasa_starspace.rasa_io.pipeline import Pipeline, is_classifier
from rasa_starspace.rasa_io.shared import Shared
from rasa_starspace.retrieval.labels import Label, intent_of
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.tools.parse import Exchange, Inspection, Parse
from rasa_starspace.training.devices import apply_rasa_variables

LOCAL_EXTRACTORS = (Component, EntitySynonymMapper, RegexEntityExtractor, RegexMessageHandler)
SENDER = "explain"


class Recorder(GraphNodeHook):
    """Notes what Rasa's output leaves out, for each message of the last run."""

    def __init__(self, nlu_target: str) -> None:
        self._nlu_target = nlu_target
        self.intents: list[NamedRanking] = []  # These are the intents before any fallback.
        # For a payload, Rasa's last node puts a new message in place of the one that was worked on.
        self.worked_on: list[Message] = []
        self.last: list[Message] = []

    def on_before_node(self, node_name: str, received_inputs: dict[str, Any], **_: Any) -> dict:
        if node_name == self._nlu_target:
            self.worked_on = received_inputs["messages"]
        return {}

    def on_after_node(
        self, node_name: str, execution_context: ExecutionContext, output: Any, **_: Any
    ) -> None:
        if node_name == self._nlu_target:
            self.last = output
        elif is_classifier(execution_context.graph_schema.nodes[node_name]):
            found = (x.get(INTENT_RANKING_KEY) or [x.get(INTENT) or {}] for x in output)
            self.intents = [
                [(one["name"], one["confidence"]) for one in ranking if one.get("name")]
                for ranking in found
            ]


def find_archive(path: Path) -> Path:
    """A folder stands for its newest model."""
    if not (archive := get_latest_model(str(path)) if path.is_dir() else path):
        raise StarSpaceError(f"There is no model in {path}. Make one with `rasa train`.")
    return Path(archive)


class Model:
    """The NLU pipeline of any Rasa archive."""

    def __init__(self, path: Path, *, with_policies: bool = False) -> None:
        self.archive = archive = find_archive(path)
        apply_rasa_variables()
        try:
            self._load(with_policies)
        except (tarfile.TarError, OSError, EOFError, FileNotFoundException) as error:
            raise StarSpaceError(
                f"{archive} is not a whole Rasa model. Name a .tar.gz that `rasa train` made."
            ) from error
        except (RasaException, ValueError) as error:
            raise StarSpaceError(f"{archive} cannot be loaded. {error}") from error
        except GraphComponentException as error:
            raise StarSpaceError(f"{archive} cannot be loaded. {error.__cause__}") from error
        self.ours: dict[str, RetrievalComponent] = {
            name: component
            for name, component in self.shared.components.items()
            if isinstance(component, RetrievalComponent) and component.retriever
        }
        self.retrievers = [x.retriever for x in self.ours.values() if x.retriever]

    def _load(self, with_policies: bool) -> None:
        folder = mkdtemp()
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        try:
            self._storage, metadata = LocalModelStorage.from_model_archive(
                Path(folder), self.archive
            )
            targets = [metadata.nlu_target, *[metadata.core_target] * with_policies]
            schema = metadata.predict_schema.minimal_graph_schema(list(filter(None, targets)))
        except (KeyError, TypeError, AttributeError) as error:
            raise FileNotFoundException("Its metadata.json is not a model's.") from error
        self._metadata, self.domain = metadata, metadata.domain
        self._context = ExecutionContext(metadata.predict_schema, metadata.model_id)
        self._nodes = _bypassed(schema.nodes, self._runs)
        self.shared = Shared.of(self._storage, Pipeline(self._context))
        self._recorder = Recorder(metadata.nlu_target)
        self._runner = self._runner_of(self._nodes, [self._recorder])

    def _runner_of(self, nodes: dict[str, SchemaNode], hooks: list[Recorder]) -> DaskGraphRunner:
        return DaskGraphRunner.create(GraphSchema(nodes), self._storage, self._context, hooks)

    def _runs(self, node: SchemaNode) -> bool:
        return True

    def configs(self, kind: type) -> list[dict[str, Any]]:
        """The options that config.yml gave each component of this class."""
        return [node.config for node in self._nodes.values() if issubclass(node.uses, kind)]

    def parse(self, text: str, tracker: DialogueStateTracker | None = None) -> Parse:
        return self.parse_all([text], tracker)[0]

    def parse_all(
        self, texts: Sequence[str], tracker: DialogueStateTracker | None = None
    ) -> list[Parse]:
        """Each text is read by itself, as the next message after the `tracker`."""
        inputs = {PLACEHOLDER_MESSAGE: [*map(UserMessage, texts)], PLACEHOLDER_TRACKER: tracker}
        self._runner.run(inputs, [self._metadata.nlu_target])
        return [self._recorded(text, place) for place, text in enumerate(texts)]

    def _recorded(self, text: str, place: int) -> Parse:
        recorder = self._recorder
        intents, message = recorder.intents[place] if recorder.intents else [], recorder.last[place]
        # For a known payload, Rasa replaces the message, or our selector takes the slash off.
        is_replaced = message is not recorder.worked_on[place]
        is_click = is_replaced or (is_payload(text) and not is_payload(message.get(TEXT)))
        if is_click:
            intents = [(message.get(INTENT)["name"], message.get(INTENT)["confidence"])]
        answers = answers_to(intents[0][0] if intents else "", message.data)
        return Parse(
            text.strip(),
            intents,
            answers,
            (message.get(INTENT) or {}).get("name") == FALLBACK,
            message.as_dict(only_output_properties=True),
            any(self._lacks(key) for key, _ in answers[:1]),
            is_click,
        )

    def _lacks(self, key: str) -> bool:
        """If the intent has no response at all, the model is NLU-only or an action answers."""
        responses = self.domain.responses
        siblings = (name.startswith(f"utter_{intent_of(key)}/") for name in responses)
        return f"utter_{key}" not in responses and any(siblings)


class Bot(Model):
    """A model with a retriever to look into: the classifier's, or else the first selector's."""

    def __init__(self, path: Path, *, with_policies: bool = False) -> None:
        super().__init__(path, with_policies=with_policies)
        if not self.ours:
            raise StarSpaceError(
                f"{self.archive} has no trained StarSpaceClassifier or BiEncoderResponseSelector. "
                "Add one to the pipeline, and train again."
            )
        self._node_name = min(self.ours, key=lambda name: self.ours[name].assigns != "intent")
        self.component = self.ours[self._node_name]
        assert self.component.retriever
        self.retriever = self.component.retriever

    def _runs(self, node: SchemaNode) -> bool:
        """Other extractors may call servers."""
        is_extractor = issubclass(node.uses, EntityExtractorMixin) and not is_classifier(node)
        return not is_extractor or issubclass(node.uses, LOCAL_EXTRACTORS)

    def inspect(self, text: str, tracker: DialogueStateTracker | None = None) -> Inspection:
        return self.inspect_all([text], tracker)[0]

    def inspect_all(
        self, texts: Sequence[str], tracker: DialogueStateTracker | None = None
    ) -> list[Inspection]:
        parses, inspections = self.parse_all(texts, tracker), []
        for parse, message in zip(parses, self._recorder.worked_on, strict=True):
            found = Analysis.of(message, self.shared)
            features = self.component.featurized(message, found.doc)
            inspections.append(
                Inspection(parse, found, found.predictions[self._node_name], features)
            )
        return inspections

    def replay(self, texts: Sequence[str]) -> tuple[list[Exchange], DialogueStateTracker]:
        """Play a conversation through the bot's policies. It has no action server to call."""
        processor = internals.processor_of(
            self._runner,
            self._metadata,
            tracker_store=InMemoryTrackerStore(self.domain),
            lock_store=InMemoryLockStore(),
            generator=TemplatedNaturalLanguageGenerator(self.domain.responses),
        )
        exchanges = []
        for text in texts:
            message = UserMessage(text, CollectingOutputChannel(), SENDER)
            sent = asyncio.run(processor.handle_message(message)) or []
            replies = [one["text"] for one in sent if one.get("text")]
            exchanges.append(Exchange(self._recorded(text, 0), replies))
        return exchanges, asyncio.run(processor.get_tracker(SENDER))

    def labels(self, data: TrainingData) -> list[Label]:
        """What the component would learn from `data` in `rasa train`. This changes `data`."""
        data.responses = self.domain.retrieval_intent_responses | data.responses
        nodes, last = {}, "training_data"
        for name in takewhile(self._node_name.__ne__, self._metadata.predict_schema.nodes):
            node = self._metadata.predict_schema.nodes[name]
            if node.fn == "provide":
                nodes[name] = node
            elif hasattr(node.uses, "process_training_data") and name in self._nodes:
                needs = {key: node.needs[key] for key in node.needs.keys() & {"model"}}
                needs["training_data"], last = last, name
                nodes[name] = replace(node, needs=needs, fn="process_training_data")
        try:
            if last in nodes:
                data = self._runner_of(nodes, []).run({"training_data": data}, [last])[last]
        except GraphComponentException as error:
            if not isinstance(error.__cause__, NotFittedError):
                raise
            raise StarSpaceError(
                f"The data has answers or actions, and {self.archive} was trained without "
                "any. Train again, or name the data that it was trained on."
            ) from error
        return self.component.read_labels(data)

    def glossary(self, data: TrainingData) -> Glossary:
        language = self._metadata.language or "en"
        return read_glossary(data, language, self.component.pipeline.oov_token)


def _bypassed(
    nodes: dict[str, SchemaNode], runs: Callable[[SchemaNode], bool]
) -> dict[str, SchemaNode]:
    """The nodes that run. Where one needs another that does not, it gets that one's messages."""

    def source(name: str) -> str:
        is_skipped = name in nodes and not runs(nodes[name])
        return source(nodes[name].needs["messages"]) if is_skipped else name

    return {
        name: replace(node, needs={key: source(needed) for key, needed in node.needs.items()})
        for name, node in nodes.items()
        if runs(node)
    }
