"""Plays in WebKit and in Firefox 115, which Playwright cannot drive, with Selenium and a mouse."""

import io
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from PIL import Image, ImageGrab
from selenium import webdriver
from selenium.common import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.driver import EAVESDROP, EXPERIENCED, TARGET
from tests.programs import FROM_CONDA, program, unavailable
from tests.server import Server

PATIENCE_SECONDS = 90

#: Notes what goes wrong, from page to page, and counts the presses that the page has not dropped.
WATCHER = """{
  const note = fault => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${fault}\\n`;
  };
  addEventListener("error", ({message, target}) => note(message ?? target.outerHTML), true);
  addEventListener("unhandledrejection", ({reason}) => note(reason));
  addEventListener("securitypolicyviolation", it => note(`${it.violatedDirective} ${it.blockedURI}`));
  console.error = (...parts) => note(parts.join(" "));
  for (const [type, within] of [["pointerdown", "#nodes"], ["click", "button"]]) {
    document.addEventListener(type, ({target}) => {
      if (target.closest(within)) sessionStorage.presses = Number(sessionStorage.presses ?? 0) + 1;
    }, true);
  }
  // Without a graphics card, painting what pulses takes a whole core. All other motion stays.
  addEventListener("animationstart", ({target}) => {
    for (const each of target.getAnimations({subtree: true})) {
      if (each.effect.getTiming().iterations === Infinity) each.cancel();
    }
  });
}"""
SETTLED_FRAME = """() => {
  const table = document.querySelector("#table"), frame = window.lastFrame;
  if (!frame || table.dataset.step !== String(frame.step)) return null;
  if (table.getAttribute("aria-busy") !== "false") return null;
  const picked = [...document.querySelectorAll('#nodes > [aria-pressed="true"]')].map(it => it.dataset.key);
  const {step, over = false, curtain = null, scene: {gestures = []}} = frame;
  return {step, over, curtain, gestures, picked};
}"""
CENTRE = """selector => {
  const element = document.querySelector(selector);
  element?.scrollIntoView({block: "nearest"});
  const box = element?.getBoundingClientRect();
  return box?.width ? {x: box.x + box.width / 2, y: box.y + box.height / 2} : null;
}"""
PAINTED = "requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(arguments[0], 200)))"
FILL_IN = """values => {
  for (const field of document.querySelectorAll("form.sheet [name]")) {
    const value = values[field.name] ?? (field.name.startsWith("sitter-") ? "nobody" : undefined);
    if (value === undefined) continue;
    field.value = value;
    field.dispatchEvent(new Event("input", {bubbles: true}));
    field.dispatchEvent(new Event("change", {bubbles: true}));
  }
}"""


def watched_server(folder, **more):
    command = (sys.executable, "-P", str(Path(__file__).with_name("watched_server.py")))
    return Server(folder, command, environment={"STOLEK_WATCHER": WATCHER + EAVESDROP + EXPERIENCED}, **more)


