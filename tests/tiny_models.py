"""Transformers small enough to build on the spot, with random weights."""

import json
import string

import tensorflow as tf
import transformers

from rasa_starspace.encoders.pretrained import load_encoder
from rasa_starspace.options.training import TransformerOptions
from tests.data import ANSWERS, FAQ, INTENTS

SIZES = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
SIZES |= {"intermediate_size": 32, "hidden_dim": 32, "max_position_embeddings": 64}


def save(folder, kind, model_type="bert", noisy=True, **config):
    """Every architecture gets BERT's tokenizer."""
    texts = [*ANSWERS.values(), *(text for x in (INTENTS | FAQ).values() for text in x)]
    known = sorted({word.strip("?.,") for text in texts for word in text.lower().split()})
    letters = [start + letter for start in ("", "##") for letter in string.ascii_lowercase]
    special = ["[UNK]", "[PAD]", "[CLS]", "[SEP]", "[MASK]"]
    vocabulary = list(dict.fromkeys([*special, *"?!.,", *letters, *known]))
    folder.mkdir(exist_ok=True)
    (folder / "vocab.txt").write_text("\n".join(vocabulary), encoding="utf-8")
    transformers.BertTokenizerFast(folder / "vocab.txt").save_pretrained(folder)
    tf.keras.utils.set_random_seed(0)
    config = SIZES | config | {"vocab_size": len(vocabulary)}
    model = kind.from_config(transformers.AutoConfig.for_model(model_type, **config))
    model(model.dummy_inputs)
    if noisy and "initializer_range" in config:
        # Biases and norms start at zero and one, where it would not show if they were mixed up.
        for weight in model.weights:
            weight.assign_add(tf.random.normal(weight.shape, stddev=0.1))
    model.save_pretrained(folder, safe_serialization=True)
    return folder


def save_encoder(folder):
    save(folder, transformers.TFAutoModel)
    paths = {"Transformer": "", "Pooling": "1_Pooling", "Normalize": "2_Normalize"}
    modules = [{"type": f"models.{kind}", "path": path} for kind, path in paths.items()]
    (folder / "modules.json").write_text(json.dumps(modules))
    edit(folder / "1_Pooling/config.json", include_prompt=True, pooling_mode_mean_tokens=True)
    return folder


def save_cross_encoder(folder, noisy=True):
    kind = transformers.TFAutoModelForSequenceClassification
    return save(folder, kind, noisy=noisy, num_labels=1, initializer_range=0.2)


def encoder(checkpoint, precision="float32", **options):
    return load_encoder(str(checkpoint), TransformerOptions(precision=precision, **options))


def edit(file, **changes):
    """Change a JSON file of a checkpoint, or make it."""
    file.parent.mkdir(exist_ok=True)
    before = json.loads(file.read_bytes()) if file.exists() else {}
    file.write_text(json.dumps(before | changes))
