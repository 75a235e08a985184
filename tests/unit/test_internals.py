"""Each private name that we use does what its library's public way does."""

import numpy as np
import scipy.sparse
import tensorflow as tf
from rasa.core.processor import MessageProcessor
from rasa.engine.graph import ExecutionContext, GraphComponent, GraphSchema, SchemaNode
from rasa.engine.runner.dask import DaskGraphRunner

from rasa_starspace import internals
from rasa_starspace.training.trainer import lazy_adam


def test_scipys_kernels():
    matrix = scipy.sparse.random(40, 30, 0.1, "csr", np.float32, random_state=0)
    rows, vector = np.array([7, 0, 7, 39]), np.arange(30, dtype=np.float32)
    taken = internals.csr_rows(matrix, rows)
    assert np.array_equal(internals.csr_todense(taken, 30), matrix[rows].toarray())
    np.testing.assert_allclose(internals.csr_matvec(matrix, rows, vector), matrix[rows] @ vector)


def test_an_optimizer_has_its_variables_before_its_first_step():
    optimizer, variable = lazy_adam(0.1), tf.Variable([1.0])
    internals.create_slots(optimizer, [variable])
    before = len(optimizer.variables())
    optimizer.apply_gradients([(tf.constant([1.0]), variable)])
    assert len(optimizer.variables()) == before > 1


class Asking(GraphComponent):
    @classmethod
    def create(cls, **_):
        return cls()

    def run(self):
        return internals.calling_node_context()


def test_a_graph_nodes_context_is_found_only_inside_it():
    schema = GraphSchema({"node": SchemaNode({}, Asking, "create", "run", {}, is_target=True)})
    found = DaskGraphRunner.create(schema, None, ExecutionContext(schema)).run()["node"]
    assert (found.node_name, found.graph_schema) == ("node", schema)
    assert internals.calling_node_context() is None


def test_a_processor_takes_a_loaded_graph():
    runner, metadata = object(), type("Metadata", (), {"assistant_id": "a", "domain": "domain"})
    processor = internals.processor_of(runner, metadata, tracker_store=0, lock_store=0, generator=0)
    assert isinstance(processor, MessageProcessor)
    assert (processor.graph_runner, processor.domain) == (runner, "domain")
