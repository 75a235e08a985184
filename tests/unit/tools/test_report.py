import numpy as np

from rasa_starspace.tools.report.repeats import repeats


def test_repeats_are_found_far_apart():
    rng = np.random.default_rng(0)
    texts = ["".join(rng.choice(list("abcdefghij "), 30)) for _ in range(1_200)]
    texts[501], texts[1_199] = texts[0].upper(), f"{texts[0]}?"
    assert repeats(texts) == [[0, 501, 1_199]]
    assert repeats(["alone"]) == []