def at_home_in(folder):
    """An environment in which a browser leaves nothing in the user's own folders."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
    return kept | {"HOME": str(folder)}


@contextmanager
def virtual_screen():
    command = [
        program("Xvfb", "WebKit"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x1200x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder):
    driver, options = program("WebKitWebDriver", "WebKit"), webdriver.WebKitGTKOptions()
    binary = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    options.binary_location = str(binary or unavailable("WebKit", "`MiniBrowser` is not installed."))
    options.add_argument("--automation")
    with virtual_screen() as display:
        # Without a graphics card, compositing doubles the time that a page takes.
        environment = at_home_in(folder) | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment)) as browser:
            yield Screen(browser, display)


@contextmanager
def firefox(folder):
    driver, binary = FROM_CONDA / "bin/geckodriver", FROM_CONDA / "bin/FirefoxApp/firefox"
    if not (driver.exists() and binary.exists()):
        unavailable("Firefox 115", "`python run.py test` installs it, on Linux and with micromamba.")
    options = webdriver.FirefoxOptions()
    options.binary_location = str(binary)
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(str(driver), env=at_home_in(folder))) as browser:
        assert browser.capabilities["browserVersion"].startswith("115.")
        yield Screen(browser)


class Screen:
    #: The server's, once there is one.
    url = ""

    def __init__(self, browser, display=None):
        self.browser, self.display = browser, display
        self.rng = Random(1)

    def evaluate(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        # A script fails if its page is left just then.
        with suppress(JavascriptException):
            return self.browser.execute_script(script, *arguments)
        return self.browser.execute_script(script, *arguments)

    def wait_for(self, function, *arguments):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := self.evaluate(function, *arguments)):
            assert time.monotonic() < deadline, f"Not at {self.browser.current_url}: {self.take_faults()}"
            time.sleep(0.05)
        return found

    def resize(self, width, height):
        """To this much room for the page, or as little as the browser allows."""
        window, (across, down) = (
            self.browser.get_window_size(),
            self.evaluate("() => [innerWidth, innerHeight]"),
        )
        self.browser.set_window_size(window["width"] + width - across, window["height"] + height - down)
        self.wait_for("height => innerHeight === height", height)

    def open(self, path):
        self.browser.get(self.url + path)

    def take_faults(self):
        faults = self.evaluate(
            "() => { const all = sessionStorage.faults; delete sessionStorage.faults; return all; }"
        )
        return (faults or "").splitlines()

    def lay_table(self, game, sitters, options=()):
        self.open(f"/g/{game}")
        values = {f"option-{name}": value for name, value in dict(options).items()}
        self.evaluate(FILL_IN, values | {f"sitter-{seat}": sitter for seat, sitter in enumerate(sitters)})
        assert self.press(CENTRE, ".go .primary")
        self.wait_for("() => document.querySelector('#table[data-step] #nodes > *') !== null")

    def press(self, finder, wanted):
        """Where it pressed, if the thing was there. A press that misses, or is too hasty, is made again."""
        before, deadline = self.evaluate("() => sessionStorage.presses"), time.monotonic() + PATIENCE_SECONDS
        while target := self.evaluate(finder, wanted):
            self.click(round(target["x"]), round(target["y"]))
            if self.evaluate("() => sessionStorage.presses") != before:
                return target
            assert time.monotonic() < deadline, f"The page does not hear a press on {wanted}."
            time.sleep(0.1)
        return None

    def click(self, x, y):
        actions = ActionBuilder(self.browser, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def escape(self):
        webdriver.ActionChains(self.browser).send_keys(webdriver.Keys.ESCAPE).perform()

    def tap(self, key):
        """Whether the node was there to tap."""
        while (target := self.press(TARGET, key)) and target["turns"]:
            pass
        return bool(target)

    def act(self, frame):
        """Whether a move was made."""
        if frame["curtain"]:
            self.press(CENTRE, "#lift")
        elif frame["gestures"]:
            gesture = self.rng.choice(frame["gestures"])
            toggled = (
                set() if gesture.get("regardless") else set(frame["picked"]) ^ set(gesture.get("picks", ()))
            )
            if all(map(self.tap, [*sorted(toggled), *gesture["path"]])):
                return True
            self.escape()
        return False

    def play(self, most=None):
        """To the end, or for so many moves. Returns how many were made."""
        moves, step, moved_at = 0, None, time.monotonic()
        while moves != most:
            if frame := self.evaluate(SETTLED_FRAME):
                if frame["over"]:
                    break
                if frame["step"] != step:
                    step, moved_at = frame["step"], time.monotonic()
            if frame and self.act(frame):
                moves += 1
            else:
                time.sleep(0.03)
            assert time.monotonic() - moved_at < PATIENCE_SECONDS, f"Stuck at {step}: {self.take_faults()}"
        return moves

    def picture(self):
        if not self.display:
            return Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB")
        # WebKit's own screenshots need compositing.
        self.browser.execute_async_script(PAINTED)
        window, height = self.browser.get_window_rect(), self.evaluate("() => innerHeight")
        left, bottom = window["x"], window["y"] + window["height"]
        return ImageGrab.grab((left, bottom - height, left + window["width"], bottom), xdisplay=self.display)
