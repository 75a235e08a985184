"""From a checkpoint to an encoder that is ready to serve, without TensorFlow."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import safetensors

from rasa_starspace.encoders.architecture import Architecture
from rasa_starspace.encoders.checkpoint import CONFIG, GRAPH, WEIGHTS, Checkpoint
from rasa_starspace.encoders.encoder import CrossEncoder, Encoder
from rasa_starspace.encoders.layers import read_pooling
from rasa_starspace.encoders.onnx_graph import OnnxGraph
from rasa_starspace.encoders.onnx_import import import_graph
from rasa_starspace.encoders.vocabulary import read_tokenizer
from rasa_starspace.encoders.weights import read_weights, standardize
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options.training import TransformerOptions

MAX_PAIR_LENGTH = 128
# A graph that was exported for one length fails on one of these.
PROBES = ("Hello", "Is this longer text read as well?")


def load_encoder(name: str, options: TransformerOptions) -> Encoder:
    checkpoint = Checkpoint.find(name)
    pooling = read_pooling(checkpoint, options.pooling)
    tokenizer = read_tokenizer(checkpoint, options.max_length)
    prefixes = checkpoint.prefixes.override(options.message_prefix, options.answer_prefix)
    # Some copies on the hub have no settings for pooling, since their graph does that too.
    pools = options.pooling == "auto" and not (checkpoint.pooling or pooling.dense)
    with _explained(checkpoint):
        runtime = _runtime(checkpoint, options.precision, is_pair=False, pools=pools)
        encoder = Encoder(tokenizer, runtime, prefixes, checkpoint.config, pooling)
        _check_finite([encoder.encode(text, "").sentence for text in PROBES])
    return encoder


def load_cross_encoder(name: str, precision: str) -> CrossEncoder:
    checkpoint = Checkpoint.find(name)
    if not checkpoint.scores_pairs:
        raise StarSpaceError(
            f"'{name}' gives no single score for a pair of texts. Choose a cross-encoder, "
            "such as cross-encoder/ms-marco-MiniLM-L6-v2."
        )
    tokenizer = read_tokenizer(checkpoint, MAX_PAIR_LENGTH)
    with _explained(checkpoint):
        runtime = _runtime(checkpoint, precision, is_pair=True)
        encoder = CrossEncoder(tokenizer, runtime, checkpoint.config)
        _check_finite([encoder.score(PROBES[0], PROBES)])
    return encoder


def _runtime(
    checkpoint: Checkpoint, precision: str, *, is_pair: bool, pools: bool = False
) -> OnnxGraph:
    if checkpoint.runs_own_graph:
        definition, weights = import_graph(checkpoint.folder / GRAPH, is_pair=is_pair, pools=pools)
        return OnnxGraph(np.frombuffer(definition, np.uint8), weights)
    try:
        weights = standardize(read_weights(checkpoint.folder / WEIGHTS))
    except (OSError, safetensors.SafetensorError) as error:
        raise StarSpaceError(
            f"The weights of '{checkpoint.name}' cannot be read ({error}). They and {CONFIG} "
            "must be whole and from one model: fetch them again, with `git lfs pull` in a clone."
        ) from error
    architecture = Architecture.of(checkpoint.config)
    try:
        positions, width = weights["positions.weight"].shape
        if width == architecture.width and positions >= architecture.max_length:
            return OnnxGraph.build(checkpoint.config, weights, precision, is_pair=is_pair)
        fault = "they are of another size"
    except KeyError as missing:
        fault = f"{missing} is missing"
    raise StarSpaceError(
        f"The weights in '{checkpoint.name}' are not those of the model in its {CONFIG}: {fault}. "
        "Fetch the model again."
    )


def _check_finite(outputs: list[np.ndarray]) -> None:
    if not np.isfinite(outputs).all():
        raise ValueError("it gives numbers that are not finite")


@contextmanager
def _explained(checkpoint: Checkpoint) -> Iterator[None]:
    try:
        yield
    except (StarSpaceError, MemoryError):
        raise
    except Exception as error:  # The errors of ONNX and of its runtime share no narrower class.
        what = GRAPH if checkpoint.runs_own_graph else "transformer"
        cause = " ".join(str(error).split())[:400]
        raise StarSpaceError(
            f"The {what} of '{checkpoint.name}' cannot be run ({cause}). Fetch all of its files "
            "again, with `git lfs pull` if it is a clone, or choose another model."
        ) from error
