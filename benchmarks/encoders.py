"""MiniLM alone, one message at a time: our graphs beside the hub's own ONNX files."""

import argparse
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download

from benchmarks.datasets import TASKS
from benchmarks.figures import record
from benchmarks.metrics import print_table
from benchmarks.timing import in_turns, timed
from rasa_starspace.arrays import unit
from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.pretrained import load_encoder
from rasa_starspace.options.training import DEFAULT_ENCODER, TransformerOptions

HUB_COPY = "Xenova/all-MiniLM-L6-v2"

Encode = Callable[[str], np.ndarray]


def ours(encoder: Encoder, text: str) -> np.ndarray:
    return encoder.encode(text, "").sentence


def from_the_hub(file: str, encoder: Encoder) -> Encode:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(HUB_COPY, file), options)

    def encode(text: str) -> np.ndarray:
        ids = np.array([encoder.tokenizer.split(text, "").ids])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return unit(session.run(None, inputs)[0][0].mean(axis=0))

    return encode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    arguments = parser.parse_args()
    test = TASKS["clinc150-10"](arguments.data, "test").test
    texts = [text for text, _ in random.Random(0).sample(test, 1_000)]
    exact = load_encoder(DEFAULT_ENCODER, TransformerOptions(precision="float32"))
    rounded, threaded = (load_encoder(DEFAULT_ENCODER, TransformerOptions()) for _ in range(2))
    threaded.runtime.session = threaded.runtime.open(threads=2)
    graphs: dict[str, Encode] = {
        "our float32": partial(ours, exact),
        "our int8": partial(ours, rounded),
        "our int8, two threads": partial(ours, threaded),
        "hub float32": from_the_hub("onnx/model.onnx", exact),
        "hub int8": from_the_hub("onnx/model_quantized.onnx", exact),
    }
    medians, true = in_turns([*map(timed, graphs.values())], texts), exact.encode_all(texts, "")
    rows = [
        {"graph": name, "median ms": ms}
        | {"cosine": float(np.mean((true * [*map(graphs[name], texts)]).sum(axis=1)))}
        for name, ms in zip(graphs, medians, strict=True)
    ]
    print_table([record("encoders", row) for row in rows], digits=3)


if __name__ == "__main__":
    main()
