import numpy as np
import pytest

from benchmarks.synthetic import Language
from tests.fitted import Fitted


@pytest.mark.parametrize("topics", [30, 20, 10])
def test_the_estimate_is_the_accuracy_on_new_messages(topics):
    """Labels that share a topic cannot be told apart, so the topics set the accuracy."""
    language = Language()
    drawn = [language.topic() for _ in range(topics)]
    examples, new = (
        {f"l{n}": [language.message(drawn[n % topics]) for _ in range(10)] for n in range(30)}
        for _ in range(2)
    )
    bot = Fitted(examples, trained=False)
    right = [next(iter(bot.ranking(text))) == label for label in new for text in new[label]]
    assert np.mean(right) == pytest.approx(topics / 30, abs=0.08)
    assert bot.retriever.confidence.forecast.accuracy == pytest.approx(np.mean(right), abs=0.08)
