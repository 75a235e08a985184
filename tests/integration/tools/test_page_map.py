"""The report's map: its search, and reading it by keyboard and touch."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.integration.tools.browser import at_widths
from tests.integration.tools.shop import MISLABELLED, TRAIN

ARROWS = {Keys.RIGHT: (1, 0), Keys.LEFT: (-1, 0), Keys.DOWN: (0, 1), Keys.UP: (0, -1)}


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


def test_exact_matches_come_first_and_then_whole_words(poor):
    poor.search("hi", "68 matches")
    assert poor.texts("#found bdi")[:3] == ["Hi!", "oh hi there", "high five"]
    poor.type("#error-text", "ship this")
    assert poor.texts("#error-list td:first-child bdi") == ["ship this", "ship this pot"]


def test_a_point_lists_its_nearest_examples_and_the_keyboard_reaches_them(shown):
    shown.type("#search", MISLABELLED + Keys.TAB * 4 + Keys.RIGHT)
    assert shown.texts("#point bdi") == [MISLABELLED]
    near = shown.texts("#near bdi")
    assert len(near) == 5 and set(near) <= set(TRAIN["weather"])
    shown.keys(Keys.TAB, Keys.TAB, Keys.ENTER)
    assert shown.texts("#point bdi") == near[:1] and shown.has_focus(shown.one("#map"))
    assert shown.js("inView(chosen)")


def test_the_arrows_leave_a_match_and_go_the_way_they_point(shown):
    moves = 0
    for key, (right, down) in ARROWS.items():
        shown.type("#search", MISLABELLED + Keys.ENTER)
        start = shown.js("points.indexOf(chosen)")
        shown.keys(key)
        (left, top), (x, y) = shown.js("[points[arguments[0]], chosen].map(pixel)", start)
        along, across = (x - left) * right + (y - top) * down, (x - left) * down + (y - top) * right
        assert along >= abs(across)
        moves += along > 0
    assert moves >= 2


def test_keys_go_through_the_matches_and_the_labels_and_zoom(shown):
    shown.one("#reset").send_keys(Keys.TAB)
    read = set()
    for _ in range(shown.js("points.length")):
        shown.keys(Keys.PAGE_DOWN)
        read.update(shown.texts("#point bdi"))
    assert read >= {text for texts in TRAIN.values() for text in texts}
    whole, labels = shown.span(), set()
    for key in ARROWS:
        shown.shifted(key)
        labels.update(shown.texts("#point .label"))
    assert len(labels) > 1 and shown.js("chosen.kind") != "example"
    assert len(shown.all("#near .go")) == 5
    shown.keys("+")
    assert shown.span() == pytest.approx(whole / 2)
    shown.type("#search", "play some" + Keys.ENTER + Keys.PAGE_DOWN * 2 + Keys.PAGE_UP)
    assert shown.texts("#point bdi") == shown.texts("#found bdi")[1:2]
    shown.one("#found .link", "Show more").send_keys(Keys.ENTER)
    assert shown.has_focus(shown.all("#found .row")[6])


def test_a_confused_pair_has_two_clear_colours_and_its_mistakes_come_first(shown):
    mistakes = shown.texts("#confusions tr:nth-child(2) bdi")
    sides = shown.texts("#confusions tr:nth-child(2) td:last-child .label")
    assert set(sides[:2]) == {"music", "weather"}
    shown.press(shown.one("#confusions .link", "Show both"))
    assert set(shown.texts("#matches .label")) == {"music", "weather"}
    fills = {x.value_of_css_property("fill") for x in shown.all("#map .trace:nth-child(2) .point")}
    assert fills == {"rgb(31, 95, 214)", "rgb(238, 129, 0)"}
    assert set(shown.texts("#found bdi")[: len(mistakes)]) == set(mistakes)
    marks = shown.texts("#found .bad")
    assert marks[: len(mistakes) + 1] == ["✕ mistaken "] * len(mistakes) + [""]
    assert len(shown.all("#map .trace:last-child .point")) == len(mistakes)


@at_widths(1366, 390, 360)
def test_the_text_of_a_chosen_point_is_in_view_with_the_map(shown):
    highest = min(shown.all("#map .point"), key=lambda point: point.rect["y"])
    shown.js("arguments[0].scrollIntoView({block: 'end'})", highest)
    shown.js("scrollBy(0, 20)")
    box = shown.box(highest)
    shown.press_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    shown.wait(lambda: shown.all("#point bdi"))
    assert shown.is_in_view(shown.one("#point")) and shown.is_in_view(shown.one("#map"))
    shown.search("play", "8 matches")
    shown.press(shown.all("#found .go")[-1])
    shown.wait(lambda: shown.texts("#point bdi") == shown.texts("#found bdi")[-1:])
    assert shown.is_in_view(shown.one("#point")) and shown.is_in_view(shown.one("#map"))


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
