"""Make the tiny random models in this folder, and the vectors that sentence-transformers gives.

Rasa's environment is too old for it, so run it in one of its own:

    pip install sentence-transformers onnx onnxscript
    python tests/exported/make.py
"""

import json
import shutil
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import tokenizers
import torch
import transformers
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.sentence_transformer import modules

HERE = Path(__file__).parent
TEXTS = ["Hello, there!", "how long does shipping take, and what does it cost?", "배송은 언제 와요"]
SIZES = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
SIZES |= {"num_hidden_layers": 1, "max_position_embeddings": 128, "initializer_range": 0.3}
SIZES |= {"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
MARKS = {"cls_token_id": 1, "sep_token_id": 2}
POOLINGS = ["cls", "lasttoken", "max", "mean", "mean_sqrt_len_tokens", "weightedmean"]


def save_transformer(folder, model_type, template, kind=transformers.AutoModel, **config):
    pieces = tokenizers.ByteLevelBPETokenizer()
    pieces.train_from_iterator(TEXTS * 2, 290, special_tokens=["<pad>", "<s>", "</s>"])
    pieces.post_processor = tokenizers.processors.TemplateProcessing(
        template, f"{template} $B </s>", [("<s>", 1), ("</s>", 2)]
    )
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizers.Tokenizer.from_str(pieces.to_str()),
        pad_token="<pad>",
        bos_token="<s>",
        eos_token="</s>",
    ).save_pretrained(folder)
    config = transformers.AutoConfig.for_model(model_type, vocab_size=290, **SIZES, **config)
    model = kind.from_config(config, attn_implementation="eager").eval()
    model.save_pretrained(folder)
    return model


def export(model, folder, inputs, output, **how):
    class Graph(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.model = model

        def forward(self, *given):
            return self.model(**dict(zip(inputs, given, strict=True)))[0]

    sample = {
        "input_ids": torch.arange(3, 13).reshape(2, 5),
        "attention_mask": torch.ones(2, 5, dtype=torch.long),
        "position_ids": torch.arange(5).repeat(2, 1),
    }
    axes = {0: "batch", 1: "pieces"}
    if how["dynamo"]:
        how["dynamic_shapes"] = ((axes,) * len(inputs),)
    else:
        how["dynamic_axes"] = dict.fromkeys([*inputs, "last_hidden_state"], axes)
    (folder / "onnx").mkdir()
    arguments, file = tuple(map(sample.get, inputs)), folder / "onnx/model.onnx"
    torch.onnx.export(
        Graph().eval(), arguments, file, input_names=inputs, output_names=[output], **how
    )
    (folder / "model.safetensors").unlink()
    if how["dynamo"]:
        strip_stack_traces(file)


def strip_stack_traces(file):
    """They name the paths of this machine."""
    import onnx

    model = onnx.load(file, load_external_data=False)
    for node in model.graph.node:
        del node.metadata_props[:]
    file.write_bytes(model.SerializeToString())


def vectors(folder, *layers, **settings):
    model = SentenceTransformer(modules=[modules.Transformer(str(folder)), *layers], **settings)
    model.save(str(folder), create_model_card=False)
    model = SentenceTransformer(str(folder))
    messages, answers = model.encode_query(TEXTS), model.encode_document(TEXTS)
    return {"messages": messages.tolist(), "answers": answers.tolist()}


def modernbert(folder):
    """It has each pooling in turn, and is exported as Optimum does it."""
    model = save_transformer(folder, "modernbert", "<s> $A </s>", **MARKS)
    prompts = {"query": "query: ", "document": "passage: "}
    found = {
        mode: vectors(folder, modules.Pooling(16, mode, include_prompt=False), prompts=prompts)
        for mode in POOLINGS
    }
    inputs = ["input_ids", "attention_mask"]
    export(model, folder, inputs, "last_hidden_state", dynamo=False, opset_version=14)
    return found


def qwen3(folder):
    """A decoder, with no opening mark, and with its weights in a file beside the graph."""
    config = {"num_key_value_heads": 1, "head_dim": 8, "use_cache": False}
    model = save_transformer(folder, "qwen3", "$A </s>", **config)
    layers = [
        modules.Pooling(16, "lasttoken"),
        modules.Dense(16, 24, activation_function=torch.nn.GELU(), use_residual=True),
        modules.Dense(24, 8, bias=False, activation_function=None),
        modules.Normalize(),
    ]
    found = vectors(folder, *layers, prompts={"query": "Instruct: Find the answer\nQuery:"})
    inputs = ["input_ids", "attention_mask", "position_ids"]
    export(model, folder, inputs, "last_hidden_state", dynamo=True, external_data=True)
    return found


def roberta(folder):
    """We build this one ourselves. Its positions start at 1, after its pad_token_id."""
    save_transformer(folder, "roberta", "<s> $A </s>")
    layers = [modules.Dense(16, 16, use_residual=True), modules.Dense(16, 12), modules.Normalize()]
    return vectors(folder, modules.Pooling(16, "mean"), *layers)


def reranker(folder):
    kind = transformers.AutoModelForSequenceClassification
    model = save_transformer(folder, "modernbert", "<s> $A </s>", kind, num_labels=1, **MARKS)
    scorer = CrossEncoder(str(folder), activation_fn=torch.nn.Identity())
    scores = scorer.predict([(TEXTS[0], text) for text in TEXTS])
    export(model, folder, ["input_ids", "attention_mask"], "logits", dynamo=False)
    return scores.tolist()


def main():
    expected = {"sentence-transformers": version("sentence-transformers"), "texts": TEXTS}
    with TemporaryDirectory() as scratch:
        for make in (modernbert, qwen3, roberta, reranker):
            torch.manual_seed(0)
            expected[make.__name__] = make(Path(scratch, make.__name__))
        shutil.make_archive(HERE / "models", "gztar", scratch)
    (HERE / "expected.json").write_text(json.dumps(expected))


if __name__ == "__main__":
    main()
