"""A trained bot and its data, read outside a running Rasa."""

import tarfile
from graphlib import TopologicalSorter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from rasa.core.channels.channel import UserMessage
from rasa.engine.constants import PLACEHOLDER_MESSAGE, PLACEHOLDER_TRACKER
from rasa.engine.graph import ExecutionContext
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.model import get_latest_model
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.classifiers.fallback_classifier import FallbackClassifier
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.data import get_data_files, is_nlu_file
from rasa.shared.exceptions import FileNotFoundException, RasaException
from rasa.shared.importers.utils import training_data_from_paths
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, RESPONSE_SELECTOR
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.classifier import StarSpaceClassifier
from rasa_starspace.components.labels import examples_by_label, intent_of, read_labels
from rasa_starspace.components.ranking import Model, RankingComponent
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options import BagOptions
from rasa_starspace.space.lessons import Label
from rasa_starspace.space.reader import Entry

Ranking = list[tuple[str, float]]


class Parse(NamedTuple):
    """What the bot made of a message. The rankings are those before any fallback."""

    entry: Entry
    intents: Ranking
    answers: Ranking  # Empty unless the best intent is a retrieval intent.
    falls_back: bool

    @property
    def label(self) -> str:
        return next((name for name, _ in self.answers or self.intents), "")

    @property
    def confidence(self) -> float:
        """The lower of the intent's and the answer's, since either can cause a fallback."""
        return min((top for _, top in self.intents[:1] + self.answers[:1]), default=0.0)


class Bot:
    """An archive's NLU pipeline, less its entity extractors, which may call servers."""

    def __init__(self, path: Path) -> None:
        archive = get_latest_model(str(path)) if path.is_dir() else path
        if not archive:
            raise StarSpaceError(f"There is no model in {path}. Make one with `rasa train`.")
        self.name = Path(archive).name
        try:
            with TemporaryDirectory() as folder:
                self._load(Path(archive), Path(folder))
        except (tarfile.TarError, OSError, EOFError, FileNotFoundException) as error:
            raise StarSpaceError(
                f"{archive} is not a whole Rasa model. Name a .tar.gz that `rasa train` made."
            ) from error
        except (RasaException, ValueError) as error:
            raise StarSpaceError(f"{archive} cannot be loaded. {error}") from error
        ours = [c for c in self._components.values() if isinstance(c, RankingComponent) and c.model]
        if not ours:
            raise StarSpaceError(
                f"{archive} has no trained StarSpaceClassifier or BiEncoderResponseSelector. "
                "Add one to the pipeline, and train again."
            )
        self._main = next((c for c in ours if isinstance(c, StarSpaceClassifier)), ours[0])
        assert self._main.model is not None
        self.model: Model = self._main.model
        self.has_classifier = isinstance(self._main, StarSpaceClassifier)
        options = self._main.options
        self.options = options if isinstance(options, BagOptions) else BagOptions.parse({})

    def _load(self, archive: Path, folder: Path) -> None:
        storage, metadata = LocalModelStorage.from_model_archive(folder, archive)
        schema = metadata.predict_schema
        self._nodes = schema.minimal_graph_schema([metadata.nlu_target]).nodes
        self._components = {
            name: getattr(node.uses, node.constructor_name)(
                config=node.uses.get_default_config() | node.config,
                model_storage=storage,
                resource=node.resource or Resource(name),
                execution_context=ExecutionContext(schema, metadata.model_id, node_name=name),
            )
            for name, node in self._nodes.items()
            if issubclass(node.uses, IntentClassifier)
            or not issubclass(node.uses, EntityExtractorMixin)
        }

    def labels(self, data: TrainingData) -> list[Label]:
        """The labels in `data` that belong in the model's space, featurized by the pipeline."""
        intents = {intent_of(name) for name in self.model.ranker.names}
        examples = {
            name: self._run([example.get("text") for example in found], predict=False)[0]
            for name, found in examples_by_label(data).items()
            if self.has_classifier or intent_of(name) in intents
        }
        origins = {block.origin for block in self.model.reader.blocks}
        return read_labels(data, examples, origins, all_answers=True)

    def parse(self, text: str) -> Parse:
        (message,), intents = self._run([text], predict=True)
        intent = intents[0][0] if intents else ""
        selections = message.get(RESPONSE_SELECTOR, {})
        ranking = (selections.get(intent) or selections.get("default") or {}).get("ranking", [])
        answers = [(answer["intent_response_key"], answer["confidence"]) for answer in ranking]
        return Parse(
            self._main.entry(message),
            intents,
            answers if not intent or intent in selections.get("all_retrieval_intents", []) else [],
            message.get(INTENT, {}).get("name") == FALLBACK,
        )

    def _run(self, texts: list[str], *, predict: bool) -> tuple[list[Message], Ranking]:
        """The messages, and the first one's intents. Rasa's runner would show only the end."""
        outputs: dict[str, Any] = {
            PLACEHOLDER_MESSAGE: [UserMessage(text) for text in texts],
            PLACEHOLDER_TRACKER: None,
        }
        messages: list[Message] = []
        intents: Ranking = []
        for name in _in_order(self._nodes):
            node, component = self._nodes[name], self._components.get(name)
            inputs = {argument: outputs[source] for argument, source in node.needs.items()}
            predicts = isinstance(component, IntentClassifier | RankingComponent)
            skipped = component is None or (predicts and not predict)
            outputs[name] = inputs["messages"] if skipped else getattr(component, node.fn)(**inputs)
            messages = outputs[name] if "messages" in inputs else messages
            classifies = isinstance(component, IntentClassifier) and predict
            if classifies and not isinstance(component, FallbackClassifier):
                found = messages[0].get(INTENT_RANKING_KEY) or [messages[0].get(INTENT) or {}]
                intents = [(one["name"], one["confidence"]) for one in found if one.get("name")]
        return messages, intents


def _in_order(nodes: dict[str, Any]) -> list[str]:
    sorter = TopologicalSorter({name: node.needs.values() for name, node in nodes.items()})
    return [name for name in sorter.static_order() if name in nodes]


def read_data(path: Path) -> TrainingData:
    try:
        data = training_data_from_paths(get_data_files([str(path)], is_nlu_file), "en")
    except (OSError, ValueError, RasaException) as error:
        raise StarSpaceError(f"{path} cannot be read as NLU data. Mend this: {error}") from error
    if not data.intent_examples:
        raise StarSpaceError(
            f"{path} has no intent examples. Name a file or folder of Rasa NLU data."
        )
    return data


def labelled_texts(data: TrainingData) -> list[tuple[str, str]]:
    return [(example.get("text"), example.get_full_intent()) for example in data.intent_examples]
