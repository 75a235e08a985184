"""The report in Chromium, offline: by mouse, keyboard and touch, on a laptop and a phone."""

import json
import os
import re
import shutil

import pytest
from ruamel.yaml import YAML
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.integration.tools import shop
from tests.integration.tools.shop import MARKUP, MARKUP_LABEL, MISLABELLED, PIPELINE, TRAIN

FLAGS = [
    "--headless=new",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]


class Page:
    def __init__(self, browser, file, width):
        self.browser, self.is_phone = browser, width < 600
        screen = {"width": width, "height": 760, "deviceScaleFactor": 1, "mobile": self.is_phone}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": self.is_phone})
        browser.get(file.as_uri())
        self.wait(lambda: self.js("document.body.dataset.ready"))

    def js(self, expression, *arguments):
        return self.browser.execute_script(f"return {expression}", *arguments)

    def wait(self, condition):
        WebDriverWait(self.browser, 20, 0.05).until(lambda _: condition())

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def one(self, selector, text=""):
        return next(x for x in self.all(selector) if text in x.get_property("textContent"))

    def texts(self, selector):
        return self.js(
            "[...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector
        )

    def middle(self, element):
        self.js("arguments[0].scrollIntoView({block: 'center'})", element)
        box = self.js("arguments[0].getBoundingClientRect().toJSON()", element)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, *path):
        for number, (x, y) in enumerate(path):
            event = {
                "type": "touchMove" if number else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)
        self.browser.execute_cdp_cmd(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}
        )

    def press(self, element):
        """With a finger on a phone, and otherwise with the mouse."""
        x, y = self.middle(element)
        if self.is_phone:
            return self.touch((x, y))
        actions = ActionChains(self.browser, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        return actions.perform()

    def keys(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def type(self, selector, text):
        self.one(selector).send_keys(Keys.CONTROL + "a" + Keys.NULL, text)

    def search(self, typed, expected):
        self.type("#search", typed)
        self.wait(lambda: self.texts("#matches") == [expected])

    def has_focus(self, element):
        return self.browser.switch_to.active_element == element

    def span(self):
        return self.js("spans(view())[0]")


@pytest.fixture(scope="module")
def browser():
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not chromium or not driver:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("chromium and chromedriver are not both on the PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        browser.set_network_conditions(offline=True, latency=0, throughput=0)
        yield browser


@pytest.fixture
def shown(browser, page, request):
    yield (opened := Page(browser, page, getattr(request, "param", 1280)))
    assert opened.js("performance.getEntriesByType('resource')") == []
    assert [line for line in browser.get_log("browser") if line["level"] == "SEVERE"] == []


def at_widths(*widths):
    return pytest.mark.parametrize("shown", widths, indirect=True)


@at_widths(1280, 1024, 390, 320)
def test_everything_is_drawn_and_fits(shown):
    assert len(shown.all("#map .point")) >= sum(map(len, TRAIN.values())) + len(TRAIN)
    assert {"weather", "faq/hours"} <= set(shown.texts("#map .annotation-text"))
    assert len(shown.all("#curve .scatterlayer .js-line")) == 2
    assert not shown.one("#untrained").is_displayed()
    assert shown.js("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
    assert shown.js("innerWidth") in (1280, 1024, 390, 320)
    frame = shown.one("#map").rect
    for name in (one.rect for one in shown.all("#map .annotation-text")):
        assert frame["x"] <= name["x"] <= frame["x"] + frame["width"] - name["width"]
    assert len({round(chip.rect["height"]) for chip in shown.all("td .label")}) == 1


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


def test_a_search_keeps_the_names_lists_its_matches_and_brings_them_into_view(shown):
    whole = shown.span()
    ActionChains(shown.browser).drag_and_drop_by_offset(shown.one("#map"), 30, 30).perform()
    shown.wait(lambda: shown.span() < whole / 4)
    shown.search("JAZZ", "2 matches")
    assert len(shown.all("#map .trace:nth-child(2) .point")) == 2
    assert shown.js("matching.every((point) => inView(point))")
    assert "music" in shown.texts("#map .annotation-text")
    assert shown.texts("#found bdi") == ["play some jazz music", "Play some JAZZ music!"]
    shown.search("let’s", "1 match")


@at_widths(1280, 390)
def test_a_label_opens_its_examples_and_the_map_has_a_way_back(shown):
    chip = shown.one("#suspects .label", "music")
    shown.press(chip)
    shown.wait(lambda: shown.texts("#label bdi") == TRAIN["music"])
    assert shop.line_at(shown.texts("#label .place")[0]).endswith(TRAIN["music"][0])
    before = shown.middle(chip)
    shown.press(shown.one("#label-map"))
    shown.wait(lambda: shown.texts("#matches") == ["music"])
    assert set(shown.js("matching.map((point) => point.label)")) == {"music"}  # Not music_quiz.
    shown.press(shown.one("#back"))
    shown.wait(lambda: shown.has_focus(chip))
    box = shown.js("arguments[0].getBoundingClientRect().toJSON()", chip)
    assert box["y"] + box["height"] / 2 == pytest.approx(before[1], abs=2)


def test_a_confusion_shows_both_sides_and_both_labels_on_the_map(shown):
    sides = shown.texts("#confusions tr:nth-child(2) td:last-child .label")
    assert set(sides[:2]) == {"music", "weather"}
    shown.press(shown.one("#confusions .link", "Show both"))
    assert set(shown.js("matching.map((point) => point.label)")) == {"music", "weather"}
    assert (
        "what is the weather forecast"
        in shown.one("#suspects tr", MISLABELLED).text.split(MISLABELLED)[1]
    )


def test_the_keyboard_reads_every_point_and_keeps_its_place(shown):
    shown.one("#reset").send_keys(Keys.TAB)
    assert shown.has_focus(shown.one("#map"))
    read = set()
    for _ in range(shown.js("points.length")):
        shown.keys(Keys.RIGHT)
        read.update(shown.texts("#point bdi"))
    assert read >= {text for texts in TRAIN.values() for text in texts}
    label, whole = shown.texts("#point .label"), shown.span()
    shown.keys(Keys.DOWN, "+")
    assert shown.texts("#point .label") != label and shown.span() == pytest.approx(whole / 2)
    shown.keys(Keys.TAB, Keys.ENTER)
    assert shown.one("#label").is_displayed()
    shown.keys(Keys.ESCAPE)
    assert shown.has_focus(shown.one("#point .label"))
    shown.search("play some", "8 matches")
    shown.one("#found .link", "Show more").send_keys(Keys.ENTER)
    assert shown.has_focus(shown.all("#found > div > div")[6])


@at_widths(390)
def test_a_finger_reads_a_point_zooms_with_buttons_and_scrolls_by_swiping(shown):
    shown.press(shown.all("#map .trace:first-child .point")[0])
    shown.wait(lambda: shown.texts("#point .label") == [shown.js("examples[0].label")])
    whole = shown.span()
    shown.press(shown.one("#zoom-in"))
    shown.wait(lambda: shown.span() == pytest.approx(whole / 2))
    x, y = shown.middle(shown.one("#map"))
    top = shown.js("scrollY")
    shown.touch(*((x + step, y - 15 * step) for step in range(10)))
    shown.wait(lambda: shown.js("scrollY") > top + 50)
    assert shown.span() == pytest.approx(whole / 2)


def test_markup_stays_text_in_names_lists_and_on_hover(shown):
    shown.search("<i>odd", "2 matches")
    assert MARKUP_LABEL in shown.texts("#map .annotation-text")
    assert MARKUP in shown.texts("#errors bdi") and MARKUP in shown.texts("#found bdi")
    shown.press(shown.one("#map .trace:nth-child(2) .point"))
    shown.wait(lambda: shown.texts("#tooltip bdi") == shown.texts("#point bdi") == [MARKUP])
    shown.press(shown.one("#point .label"))
    assert shown.texts("#label-name") == [MARKUP_LABEL]
    assert not shown.all("img, i") and shown.browser.title != "run"


def test_errors_are_filtered_sorted_and_counted(shown):
    def listed():
        return shown.texts("#error-list td:first-child bdi")

    errors = shown.js("findings.test.errors")
    real = [x for x in errors if x["outcome"] != "out_of_scope_refused"]
    surest = [x["text"] for x in sorted(real, key=lambda x: -x["confidence"])]
    assert listed() == surest and len(real) < len(errors)
    Select(shown.one("#error-order")).select_by_value("least")
    assert listed() == surest[::-1]
    Select(shown.one("#error-label")).select_by_visible_text("weather (1)")
    assert listed() == ["play some soft music"]
    Select(shown.one("#error-kind")).select_by_value("out_of_scope_refused")
    shown.type("#error-text", "Zebras")
    assert listed() == ["zebras juggle quickly"]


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
    shown.type("#cost", "-1")
    assert shown.texts("#invalid") != [""]


def test_a_bot_without_answers_is_told_of_no_selector(browser, folder):
    shop.write_nlu(folder / "plain.yml", {x: TRAIN[x] for x in ("music", "weather")})
    shop.train(folder, PIPELINE, "plain", "plain.yml")
    page = shop.report(folder, "plain", "--test", folder / "plain.yml", nlu="plain.yml")
    shown = Page(browser, page, 1280)
    assert "FallbackClassifier" in (lines := shown.texts("#lines")[0])
    assert "fallback_threshold" not in lines
    assert shown.one("#no-out-of-scope").is_displayed()
    run = shop.command("report", folder / "plain", "--nlu", folder / "nlu.yml", "--out", page)
    assert run.status == 1 and "Train again" in run.err
