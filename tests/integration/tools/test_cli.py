"""The `rasa-starspace` command, and its page in a browser."""

import asyncio
import json
import os
import shutil
import tarfile
from contextlib import redirect_stdout
from io import StringIO

import pytest

from rasa_starspace import cli, extras
from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.tools import output
from rasa_starspace.tools.archive import Bot, Parse
from rasa_starspace.tools.explain import explain

MARKUP = "</script><img src=x onerror=\"document.title='run'\"> <b>bold</b> %{x} &amp; $plotly"
MARKUP_LABEL = "<i>odd&amp;%{y}"
MISLABELLED = "what is the weather forecast for friday"
DAYS = ["monday", "today", "tomorrow", "the weekend", "tonight", "next week", "sunday", "easter"]
TRAIN = {
    "weather": [
        *(f"what is the weather forecast for {day}" for day in DAYS),
        "play some blues music",
    ],
    "music": [
        *(f"play some {kind} music" for kind in ["jazz", "rock", "folk", "calm", "loud", "piano"]),
        "Play some JAZZ music!",
        MISLABELLED,
    ],
    "faq/hours": [f"when does the shop open {day}" for day in DAYS],
    "faq/price": [f"how much does {tea} cost" for tea in ["sencha", "assam", "chai", "oolong"]],
    "faq/tin": ["can I get gift wrapping on a tin"],
    "faq/box": ["can I get gift wrapping on a box"],
    MARKUP_LABEL: [MARKUP],
}
TEST = {
    "weather": ["weather forecast for tuesday", "play some soft music"],
    "faq/hours": ["when does the shop open"],
    "faq/price": ["how much does matcha cost"],
    "unheard_of": ["zebras juggle quickly", f"{MARKUP} again"],
}
PIPELINE = [
    {"name": "WhitespaceTokenizer"},
    {"name": "CountVectorsFeaturizer"},
    {"name": "rasa_starspace.StarSpaceClassifier", "epochs": 4},
    {"name": "rasa_starspace.BiEncoderResponseSelector", "epochs": 4, "fallback_threshold": 0.3},
    {"name": "FallbackClassifier"},
]


def write_nlu(path, examples, responses=()):
    nlu = [
        {"intent": label, "examples": [{"text": text} for text in texts]}
        for label, texts in examples.items()
    ]
    # Rasa knows an NLU file by a line that starts with the key.
    path.write_text(f"nlu: {json.dumps(nlu)}\nresponses: {json.dumps(dict(responses))}\n")


def train(folder, pipeline, name):
    from rasa.model_training import train_nlu

    config = folder / f"{name}.yml"
    config.write_text(json.dumps({"recipe": "default.v1", "language": "en", "pipeline": pipeline}))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("RASA_TELEMETRY_ENABLED", "false")
        train_nlu(str(config), "nlu.yml", str(folder / name), fixed_model_name="model")
    return folder / name


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    answers = {"utter_faq/hours": [{"text": "From ten."}], "utter_faq/price": [{"text": "Five."}]}
    write_nlu(folder / "nlu.yml", TRAIN, answers)
    write_nlu(folder / "test.yml", TEST)
    train(folder, PIPELINE, "models")
    return folder


def report(folder, model, *more):
    out = folder / f"{model}.html"
    arguments = ["report", folder / model, "--nlu", folder / "nlu.yml", "--out", out, *more]
    with redirect_stdout(StringIO()) as printed:
        assert cli.main(list(map(str, arguments))) == 0
    assert printed.getvalue() == f"Wrote {out}\n"
    return out


@pytest.fixture(scope="module")
def page(folder):
    pytest.importorskip("plotly")
    return report(folder, "models", "--test", folder / "test.yml")


def findings_of(page):
    _, _, rest = page.read_text("utf-8").partition('type="application/json">')
    return json.loads(rest.partition("</script>")[0])


@pytest.fixture(scope="module")
def browser():
    webdriver = pytest.importorskip("selenium.webdriver")
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not chromium or not driver:
        pytest.skip("chromium and chromedriver are not both on the PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in (
        "--headless=new",
        "--window-size=1300,1000",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
    ):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


@pytest.fixture
def shown(browser, page):
    browser.get(page.as_uri())
    wait(browser, lambda: browser.execute_script("return document.body.dataset.ready"))
    return browser


def wait(browser, condition):
    from selenium.webdriver.support.wait import WebDriverWait

    WebDriverWait(browser, 20, 0.05).until(lambda _: condition())


