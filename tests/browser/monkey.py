"""A player who taps and presses whatever there is, as fast as a driver can."""

import sqlite3
from collections import defaultdict
from contextlib import closing, suppress

from playwright.sync_api import TimeoutError as Timeout

from tests.browser.driver import FAULTS, SETTLED_FRAME, SIZES
from tests.server import eventually

KEYS = ("Tab", "Tab", "Enter", "Enter", "Space", "Escape", "ArrowLeft", "ArrowRight", "Home", "End", "q", "p")
#: They would end the evening, or the monkey's part in it.
SHUNNED = ("resign", "last-round", "remove", "remove-spectators", "to-bot")
STAYS_AT_THE_TABLE = """
addEventListener("click", event => {
  if (!event.target.closest("#table a, dialog a, #rematch, #menu form[action]")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
"""
#: Finds and presses in one go, because a game with timers can end between the two.
CHOOSES_TO_RESIGN = """() => {
  const offer = document.querySelector("#menu [data-action=resign]");
  offer?.click();
  return Boolean(offer);
}"""
CENTRES = """selector => [...document.querySelectorAll(selector)]
  .filter(each => each.checkVisibility({visibilityProperty: true}))
  .map(each => each.getBoundingClientRect())
  .map(box => [box.x + box.width / 2, box.y + box.height / 2])
  .filter(([x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight)"""
#: The step whose scene is drawn, and whether every offer of the dock's foremost panel has its button.
DRAWN = f"""() => {{
  if (!({SETTLED_FRAME})()) return null;
  const drawn = [...document.querySelectorAll("#nodes > *")].map(node => node.dataset.key).sort();
  const sent = lastFrame.scene.nodes.map(node => node.key).sort();
  const {{offers = [], waiting, paused, curtain, over, keypad, halted, scene}} = lastFrame;
  const asked = offers.filter(offer => offer.place === "question");
  const wanted = asked.length ? asked.map(offer => `#replies [data-action=${{offer.action}}]`)
    : waiting ? ["#waiting"] : paused ? ["#paused"] : curtain ? ["#lift"] : over ? ["#verdict"]
    : keypad && !halted ? ["#faces"] : scene.ask ? ["#word"] : [];
  const missing = wanted.filter(selector => !document.querySelector(selector)?.checkVisibility());
  return {{step: lastFrame.step, isWhole: String(drawn) === String(sent), missing}};
}}"""


class Monkey:
    def __init__(self, screen, server):
        self.screen, self.page, self.rng = screen, screen.page, screen.rng
        self.database = server.folder / "stolek.sqlite"
        self.table = self.page.url.rpartition("/")[2]
        self.done = []
        self.page.evaluate(STAYS_AT_THE_TABLE)

    def step(self):
        """Does one thing, and looks at the screen."""
        habits = {
            self.play: 10,
            self.tap: 3,
            self.double_tap: 3,
            self.press: 3,
            self.use_menu: 2,
            self.turn: 1,
        }
        (habit,) = self.rng.choices(list(habits), list(habits.values()))
        self.done.append(habit.__name__)
        habit()
        self.inspect()
        if self.page.locator("dialog[open]").count():
            self.page.keyboard.press("Escape")

    def inspect(self):
        eventually(self._is_at_the_servers_step)
        faults = self.page.evaluate(FAULTS)
        assert not faults, f"{faults} at {self.page.viewport_size}, after {self.done}"

    def play(self):
        """Answers the dock, or makes a move."""
        frame = self.screen.frame()
        if self.page.is_visible("#word"):
            self.page.evaluate("document.querySelector('#word').focus()")
            self.page.keyboard.type("kos")
        keys = self.page.locator("#typed > span:visible").count()
        if self._tap_one("#faces button" if keys else ".panel button:not(#rematch)", times=keys or 1):
            self.page.wait_for_timeout(500 if keys else 0)
        elif frame["gestures"]:
            if not all(map(self.screen.tap, self.screen.taps_for(self._any_of(frame["gestures"])))):
                # A stray tap has picked something up, and the driver taps only what leads on from there.
                self.page.keyboard.press("Escape")
        elif not frame["over"]:
            # In a race the computer takes a person's time, however quick the monkey is.
            with suppress(Timeout):
                self.page.wait_for_function("step => lastFrame.step > step", arg=frame["step"], timeout=500)

    def tap(self, times=1):
        places = ("#nodes > .can .area", "#nodes .area", "#dock :is(button, .note)", "#tools button", "#room")
        any(self._tap_one(place, times) for place in self.rng.sample(places, len(places)))

    def double_tap(self):
        self.tap(times=2)

    def press(self):
        for key in self.rng.choices(KEYS, k=3):
            if not self.page.evaluate("document.activeElement.closest('dialog') !== null"):
                self.page.keyboard.press(key)

    def use_menu(self):
        self.page.press("[data-opens=menu]", "Enter")
        self.page.evaluate(
            "document.querySelectorAll('#menu details').forEach(fold => { fold.open = true; })"
        )
        self.inspect()
        shunned = ", ".join(f"[data-action={action}]" for action in SHUNNED)
        offers = self.page.locator(
            f"#menu :is([data-action]:not({shunned}), [name=large], #reactions [value=love])"
        )
        try:
            offer = offers.nth(self.rng.randrange(offers.count()))
            action = offer.get_attribute("data-action", timeout=3000)
            offer.tap(timeout=3000)
            if action in ("move", "share"):
                # Unless the tap was too hasty to count, a dialog will open, and would take the next key.
                self.page.wait_for_selector("#menu[open], #pass[open]", timeout=10_000)
        except Timeout:
            # Only the game's moving on may take an offer away.
            assert self.screen.frame()["over"]

    def turn(self):
        self.screen.resize(self.rng.choice(SIZES))

    def give_up(self):
        """With every seat at this screen. Returns whether that has ended the game."""
        while True:
            if not self.screen.frame()["over"]:
                self.page.press("[data-opens=menu]", "Enter")
            if self.page.evaluate("lastFrame.review !== undefined"):
                self.page.keyboard.press("Escape")
                self.page.evaluate("document.querySelector('[data-goes=End]').click()")
                self.page.wait_for_function("() => lastFrame.review === undefined")
                continue
            frame = self.screen.frame()
            if frame["over"] or not self.page.evaluate(CHOOSES_TO_RESIGN):
                self.page.keyboard.press("Escape")
                return self.screen.frame()["over"]
            self.page.press("#confirmed", "Enter")
            self.screen.frame(lambda now, step=frame["step"]: now["step"] != step)

    def _any_of(self, gestures):
        """Each kind of move is as likely as another, or Kent's many swaps would drown its calls."""
        kinds = defaultdict(list)
        for gesture in gestures:
            kinds[gesture["moves"][0].split()[0]].append(gesture)
        return self.rng.choice(self.rng.choice(list(kinds.values())))

    def _tap_one(self, selector, times):
        centres = self.page.evaluate(CENTRES, selector)
        centre = centres and self.rng.choice(centres)
        for _tap in range(times if centre else 0):
            self.page.touchscreen.tap(*centre)
        return bool(centre)

    def _is_at_the_servers_step(self):
        drawn = self.page.evaluate(DRAWN)
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as stored:
            (steps,) = stored.execute(
                "SELECT count(*) FROM steps WHERE table_id = ?", [self.table]
            ).fetchone()
        return drawn == {"step": steps, "isWhole": True, "missing": []}
