"""A model of each released format opens whole, and can be trained further."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from rasa_starspace.retrieval.towers import BagEncoder
from rasa_starspace.storage.migrations import FORMAT_VERSION
from rasa_starspace.text.doc import Doc
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.nlu_files import NluFiles
from rasa_starspace.training.trainer import Trainer
from tests import bots, released
from tests.data import ANSWERS, FAQ, INTENTS, TRAVEL_BOT, featurized

FORMATS = Path(released.__file__).with_name("formats")
MODELS = [model for folder in sorted(FORMATS.iterdir()) for model in released.models_in(folder)]
FALLBACK = "nlu_fallback"
BOTS = [model for model in MODELS if model.is_file()]


def each(models):
    return pytest.mark.parametrize("model", models, ids=lambda x: f"{x.parent.name}/{x.name}")


def test_every_earlier_format_has_its_models():
    assert {int(model.parent.name) for model in MODELS} >= set(range(1, FORMAT_VERSION))


@each([model for model in MODELS if model.is_dir()])
def test_a_released_space_ranks_as_it_did(model):
    expected, found = json.loads(released.expected_of(model).read_bytes()), released.record(model)
    assert found == {asked: pytest.approx(scores, abs=1e-3) for asked, scores in expected.items()}


@each(BOTS)
def test_a_released_bot_keeps_its_labels_and_entities_and_nine_top_labels_in_ten(model):
    expected, found = json.loads(released.expected_of(model).read_bytes()), released.record(model)
    for asked, before in expected.items():
        if isinstance(before, list):
            is_new_close_call = asked.endswith("(buttons)") and not before
            assert is_new_close_call or found[asked] == before, asked
        elif len(before) < 10:  # A longer ranking has been cut.
            assert found[asked].keys() - {FALLBACK} == before.keys() - {FALLBACK}
    messages = [asked for asked in expected if not asked.endswith(")")]
    # Scores may shift, so a close call may fall the other way.
    sure = [asked for asked in messages if sureness(expected, asked) >= 0.7]
    assert np.mean([top_label(found, x) == top_label(expected, x) for x in sure]) >= 0.9


def sureness(findings, asked):
    """The lowest confidence in anything that `top_label` gives."""
    selectors = (findings.get(f"{asked} ({name})") for name in ("default", "faq"))
    rankings = [findings[asked], *(selectors if top_label(findings, asked)[1] else ())]
    return min((max(ranking.values()) for ranking in rankings if ranking), default=1)


def top_label(findings, asked):
    """The best intent, and each selector's answer to a retrieval intent."""
    intent = next(iter(findings[asked]), None)
    selectors = (findings.get(f"{asked} ({name})", {}) for name in ("default", "faq"))
    return intent, [next(iter(one), None) for one in selectors if intent in ("faq", None)]


@each(BOTS)
def test_a_released_bot_keeps_its_examples_and_answers(model):
    examples = INTENTS | FAQ
    if released.name_of(model) in released.TRAVEL_PIPELINES:
        data = NluFiles(TRAVEL_BOT / "nlu.yml").examples()
        examples = {one.label: [x.text for x in data if x.label == one.label] for one in data}
        kinds = {entity["entity"] for one in data for entity in one.entities}
        assert set(bots.saved(model, "Extractor")[0].entities) == kinds
    selectors = bots.saved(model, "Selector")
    for retriever in [*bots.saved(model, "Classifier"), *(one.retriever for one in selectors)]:
        kept = retriever.examples
        rows = np.flatnonzero(~kept.is_description)
        wanted = FAQ if any(retriever is one.retriever for one in selectors) else examples
        pairs = [(label, text) for label in wanted for text in wanted[label]]
        assert sorted((retriever.labels[kept.labels[n]], kept.texts[n]) for n in rows) == sorted(
            pairs
        )
        for label, text in pairs:
            assert retriever.labels.index(label) in kept.exact_matches(canonical(text))
    for one in selectors:
        answers = dict(zip(one.retriever.labels, map(json.loads, one.responses), strict=True))
        assert {key: answers[key] for key in ANSWERS} == {
            x: [{"text": y}] for x, y in ANSWERS.items()
        }


def test_an_old_bot_has_one_language_that_knows_all_its_components_words():
    bot = Bot(FORMATS / "2/form.tar.gz")
    language = bot.shared.language
    assert Doc("my suitcsae", language).corrected.text == "my suitcase"
    assert language.tokenize("do not").has("negations") and "thanks" in language.courtesies
    assert {"inform", "book_flight"} <= {frame.label for frame in language.stand_ins.frames}


def vectors_by_feature(encoder):
    """Rasa's sparse featurizers name no column, but number them alike for the same data."""
    names = [
        (block.origin, name)
        for block in encoder.vectorizer.blocks
        for name in getattr(block, "vocabulary", range(block.width))
    ]
    return dict(
        zip([*names, *encoder.label_ids], encoder.message_tower.table.tolist(), strict=True)
    )


@pytest.mark.parametrize("version", ["1", "2"])
def test_a_released_model_can_be_trained_further(version, tiny, tiny_cross, tmp_path, monkeypatch):
    """With no step taken, the weights must arrive where they were."""
    monkeypatch.setattr(Trainer, "fit", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    shutil.copytree(tiny, "tiny")
    shutil.copytree(tiny_cross, "cross")
    pipelines = released.pipelines("tiny", "cross")
    older = [
        "featurizer",
        "transformer-selector",
        "poly",
        "cross-encoder",
        "faiss",
        "hidden-layers",
    ]
    for name in older if version == "1" else ["featurizer", "context", "did-you-mean"]:
        base = bots.Bot(FORMATS / version / f"{name}.tar.gz")
        resumed, text = released.train(tmp_path, pipelines[name], base=base), "when do you open"
        assert resumed.answer(text) == base.answer(text)
        selectors = [bot.saved("BiEncoderResponseSelector").retriever for bot in (base, resumed)]
        for before, after in (selectors, [bot.saved("Classifier") for bot in (base, resumed)]):
            assert before.examples.texts == after.examples.texts
            if isinstance(before.encoder, BagEncoder):
                old, new = vectors_by_feature(before.encoder), vectors_by_feature(after.encoder)
                kept = [feature for feature in new if old.get(feature) == new[feature]]
                assert len(kept) > 0.9 * len(new), name
            else:
                # Transformers are now rounded to int8.
                vectors = (x.encoder.encode(featurized(text)).vector for x in (before, after))
                np.testing.assert_allclose(*vectors, atol=0.02, err_msg=name)
