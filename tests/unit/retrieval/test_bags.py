import numpy as np
import scipy.sparse

from rasa_starspace.retrieval.bags import Bag, dot_rows, gram, gram_of_all


def test_products_of_rows_equal_scipys():
    rng = np.random.default_rng(0)
    bags = scipy.sparse.random(40, 30, 0.05, "csr", np.float32, random_state=0)
    vector = rng.standard_normal(30, np.float32)
    for count in (0, 1, 60):
        rows = rng.integers(40, size=count)
        found = dot_rows(bags, rows, Bag(np.arange(30), vector))
        np.testing.assert_allclose(found, bags.toarray()[rows] @ vector, atol=1e-6)
        expected = (bags[rows] @ bags[rows].T).toarray()
        np.testing.assert_allclose(gram(bags, rows), expected, atol=1e-6)
    np.testing.assert_allclose(gram_of_all(bags), (bags @ bags.T).toarray(), atol=1e-6)
