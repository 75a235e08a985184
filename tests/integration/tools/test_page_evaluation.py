"""The report on test data: its errors and its threshold."""

import json
import re

from ruamel.yaml import YAML
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from tests.integration.tools import shop
from tests.integration.tools.poor_shop import TWO_REQUESTS
from tests.integration.tools.shop import PIPELINE, TRAIN


def listed(shown):
    return shown.texts("#error-list td:first-child bdi")


def test_the_headline_says_what_it_counts(shown):
    counts = shown.js("findings.test.counts")
    [headline] = shown.texts("#headline")
    assert f"of {counts['in_scope']} test messages in scope" in headline
    for outcome, whole in [
        ("right", "in_scope"),
        ("refused", "in_scope"),
        ("out_of_scope_accepted", "out_of_scope"),
    ]:
        assert f"{counts[outcome] / counts[whole]:.1%} are" in headline


def test_errors_are_filtered_sorted_and_counted(shown):
    errors = shown.js("findings.test.errors")
    real = [x for x in errors if x["outcome"] != "out_of_scope_refused"]
    surest = [x["text"] for x in sorted(real, key=lambda x: -x["confidence"])]
    assert listed(shown) == surest and len(real) < len(errors)
    Select(shown.one("#error-order")).select_by_value("least")
    assert listed(shown) == surest[::-1]
    Select(shown.one("#error-label")).select_by_visible_text("weather (1)")
    assert listed(shown) == ["play some soft music"]
    Select(shown.one("#error-label")).select_by_value("")
    Select(shown.one("#error-kind")).select_by_value("out_of_scope_refused")
    shown.type("#error-text", "Zebras")
    assert listed(shown) == ["zebras juggle quickly"]


def test_the_label_stays_when_another_filter_finds_nothing(shown):
    (label := Select(shown.one("#error-label"))).select_by_value("weather")
    shown.type("#error-text", "softt")
    assert label.first_selected_option.text == "weather (0)"
    assert listed(shown) == [] and shown.texts("#error-counts") == ["0 messages."]
    shown.keys(Keys.BACKSPACE * 5)
    for kind in ("out_of_scope_refused", ""):
        Select(shown.one("#error-kind")).select_by_value(kind)
    assert listed(shown) == ["play some soft music"]


def test_after_back_the_results_agree_with_the_controls(shown):
    def state():
        values = shown.js("[...document.querySelectorAll('input, select')].map((x) => x.value)")
        return values, listed(shown), shown.texts("#matches, #tiles, #lines, #steps")

    defaults = state()
    shown.search("jazz", "2 matches")
    Select(shown.one("#error-kind")).select_by_value("out_of_scope_refused")
    Select(shown.one("#error-label")).select_by_value("unheard_of")
    shown.type("#error-text", "zebra")
    shown.type("#cost", "0.01")
    chosen = state()
    shown.js("window.wasKept = true")
    shown.browser.get("about:blank")
    shown.browser.back()
    shown.wait_until_drawn()
    assert not shown.js("window.wasKept")
    assert state() == chosen and all(a != b for a, b in zip(chosen, defaults, strict=True))


def test_each_row_gives_its_cause(poor):
    poor.press(poor.one("#error-list .link", "Show more"))
    causes = dict(zip(listed(poor), poor.texts("#error-list .cause"), strict=True))
    mistyped = "Mistyped label in the test. The model has no label wether. Did you mean weather?"
    assert causes["what is the weather forecast for tuesday"] == causes["zzkq"] == mistyped
    for text, cause in {
        TWO_REQUESTS: "The bot offered buttons instead: music, weather.",
        "who won the race": "The bot took it for out_of_scope.",
        "how much does a car cost": "accepted. It reaches the threshold of 0.3.",
        "play some loud music now": "The model has no label sport. It reaches",
        "when does the shop open today": "Wrong reply. It is a training example of faq/hours.",
        "how much does tea cost": "Wrong reply. greet got only 0.0",
    }.items():
        assert cause in causes[text]
    assert poor.one("#unknown").text.endswith("wether (2), sport (1).")


def test_a_threshold_that_refuses_everything_is_not_advised(poor):
    caution = poor.one("#caution").text
    assert "refuses everything" in caution and "The data comes first" in caution
    assert not poor.one("#lines").is_displayed() and poor.texts("#tiles b")[-1] == "None"
    poor.type("#cost", "0.01")
    assert poor.one("#lines").is_displayed() and not poor.one("#caution").is_displayed()


def test_an_invalid_cost_leaves_no_stale_advice(shown):
    shown.type("#cost", "-1")
    assert shown.one("#invalid").text and not shown.one("#lines").is_displayed()
    assert not re.search(r"\d", shown.texts("#tiles b")[-1])


def test_the_keyboard_copies_the_lines(shown):
    shown.one("#copy").send_keys(Keys.ENTER)
    shown.one("#error-text").send_keys(Keys.CONTROL + "v")
    assert (
        shown.one("#error-text").get_property("value").split() == shown.one("#lines").text.split()
    )


def test_the_advised_lines_give_the_promised_counts(shown, folder, tmp_path):
    thresholds = []
    for name, share, cost in [("lax", "0", "0.1"), ("strict", "50", "20")]:
        shown.type("#share", share)
        shown.type("#cost", cost)
        pasted = YAML(typ="safe").load(shown.texts("#lines")[0])
        thresholds.append(pasted[-1]["threshold"])
        model, out = shop.train(folder, PIPELINE[:3] + pasted, name), tmp_path / "check.json"
        shop.command("check", model, "--test", folder / "test.yml", "--out", out)
        counts = json.loads(out.read_bytes())["counts"]
        told = ["in_scope", "right", "wrong", "refused", "out_of_scope", "out_of_scope_accepted"]
        assert re.findall(r"\d+", shown.texts("#promise")[0]) == [str(counts[x]) for x in told]
    assert thresholds[0] < thresholds[1]


def test_a_bot_without_answers_is_told_of_no_selector(show, folder):
    shop.write_nlu(folder / "plain.yml", {x: TRAIN[x] for x in ("music", "weather")})
    shop.train(folder, PIPELINE, "plain", "plain.yml")
    page = shop.report(folder, "plain", "--test", folder / "plain.yml", nlu="plain.yml")
    shown = show(page)
    assert "FallbackClassifier" in (lines := shown.texts("#lines")[0])
    assert "fallback_threshold" not in lines
    assert shown.one("#no-out-of-scope").is_displayed()
    run = shop.command("report", folder / "plain", "--nlu", folder / "nlu.yml", "--out", page)
    assert run.status == 1 and "Train again" in run.err
