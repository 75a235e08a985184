"""The parts of a migration that take computing. They turn an old model's parts into today's."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import hstack
from scipy.sparse.linalg import norm

from rasa_starspace.encoders.architecture import Architecture
from rasa_starspace.encoders.encoder import CrossEncoder, Encoder
from rasa_starspace.encoders.onnx_graph import OnnxGraph
from rasa_starspace.encoders.weights import TABLES
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.extras import require
from rasa_starspace.retrieval.bags import stack
from rasa_starspace.retrieval.examples import Examples, digests
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.retrieval.towers import BagEncoder, TransformerEncoder
from rasa_starspace.retrieval.vectorizer import NgramBlock
from rasa_starspace.storage import files
from rasa_starspace.storage.records import Record, rebuild
from rasa_starspace.text.doc import Language
from rasa_starspace.text.glossary import Matcher
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.spelling import Speller
from rasa_starspace.text.stand_ins import Frame, StandIns
from rasa_starspace.text.tokens import canonical, tokenize
from rasa_starspace.text.word_lists import WordLists
from rasa_starspace.training.replies import fit_replies


def refitted(part: Any, version: int) -> Any:
    """Finish a part that has come through `migrations.upgrade`."""
    if version < 3 and isinstance(part, Examples):
        part.digests = digests(map(canonical, part.texts), part.is_description)
    if version < 2 and isinstance(part, Encoder | CrossEncoder):
        return _in_onnx(part)
    if version < 3 and isinstance(part, Retriever) and part.examples:
        from rasa_starspace.training.confidence import fit_confidence

        texts = [FeaturizedText.of(text, Lexicon.empty()) for text in part.examples.texts]
        if version < 2:
            _refit_word_ngrams(part.encoder, part.examples, texts)
        part.confidence = fit_confidence(part, texts)
    return part


def language_of_old_model(folders: Iterable[Path]) -> Language:
    """In format 2, each component had a language of its own. Format 1 had none."""
    found: dict[str, list[Record]] = defaultdict(list)

    def collect(tag: str, fields: Record) -> Any:
        found[tag].append(fields)
        return dict(fields["items"]) if tag == "mapping" else fields

    for tree, version in map(files.read, folders):
        if version > 2:
            raise StarSpaceError("The model is damaged: its language is missing. Train it again.")
        if version == 2:
            rebuild(tree, collect)
    lexicon = Lexicon(**found["lexicon"][0]) if found["lexicon"] else Lexicon.empty()
    texts: dict[str, list[str]] = defaultdict(list)
    frames, courtesies = list[Frame](), list[str]()
    # The classifier has the most labels, and a selector adds only what that lacks.
    for retriever in sorted(found["retriever"], key=lambda one: -len(one["labels"])):
        if reader := retriever["reader"]:
            names, examples = retriever["labels"], retriever["examples"]
            seen = {frame.label for frame in frames}
            known = set(texts)
            for row in np.flatnonzero(~examples["is_description"]):
                if (name := names[examples["labels"][row]]) not in known:
                    texts[name].append(examples["texts"][row])
            own = (Frame(**x | {"label": names[x["label"]]}) for x in reader["values"]["slots"])
            frames += [frame for frame in own if frame.label not in seen]
            courtesies += compress(names, reader["is_courtesy"])
    matchers = [values["matcher"] for values in found["values"]]
    matcher = Matcher(
        {phrase: kind for one in matchers[::-1] for phrase, kind in one["phrases"].items()},
        [*map(list, dict.fromkeys(tuple(regex) for one in matchers for regex in one["regexes"]))],
    )
    numbers = [number for values in found["values"] for number in values["fixed_numbers"]]
    words = (word for speller in found["speller"] for word in speller["words"])
    word_lists = WordLists(found["language"][0]["lists"] if found["language"] else {})
    tokenized = (tokenize(text).words(symbols=True) for own in texts.values() for text in own)
    return Language(
        word_lists,
        Speller.fit(tokenized, words, lexicon),
        StandIns(matcher, frames, numbers),
        courtesies,
        fit_replies(texts, _code_of(word_lists), word_lists, lexicon),
    )


def _code_of(word_lists: WordLists) -> str:
    """Format 2 did not store the language's code, but its first word for yes tells it."""
    first = next(iter(word_lists.entries.get("yes", [])), "")
    return {"yes": "en", "네": "ko", "ja": "de", "sí": "es", "oui": "fr", "sim": "pt"}.get(
        first, ""
    )


def _in_onnx(encoder: Encoder | CrossEncoder) -> Encoder | CrossEncoder:
    require("transformers", "onnx", "onnxruntime")
    architecture, is_pair = Architecture.of(encoder.config), isinstance(encoder, CrossEncoder)
    arrays = [array.astype(np.float32) for array in encoder.runtime.weights.values()]
    weights = dict(zip(_names_in_format_1(architecture, is_pair=is_pair), arrays, strict=False))
    runtime = OnnxGraph.build(encoder.config, weights, "float32", is_pair=is_pair)
    if isinstance(encoder, CrossEncoder):
        return replace(encoder, runtime=runtime)
    # The pooling's code came last, and only a mode that attends had one.
    code = arrays[-1] if encoder.pooling.mode == "weighted" else None
    return replace(encoder, runtime=runtime, pooling=replace(encoder.pooling, code=code))


def _names_in_format_1(architecture: Architecture, *, is_pair: bool) -> list[str]:
    """It numbered the weights in the order in which the transformers library's models use them."""
    is_mpnet = architecture.model_type == "mpnet"
    parts = ["query", "key", "value", "attention_output", "attention_norm"]
    parts += ["intermediate", "output", "output_norm"]
    modules = ["words", "positions", *["segments"] * architecture.has_segments, "embedding_norm"]
    modules += ["distances"] * is_mpnet
    modules += [f"{layer}.{part}" for layer in range(architecture.layers) for part in parts]
    modules += ["pooler"] * is_mpnet + [architecture.head[0], "score"] if is_pair else []
    return [
        f"{module}.{parameter}"
        for module in modules
        for parameter in (["weight"] if f"{module}.weight" in TABLES else ["weight", "bias"])
    ]


def _refit_word_ngrams(
    encoder: BagEncoder | TransformerEncoder, examples: Examples, texts: list[FeaturizedText]
) -> None:
    """Format 1 had no stems, and no pairs with a text's ends. Their new vectors are zero."""
    old, others = encoder.vectorizer.words, encoder.vectorizer.blocks[1:]
    new = NgramBlock.fit(old.ngrams, texts)
    lengths = norm(examples.bags[:, : old.width], axis=1)
    words = stack([new.transform(text) for text in texts], new.width).multiply(lengths[:, None])
    examples.bags = hstack([words, examples.bags[:, old.width :]], "csr", np.float32)
    encoder.vectorizer = replace(encoder.vectorizer, blocks=[new, *others])
    rows = np.array([old.columns.get(ngram, -1) for ngram in new.vocabulary], int)
    towers = (encoder.message_tower, encoder.label_tower) if isinstance(encoder, BagEncoder) else ()
    for tower in filter(None, towers):
        tower.table = np.vstack(
            [tower.table[rows] * (rows >= 0)[:, None], tower.table[old.width :]]
        )
