"""Rasa's default featurizers, run in this process, for measurements that train many models."""

import tempfile
from pathlib import Path

from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.nlu.featurizers.sparse_featurizer.count_vectors_featurizer import CountVectorsFeaturizer
from rasa.nlu.featurizers.sparse_featurizer.lexical_syntactic_featurizer import (
    LexicalSyntacticFeaturizer,
)
from rasa.nlu.tokenizers.whitespace_tokenizer import WhitespaceTokenizer
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from benchmarks.task import Task
from rasa_starspace.components.labels import examples_by_label, read_labels
from rasa_starspace.components.messages import featurized_message
from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.model.labels import Label

FEATURIZERS = {
    "lexical": (LexicalSyntacticFeaturizer, {}),
    "word": (CountVectorsFeaturizer, {}),
    "char": (CountVectorsFeaturizer, {"analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4}),
}


def featurize(task: Task) -> tuple[list[Label], list[FeaturizedText]]:
    """The labels to train on; the test messages, followed by the out-of-scope ones."""
    responses = {f"utter_{key}": [{"text": text}] for key, text in task.answers.items()}
    data = TrainingData([Message.build(*example) for example in task.train], responses=responses)
    asked = [Message.build(text) for text in [text for text, _ in task.test] + task.out_of_scope]
    tokenizer = WhitespaceTokenizer(WhitespaceTokenizer.get_default_config())
    tokenizer.process(data.training_examples + asked)
    with tempfile.TemporaryDirectory() as folder:
        for alias, (kind, config) in FEATURIZERS.items():
            featurizer = kind.create(
                {**kind.get_default_config(), **config, "alias": alias},
                LocalModelStorage(Path(folder)),
                Resource(alias),
                ExecutionContext(GraphSchema({})),
            )
            featurizer.train(data)
            featurizer.process(data.training_examples + asked)
    labels = read_labels(
        data, examples_by_label(data), FEATURIZERS, use_names=True, all_answers=True
    )
    return labels, [featurized_message(message, FEATURIZERS) for message in asked]
