"""A real table page that is shown any moment of a game, without playing up to it."""

from random import Random

import msgspec
from msgspec.structs import replace

from stolek.bots.brain import observe
from stolek.conformance.playouts import frame, random_step
from stolek.core.moment import Moment
from stolek.games import brain_of
from tests.browser.driver import Device

#: A socket that reaches no server, and hears what `tell` is given.
SILENT_SOCKET = """{
  window.WebSocket = class extends EventTarget {
    static OPEN = 1;
    readyState = 1;
    constructor() {
      super();
      this.addEventListener("message", event => this.onmessage(event));
      window.tell = data => this.dispatchEvent(new MessageEvent("message", {data}));
      setInterval(() => tell('{"type": "ping", "number": 0}'), 3000);
    }
    send() {}
    close() {}
  };
}"""


def played_out(game, seed=0):
    """Every moment of a game between medium bots."""
    rng, now = Random(seed), Moment.first(game)
    brains = [brain_of(game.about.id)(game, "medium", rng) for _ in range(game.players)]
    while not now.over:
        if now.to_move and not game.about.skill:
            seat = rng.choice(now.to_move)
            now = now.after_move(seat, brains[seat].choose(observe(now, seat, brains[seat])))
        else:
            now = now.after(random_step(now, rng))
    return now.history()


def awaiting_first_seat(moments, share):
    """The nearest moment to that share of the game at which the first seat is to move."""
    return min(moments, key=lambda now: (0 not in now.to_move, abs(now.count - share * len(moments))))


class Staged(Device):
    def __init__(self, browser, url, game, language="cs", shared=False):
        """The screen is the first seat's, unless it is `shared` by all."""
        super().__init__(browser, url, language=language)
        self.language = language
        self.held = range(game.players) if shared else [0]
        self.page.goto(f"/g/{game.about.id}")
        self.page.tap(".go .primary")
        self.page.wait_for_url("**/t/*")
        self.context.add_init_script(SILENT_SOCKET)
        self.page.reload()
        self.page.wait_for_function("() => window.tell")

    def frame_of(self, now, followed):
        width, height = self.page.viewport_size.values()
        how = {"language": self.language, "wide": width >= 1.1 * height, "first_name": ""}
        made = frame(now, self.held, followed, **how)
        return replace(made, seats=[replace(seat, away=False) for seat in made.seats])

    def tell(self, message):
        self.page.evaluate("data => tell(data)", msgspec.json.encode(message).decode())

    def show(self, now, size=None):
        if size:
            self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.tell(self.frame_of(now, followed=False))
        self.frame(lambda shown: shown["step"] == now.count)
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def start_beats(self, now, finale_slowed=None):
        """Plays the beats that lead to a moment, or hurries to its finale. Returns their length in ms."""
        self.page.emulate_media(reduced_motion="no-preference")
        self.show(now.previous)
        made = self.frame_of(now, followed=True)
        beats = made.beats
        if finale_slowed:
            beats = [replace(beat, ms=beat.ms * finale_slowed if beat.finale else 1) for beat in beats]
        # A screen that has followed the game is sent only what is new.
        history = made.history and [entry for entry in made.history if entry.step == now.count]
        rounds = [entry for entry in made.rounds if entry.step == now.count]
        self.tell(replace(made, board=None, beats=beats, history=history, rounds=rounds))
        return sum(beat.ms for beat in beats)
