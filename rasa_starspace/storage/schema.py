"""The file format: each tag, the class that it stands for, and the keys that it is stored with.

Tags and keys never change within a format. A class may move or be renamed, and so may a field:
write `stored_key="field_name"` where the two differ.
"""

from importlib import import_module
from typing import Any


class Record:
    def __init__(self, path: str, /, *keys: str, **renamed: str) -> None:
        self.path = f"rasa_starspace.{path}"
        self.fields = {key: key for key in keys} | renamed

    @property
    def cls(self) -> Any:
        """Imported only when a model has one, since some need Rasa or TensorFlow."""
        module, _, name = self.path.rpartition(".")
        return getattr(import_module(module), name)


SCHEMA = {
    # What a component or the Python API saves
    "answers": Record("components.selector.Answers", "retriever", "retrieval_intents", "responses"),
    "space": Record("api.space.Space", "options", "retriever"),
    "retriever": Record(
        "model.retriever.Retriever",
        *("labels", "encoder", "index", "confidence", "reranker", "examples", "reader"),
        "topics",
    ),
    "recognizer": Record(
        "entities.recognizer.Recognizer",
        *("entities", "traits", "dense_sizes", "taggers", "attributes"),
    ),
    # Entities
    "attribute": Record("entities.recognizer.Attribute", "name", "values", "of_entity"),
    "traits": Record(
        "entities.traits.Traits", "lexicon", "abroad", "word_classes", "lookups", "regexes"
    ),
    "tagger": Record("model.tagger.Tagger", "tags", "vocabulary", "tower", "kernel", "crf"),
    "crf": Record("model.crf.Crf", "transitions"),
    # Query encoders
    "bag-encoder": Record(
        "model.bag_encoder.BagEncoder", "vectorizer", "label_ids", "message_tower", "label_tower"
    ),
    "named-feature-encoder": Record(
        "api.space.NamedFeatureEncoder", "features", "input_tower", "label_tower"
    ),
    "transformer-encoder": Record(
        "model.transformer_encoder.TransformerEncoder", "vectorizer", "towers"
    ),
    "transformer-towers": Record(
        "model.transformer_encoder.TransformerTowers", "message", "answer", "codes", "scale"
    ),
    "tower": Record("model.tower.Tower", "table", "kernels", "biases", "max_norm", "normalized"),
    # Features
    "vectorizer": Record(
        "features.vectorizer.Vectorizer", "blocks", "shares", "use_ngrams", "shortens_sparse"
    ),
    "ngram-block": Record("features.blocks.NgramBlock", "ngrams", "vocabulary", "idf"),
    "word-ngrams": Record("features.ngrams.WordNgrams", "edges", "stem_length", "symbols", "weigh"),
    "letter-ngrams": Record("features.ngrams.LetterNgrams", "longest", "weigh", "damping"),
    "word-weights": Record("features.word_weights.WordWeights", "words", "weights"),
    "sparse-block": Record("features.blocks.SparseBlock", "origin", "idf", "weight"),
    "dense-block": Record("features.blocks.DenseBlock", "origin", "width"),
    # Reading
    "reader": Record(
        "reading.reader.Reader",
        *("speller", "values", "language", "is_courtesy", "includes_courtesy", "opposites"),
    ),
    "speller": Record(
        "reading.spelling.Speller", "words", "example_words", "pairs", "lexicon", "trusts_lexicon"
    ),
    "lexicon": Record("reading.lexicon.Lexicon", "words", "frequencies"),
    "values": Record("reading.values.Values", "matcher", "slots", "fixed_numbers"),
    "matcher": Record("reading.values.Matcher", "phrases", "regexes"),
    "slot": Record(
        "reading.values.Slot",
        "kind",
        "value",
        "label",
        "before",
        "after",
        "is_open",
        "is_annotated",
    ),
    "language": Record("reading.language.Language", "lists"),
    # Indexes and examples
    "exact-index": Record("model.index.ExactIndex", "vectors"),
    "faiss-index": Record("model.index.FaissIndex", "serialized"),
    "examples": Record(
        "model.examples.Examples",
        *("texts", "labels", "is_description", "index", "bags", "baseline", "exact_matches"),
        "regression",
    ),
    "kernel-ridge": Record(
        "model.kernel_ridge.KernelRidge", "steepness", "ridge", "neighbours", "neighbours_a_label"
    ),
    "exact-matches": Record("model.exact_matches.ExactMatches", "digests", "labels"),
    "topics": Record("model.topics.Topics", "vectors"),
    # Confidences
    "raw-scores": Record("api.space.RawScores"),
    "gated-softmax": Record(
        "model.gated_softmax.GatedSoftmax", "logits", "gates", "centre", "scale", "example_counts"
    ),
    "calibrated-confidence": Record(
        "model.confidence.CalibratedConfidence",
        *("calibration", "out_of_scope_share", "centre", "usual_lead", "log_examples", "forecast"),
    ),
    "calibration": Record(
        "model.confidence.Calibration", "label", "near_miss", "off_topic", "nonsense"
    ),
    "label-weights": Record(
        "model.confidence.LabelWeights", "fit", "lead", "nearest", "log_examples"
    ),
    "scope-weights": Record(
        "model.confidence.ScopeWeights",
        *("fit", "log_fit", "rival_fit", "lead", "log_examples", "strange", "bias"),
    ),
    "forecast": Record(
        "model.confidence.Forecast", "examples", "accuracy", "accepted", "near_misses_accepted"
    ),
    # Re-rankers
    "cross-encoder-reranker": Record(
        "model.reranker.CrossEncoderReranker", "encoder", "answers", "top_k", "weight", "scale"
    ),
    # Transformers
    "sentence-encoder": Record(
        "encoders.encoder.Encoder", "tokenizer", "runtime", "prefixes", "config", "pooling"
    ),
    "cross-encoder": Record(
        "encoders.cross_encoder.CrossEncoder", "tokenizer", "runtime", "config"
    ),
    "pooling": Record("encoders.encoder.Pooling", "mode", "normalized", "include_prefix"),
    "prefixes": Record("encoders.encoder.Prefixes", "message", "answer"),
    "tokenizer": Record(
        "encoders.tokenizer.Tokenizer", "definition", "max_length", "lowercase", "pad_id", "mask_id"
    ),
    # Runtimes
    "onnx-graph": Record("encoders.onnx_graph.OnnxGraph", "definition", "weights"),
    "tensorflow-graph": Record(
        "encoders.tensorflow_graph.TensorFlowGraph", "definition", "inputs", "outputs", "weights"
    ),
}
