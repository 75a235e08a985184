from rasa_starspace.retrieval.labels import TrainingSet
from tests.data import labels_of


def test_a_description_that_is_another_labels_example_is_dropped():
    examples = {
        "affirm": ["yes"],
        "faq/a": [],
        "faq/cancel": ["end it"],
        "stop": ["Cancel!", "stop"],
    }
    data = TrainingSet.of(labels_of(examples, {"faq/a": "Yes."}))
    described = {x.name: [text.text for text in x.descriptions] for x in data.labels}
    assert described == {"affirm": ["affirm"], "faq/a": [], "faq/cancel": [], "stop": ["stop"]}
    assert data.strings == ["yes", "affirm", "end it", "Cancel!", "stop", "stop"]