def select(browser, selector):
    return browser.find_elements("css selector", selector)


def text_of(browser, selector):
    return browser.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector
    )


def search(browser, typed, expected):
    select(browser, "#search")[0].send_keys(typed)
    wait(browser, lambda: text_of(browser, "#matches") == [expected])


def test_the_page_draws_everything_with_no_request_or_error(shown):
    examples = sum(map(len, TRAIN.values()))
    assert len(select(shown, "#map .point")) >= examples + len(TRAIN)
    assert {"weather", "faq/hours"} <= set(text_of(shown, "#map .annotation-text"))
    assert len(select(shown, "#curve .scatterlayer .js-line")) == 2
    assert "zebras juggle quickly" in text_of(shown, "#errors")[0]
    assert MISLABELLED in text_of(shown, "#suspects")[0]
    assert not select(shown, "#untrained")[0].is_displayed()
    assert shown.execute_script("return performance.getEntriesByType('resource')") == []
    assert [line for line in shown.get_log("browser") if line["level"] == "SEVERE"] == []


def test_search_highlights_and_dragging_zooms(shown):
    from selenium.webdriver import ActionChains

    search(shown, "jazz", "2 matches")
    assert len(select(shown, "#map .trace:nth-child(2) .point")) == 2
    width = "const [left, right] = map.layout.xaxis.range; return right - left"
    before = shown.execute_script(width)
    ActionChains(shown).drag_and_drop_by_offset(select(shown, "#map")[0], 200, 150).perform()
    wait(shown, lambda: shown.execute_script(width) < before / 2)


def test_markup_stays_text_in_names_lists_and_on_hover(shown):
    from selenium.webdriver import ActionChains

    search(shown, "<i>odd", "2 matches")
    assert text_of(shown, "#map .annotation-text") == [MARKUP_LABEL]
    assert MARKUP in text_of(shown, "#errors bdi")
    # Close up, so that the example is clear of its label's mark.
    shown.execute_async_script(
        "const {x, y} = examples.find(matches), near = (v) => [v - 0.01, v + 0.01];"
        "Plotly.relayout(map, {'xaxis.range': near(x), 'yaxis.range': near(y)})"
        ".then(() => arguments[0]())"
    )
    ActionChains(shown).move_to_element(select(shown, "#map")[0]).perform()
    wait(shown, lambda: text_of(shown, "#tooltip div") == [MARKUP])
    assert text_of(shown, "#tooltip .label") == [MARKUP_LABEL]
    assert not select(shown, "img, i") and shown.title != "run"


def test_planted_faults_are_found(page):
    findings = findings_of(page)
    assert {(one["text"], one["rival"]) for one in findings["suspects"]["rows"][:2]} == {
        (MISLABELLED, "weather"),
        ("play some blues music", "music"),
    }
    confused = [set(pair["labels"]) for pair in findings["confusions"]["rows"]]
    assert confused[0] == {"music", "weather"} and {"faq/tin", "faq/box"} in confused
    (group,) = findings["repeats"]["rows"]
    assert {e["text"].lower().strip("!") for e in group["examples"]} == {"play some jazz music"}
    assert not group["conflict"]
    assert findings["unjudged"] == 3


def test_the_test_data_is_judged(page):
    test = findings_of(page)["test"]
    assert (test["messages"], test["in_scope"], test["right"]) == (6, 4, 3)
    assert (test["accepted"][0], test["wrong"][0]) == (6, 3)
    errors = {error["text"]: error for error in test["errors"]["rows"]}
    assert errors["play some soft music"]["near"][0]["label"] == "music"
    assert errors["zebras juggle quickly"]["confidence"] < test["suggested"]


def test_confidences_are_those_of_the_running_bot(folder):
    from rasa.core.agent import Agent

    agent, bot = Agent.load(folder / "models"), Bot(folder / "models")
    for text in ["when does the shop open", "how much does the shop cost", "zebras"]:
        real, ours = asyncio.run(agent.parse_message(text)), bot.parse(text)
        assert ours.falls_back == (real["intent"]["name"] == "nlu_fallback")
        if not ours.falls_back:
            assert ours.intents == [(i["name"], i["confidence"]) for i in real["intent_ranking"]]
        if ours.intents[0][0] == "faq":
            answer = real["response_selector"]["default"]["response"]
            assert ours.answers[0] == (answer["intent_response_key"], answer["confidence"])


