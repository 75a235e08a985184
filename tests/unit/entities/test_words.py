"""Words, and the pieces that a bot's annotations call for."""

import re
import unicodedata

import pytest
from hypothesis import given

from rasa_starspace.entities.segmented import Annotation
from rasa_starspace.entities.sentence import Kind
from rasa_starspace.entities.words import Segmenter, cut_word, smallest_pieces
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.training.segmenter import fit_segmenter
from tests.data import seeded, texts


def pieces(text, annotated=(), language="en", listed=()):
    """The text's pieces, for a bot whose examples have their values in brackets."""
    examples, lexicon = [], Lexicon.of(language)
    for example in annotated:
        places = enumerate(re.finditer(r"\[.*?\]", example))
        own = [Annotation(x.start() - 2 * n, x.end() - 2 * n - 2, Kind("x")) for n, x in places]
        examples.append((re.sub(r"[][]", "", example), own))
    values = {"x": {text[start:end] for text, own in examples for start, end, _ in own}}
    segmenter, found = fit_segmenter(examples, values, {"x": [*listed]}, lexicon), []
    for word in segmenter.words(text, lexicon):
        cuts = [word.start + cut for cut in segmenter.cuts(text[slice(*word)], lexicon)]
        found += [text[start:end] for start, end in cut_word(text, word, cuts)]
    return " ".join(found)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tea,milk... (4 of a@b.co", "tea milk 4 of a@b.co"),
        ("$150, -5 or .5% at 6 p.m.", "$ 150 -5 or .5 % at 6 p.m."),
        ("order:48213, no.48213.Thanks", "order 48213 no 48213 Thanks"),
        ("Rome.Is Oslo/Bern", "Rome Is Oslo Bern"),
        ("o'neil.123+x@b.co.uk.", "o'neil.123+x@b.co.uk"),
        ("see https://a.de/x?y=1, shop.com.", "see https://a.de/x?y=1 shop.com"),
        ("HTTPS://A.DE/@1.5,2z/Köln_", "HTTPS://A.DE/@1.5,2z/Köln_"),
        ("a@b.com.Thanks www.b.org.Bye", "a@b.com Thanks www.b.org Bye"),
        ("MN-55/OP-66", "MN-55 OP-66"),
        ("AB-12 👍 7:30pm 1,200.50", "AB-12 7:30pm 1,200.50"),
        ("I'm sure I can't", "I m sure I can't"),
    ],
)
def test_words(text, words):
    assert pieces(text) == words


@pytest.mark.parametrize(
    ("language", "annotated", "listed", "text", "cut"),
    [
        ("en", ["open [report.pdf]"], [], "notes.txt.Thanks", "notes.txt Thanks"),
        ("en", ["[2] kg"], [], "4kg 7pm", "4 kg 7pm"),
        ("en", ["[2][g]", "[1] kg"], [], "2-3kg .5kg 1/2g", "2-3 kg .5 kg 1/2 g"),
        ("en", ["[2][g] of [rice]"], [], "licorice egg SAVE100", "licorice egg SAVE100"),
        ("en", ["[2][g]"], [], "250ml 10OFF", "250 ml 10OFF"),
        ("tr", ["[İzmir]e"], [], "Rize'ye", "Rize ye"),
        ("en", ["see [www.a.org]"], [], "shop.de", "shop.de"),
        (
            "ko",
            ["[서울]로"],
            [],
            "는http://a.kr/서울 www.a.kr요",
            "는 http://a.kr/서울 www.a.kr 요",
        ),
        ("en", ["two [latte]s"], [], "yes this mochas", "yes this mocha s"),
        ("de", ["[Auto]versicherung"], [], "Boot-Versicherung", "Boot Versicherung"),
        ("de", ["[Auto]versicherung"], [], "Autopolice automatisch", "Auto police automatisch"),
        ("ar", ["الى [دبي]"], ["مسقط"], "لمسقط لندن", "ل مسقط لندن"),
        ("ko", ["[서울] 날씨"], [], "KTX로 a@b.kr요", "KTX 로 a@b.kr 요"),
        ("en", ["I am [Ann]"], [], "I am 민수", "I am 민수"),
    ],
)
def test_the_examples_decide_where_a_word_is_cut(language, annotated, listed, text, cut):
    assert pieces(text, annotated, language, listed) == cut


def test_a_text_without_spaces_has_the_lexicons_words():
    assert pieces("東京から大阪までコーヒー", language="ja") == "東京 から 大阪 まで コーヒー"


def test_decomposed_syllables_stay_whole():
    text = unicodedata.normalize("NFD", "부산으로")
    assert unicodedata.normalize("NFC", pieces(text, ["[서울]로"], "ko")) == "부 산 으 로"


@seeded
@given(texts)
def test_words_and_pieces_stand_in_order_and_do_not_overlap(text):
    for found in (Segmenter("./").words(text, Lexicon.empty()), smallest_pieces(text)):
        edges = [edge for word in found for edge in word]
        assert edges == sorted(edges) and all(start < end <= len(text) for start, end in found)
