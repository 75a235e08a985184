"""The whole report: its layout, its dialog, and its use by keyboard alone."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.integration.tools import shop
from tests.integration.tools.browser import at_widths
from tests.integration.tools.poor_shop import LONG_LABEL
from tests.integration.tools.shop import MARKUP, MARKUP_LABEL, TRAIN

CONTROLS = """[...document.querySelectorAll("a, button, input, select, [tabindex='0']")]
    .filter((one) => one.checkVisibility())"""
OVERFLOWING = """[document.documentElement, ...document.querySelectorAll("section, #panel, dialog")]
    .filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.id)"""


@at_widths(1366, 1024, 390, 360)
def test_everything_is_drawn_and_fits(shown, width):
    assert len(shown.all("#map .point")) >= sum(map(len, TRAIN.values())) + len(TRAIN)
    assert {"weather", "faq/hours"} <= set(shown.texts("#map .annotation-text"))
    assert len(shown.all("#curve .scatterlayer .js-line")) == 2
    assert not shown.one("#untrained").is_displayed()
    assert shown.js("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
    assert shown.js("innerWidth") == width
    frame = shown.one("#map").rect
    for name in (one.rect for one in shown.all("#map .annotation-text")):
        assert frame["x"] <= name["x"] <= frame["x"] + frame["width"] - name["width"]
    assert len({round(chip.rect["height"]) for chip in shown.all("td .label")}) == 1


@at_widths(1366, 390, 360)
def test_long_names_never_scroll_sideways_and_a_finger_can_hit_every_control(poor, width):
    poor.search("ship", "65 matches")
    poor.press(poor.one("#found .go"))
    poor.wait(lambda: poor.all("#near .go"))
    poor.press(poor.one("#point .label"))
    poor.wait(lambda: poor.texts("#label-name") == [LONG_LABEL])
    assert poor.js(OVERFLOWING) == [] and poor.js("innerWidth") == width
    if poor.is_phone:
        sides = poor.js(f"{CONTROLS}.flatMap((one) => [one.offsetWidth, one.offsetHeight])")
        assert min(sides) >= 32


@at_widths(1366, 390, 360)
def test_close_stays_in_view_and_closes(poor):
    chip, dialog, close = poor.one("#errors .label", LONG_LABEL), *poor.all("#label, #close")
    poor.press(chip)
    poor.wait(dialog.is_displayed)
    poor.middle(poor.one("#label .link"))
    assert dialog.get_property("scrollTop") > 500 and poor.is_in_view(close)
    poor.press(close)
    poor.wait(lambda: not dialog.is_displayed())
    assert poor.has_focus(chip)
    poor.press(chip)
    poor.wait(dialog.is_displayed)
    assert poor.is_in_view(poor.one("#label .row"))


def test_a_click_closes_the_dialog_only_from_outside(shown):
    shown.press(shown.one("#suspects .label"))
    shown.press(shown.one("#label bdi"))
    assert shown.one("#label").is_displayed()
    ActionChains(shown.browser).move_by_offset(-300, 0).click().perform()
    assert not shown.one("#label").is_displayed()


def test_the_dialog_keeps_the_focus_and_gives_it_back(poor):
    (chip := poor.one("#errors .label", LONG_LABEL)).send_keys(Keys.ENTER)
    to_map, close, more = poor.all("#label button")
    for expected in (more, to_map, close):
        poor.keys(Keys.TAB)
        assert poor.has_focus(expected) and poor.is_in_view(expected)
    for expected in (to_map, more):
        poor.shifted(Keys.TAB)
        assert poor.has_focus(expected)
    poor.keys(Keys.ENTER)
    assert poor.has_focus(row := poor.all("#label .row")[50]) and poor.is_in_view(row)
    poor.keys(Keys.TAB, Keys.TAB, Keys.ENTER)
    assert poor.has_focus(chip)
    poor.keys(Keys.ENTER, Keys.ESCAPE)
    assert poor.has_focus(chip) and not poor.one("#label").is_displayed()


@at_widths(1366, 360)
def test_tab_reaches_every_control_in_order_and_shows_where_it_is(shown):
    shown.type("#search", "music" + Keys.ENTER)
    first, *others = shown.js(CONTROLS)
    assert {shown.one(x) for x in ("#map", "#near .go", "#found .link", "#copy")} <= set(others)
    shown.js("arguments[0].focus()", first)
    for control in others:
        shown.keys(Keys.TAB)
        assert shown.has_focus(control) and shown.is_in_view(control)
        assert control.value_of_css_property("outline-style") == "solid"


@at_widths(1366, 390)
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
    box = shown.box(chip)
    assert box["y"] + box["height"] / 2 == pytest.approx(before[1], abs=2)


def test_markup_stays_text_in_names_lists_and_on_hover(shown):
    shown.search("<i>odd", "2 matches")
    assert MARKUP_LABEL in shown.texts("#map .annotation-text")
    assert MARKUP in shown.texts("#errors bdi") and MARKUP in shown.texts("#found bdi")
    shown.press(shown.one("#map .trace:nth-child(2) .point"))
    shown.wait(lambda: shown.texts("#tooltip bdi") == shown.texts("#point bdi") == [MARKUP])
    shown.press(shown.one("#point .label"))
    assert shown.texts("#label-name") == [MARKUP_LABEL]
    assert not shown.all("img, i") and shown.browser.title != "run"