def test_a_selector_alone_gives_the_space(folder):
    pytest.importorskip("plotly")
    train(folder, [*PIPELINE[:2], {"name": "KeywordIntentClassifier"}, PIPELINE[3]], "selector")
    points = findings_of(report(folder, "selector"))["points"]
    assert {point["label"] for point in points} == {name for name in TRAIN if "faq/" in name}
    assert {p["text"] for p in points if p["kind"] == "answer"} >= {"From ten.", "Five."}


def test_explain_ranks_and_shows_the_nearest(folder, capsys):
    assert cli.main(["explain", str(folder / "models"), "when does the shop open today"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("faq/hours, with confidence") and not err
    assert "Intents" in out and "Answers" in out and "Why" not in out
    assert "1.00  'when does the shop open today'  (faq/hours)" in out


def test_explain_shows_what_was_mended_and_which_sentence_decided(folder):
    bot = Bot(folder / "models")
    out = explain(bot.retriever, bot.parse("Hello. When does the shpo open today? Thanks!"))
    assert "Spelling: 'shpo' as 'shop'." in out
    assert "This part decided: 'When does the shop open today?'" in out
    assert "'when does the shop open today'" in out.split("by similarity\n")[1].splitlines()[0]
    out = explain(bot.retriever, bot.parse("do not play some music"))
    assert "'do not play some music' is negated, which rules out music." in out


def test_explain_says_why_the_confidence_is_low(folder):
    bot = Bot(folder / "models")
    out = explain(bot.retriever, bot.parse("Zebras juggle the 7 kumquats"))
    assert "The bot falls back." in out and "No training example is much like it" in out
    assert "never saw these words: Zebras, juggle, 7, kumquats." in out
    torn = Parse(FeaturizedText("play some music"), [("music", 0.45), ("weather", 0.4)], [], False)
    out = explain(bot.retriever, torn)
    assert "music and weather are close" in out and "never saw" not in out
    assert explain(bot.retriever, bot.parse("/music")).startswith("If this names an intent")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("explain nowhere hello", "nowhere does not exist"),
        ("explain empty hello", "no model in empty"),
        ("explain nlu.yml hello", "not a whole Rasa model"),
        ("explain other.tar.gz hello", "not a whole Rasa model"),
        ("explain blank.tar.gz hello", "not a whole Rasa model"),
        ("report models --nlu nlu.yml --out models.yml", "would overwrite"),
        ("report models --nlu nlu.yml --out index.html", "would overwrite"),
        ("report models --nlu nowhere", "nowhere does not exist"),
        ("report models --nlu empty", "no intent examples"),
        ("report models --nlu nlu.yml --test broken.yml", "cannot be read as NLU data"),
        ("report models --nlu nlu.yml --out nowhere/report.html", "cannot be written"),
        ("report models --nlu nlu.yml --out empty", "cannot be written"),
        ("report models --nlu nlu.yml --out ./nlu.yml", "would overwrite"),
        ("report models --nlu nlu.yml --out models/model.tar.gz", "would overwrite"),
    ],
)
def test_bad_input_gets_one_line(folder, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(folder)
    monkeypatch.setattr(extras, "is_installed", lambda _: True)
    (folder / "empty").mkdir(exist_ok=True)
    (folder / "broken.yml").write_text("nlu:\n- intent: [a\n")
    with tarfile.open("other.tar.gz", "w:gz") as archive:
        archive.add("nlu.yml")
    (folder / "index.html").write_text("<!doctype html><title>My shop</title>")
    (folder / "metadata.json").write_text("{}")
    with tarfile.open("blank.tar.gz", "w:gz") as archive:
        archive.add("metadata.json")
    assert cli.main(arguments.split()) == 1
    out, err = capsys.readouterr()
    assert not out and cause in err and len(err.splitlines()) == 1
    assert not (folder / "report.html").exists()


def test_a_report_may_replace_a_report(page):
    output.check(page, cli.REPORT_MARK)
    assert cli.REPORT_MARK in page.read_bytes()[: output.OPENING_BYTES]


def test_a_model_without_our_components_is_refused(folder, capsys):
    model = train(folder, [{"name": "KeywordIntentClassifier"}], "keywords")
    assert cli.main(["explain", str(model), "hello"]) == 1
    assert "no trained StarSpaceClassifier" in capsys.readouterr().err


def test_a_missing_extra_is_named(monkeypatch, capsys):
    monkeypatch.setattr(extras, "is_installed", lambda _: False)
    assert cli.main(["report", "models", "--nlu", "data"]) == 1
    assert "[report]" in capsys.readouterr().err
