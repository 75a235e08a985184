"""From each released format to the next. A step sees only plain data.

What takes computing is left to refit.py, and a step puts an empty part in its place.
"""

from typing import Any

import numpy as np

from rasa_starspace.storage.records import Record, rebuild, record

FORMAT_VERSION = 3

Renamed = dict[str, tuple[str, dict[str, str]]]


def upgrade(tree: Any, version: int) -> Any:
    for step in STEPS[version - 1 :]:
        tree = rebuild(tree, step)
    return tree


# Where only names changed, an old tag maps to the new one and to the new names of its keys.
RENAMED_IN_2: Renamed = {
    "Examples": ("examples", {"described": "is_description", "background": "baseline"}),
    "Reader": ("vectorizer", {"reads_text": "use_ngrams"}),
    "DenseBlock": ("dense-block", {}),
    "CrossEncoder": ("cross-encoder", {"graph": "runtime"}),
    "ExactIndex": ("exact-index", {}),
    "FaissIndex": ("faiss-index", {}),
    "SparseBlock": ("sparse-block", {"rarities": "idf", "claim": "weight"}),
    "Tokenizer": ("tokenizer", {}),
    "Tower": ("tower", {}),
    "Weighted": ("mapping", {}),
}


def from_format_1(tag: str | None, old: Record) -> Record:
    """Its tags were class names, and it had a model for each use in place of one retriever."""
    match tag:
        case "Graph":
            weights = record("mapping", items=[[str(n), x] for n, x in enumerate(old["weights"])])
            return record("onnx-graph", definition=np.empty(0, np.uint8), weights=weights)
        case "TextBlock":
            words, letters = (
                record("word-ngrams", symbols=""),
                record("letter-ngrams", longest=5, damping=0.0),
            )
            ngrams = words if old["origin"] == "words" else letters
            return record(
                "ngram-block", ngrams=ngrams, vocabulary=old["features"], idf=old["rarities"]
            )
        case "Reranker":
            whole = [[answer] for answer in old.pop("answers")]
            return record("cross-encoder-reranker", answers=whole, weight=0.5, scale=1.0, **old)
        case "Ranker":
            return _retriever(old["names"], old["labels"], examples=old["examples"])
        case "BagModel":
            towers = {key: old[key] for key in ("message_tower", "label_tower")}
            read = {"vectorizer": old["reader"], "label_ids": old["identities"]}
            return old["ranker"] | {"encoder": record("bag-encoder", **read, **towers)}
        case "BiEncoderModel":
            encoder = record("transformer-encoder", vectorizer=old["reader"], towers=old["towers"])
            return old["ranker"] | {"encoder": encoder}
        case "TunedTowers":
            old["message"]["prefixes"]["message"] = old.pop("message_prefix")
            return record("transformer-towers", **old)
        case "Encoder":
            pooling = {"mode": old["pooling"], "normalized": old["normalized"]}
            return record(
                "sentence-encoder",
                tokenizer=old["tokenizer"],
                runtime=old["graph"],
                prefixes=record("prefixes", message="", answer=""),
                config=old["config"],
                pooling=record("pooling", include_prefix=True, **pooling),
            )
        case "Space":
            encoder = {key: old[key] for key in ("features", "input_tower", "label_tower")}
            encoder = record("named-feature-encoder", **encoder)
            retriever = _retriever(old["labels"], old["index"], encoder=encoder)
            return record("space", options=old["options"], retriever=retriever)
        case None if "responses" in old:
            model, reranker = old.pop("model"), old.pop("reranker")
            return record("answers", retriever=model and model | {"reranker": reranker}, **old)
        case None:
            return record("mapping", items=[list(item) for item in old.items()])
    return _renamed(str(tag), old, RENAMED_IN_2)


def _retriever(labels: list[Any], index: Record, **parts: Any) -> Record:
    absent = dict.fromkeys(("reranker", "examples", "reader", "topics"))
    return record(
        "retriever", labels=labels, index=index, confidence=record("raw-scores"), **absent | parts
    )


RENAMED_IN_3: Renamed = {
    "recognizer": ("recognizer", {"traits": "featurizer"}),
    "traits": ("token-featurizer", {"abroad": "foreign_zipfs"}),
}
DROPPED_IN_3 = {
    "examples": {"exact_matches", "regression"},
    "letter-ngrams": {"weigh"},
    "retriever": {"reader"},
    "traits": {"lexicon"},
    "vectorizer": {"shortens_sparse"},
    "word-ngrams": {"edges", "stem_length", "weigh"},
}


def from_format_2(tag: str, old: Record) -> Record:
    """Each component held the parts of a language, which a bot now has once."""
    new = {key: old[key] for key in old if key not in DROPPED_IN_3.get(tag, ())}
    empty = record("mapping", items=[])
    if tag == "calibrated-confidence":
        return record("raw-scores")
    if tag == "examples":
        new["digests"] = None
    if tag == "sentence-encoder":
        code = dict(old["runtime"]["weights"]["items"]).get("pooling.weight")
        new["pooling"] = old["pooling"] | {"dense": [], "code": code}
    if tag == "retriever":
        reader = old["reader"]
        new |= {"opposites": reader["opposites"] if reader else empty, "countered": empty}
    if tag == "traits":
        new["value_classes"] = record("word-classes", phrases=empty)
        new["inflected"] = []
        none = record("affixes", affixes=[], stems=[])
        new["segmenter"] = record(
            "segmenter",
            marks="./",
            by_syllable=False,
            prefixes=none,
            suffixes=none,
            units=[],
            any_unit=False,
        )
    if tag == "recognizer":
        fields = ("cues", "parts", "of_entity", "vocabulary", "outside")
        new["types"] = record("value-types", **dict.fromkeys(fields, empty))
        new["stances"] = record("stance-classifier", vocabulary=[], weights=np.zeros((3, 0, 1)))
        new |= {"with_commas": [], "unlike": empty, "calibration": [1.0, 0.0]}
        new["constraints"] = record("constraints", tables=[], patterned=[], names=empty)
    return _renamed(tag, new, RENAMED_IN_3)


def _renamed(tag: str, old: Record, table: Renamed) -> Record:
    new_tag, keys = table.get(tag, (tag, {}))
    return record(new_tag, **{keys.get(key, key): value for key, value in old.items()})


STEPS = [from_format_1, from_format_2]
