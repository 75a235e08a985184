import numpy as np

from benchmarks.synthetic import Language
from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.training.retriever import train_retriever
from tests.data import labels_of


def test_a_dot_product_is_as_confident_as_a_cosine():
    language = Language()
    topics = {f"topic{number}": language.topic() for number in range(20)}
    examples = {name: [language.message(x) for _ in range(5)] for name, x in topics.items()}
    # Half of each message is new to the model.
    asked = [f"{language.message(x, 0)} {language.word(9)}" for x in topics.values()]

    def confidence(similarity):
        retriever = train_retriever(
            labels_of(examples), ClassifierOptions(similarity_type=similarity)
        )
        rankings = [retriever.retrieve(FeaturizedText(text)) for text in asked]
        return np.mean([one.dense(len(topics))[label] for label, one in enumerate(rankings)])

    assert confidence("inner") > confidence("cosine") - 0.05 > 0.6
