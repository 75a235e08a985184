"""Transformers small enough to build on the spot, with random weights."""

import json
import string

import tensorflow as tf
import transformers

from rasa_starspace.options.training import TransformerOptions
from rasa_starspace.training.tuning.tower import TransformerTower
from tests.data import ANSWERS, FAQ, INTENTS

SIZES = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}


def save(folder, kind, **config):
    texts = [*ANSWERS.values(), *(text for x in (INTENTS | FAQ).values() for text in x)]
    known = sorted({word.strip("?.,") for text in texts for word in text.lower().split()})
    letters = [start + letter for start in ("", "##") for letter in string.ascii_lowercase]
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    vocabulary = list(dict.fromkeys([*special, *"?!.,", *letters, *known]))
    folder.mkdir(exist_ok=True)
    (folder / "vocab.txt").write_text("\n".join(vocabulary), encoding="utf-8")
    transformers.BertTokenizerFast(folder / "vocab.txt").save_pretrained(folder)
    tf.keras.utils.set_random_seed(0)
    config |= {"vocab_size": len(vocabulary), "intermediate_size": 32}
    model = kind(transformers.BertConfig(max_position_embeddings=64, **SIZES, **config))
    model(model.dummy_inputs)
    model.save_pretrained(folder, safe_serialization=True)
    return folder


def save_encoder(folder):
    save(folder, transformers.TFBertModel)
    modules = ["Transformer", "Pooling", "Normalize"]
    (folder / "modules.json").write_text(json.dumps([{"type": f"models.{m}"} for m in modules]))
    return folder


def save_cross_encoder(folder):
    kind = transformers.TFBertForSequenceClassification
    return save(folder, kind, num_labels=1, initializer_range=0.2)


def encoder(checkpoint, **options):
    return TransformerTower.start(str(checkpoint), TransformerOptions(**options)).freeze()


def edit(file, **changes):
    """Change a JSON file of a checkpoint, or make it."""
    file.parent.mkdir(exist_ok=True)
    before = json.loads(file.read_bytes()) if file.exists() else {}
    file.write_text(json.dumps(before | changes))
