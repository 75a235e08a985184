"""Every use of a private name of Rasa, SciPy or Keras. tests/unit/test_internals.py guards each."""

import inspect
from typing import Any

import numpy as np
from scipy.sparse import _sparsetools, csr_matrix

# These are the row ends, the columns and the values of a matrix in compressed sparse rows.
CsrArrays = tuple[np.ndarray, np.ndarray, np.ndarray]


# SciPy's public methods check their arguments, which would take a tenth of a parse.
def csr_rows(matrix: csr_matrix, rows: np.ndarray) -> CsrArrays:
    """`matrix[rows]`"""
    rows, ends = rows.astype(matrix.indptr.dtype), np.zeros(len(rows) + 1, matrix.indptr.dtype)
    np.add.accumulate(matrix.indptr[1:].take(rows) - matrix.indptr.take(rows), out=ends[1:])
    columns, values = np.empty(ends[-1], ends.dtype), np.empty(ends[-1], matrix.dtype)
    _sparsetools.csr_row_index(
        len(rows), rows, matrix.indptr, matrix.indices, matrix.data, columns, values
    )
    return ends, columns, values


def csr_matvec(matrix: csr_matrix, rows: np.ndarray, vector: np.ndarray) -> np.ndarray:
    """`matrix[rows] @ vector`, without a copy of the rows."""
    # SciPy takes each two neighbouring offsets for a row. With the last row first, those that lie
    # between two wanted rows run backwards, and so are empty.
    order = (-rows).argsort()
    offsets = matrix.indptr.take(rows.take(order)[:, None] + np.arange(2)).ravel()
    products, found = np.zeros(len(offsets), vector.dtype), np.empty(len(rows), vector.dtype)
    count = max(len(offsets) - 1, 0)
    _sparsetools.csr_matvec(
        count, len(vector), offsets, matrix.indices, matrix.data, vector, products
    )
    found[order] = products[::2]
    return found


def csr_todense(matrix: CsrArrays, width: int) -> np.ndarray:
    dense = np.zeros((len(matrix[0]) - 1, width), matrix[2].dtype)
    _sparsetools.csr_todense(*dense.shape, *matrix, dense)
    return dense


def create_slots(optimizer: Any, variables: list[Any]) -> None:
    """Make a Keras optimizer create its own variables, as it otherwise does in its first step."""
    optimizer._create_all_weights(variables)


def calling_node_context() -> Any:
    """The execution context of the graph node that called us, for where Rasa passes none."""
    from rasa.engine.graph import GraphNode

    frame = inspect.currentframe()
    while frame and not isinstance(frame.f_locals.get("self"), GraphNode):
        frame = frame.f_back
    return frame and frame.f_locals["self"]._execution_context


def processor_of(runner: Any, metadata: Any, **arguments: Any) -> Any:
    """Rasa's message processor around a graph that is loaded already."""
    from rasa.core.processor import MessageProcessor

    class Processor(MessageProcessor):
        def _load_model(self, model_path: str) -> tuple[str, Any, Any]:
            return model_path, metadata, runner

    return Processor("", **arguments)
