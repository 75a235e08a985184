"""Messages as people type them, through Rasa's pipelines."""

import pytest
from rasa.shared.exceptions import RasaException

from rasa_starspace.components.featurizer import SentenceEncoderFeaturizer
from rasa_starspace.decision.courtesies import MAX_SENTENCES
from rasa_starspace.decision.negation import MAX_NEGATIONS
from tests import bots
from tests.bots import FALLBACK, classifier, featurizer, selector

SHORT = bots.FEATURIZERS[:1]
DUTCH = {
    "opzeggen": ["abonnement opzeggen", "ik wil mijn abonnement opzeggen", "graag opzeggen"],
    "factuur": ["waar is mijn factuur", "stuur de factuur", "ik wil mijn factuur zien"],
}
GERMAN = {
    "absagen": ["bitte den Termin absagen", "ich möchte den Termin absagen", "Termin absagen"],
    "preis": ["was kostet ein Besuch", "wie teuer ist das", "Preise"],
}


@pytest.fixture(scope="module", params=["short", "long", "encoder", "bi-encoder"])
def bot(request, tmp_path_factory, tiny):
    before = {"long": bots.FEATURIZERS, "encoder": [*SHORT, featurizer(tiny)]}
    tower = {"encoder": tiny, "epochs": 1} if request.param == "bi-encoder" else {}
    return bots.train(
        tmp_path_factory.mktemp("bot"),
        [classifier(), selector(**tower), FALLBACK],
        featurizers=before.get(request.param, SHORT),
    )


@pytest.mark.parametrize(
    "typed",
    [
        "how long does the shpiping take",
        "how loooong does the shipping take",
        "Good morning. how long does the shipping take\nThanks a lot!",
        "Sorry to bother you, but how long does the shiping take, thank you",
    ],
)
def test_a_typed_message_gets_the_clean_ones_intent_and_answer(bot, typed, request):
    clean = "how long does the shipping take"
    assert bot.parse(typed)["text"] == typed
    assert (bot.intent(typed), bot.answer(typed)) == (bot.intent(clean), bot.answer(clean))
    # Rasa's featurizers have seen only what was typed.
    near = 0.1 if request.node.callspec.params["bot"] == "long" else 1e-6
    assert bot.confidence(typed) == pytest.approx(bot.confidence(clean), abs=near)
    answer, expected = (bot.response(text)["confidence"] for text in (typed, clean))
    assert answer == pytest.approx(expected, abs=near)


def test_the_encoder_reads_a_clean_message_once_and_a_long_one_in_few_parts(
    train, tiny, monkeypatch
):
    bot = train([featurizer(tiny), classifier(), selector()], featurizers=SHORT)
    bot.parse("hello")
    read, encode = [], SentenceEncoderFeaturizer._encode
    monkeypatch.setattr(
        SentenceEncoderFeaturizer, "_encode", lambda self, x: read.append(x.text) or encode(self, x)
    )
    bot.parse("is shipping fast?")
    bot.parse("is shpiping fast?")
    assert read == ["is shipping fast?", "is shpiping fast?", "is shipping fast?"]
    read.clear()
    bot.parse(
        " ".join(f"Do not ship parcel {chr(97 + n % 26) * (1 + n // 26)}." for n in range(52))
    )
    assert len(read) <= 2 * (2 + 2 * MAX_SENTENCES + 2 * MAX_NEGATIONS)


def test_a_builder_adds_a_language_with_lookup_tables(tmp_path):
    def train(**tables):
        bots.write(tmp_path, [classifier(), FALLBACK], DUTCH, {}, SHORT, "nl", tables)
        return bots.train_files(tmp_path)

    negated = "ik wil mijn abonnement niet opzeggen"
    assert train().intent(negated) == "opzeggen"
    assert train(starspace_negations=["niet", "geen"]).intent(negated) == "nlu_fallback"
    with pytest.raises(RasaException, match="starspace_negation' names no word list"):
        train(starspace_negation=["niet"])


def test_rasas_cache_notices_another_language(train, tmp_path, monkeypatch):
    monkeypatch.setenv("RASA_MAX_CACHE_SIZE", "100")
    monkeypatch.setenv("RASA_CACHE_DIRECTORY", str(tmp_path / "cache"))
    found = [
        train([classifier(), FALLBACK], GERMAN, featurizers=SHORT, language=language).intent(
            "bitte den Termin nicht absagen"
        )
        for language in ("en", "de-AT")
    ]
    assert found == ["absagen", "nlu_fallback"]
