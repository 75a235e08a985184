"""A report in Chromium, offline, used by mouse, keyboard or touch."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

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
        browser.get("about:blank")
        browser.get(file.as_uri())
        self.wait_until_drawn()

    def wait_until_drawn(self):
        self.wait(lambda: self.js("document.body?.dataset.ready"))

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

    def box(self, element):
        return self.js("arguments[0].getBoundingClientRect().toJSON()", element)

    def is_in_view(self, element):
        """Both ends of it are on the screen, and nothing covers them."""
        box = self.box(element)
        on_top = "arguments[0].contains(document.elementFromPoint(arguments[1], arguments[2]))"
        x = box["x"] + box["width"] / 2
        return all(self.js(on_top, element, x, y) for y in (box["top"] + 2, box["bottom"] - 2))

    def middle(self, element):
        self.js("arguments[0].scrollIntoView({block: 'center'})", element)
        box = self.box(element)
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
        self.press_at(*self.middle(element))

    def press_at(self, x, y):
        """With a finger on a phone, and otherwise with the mouse."""
        if self.is_phone:
            return self.touch((x, y))
        actions = ActionChains(self.browser, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        return actions.perform()

    def keys(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def shifted(self, key):
        ActionChains(self.browser).key_down(Keys.SHIFT).send_keys(key).key_up(Keys.SHIFT).perform()

    def type(self, selector, text):
        self.one(selector).send_keys(Keys.CONTROL + "a" + Keys.NULL, text)

    def search(self, typed, expected):
        self.type("#search", typed)
        self.wait(lambda: self.texts("#matches") == [expected])

    def focused(self):
        return self.browser.switch_to.active_element

    def has_focus(self, element):
        return self.focused() == element

    def span(self):
        return self.js("spans(view())[0]")


def start_chromium():
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not chromium or not driver:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("chromium and chromedriver are not both on the PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    browser = webdriver.Chrome(options, webdriver.ChromeService(driver))
    browser.set_network_conditions(offline=True, latency=0, throughput=0)
    return browser


def at_widths(*widths):
    return pytest.mark.parametrize("width", widths)
