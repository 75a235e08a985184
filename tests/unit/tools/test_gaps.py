import numpy as np
import pytest

from rasa_starspace.arrays import batches, unit
from rasa_starspace.tools.gaps import clustering


@pytest.mark.parametrize("batch", [40, 1_000])
def test_planted_clusters_are_found_whatever_the_batch(batch):
    rng = np.random.default_rng(0)
    planted = rng.permutation(np.repeat(np.arange(25), [100, 60, 30, 20, 10, *[1] * 20]))
    noise = unit(rng.normal(size=(len(planted), 500)))
    vectors = unit(unit(rng.normal(size=(25, 500)))[planted] + noise).astype(np.float32)
    clusters = clustering.Clusters(lambda items: vectors[items], alike=0.3)
    alone = clusters.add(batches(np.arange(len(planted)), batch))
    alone = clusters.add(batches(alone, batch))
    assert sorted(planted[alone]) == list(range(5, 25))
    expected = [np.flatnonzero(planted == number).tolist() for number in range(5)]
    assert sorted(map(sorted, clusters.members)) == sorted(expected)
