"""Plays in Chromium as a person does: by tapping what is on the screen."""

import os
import re
import shutil
import time
from functools import partial
from importlib.resources import files
from pathlib import Path
from random import Random

from playwright.sync_api import Error

from tests.programs import unavailable

PHONE, TABLET, TV = (360, 640), (1024, 768), (1920, 1080)
SIZES = [PHONE, PHONE[::-1], TABLET[::-1], TABLET, TV]
LONG_NAMES = [
    "Babička Maruška",
    "Strýček Bonaventura",
    "Maximiliánek Třetí",
    "Anežka Magdaléna",
    "Děda Vojtěch",
]

#: Keeps the last frame, so that the driver knows which taps make a move.
PATCHES = (files("stolek.web") / "static/table/patches.js").read_text("utf-8").replace("export ", "")
EAVESDROP = (
    "{"
    + PATCHES
    + """
const overheard = Socket => class extends Socket {
  constructor(address) {
    super(address);
    const patches = new Patches();
    this.addEventListener("message", ({data}) => data.split("\\n").forEach(line => {
      const message = JSON.parse(line);
      if (message.type !== "frame") return;
      patches.restore(message);
      window.lastFrame = message;
      window.lastBoard = message.board ?? window.lastBoard;
    }));
  }
};
// The app without a server brings a socket of its own.
let current = overheard(WebSocket);
Object.defineProperty(window, "WebSocket", {get: () => current, set(own) { current = overheard(own); }}); }
"""
)
#: A driver taps sooner than a person could, so each of its taps says that it came a second later.
DELIBERATE = """{
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  Object.defineProperty(Event.prototype, "timeStamp", {get() { return real.call(this) + 1000; }});
}"""
#: Lessons are off unless a test chooses otherwise.
EXPERIENCED = """
if (location.host && !localStorage.preferences) localStorage.preferences = '{"lessons": "false"}';
"""
SETTLED_FRAME = """() => {
  const table = document.querySelector("#table"), frame = window.lastFrame;
  const settled = frame && table.dataset.step === String(frame.step) && table.ariaBusy === "false";
  if (!settled || !document.querySelector("#offline").hidden) return null;
  const {gestures, ask} = frame.scene, {step, phase, over, curtain, keypad, waiting, halted, seats} = frame;
  return {step, phase, over, curtain, keypad, waiting, halted, seats, gestures, ask};
}"""
#: Where a finger can reach the node, or how to turn to the page that it is on.
TARGET = """key => {
  const all = [...document.querySelectorAll("#nodes > .can:not(.hidden)")];
  const nodes = new Map(window.lastFrame.scene.nodes.map(node => [node.key, node]));
  const means = element => nodes.get(element.dataset.key)?.stands_for ?? element.dataset.key;
  const turners = all.filter(element => nodes.get(element.dataset.key)?.opens !== undefined);
  const wanted = all.filter(element => means(element) === key);
  const elsewhere = [...nodes.values()].some(node => node.pages && (node.stands_for ?? node.key) === key);
  const tried = wanted.length || !elsewhere ? wanted : turners.sort(() => Math.random() - 0.5);
  for (const element of tried) {
    for (const animation of document.querySelector("#nodes").getAnimations({subtree: true})) {
      if (!(animation instanceof CSSAnimation)) animation.finish();
    }
    const box = element.querySelector(".area").getBoundingClientRect();
    for (const [across, down] of [[.5, .5], [.2, .5], [.5, .2], [.8, .5], [.5, .8]]) {
      const x = box.x + box.width * across, y = box.y + box.height * down;
      const hit = document.elementFromPoint(x, y)?.closest("[data-key]");
      if (hit && means(hit) === means(element)) return {x, y, turns: !wanted.length};
    }
  }
  return null;
}"""
FAULTS = Path(__file__).with_name("inspection.js").read_text(encoding="utf-8").partition("\n")[2].strip(";\n")
AT_REST = """() => !document.querySelector("#effects > *") && document.getAnimations().every(
  ({effect, playState}) => playState !== "running" || effect.target.id === "timer"
    || effect.getTiming().iterations === Infinity)"""
PICTURES_LOADED = """async () => {
  // A lazy picture that is hidden never loads.
  const pictures = [...document.querySelectorAll("img, image")].filter(each => each.checkVisibility());
  for (const picture of pictures) picture.loading = "eager";
  await Promise.allSettled(pictures.map(picture => picture.decode()));
  await document.fonts.ready;
}"""
#: A browser reports each attempt to reach a server that is gone, and each answer cut short by its going.
SOCKET_DOWN = re.compile("WebSocket connection to|ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE")
CUT_SHORT = re.compile("ERR_CONTENT_LENGTH_MISMATCH|ERR_INCOMPLETE_CHUNKED_ENCODING")


