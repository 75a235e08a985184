"""What training has to beat: the nearest example or answer, by a frozen encoder and TF-IDF."""

import argparse
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.datasets import TASKS
from benchmarks.figures import record
from benchmarks.metrics import print_table
from benchmarks.task import Task
from rasa_starspace.arrays import unit
from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.pretrained import load_encoder
from rasa_starspace.options.training import DEFAULT_ENCODER, TransformerOptions

ENCODER_WEIGHT = 0.7
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def accuracy(task: Task, encoder: Encoder) -> float:
    answers = [(text, key) for key, text in task.answers.items()]
    texts, labels = zip(*task.train, *answers, strict=True)
    asked, gold = zip(*task.test, strict=True)
    tfidf = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True).fit(texts)
    sparse = (tfidf.transform(asked) @ tfidf.transform(texts).T).toarray()
    dense = unit(encoder.encode_all(asked, "")) @ unit(encoder.encode_all(texts, "")).T
    nearest = (ENCODER_WEIGHT * dense + (1 - ENCODER_WEIGHT) * sparse).argmax(axis=1)
    return 100 * float(np.mean(np.array(labels)[nearest] == gold))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--sets", nargs="+", choices=TASKS, required=True)
    parser.add_argument("--split", choices=["valid", "test"], default="test")
    arguments = parser.parse_args()
    rows = []
    for name in arguments.sets:
        model = MULTILINGUAL if name == "korean-chat" else DEFAULT_ENCODER
        task = TASKS[name](arguments.data, arguments.split)
        found = accuracy(task, load_encoder(model, TransformerOptions()))
        rows.append({"set": name, "config": "untrained", "accuracy": found})
        record("nlu", {"split": arguments.split} | rows[-1])
    print_table(rows)


if __name__ == "__main__":
    main()
