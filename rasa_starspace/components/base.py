"""What Rasa asks of every component: options, storage, errors and cache keys."""

import hashlib
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.exceptions import RasaException
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

import rasa_starspace
from rasa_starspace import storage
from rasa_starspace.encoders.checkpoint import Checkpoint
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.extras import require
from rasa_starspace.options import DEFAULT_EPOCHS

# Rasa adds this key to the config under --finetune.
FINETUNING = "finetuning_epoch_fraction"


class Component(GraphComponent):
    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        self._model_storage, self._resource = model_storage, resource
        self._context = execution_context
        with self.explained():
            self.configure({key: value for key, value in config.items() if key != FINETUNING})

    def configure(self, config: dict[str, Any]) -> None:
        raise NotImplementedError

    def process(self, messages: list[Message]) -> list[Message]:
        raise NotImplementedError

    def restore(self, state: Any) -> None:
        """Take up what `save` was given."""
        raise NotImplementedError

    def warm_up(self, message: Message) -> None:
        """Build what is built on first use, so that no user waits for it."""
        self.process([message])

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
            component.warm_up(Message({TEXT: "hello"}))
        return component

    def save(self, state: Any) -> Resource:
        with self._model_storage.write_to(self._resource) as folder:
            storage.save(state, folder)
        return self._resource

    @staticmethod
    def checkpoints(config: dict[str, Any]) -> list[str]:
        """The pretrained models that training reads."""
        return []

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        with cls.explained():
            names = cls.checkpoints(config)
            if FINETUNING in config:
                if names:
                    require("transformers")
                # Rasa's key leaves out the model that a fine-tuning starts from, so never hit.
                return uuid.uuid4().hex
            return source_digest() + "".join(Checkpoint.find(str(name)).digest() for name in names)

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
