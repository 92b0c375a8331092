"""Frames a second while dice are thrown and pieces walk, with Chromium's processor slowed four times.

python -m benchmarks.frames [GAME...] [--size 1024x768]

Where nothing is thrown and nothing walks, a card or stone that is put down stands for the walk.
Every seat is taken. The same page with nothing moving is the peer.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from stolek.conformance.playouts import picture
from stolek.games import game_ids, rules_of
from stolek.scene.model import Put, Tumble, Walk
from tests.browser.driver import launch
from tests.browser.staged import Staged, played_out
from tests.server import Server

SLOWED, RUNS = 4, 7
RATE = """ms => new Promise(done => {
  const began = performance.now();
  let frames = 0;
  const count = () => {
    const passed = performance.now() - began;
    frames++;
    if (passed < ms) requestAnimationFrame(count);
    else done(1000 * frames / passed);
  };
  requestAnimationFrame(count);
})"""


def steps_with(kind, moments):
    """Those of the game's second half that show such a motion for longest."""

    def length(now):
        return sum(beat.ms for beat in picture(now, [0]).beats() if kind in map(type, beat.motions))

    return sorted(filter(length, moments[len(moments) // 2 : -1]), key=length)[-RUNS:]


def rate(screen, now):
    ms = screen.start_beats(now)
    measured = screen.page.evaluate(RATE, ms)
    screen.frame(lambda shown: shown["step"] == now.count)
    return measured


def measure(browser, server, game_id, size):
    rules = rules_of(game_id)
    moments = played_out(rules(rules.about.max_players))
    screen = Staged(browser, server.url, moments[0].game)
    screen.show(moments[len(moments) // 2], size)
    screen.screenshot()
    screen.context.new_cdp_session(screen.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    rates = {"still": screen.page.evaluate(RATE, 1000)}
    throws, walks = steps_with(Tumble, moments), steps_with(Walk, moments)
    for name, steps in (("throw", throws), ("walk", walks if throws else walks or steps_with(Put, moments))):
        if steps:
            rates[name] = median(rate(screen, now) for now in steps)
    rates["ending"] = rate(screen, moments[-1])
    screen.context.close()
    return rates


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=game_ids())
    parser.add_argument("--size", default="1024x768")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for game_id in asked.games:
            rates = measure(browser, server, game_id, tuple(map(int, asked.size.split("x"))))
            print(
                f"{game_id:20}",
                *(f"{name} {value:.0f}" for name, value in rates.items()),
                sep="  ",
                flush=True,
            )
