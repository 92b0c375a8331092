"""Chromium under bare DevTools commands, on Linux.

Playwright watches every worker and keeps every response, which doubles a tab's memory.
"""

import json
import shutil
import subprocess
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import httpx
import psutil
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.browser.app.other_engines import AppScreen
from tests.browser.driver import DELIBERATE, EAVESDROP, EXPERIENCED
from tests.browser.engines import CENTRE, PATIENCE_SECONDS, WATCHER

#: By the outer window's clock: when the shelf has first been painted with its games, and a move answered.
STOPWATCH = """if (top !== window) {
  const late = performance.timeOrigin - top.performance.timeOrigin;
  new PerformanceObserver(list => {
    const [painted] = list.getEntriesByName("first-contentful-paint");
    if (painted && document.querySelector(".boxes")) top.shelf ??= late + painted.startTime;
  }).observe({type: "paint"});
  addEventListener("readystatechange", () => {
    const {send} = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      this.listening ??= this.addEventListener("message", ({data}) => {
        for (const message of data.split(String.fromCharCode(10)).map(line => JSON.parse(line))) {
          if (message.type === "done") top.moved ??= top.performance.now();
          if (message.type === "frame") window.shown?.(String(message.step));
        }
      }) ?? true;
      send.call(this, text);
    };
  }, {once: true, capture: true});
}"""


class Gone(Exception):
    pass


class Chromium:
    """As much of Selenium's browser as `AppScreen` uses."""

    current_url = "the app"

    def __init__(self, profile, pace=1):
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        flags = ["--headless", "--no-sandbox", "--no-proxy-server", "--disable-background-networking"]
        flags += ["--remote-debugging-port=0", f"--user-data-dir={profile}", "--window-size=1024,768"]
        (port_file := Path(profile, "DevToolsActivePort")).unlink(missing_ok=True)
        self.process = psutil.Popen([program, *flags, "about:blank"], stderr=subprocess.DEVNULL)
        while not (port_file.exists() and port_file.read_text()):
            time.sleep(0.05)
        self.address, self.ids = f"http://127.0.0.1:{port_file.read_text().split()[0]}/json", count()
        self.script = WATCHER + EAVESDROP + EXPERIENCED + DELIBERATE + STOPWATCH
        self.script += f"if (location.host) localStorage['_stolek-pace'] = {pace};"
        self.on_shown = lambda _step: None
        self.new_tab()

    def new_tab(self):
        tab = httpx.put(f"{self.address}/new?about:blank", trust_env=False).json()
        self.socket = connect(tab["webSocketDebuggerUrl"], proxy=None, max_size=None).__enter__()
        self.command("Page.enable")
        self.command("Page.addScriptToEvaluateOnNewDocument", source=self.script)
        # Without a graphics card, painting what pulses takes a whole core.
        self.command(
            "Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}]
        )

    def command(self, method, **parameters):
        try:
            self.socket.send(
                json.dumps({"id": (number := next(self.ids)), "method": method, "params": parameters})
            )
            while (message := json.loads(self.socket.recv(120))).get("id") != number:
                if message.get("method") == "Runtime.bindingCalled":
                    self.on_shown(int(message["params"]["payload"]))
                if message.get("method") == "Inspector.targetCrashed":
                    raise Gone
        except ConnectionClosed:
            raise Gone from None
        return message.get("result", {})

    def get(self, url):
        self.command("Page.navigate", url=url)

    def execute_script(self, script, *arguments):
        expression = f"(function () {{ {script} }})(...{json.dumps(arguments)})"
        return (
            self.command("Runtime.evaluate", expression=expression, returnByValue=True)
            .get("result", {})
            .get("value")
        )

    def wait_for(self, name):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (found := self.execute_script(f"return window.{name}")) is None:
            assert time.monotonic() < deadline, f"The window never got its “{name}”."
            time.sleep(0.02)
        return found / 1000

    def family(self):
        return [self.process, *self.process.children(recursive=True)]

    def renderers(self):
        return [each for each in self.family() if "--type=renderer" in " ".join(each.cmdline())]

    def __enter__(self):
        return self

    def __exit__(self, *_details):
        with suppress(psutil.Error):
            family = self.family()
            with suppress(Gone):
                self.command("Browser.close")
            kill(psutil.wait_procs(family, 3)[1])
        self.socket.close()


class Screen(AppScreen):
    def __init__(self, browser, url):
        super().__init__(browser)
        self.url = url

    def click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.browser.command("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def escape(self):
        self.browser.command("Input.dispatchKeyEvent", type="keyDown", key="Escape")

    def follow(self, selector):
        self.click(**self.wait_for(CENTRE, selector))


def kill(processes):
    for process in processes:
        with suppress(psutil.Error):
            process.kill()
