"""What Rasa asks of every component: options, storage, errors and cache keys."""

import hashlib
import logging
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.exceptions import RasaException
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

import rasa_starspace
from rasa_starspace import storage
from rasa_starspace.components.pipeline import Pipeline
from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.extras import is_installed, require
from rasa_starspace.options.components import ComponentOptions
from rasa_starspace.options.training import DEFAULT_EPOCHS

logger = logging.getLogger(__name__)

WARM_UP = "hello wrold"  # With a slip, so that the speller builds its tables too.

OptionsT = TypeVar("OptionsT", bound=ComponentOptions)


class Component(Generic[OptionsT], GraphComponent):
    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        self._model_storage, self._resource = model_storage, resource
        self.pipeline = Pipeline(execution_context)
        with self.explained():
            self.options = self.parse_options(config)
        # Here and not in training, which Rasa's cache may skip after the pipeline is reordered.
        if warning := self.misplacement():
            self.warn(warning)

    @staticmethod
    def parse_options(config: dict[str, Any]) -> OptionsT:
        raise NotImplementedError

    def misplacement(self) -> str | None:
        """What is wrong with its place in the pipeline."""
        return None

    def fit(self, data: TrainingData) -> Any:
        """Train, from the restored state if there is one, and return the state to save."""
        raise NotImplementedError

    def restore(self, state: Any) -> None:
        raise NotImplementedError

    def process(self, messages: list[Message]) -> list[Message]:
        raise NotImplementedError

    def warm_up(self, message: Message) -> None:
        """Build what is built on first use, so that no user waits for it."""
        self.process([message])

    @property
    def title(self) -> str:
        """What the log calls it."""
        return type(self).__name__

    def inform(self, message: str) -> None:
        logger.info("%s: %s", self.title, message)

    def warn(self, message: str) -> None:
        logger.warning("%s: %s", self.title, message)

    def train(self, training_data: TrainingData) -> Resource:
        for warning in self.options.warnings():
            self.warn(warning)
        with self.explained():
            state = self.fit(training_data)
            with self._model_storage.write_to(self._resource) as folder:
                storage.save(state, folder)
        self.restore(state)
        return self._resource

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
        with cls.explained(), ExitStack() as stack:
            try:
                folder = stack.enter_context(model_storage.read_from(resource))
            except ValueError as error:
                raise StarSpaceError(
                    "The model is damaged: this component's files are missing. Train it again."
                ) from error
            component.restore(storage.load(folder))
            component.warm_up(Message({TEXT: WARM_UP}))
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
            if options.tunes_transformer:
                from rasa_starspace.training import distribution

                if distribution.is_worker():
                    # No component has trained yet. A cache hit would leave the others waiting.
                    distribution.join_cluster()
                    return uuid.uuid4().hex
            if options.finetuning:
                # Rasa's key leaves out the model that a fine-tuning starts from, so never hit.
                return uuid.uuid4().hex
            checkpoints = [Checkpoint.find(name).digest() for name in options.checkpoints]
            # Rasa's key leaves out the config's language too, and would keep the last one's model.
            language = (pipeline := Pipeline.running()) and pipeline.language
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
    files = sorted(Path(rasa_starspace.__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
