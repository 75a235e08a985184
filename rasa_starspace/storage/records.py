"""Between a model's objects and its tree: JSON values and arrays, where each dict has a tag."""

import dataclasses
from collections.abc import Callable
from importlib import import_module
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.errors import StarSpaceError

TAG = "$kind"
LEAVES = (str, int, float, type(None), np.ndarray)
# A record is stored under its tag, with its fields under their names. A class may move or be
# renamed, but a change to a tag or a field needs a migration.
SCHEMA = {
    # Components and the Python API save these.
    "language": "text.doc.Language",
    "answers": "retrieval.retriever.Answers",
    "retriever": "retrieval.retriever.Retriever",
    "recognizer": "entities.recognizer.Recognizer",
    "sentence-encoder": "encoders.encoder.Encoder",
    "dialogue": "decision.context.Dialogue",
    "space": "api.space.Space",
    # The rest are their parts.
    "word-lists": "text.word_lists.WordLists",
    "replies": "text.replies.Replies",
    "speller": "text.spelling.Speller",
    "lexicon": "text.lexicon.Lexicon",
    "stand-ins": "text.stand_ins.StandIns",
    "frame": "text.stand_ins.Frame",
    "matcher": "text.glossary.Matcher",
    "attribute": "entities.recognizer.Attribute",
    "token-featurizer": "entities.token_featurizer.TokenFeaturizer",
    "affixes": "entities.words.Affixes",
    "segmenter": "entities.words.Segmenter",
    "constraints": "entities.constraints.Constraints",
    "word-classes": "entities.word_classes.WordClasses",
    "value-types": "entities.value_types.ValueTypes",
    "stance-classifier": "entities.stance.StanceClassifier",
    "tagger": "entities.tagger.Tagger",
    "crf": "entities.tagger.Crf",
    "bag-encoder": "retrieval.towers.BagEncoder",
    "named-feature-encoder": "api.space.NamedFeatureEncoder",
    "transformer-encoder": "retrieval.towers.TransformerEncoder",
    "transformer-towers": "retrieval.towers.TransformerTowers",
    "tower": "retrieval.bags.Tower",
    "vectorizer": "retrieval.vectorizer.Vectorizer",
    "ngram-block": "retrieval.vectorizer.NgramBlock",
    "sparse-block": "retrieval.vectorizer.SparseBlock",
    "dense-block": "retrieval.vectorizer.DenseBlock",
    "word-ngrams": "retrieval.ngrams.WordNgrams",
    "letter-ngrams": "retrieval.ngrams.LetterNgrams",
    "exact-index": "retrieval.index.ExactIndex",
    "faiss-index": "retrieval.index.FaissIndex",
    "examples": "retrieval.examples.Examples",
    "topics": "retrieval.topics.Topics",
    "raw-scores": "retrieval.confidence.RawScores",
    "calibrated-confidence": "retrieval.confidence.CalibratedConfidence",
    "calibration": "retrieval.confidence.Calibration",
    "label-model": "retrieval.confidence.LabelModel",
    "scope-model": "retrieval.confidence.ScopeModel",
    "outcomes": "retrieval.confidence.Outcomes",
    "cross-encoder-reranker": "retrieval.reranker.CrossEncoderReranker",
    "cross-encoder": "encoders.encoder.CrossEncoder",
    "pooling": "encoders.pooling.Pooling",
    "dense-layer": "encoders.pooling.Dense",
    "prefixes": "encoders.encoder.Prefixes",
    "tokenizer": "encoders.tokenizer.Tokenizer",
    "onnx-graph": "encoders.onnx_graph.OnnxGraph",
}

Record = dict[str, Any]


def record(tag: str, /, **fields: Any) -> Record:
    return {TAG: tag, **fields}


def rebuild(tree: Any, convert: Callable[[Any, Record], Any]) -> Any:
    """Replace each dict, innermost first, by `convert(its tag, its other fields)`."""
    if isinstance(tree, list):
        return [rebuild(item, convert) if type(item) in (dict, list) else item for item in tree]
    if isinstance(tree, dict):
        fields = {key: rebuild(value, convert) for key, value in tree.items() if key != TAG}
        return convert(tree.get(TAG), fields)
    return tree


def encode(value: Any) -> Any:
    """It refuses whatever `decode` would not give back whole."""
    if isinstance(value, LEAVES):
        return value
    if isinstance(value, list):
        return [encode(item) for item in value]
    if isinstance(value, dict):
        # JSON would make strings of the keys, so a mapping is stored as pairs.
        return record("mapping", items=[[encode(key), encode(one)] for key, one in value.items()])
    if isinstance(value, csr_matrix):
        return record("csr", parts=[value.data, value.indices, value.indptr], shape=[*value.shape])
    path = f"{type(value).__module__}.{type(value).__qualname__}"
    for tag in SCHEMA:
        if f"rasa_starspace.{SCHEMA[tag]}" == path:
            names = (field.name for field in dataclasses.fields(value))
            return record(tag, **{name: encode(getattr(value, name)) for name in names})
    raise TypeError(f"storage/records.py has no tag for {path}.")


def decode(tree: Any, finish: Callable[[Any], Any] = lambda part: part) -> Any:
    """`finish` may change each object as soon as it is made."""
    return rebuild(tree, lambda tag, stored: finish(_decode(tag, stored)))


def class_of(tag: str) -> Any:
    module, _, name = SCHEMA[tag].rpartition(".")
    return getattr(import_module(f"rasa_starspace.{module}"), name)


def _decode(tag: str, stored: Record) -> Any:
    if tag == "mapping":
        return dict(stored["items"])
    if tag == "csr":
        return csr_matrix(tuple(stored["parts"]), tuple(stored["shape"]))
    if tag not in SCHEMA or stored.keys() != {x.name for x in dataclasses.fields(class_of(tag))}:
        raise StarSpaceError(
            f"The model has a part ('{tag}') that this rasa-starspace cannot read. Load it with "
            "the version that saved it, or train it again."
        )
    return class_of(tag)(**stored)
