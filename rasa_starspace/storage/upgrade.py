"""From each released format to the next. A step sees only plain data, never today's classes."""

from typing import Any

import numpy as np

from rasa_starspace.storage.tree import Node, node, rebuild

FORMAT_VERSION = 2


def upgrade(tree: Any, version: int) -> Any:
    for step in STEPS[version - 1 :]:
        tree = rebuild(tree, step)
    return tree


# Where only names changed: the new tag, and the new key for each old one.
RENAMED_IN_2: dict[str, tuple[str, dict[str, str]]] = {
    "csr": ("csr", {}),
    "DenseBlock": ("dense-block", {}),
    "CrossEncoder": ("cross-encoder", {"graph": "runtime"}),
    "ExactIndex": ("exact-index", {}),
    "FaissIndex": ("faiss-index", {}),
    "Graph": ("tensorflow-graph", {}),
    "SparseBlock": ("sparse-block", {"rarities": "idf", "claim": "weight"}),
    "Tokenizer": ("tokenizer", {}),
    "Tower": ("tower", {}),
    "Weighted": ("mapping", {}),
}


def from_format_1(tag: str | None, old: Node) -> Node:
    """Its tags were class names, and it had a model for each use in place of one retriever."""
    if tag in RENAMED_IN_2:
        new_tag, keys = RENAMED_IN_2[tag]
        return node(new_tag, **{keys.get(key, key): value for key, value in old.items()})
    match tag:
        case "TextBlock":
            alike = node("word-weights", words="", weights=np.empty(0))
            ngrams = {
                "words": node("word-ngrams", edges=False, stem_length=0, symbols="", weigh=alike),
                "letters": node("letter-ngrams", longest=5, weigh=alike, damping=0.0),
            }[old["origin"]]
            return node(
                "ngram-block", ngrams=ngrams, vocabulary=old["features"], idf=old["rarities"]
            )
        case "Reader":
            return node(
                "vectorizer", use_ngrams=old.pop("reads_text"), shortens_sparse=False, **old
            )
        case "Reranker":
            whole = [[answer] for answer in old.pop("answers")]
            return node("cross-encoder-reranker", answers=whole, weight=0.5, scale=1.0, **old)
        case "Calibration":
            return node("gated-softmax", logits=old["choice"], gates=old["scope"])
        case "Examples":
            # It promoted no exact match, and answers as it did.
            none = node("exact-matches", digests=np.empty(0, int), labels=np.empty(0, int))
            renamed = {"is_description": old.pop("described"), "baseline": old.pop("background")}
            return node("examples", exact_matches=none, regression=None, **renamed, **old)
        case "Ranker":
            examples = old["examples"]
            confidence = old["calibration"] | {
                "centre": old["centre"],
                "scale": old["usual_lead"],
                "example_counts": np.bincount(examples["labels"], ~examples["is_description"]),
            }
            parts = {"index": old["labels"], "confidence": confidence, "examples": examples}
            absent = dict.fromkeys(("reranker", "reader", "topics"))
            return node("retriever", labels=old["names"], **absent, **parts)
        case "BagModel":
            towers = {key: old[key] for key in ("message_tower", "label_tower")}
            read = {"vectorizer": old["reader"], "label_ids": old["identities"]}
            return old["ranker"] | {"encoder": node("bag-encoder", **read, **towers)}
        case "BiEncoderModel":
            encoder = node("transformer-encoder", vectorizer=old["reader"], towers=old["towers"])
            return old["ranker"] | {"encoder": encoder}
        case "TunedTowers":
            old["message"]["prefixes"]["message"] = old.pop("message_prefix")
            return node("transformer-towers", **old)
        case "Encoder":
            pooling = {"mode": old["pooling"], "normalized": old["normalized"]}
            return node(
                "sentence-encoder",
                tokenizer=old["tokenizer"],
                runtime=old["graph"],
                prefixes=node("prefixes", message="", answer=""),
                config=old["config"],
                pooling=node("pooling", include_prefix=True, **pooling),
            )
        case "Space":
            encoder = {key: old[key] for key in ("features", "input_tower", "label_tower")}
            retriever = node(
                "retriever",
                labels=old["labels"],
                encoder=node("named-feature-encoder", **encoder),
                index=old["index"],
                confidence=node("raw-scores"),
                reranker=None,
                examples=None,
                reader=None,
                topics=None,
            )
            return node("space", options=old["options"], retriever=retriever)
        case None if "responses" in old:
            model, reranker = old.pop("model"), old.pop("reranker")
            return node("answers", retriever=model and model | {"reranker": reranker}, **old)
        case None:
            return node("mapping", items=[list(item) for item in old.items()])
    return node(str(tag), **old)


STEPS = [from_format_1]
