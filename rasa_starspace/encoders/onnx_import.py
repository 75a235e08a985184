"""Fit a model's own ONNX graph to the inputs and outputs that `onnx_builder` gives ours."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, external_data_helper, helper, numpy_helper

from rasa_starspace.encoders.onnx_builder import INPUTS, Nodes, reference
from rasa_starspace.encoders.weights import Weights

PIECES = ("token_embeddings", "last_hidden_state")
SENTENCE, SCORE = "sentence_embedding", "logits"
# Smaller tensors stay inside the graph, since ONNX Runtime infers shapes from some of them.
LARGE = 1024
PLAIN_TYPES = (TensorProto.FLOAT, TensorProto.FLOAT16, TensorProto.INT8, TensorProto.UINT8)


def import_graph(file: Path, *, is_pair: bool, pools: bool = False) -> tuple[bytes, Weights]:
    """If it `pools`, a sentence's vector that the graph computes is kept as the first output."""
    model = onnx.load_model(file, load_external_data=False)
    graph, weights = model.graph, _take_weights(model, str(file.parent))
    before, after = Nodes("starspace.input."), Nodes("starspace.output.")
    stored = {tensor.name for tensor in graph.initializer}
    for given in (one for one in graph.input if one.name not in stored):
        value = _input(before, given, is_pair=is_pair)
        kind = given.type.tensor_type.elem_type
        before.nodes.append(helper.make_node("Cast", [value], [given.name], to=kind))
    outputs = []
    for name in _outputs([one.name for one in graph.output], is_pair=is_pair, pools=pools):
        row = after.op("Squeeze", name) if is_pair else after.op("Gather", name, after.constant(0))
        outputs.append(after.op("Cast", row, to=TensorProto.FLOAT))
    nodes = [*before.nodes, *graph.node, *after.nodes]
    for field in ("node", "input", "output"):
        graph.ClearField(field)
    graph.node.extend(nodes)
    graph.input.extend(INPUTS)
    graph.output.extend(helper.make_tensor_value_info(x, TensorProto.FLOAT, None) for x in outputs)
    graph.initializer.extend([*before.constants, *after.constants])
    return model.SerializeToString(), weights


def _take_weights(model: Any, folder: str) -> Weights:
    """Move the large tensors out, since a graph with its weights inside may not exceed 2 GB."""
    tensors, weights = model.graph.initializer, {}
    for place, tensor in reversed(list(enumerate(tensors))):
        if np.prod(tensor.dims) > LARGE and tensor.data_type in PLAIN_TYPES:
            weights[tensor.name] = numpy_helper.to_array(tensor, folder)
            del tensors[place]
    external_data_helper.load_external_data_for_model(model, folder)
    tensors.extend(reference(name, array) for name, array in weights.items())
    return weights


def _input(nodes: Nodes, given: Any, *, is_pair: bool) -> str:
    """The value of one of the graph's inputs, for a batch of one text."""
    if given.name.startswith("past_key_values"):
        # A decoder remembers earlier pieces here, and there are none.
        sizes = [size.dim_value for size in given.type.tensor_type.shape.dim]
        return nodes.constant(np.zeros([1, *sizes[1:]], np.float32))
    zeros = nodes.op("Mul", "ids", nodes.constant(0))
    match given.name:
        case "input_ids":
            row = "ids"
        case "attention_mask":
            row = nodes.op("Add", zeros, nodes.constant(1))
        case "token_type_ids":
            row = "segments" if is_pair else zeros
        case "position_ids":
            row = nodes.places()
        case _:
            raise ValueError(f"it asks for '{given.name}', which a text does not give")
    return nodes.op("Reshape", row, nodes.constant([1, -1]))


def _outputs(names: list[str], *, is_pair: bool, pools: bool) -> list[str]:
    wanted = (SCORE,) if is_pair else PIECES
    if not (found := [name for name in wanted if name in names]):
        raise ValueError(
            f"it gives {', '.join(names[:3]) or 'nothing'}, and no {' or '.join(wanted)}"
        )
    return [SENTENCE, found[0]] if pools and SENTENCE in names else found[:1]
