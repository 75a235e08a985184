"""What Rasa asks of every component: options, storage, errors and cache keys."""

import hashlib
import logging
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.exceptions import RasaException
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

import rasa_starspace
from rasa_starspace import internals, storage
from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.extras import is_installed, require
from rasa_starspace.garbage import sparing_old_objects
from rasa_starspace.options.components import ComponentOptions
from rasa_starspace.options.training import DEFAULT_EPOCHS
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.pipeline import Assigns, Pipeline
from rasa_starspace.rasa_io.shared import ResourceWithLanguage, Shared, folder_of

logger = logging.getLogger(__name__)

WARM_UP = "hello wrold"  # The slip makes the speller build its tables too.

OptionsT = TypeVar("OptionsT", bound=ComponentOptions)


class Component(Generic[OptionsT], GraphComponent):
    assigns: ClassVar[Assigns]
    parse_options: Callable[..., OptionsT]

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        self._model_storage, self._resource = model_storage, resource
        self.pipeline = Pipeline(execution_context)
        self.shared = Shared.of(model_storage, self.pipeline)
        self.shared.components[self.pipeline.node_name] = self
        with self.explained():
            self.options = self.parse_options(self.inherited_options() | config)
        # Rasa's cache may skip training after the pipeline is reordered, so this cannot wait.
        if warning := self.misplacement():
            self.warn(warning)

    def inherited_options(self) -> dict[str, Any]:
        """The options that the component takes from others, unless it has its own."""
        return {}

    def misplacement(self) -> str | None:
        """Say what is wrong with the component's place in the pipeline, if anything is."""
        return None

    def fit(self, data: TrainingData) -> Any:
        """Train, from the restored state if there is one, and return the state to save."""
        raise NotImplementedError

    def restore(self, state: Any) -> None:
        raise NotImplementedError

    def process(self, messages: list[Message]) -> list[Message]:
        raise NotImplementedError

    @property
    def title(self) -> str:
        """The component's name in the log."""
        return type(self).__name__

    def inform(self, message: str) -> None:
        logger.info("%s: %s", self.title, message)

    def warn(self, message: str) -> None:
        logger.warning("%s: %s", self.title, message)

    def train(self, training_data: TrainingData) -> Resource:
        for warning in self.options.warnings():
            self.warn(warning)
        with self.explained(), sparing_old_objects():
            self.shared.fit_language(training_data)
            state = self.fit(training_data)
            with self._model_storage.write_to(self._resource) as folder:
                storage.save(state, folder)
        return ResourceWithLanguage(self._resource.name)

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        # The other defaults live in the options. --epoch-fraction needs to find this one.
        return {"epochs": DEFAULT_EPOCHS}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "Component":
        return cls(config, model_storage, resource, execution_context)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "Component":
        component = cls(config, model_storage, resource, execution_context)
        with cls.explained(), sparing_old_objects():
            if not (folder := folder_of(resource, model_storage)):
                raise StarSpaceError(
                    "The model is damaged: this component's files are missing. Train it again."
                )
            component.restore(storage.load(folder))
            # Whatever is built on first use is built now, so that no user waits for it.
            message = Message({TEXT: WARM_UP})
            Analysis.of(message, component.shared)
            component.process([message])
        return component

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """All that training depends on and Rasa's cache does not see."""
        if config.keys() == {"output"}:
            return ""  # Rasa has put a cached result in the node's place, and will use no key.
        with cls.explained():
            options = cls.parse_options(config)
            if options.checkpoints:
                require("transformers", "onnx", "onnxruntime")
            if not options.finetuning:
                for name, mend in options.tuned_checkpoints.items():
                    Checkpoint.find(name).check_tunable(mend)
            if options.tuned_checkpoints:
                from rasa_starspace.training import distribution

                if distribution.is_worker():
                    # No component has trained yet. A cache hit would leave the others waiting.
                    distribution.join_cluster()
                    return uuid.uuid4().hex
            if options.finetuning:
                # Rasa's key leaves out the model that a fine-tuning starts from, so never hit.
                return uuid.uuid4().hex
            checkpoints = [Checkpoint.find(name).digest() for name in options.checkpoints]
            # Rasa's key leaves out the settings that the bot's language is fitted with, too.
            pipeline = (context := internals.calling_node_context()) and Pipeline(context)
            language = pipeline and (pipeline.language, pipeline.oov_token, version("wordfreq"))
            return f"{source_digest()} {checkpoints} {is_installed('faiss')} {language}"

    @classmethod
    @contextmanager
    def explained(cls) -> Iterator[None]:
        """Rasa prints its own exceptions plainly, and buries others in a traceback."""
        try:
            yield
        except StarSpaceError as error:
            raise RasaException(f"{cls.__name__}: {error}") from error


@cache
def source_digest() -> str:
    """Rasa's cache sees only a component's class body, not the modules behind it."""
    package = Path(rasa_starspace.__file__).parent
    files = sorted([*package.rglob("*.py"), *package.rglob("*.yml")])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