def launch(playwright, profile=None, **more):
    """With a profile's folder, the context of a browser that keeps everything there."""
    # The whole browser builds an address bar for every device, which takes longer than most tests.
    found = (
        os.environ.get("STOLEK_CHROMIUM")
        or shutil.which("chromium-headless-shell")
        or shutil.which("chromium")
    )
    chromium = playwright.chromium
    try:
        return (partial(chromium.launch_persistent_context, profile) if profile else chromium.launch)(
            executable_path=found,
            args=[
                "--disable-background-networking",
                "--no-proxy-server",
                "--host-resolver-rules=MAP stolek.test 127.0.0.1",
            ],
            **more,
        )
    except Error as error:
        unavailable("Chromium", error.message.splitlines()[0])


class Device:
    """A browser of its own, with its own cookies. It notes every console error and foreign request."""

    def __init__(self, browser, url, size=PHONE, language="cs", seed=1, hasty=False, **more):
        self.url = url
        self.rng = Random(seed)
        self.errors = []
        self._excused = [SOCKET_DOWN]
        # Without a graphics card, painting what pulses takes a whole core. A test of motion switches it on.
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = self.new_context(
            browser,
            viewport=viewport,
            locale=language,
            has_touch=True,
            base_url=url,
            reduced_motion="reduce",
            **more,
        )
        self.context.add_init_script(EAVESDROP)
        self.context.add_init_script(EXPERIENCED)
        if not hasty:
            self.context.add_init_script(DELIBERATE)
        self.page = self.new_page()

    def new_context(self, browser, **how):
        return browser.new_context(**how)

    def new_page(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(self.url) or self.errors.append(sent.url))
        return page

    def lay_table(self, game, sitters=("here", "medium"), options=None, ticks=(), position=None, names=()):
        page = self.page
        page.goto("/")
        page.tap(f'.boxes a[href$="/g/{game}"]')
        page.wait_for_url(f"**/g/{game}")
        self.fill_seats(sitters, names)
        for name in ticks:
            page.check(f"[name={name}]")
        if options or position:
            page.tap(".sheet summary")
        if position:
            page.fill("[name=position]", position)
        for name, value in (options or {}).items():
            self._set_option(name, value)
        page.tap(".go .primary")
        page.wait_for_url("**/t/*")
        return self.frame()

    def fill_seats(self, sitters, names=()):
        for row, field in enumerate(self.page.locator("[name^=sitter-]").all()):
            if field.input_value() != (sitter := sitters[row] if row < len(sitters) else "nobody"):
                field.select_option(sitter, force=True)
        for row, name in enumerate(names):
            self.page.fill(f"[name=name-{row}]", name)

    def _set_option(self, name, value):
        fields = self.page.locator("[name=preset]" if name == "rules" else f"[name=option-{name}]")
        kind = fields.first.evaluate("field => field.type")
        if kind == "checkbox":
            for box in fields.all():
                box.set_checked(box.get_attribute("value") in str(value).split(","))
        elif kind == "select-one":
            fields.select_option(value)
        else:
            fields.fill(str(value))

    def join(self, code, name="", watch=False):
        self.page.goto("/")
        self.page.fill("#code", code.lower())
        self.page.tap(".code-form button")
        if name:
            self.page.fill("[name=name]", name)
        self.page.tap("[name=watch]" if watch else "[name=sit]")
        self.page.wait_for_url("**/t/*")
        return self.frame()

    @property
    def code(self):
        return self.page.locator(".code").first.text_content()

    def frame(self, until=lambda frame: True, seconds=40):
        """The frame on the screen, once nothing is moving."""
        deadline = time.monotonic() + seconds
        while not ((frame := self.page.evaluate(SETTLED_FRAME)) and until(frame)):
            assert time.monotonic() < deadline, f"The table stands still at {frame}"
            self.page.wait_for_timeout(15)
        return frame

    def centre(self, key):
        box = self.page.locator(f'#nodes > [data-key="{key}"] .area').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, key):
        """Whether the node was there to tap."""
        for _page in range(60):
            target = self.page.evaluate(TARGET, key)
            if target:
                self.page.touchscreen.tap(target["x"], target["y"])
            if not (target and target["turns"]):
                return bool(target)
        return False

    def act(self, choose=None, word=None):
        """Make one move if this screen has one. `choose` picks among gestures, and `word` answers an ask."""
        frame = self.page.evaluate(SETTLED_FRAME)
        if not frame:
            return False
        if frame["curtain"]:
            self.page.tap("#lift")
            self.frame(lambda now: now["curtain"] != frame["curtain"])
        elif frame["keypad"]:
            self.type_faces([self.rng.randint(1, 6) for _ in range(frame["keypad"]["dice"])])
        elif frame["ask"] and word:
            self.page.fill("#word", word(self))
            self.page.press("#word", "Enter")
            if others := frame["ask"].get("others"):
                self.page.locator("#speakers button").nth(self.rng.randint(0, len(others))).tap()
        elif frame["gestures"]:
            gesture = (choose or self.rng.choice)(frame["gestures"])
            if not gesture or not all(map(self.tap, self.taps_for(gesture))):
                self.page.keyboard.press("Escape")
                return False
        else:
            return False
        return True

    def play_to(self, step):
        """Each move waits for its answer, since a tap made before that would be lost."""
        while (at := self.frame(lambda now: now["gestures"] or now["step"] >= step))["step"] < step:
            play([self], until=lambda moves: moves == 1)
            self.frame(lambda now: now["step"] > at["step"])
        return at

    def is_on_this_page(self, gesture):
        return self.page.evaluate(
            """key => lastFrame.scene.nodes.some(node => (node.stands_for ?? node.key) === key
                 && document.querySelector(`#nodes > [data-key="${node.key}"]:not(.hidden)`))""",
            [*gesture.get("picks", ()), *gesture["path"]][0],
        )

    def taps_for(self, gesture):
        pressed = self.page.locator('#nodes > [aria-pressed="true"]')
        picked = set(pressed.evaluate_all("nodes => nodes.map(node => node.dataset.key)"))
        toggled = set() if gesture.get("regardless") else picked ^ set(gesture.get("picks", ()))
        return [*sorted(toggled), *gesture["path"]]

    def type_faces(self, faces):
        step = self.frame(lambda frame: frame["keypad"])["step"]
        for face in faces:
            self.page.locator("#faces button").nth(face - 1).tap()
        return self.frame(lambda frame: frame["step"] > step)

    def choose(self, action, seat=None):
        """Take up an offer of the menu, and hold the button that confirms it."""
        page = self.page
        page.tap("[data-opens=menu]")
        within = "#offers" if seat is None else f"#seats-offers section:has(bdi:text-is('{seat}'))"
        offer = page.locator(f"{within} [data-action={action}]")
        if offer.is_hidden() and seat:
            page.tap(f"{within} summary")
        offer.tap()
        if page.is_visible("#confirmed"):
            self.hold("#confirmed")

    def hold(self, selector):
        self.page.hover(selector)
        self.page.mouse.down()
        self.page.wait_for_selector(".holding", state="detached")
        self.page.mouse.up()

    @property
    def sees_the_winner(self):
        return self.page.is_visible("#ending")

    def kill(self, server):
        """Returns once this screen has noticed."""
        self.expect_outage()
        server.kill()
        self.page.wait_for_selector("#offline")

    def expect_outage(self):
        self._excused.append(CUT_SHORT)

    @property
    def unexcused_errors(self):
        return [error for error in self.errors if not any(excuse.search(error) for excuse in self._excused)]

    def resize(self, size):
        """Once the table has the board for that shape of screen."""
        was_wide, is_wide = (
            width >= 1.1 * height for width, height in (self.page.viewport_size.values(), size)
        )
        self.page.evaluate("window.lastBoard = null")
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        if was_wide != is_wide:
            self.page.wait_for_function("() => lastBoard")
        self.frame()
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def assert_fits(self):
        faults = self.page.evaluate(FAULTS)
        assert not faults, f"{faults} at {self.page.viewport_size}"

    def screenshot(self, path=None):
        """As PNG, once nothing is on its way any more."""
        self.page.wait_for_function(AT_REST)
        self.page.evaluate(PICTURES_LOADED)
        return self.page.screenshot(path=path)


def play(devices, until=None, patience=45, **how):
    """Everyone taps, until all see the winner's screen. Returns the number of moves made by tapping."""
    moves, step, moved_at = 0, None, time.monotonic()
    while not (until(moves) if until else all(device.sees_the_winner for device in devices)):
        acted = [device for device in devices if device.act(**how)]
        moves += len(acted)
        if acted and moves % 7 == 1:
            acted[0].assert_fits()
        if not acted:
            devices[0].page.wait_for_timeout(15)
        if step != (step := devices[0].page.get_attribute("#table", "data-step")):
            moved_at = time.monotonic()
        assert time.monotonic() - moved_at < patience, f"Tapping gets the game no further than step {step}."
    for device in devices:
        device.assert_fits()
    return moves
