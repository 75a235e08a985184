"""Options through `rasa train`."""

import pytest
from rasa.shared.exceptions import RasaException

from rasa_starspace import StarSpaceClassifier, extras
from tests import bots
from tests.bots import FALLBACK, classifier, extractor, featurizer, selector
from tests.data import FAQ, INTENTS, LAYERED


def test_a_bot_answers_alike_with_either_index(train):
    exact, approximate = (
        train([bots.classifier(index=kind), bots.selector(index=kind)]).response("is delivery fast")
        for kind in ("exact", "faiss")
    )
    assert approximate == exact | {"confidence": pytest.approx(exact["confidence"])}


@pytest.mark.parametrize(
    ("component", "message"),
    [
        (selector(retrieval_intent="fag"), "Did you mean 'faq'"),
        (classifier(featurizers=["wrod"]), "Did you mean 'word'"),
        (classifier(epoch=3), "StarSpaceClassifier: There is no option 'epoch'"),
        (classifier(intent_classification=False), "use rasa_starspace.StarSpaceEntityExtractor"),
        (extractor(entity_recognition=False), "use rasa_starspace.StarSpaceClassifier"),
        (extractor(split_entities_by_comma="often"), "'split_entities_by_comma' cannot be 'often'"),
    ],
)
def test_a_mistake_in_the_config_stops_training(train, component, message):
    with pytest.raises(RasaException, match=message):
        train([component])


def test_featurizers_selects_what_is_read(train):
    misspelt = "ballanse"
    assert train([classifier(featurizers=["char"])]).intent(misspelt) == "balance"
    words_only = train([classifier(featurizers=["word"])])
    assert words_only.intent("check balance") == "balance"
    rankings = [words_only.parse(text)["intent_ranking"] for text in (misspelt, "zzz")]
    assert [entry["name"] for entry in rankings[0]] == [entry["name"] for entry in rankings[1]]
    assert rankings[0][0]["confidence"] < 0.1


def test_no_featurizer_is_needed(train):
    bots.assert_knows(train([classifier(), selector()], featurizers=[]), INTENTS | FAQ)


def test_the_layered_variant(train):
    bots.assert_knows(train([classifier(**LAYERED), selector(**LAYERED)]), INTENTS | FAQ)


def test_a_selector_before_the_classifier_is_named(train, caplog):
    train([classifier(epochs=1), selector(epochs=1), FALLBACK])
    assert "Move it below" not in caplog.text
    train([selector(epochs=1), classifier(epochs=1)])
    assert "Move it below" in caplog.text


def test_a_config_carried_over_from_diet(train, caplog):
    shared = {"epochs": 20, "batch_size": [64, 256], "ranking_length": 2, "random_seed": 1}
    shared |= {"loss_type": "cross_entropy", "renormalize_confidences": True}
    bot = train([classifier(**shared, constrain_similarities=True, entity_recognition=True)])
    [warning] = [text for text in caplog.messages if "delete them" in text]
    assert (
        "constrain_similarities, entity_recognition" in warning
        and "StarSpaceEntityExtractor" in warning
    )
    ranking = bot.parse("check balance")["intent_ranking"]
    assert len(ranking) == 2 and sum(x["confidence"] for x in ranking) == pytest.approx(1)


def test_options_that_do_nothing_are_named_and_training_goes_on(train, tiny, caplog):
    components = [featurizer(tiny, epochs=3), classifier(margin=0.2), selector(poly_codes=4)]
    assert train(components).answer("when do you open") == "faq/hours"
    warnings = [text for text in caplog.messages if "do nothing here" in text]
    named = {text.partition(":")[0]: text.rpartition(": ")[2] for text in warnings}
    assert len(warnings) == 3 and named == {
        "SentenceEncoderFeaturizer": "epochs.",
        "StarSpaceClassifier": "margin.",
        "BiEncoderResponseSelector": "poly_codes.",
    }


def test_a_featurizer_after_the_classifier_is_named(train, tiny, caplog):
    train([featurizer(tiny), classifier(epochs=1), FALLBACK])
    assert "Move it above" not in caplog.text
    train([classifier(epochs=1), featurizer(tiny)])
    assert "Move it above" in caplog.text


def test_a_threshold_without_a_classifier_is_named(train, caplog):
    train([selector(epochs=1, fallback_threshold=0.3)])
    assert "does nothing without an intent classifier" in caplog.text


def test_installing_faiss_empties_the_cache(monkeypatch):
    installed = StarSpaceClassifier.fingerprint_addon({})
    assert StarSpaceClassifier.fingerprint_addon({}) == installed
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert StarSpaceClassifier.fingerprint_addon({}) != installed


@pytest.mark.parametrize(("own", "sums_to_one"), [({}, True), ({"out_of_scope_share": 0.4}, False)])
def test_the_selector_takes_the_classifiers_out_of_scope_share(train, own, sums_to_one):
    bot = train([classifier(epochs=1, out_of_scope_share=0), selector(epochs=1, **own)])
    ranking = bot.parse("when is a zebra open")["response_selector"]["default"]["ranking"]
    assert (sum(one["confidence"] for one in ranking) == pytest.approx(1)) == sums_to_one
