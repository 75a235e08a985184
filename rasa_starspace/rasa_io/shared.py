"""What the components of one bot share: its language, and what each offers to the others."""

from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace import storage
from rasa_starspace.decision.context import Dialogue
from rasa_starspace.rasa_io.features import FeatureReader, SharedEncoder
from rasa_starspace.rasa_io.glossary import read_glossary
from rasa_starspace.rasa_io.labels import examples_by_label, read_labels
from rasa_starspace.rasa_io.pipeline import Pipeline
from rasa_starspace.text.doc import Language
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.training.estimate import Record

LANGUAGE = Resource("starspace_language")
NOTICE = "NOTICE"


class Shared:
    """Rasa gives all components of a model the same storage, which therefore names the bot."""

    _of_storage: ClassVar[WeakValueDictionary[ModelStorage, "Shared"]] = WeakValueDictionary()

    def __init__(self, model_storage: ModelStorage, pipeline: Pipeline) -> None:
        self._model_storage, self._pipeline = model_storage, pipeline
        self._is_fitted = False
        self.components: dict[str, Any] = {}  # The keys are the names of their graph nodes.
        self.encoders: dict[str, SharedEncoder] = {}  # The keys are the origins of their features.
        self.records: dict[str, Record | None] = {}  # Each retriever that has trained has one.
        self.dialogue = Dialogue()

    @classmethod
    def of(cls, model_storage: ModelStorage, pipeline: Pipeline) -> "Shared":
        return cls._of_storage.setdefault(model_storage, cls(model_storage, pipeline))

    @cached_property
    def language(self) -> Language:
        if folder := folder_of(LANGUAGE, self._model_storage):
            return storage.load(folder)
        from rasa_starspace.storage.refit import language_of_old_model

        folders = (folder_of(one, self._model_storage) for one in self._pipeline.own_resources)
        return language_of_old_model(filter(None, folders))

    def fit_language(self, data: TrainingData) -> None:
        """The first component to train fits and saves the language, and the others use it."""
        from rasa_starspace.training.language import fit_language

        if not self._is_fitted:
            glossary = self.glossary(data)
            features = FeatureReader(Lexicon.of(glossary.language))
            labels = read_labels(data, examples_by_label(data), features)
            self.language, self._is_fitted = fit_language(labels, glossary), True
            with self._model_storage.write_to(LANGUAGE) as folder:
                storage.save(self.language, folder)
                # The lexicon's licence asks for this credit.
                (folder / NOTICE).write_bytes((files("rasa_starspace") / NOTICE).read_bytes())

    def glossary(self, data: TrainingData) -> Glossary:
        return read_glossary(data, self._pipeline.language, self._pipeline.oov_token)

    def features(self, origins: Collection[str]) -> FeatureReader:
        return FeatureReader(self.language.lexicon, origins, self.encoders)


class ResourceWithLanguage(Resource):
    """Rasa's cache restores only a component's own files, so each takes the language along."""

    def to_cache(self, directory: Path, model_storage: ModelStorage) -> None:
        for resource, name in ((Resource(self.name), "component"), (LANGUAGE, "language")):
            (directory / name).mkdir()
            resource.to_cache(directory / name, model_storage)

    @classmethod
    def from_cache(
        cls, node_name: str, directory: Path, model_storage: ModelStorage, output_fingerprint: str
    ) -> Resource:
        if not folder_of(LANGUAGE, model_storage):
            Resource.from_cache(LANGUAGE.name, directory / "language", model_storage, "")
        own = directory / "component"
        return Resource.from_cache(node_name, own, model_storage, output_fingerprint)


def folder_of(resource: Resource, model_storage: ModelStorage) -> Path | None:
    """The folder of a resource that was saved. It exists until the model has loaded."""
    with suppress(ValueError), model_storage.read_from(resource) as folder:
        return folder
    return None
