"""The Python API on links, recommendations, tags, documents and sentences, beside simple peers."""

import argparse
import json
import tarfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import MultiLabelBinarizer

from benchmarks.datasets import stackfaq
from benchmarks.figures import record
from benchmarks.metrics import print_table
from benchmarks.task import Example
from rasa_starspace import pairs
from rasa_starspace.api.starspace import StarSpace

# What is measured, StarSpace's figure, and the peer's name and figure.
Row = tuple[str, Any, str, Any]


def umls(data: Path, split: str) -> Iterator[Row]:
    with tarfile.open(data / "ConvE/umls.tar.gz") as archive:
        files: dict[str, Any] = {
            name[:-4]: archive.extractfile(name) for name in archive.getnames()
        }
        parts = {part: [line.decode().split() for line in file] for part, file in files.items()}
    space = StarSpace().fit(pairs.links(parts["train"]))
    true = defaultdict(set)
    for query, end in pairs.links(triple for part in parts.values() for triple in part):
        true[str(query)].add(end)
    ranks = []
    for query, end in pairs.links(parts[split]):
        ranking = space.rank(query, k=1_000, exclude=true[str(query)] - {end})
        ranks.append(1 + [name for name, _ in ranking].index(end))
    yield "UMLS filtered MRR", np.mean(1 / np.array(ranks)), "", None
    yield "UMLS filtered hits@10", np.mean(np.array(ranks) <= 10), "", None


def lastfm(data: Path, split: str) -> Iterator[Row]:
    artists = defaultdict(list)
    for user, artist, _ in np.loadtxt(data / "KGCN/data/music/user_artists.dat", int, skiprows=1):
        artists[int(user)].append(int(artist))
    # For validation, the test's artists are taken out first.
    for _ in range(1 if split == "test" else 2):
        held = {user: own.pop(user % len(own)) for user, own in artists.items() if len(own) >= 5}
    space = StarSpace().fit(pairs.histories(artists.values()))
    popular = [
        artist for artist, _ in Counter(a for x in artists.values() for a in x).most_common(99)
    ]
    ours = peer = 0
    for user, wanted in held.items():
        ours += wanted in dict(space.rank(artists[user], exclude=artists[user]))
        peer += wanted in [artist for artist in popular if artist not in artists[user]][:10]
    yield "Last.fm hits@10", ours / len(held), "popularity", peer / len(held)


def nlupp(data: Path, split: str) -> Iterator[Row]:
    """Each method's threshold is the best on the last two training folds, held out."""

    def read(folds: range) -> tuple[list[list[str]], list[list[str]]]:
        folder = data / "task-specific-datasets/nlupp/data/banking"
        rows = [row for n in folds for row in json.loads((folder / f"fold{n}.json").read_bytes())]
        return [pairs.words(row["text"]) for row in rows], [row.get("intents", []) for row in rows]

    def predict(end: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        (bags, tags), (asked, gold) = read(range(end)), read(range(end, end + 2))
        binary, counts = MultiLabelBinarizer().fit(tags + gold), DictVectorizer()
        space = StarSpace(loss_type="logistic", shared_tower=False, feature_drop_rate=0)
        space.fit(pairs.tags(zip(bags, tags, strict=True)))
        rankings = [dict(space.rank(bag, k=len(binary.classes_))) for bag in asked]
        ours = [[ranking.get(tag, -np.inf) for tag in binary.classes_] for ranking in rankings]
        peer = OneVsRestClassifier(LogisticRegression(C=10, max_iter=1_000))
        peer.fit(counts.fit_transform(map(Counter, bags)), binary.transform(tags))
        theirs = peer.decision_function(counts.transform(map(Counter, asked)))
        return binary.transform(gold), np.array(ours), theirs

    end = 18 if split == "test" else 16
    (tuning_gold, *tuning), (gold, *final) = predict(end - 2), predict(end)
    figures = []
    for tried, scores in zip(tuning, final, strict=True):
        thresholds = np.quantile(tried, np.linspace(0.9, 0.99, 91), method="lower")
        best = np.argmax([f1_score(tuning_gold, tried > t, average="micro") for t in thresholds])
        figures.append(f1_score(gold, scores > thresholds[best], average="micro"))
    yield "NLU++ banking micro F1", figures[0], "logistic regression", figures[1]


def stack_faq(data: Path, split: str) -> Iterator[Row]:
    """Both train on the rephrasings of every other thread, and are asked those of the rest."""
    task = stackfaq(data, split)
    questions = {key: text for text, key in task.train}
    seen = list(questions)[::2]
    taught = [row for row in task.test if row[1] in seen] + task.train
    asked = [row for row in task.test if row[1] not in seen]
    groups = [[text for text, key in taught if key == thread] for thread in seen]
    for name, training_pairs, candidates in (
        ("documents", pairs.documents((q, task.answers[key]) for q, key in taught), task.answers),
        ("sentences", pairs.sentences(groups + [[q, q] for q in questions.values()]), questions),
    ):
        bags: dict[Any, Any] = {key: pairs.words(text) for key, text in candidates.items()}
        ranker = StarSpace().fit(training_pairs).with_labels(bags)
        ours = [key in dict(ranker.rank(pairs.words(text), k=1)) for text, key in asked]
        yield f"StackFAQ {name}, top-1", np.mean(ours), "TF-IDF cosine", tfidf(candidates, asked)
    yield "StackFAQ from answers alone", None, "TF-IDF cosine", tfidf(task.answers, task.test)


def tfidf(candidates: dict[str, str], asked: list[Example]) -> float:
    texts, keys = zip(*asked, strict=True)
    vectorizer = TfidfVectorizer(analyzer=pairs.words, sublinear_tf=True)
    cosines = vectorizer.fit_transform(candidates.values()) @ vectorizer.transform(texts).T
    return float(np.mean(np.array(list(candidates))[cosines.toarray().argmax(axis=0)] == keys))


USES = {"umls": umls, "lastfm": lastfm, "nlupp": nlupp, "stackfaq": stack_faq}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--sets", nargs="+", choices=USES, default=list(USES))
    parser.add_argument("--split", choices=["valid", "test"], default="test")
    arguments = parser.parse_args()
    rows = []
    for use in arguments.sets:
        for measure, ours, peer, theirs in USES[use](arguments.data, arguments.split):
            scores = {name: x for name, x in (("StarSpace", ours), (peer, theirs)) if x is not None}
            rows.append(record("spaces", {"split": arguments.split, "measure": measure} | scores))
    print_table(rows, digits=3)


if __name__ == "__main__":
    main()
