"""A task as the components see it, for measurements that train many models without Rasa's graph."""

from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from benchmarks.task import Task
from rasa_starspace.rasa_io.features import FeatureReader
from rasa_starspace.rasa_io.labels import examples_by_label, read_labels
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.labels import Label
from rasa_starspace.text.lexicon import Lexicon


def featurize(task: Task) -> tuple[list[Label], list[FeaturizedText]]:
    """The labels to train on; the test messages, followed by the out-of-scope ones."""
    responses = {f"utter_{key}": [{"text": text}] for key, text in task.answers.items()}
    data = TrainingData([Message.build(*example) for example in task.train], responses=responses)
    lexicon = Lexicon.of(task.language)
    labels = read_labels(data, examples_by_label(data), FeatureReader(lexicon))
    asked = [text for text, _ in task.test] + task.out_of_scope
    return labels, [FeaturizedText.of(text, lexicon) for text in asked]
