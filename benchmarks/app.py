"""The app without a server: its start against a bare Pyodide's, its size, its memory, and killed tabs.

python -m benchmarks.app [DIR [GAME...]]      DIR is a build; without it, one is made
"""

import shutil
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.devtools import Chromium, Gone, Screen, kill
from stolek.games import game_ids, rules_of
from tests.browser.app.hosting import NODE_MODULES, FileServer, build, listed_in
from tests.browser.app.other_engines import AT
from tests.browser.app.tablet import unlisted_word
from tests.browser.engines import SETTLED_FRAME

FIRST_MOVE, SHELF, FIRST_GAME_MB, ALL_MB, MEMORY_MB = 2, 0.2, 12, 30, 400
STARTS, KILLS, MOVES = 3, 50, 12
BARE = {
    "index.html": """<script>new Worker("bare.mjs", {type: "module"}).onmessage = () => {
      window.booted = performance.now(); };</script>""",
    "bare.mjs": 'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(0);',
}


@contextmanager
def copy_of(profile):
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield shutil.copytree(profile, Path(folder, "profile"), symlinks=True)


def bare_boot(profile, url):
    with Chromium(profile) as browser:
        time.sleep(1)
        browser.get(url)
        return browser.wait_for("booted")


def first_move(profile, url, game):
    """The seconds to the shelf, and to the answer to a move: three taps and a move, as quick as can be."""
    with copy_of(profile) as own, Chromium(own) as browser:
        screen = Screen(browser, url)
        time.sleep(1)
        browser.get(url)
        shelf = browser.wait_for("shelf")
        screen.follow(f'.boxes a[href$="/g/{game}"]')
        screen.wait_for(AT, f"/g/{game}")
        screen.follow(".go .primary")
        while not browser.execute_script("return window.moved"):
            if not ((frame := screen.evaluate(SETTLED_FRAME)) and screen.act(frame)):
                time.sleep(0.02)
        return shelf, browser.wait_for("moved")


def starts(bare_profile, bare_url, profile, url, game):
    """A bare boot in seconds, and the shelf and the first move in boots: the median of each."""
    rows = []
    for _ in range(STARTS):
        # The machine's speed wavers, so each start is held against the boot just before it.
        boot = bare_boot(bare_profile, bare_url)
        rows.append([boot, *(seconds / boot for seconds in first_move(profile, url, game))])
    return map(median, zip(*rows, strict=True))


def peak_memory(profile, url, game):
    """Of the tab's process, with all its workers. Libraries that it shares count in proportion."""
    with copy_of(profile) as own, Chromium(own, pace=0.1) as browser:
        screen, peaks, done = Screen(browser, url), [0], threading.Event()

        def watch():
            while not done.wait(0.05):
                with suppress(psutil.Error):
                    peaks.append(max(each.memory_full_info().pss for each in browser.renderers()))

        (watching := threading.Thread(target=watch)).start()
        try:
            play_and_ask_a_hint(screen, game, MOVES)
        finally:
            done.set()
            watching.join()
        return max(peaks) / 1e6


def play_and_ask_a_hint(screen, game, moves):
    if game == "word-duel":
        look_a_word_up(screen)
    screen.lay_table(game, ["here", *["strong"] * (rules_of(game).about.max_players - 1)])
    screen.play(moves)
    screen.evaluate("() => document.querySelector('#hint').click()")
    time.sleep(2)


def look_a_word_up(screen):
    screen.lay_table("word-duel", ["here", "easy"], {"judge": "dictionary", "language": "cs"})
    cards = screen.wait_for("() => lastFrame?.scene.ask && document.querySelector('#word').placeholder")
    step = screen.wait_for(SETTLED_FRAME)["step"]
    say = """word => {
      document.querySelector("#word").value = word;
      document.querySelector("#ask").requestSubmit();
    }"""
    screen.evaluate(say, unlisted_word(cards))
    screen.wait_for("step => lastFrame.step > step + 1", step)


def lost_in_kills(profile, url):
    """Two people play, so no bot can make a lost move again. Every fifth kill takes the whole browser."""
    rng, losses, shown, address = Random(1), 0, 0, None
    with copy_of(profile) as own:
        for _browser in range(KILLS // 5):
            with Chromium(own, pace=0.02) as browser:
                for number in range(5):
                    screen = Screen(browser, url)
                    screen.rng = rng
                    if address:
                        screen.open(address)
                        frame = screen.wait_for(SETTLED_FRAME)
                        losses += frame["step"] < shown
                    if not address or frame["over"]:
                        screen.lay_table("draughts", ["here", "here"])
                        address = screen.evaluate("() => location.pathname.replace(/.*page/, '')")
                    victims = browser.family() if number == 4 else browser.renderers()
                    shown = play_until_killed(screen, victims, rng)
                    if number < 4:
                        browser.new_tab()
        with Chromium(own) as browser:
            (screen := Screen(browser, url)).open(address)
            return losses + (screen.wait_for(SETTLED_FRAME)["step"] < shown)


def play_until_killed(screen, victims, rng):
    """Returns the last step that the page was sent. Half the kills come the instant that one is."""
    browser, steps = screen.browser, [screen.wait_for(SETTLED_FRAME)["step"]]
    fatal = steps[0] + rng.randint(1, 3) if rng.random() < 0.5 else None
    timer = threading.Timer(5 if fatal else rng.uniform(0.05, 0.6), kill, [victims])

    def on_shown(step):
        steps.append(step)
        if step == fatal:
            kill(victims)

    browser.on_shown = on_shown
    browser.command("Inspector.enable")
    browser.command("Runtime.enable")
    browser.command("Runtime.addBinding", name="shown")
    timer.start()
    with suppress(Gone):
        while True:
            screen.play(1)
    timer.cancel()
    return max(steps)


def first_game_bytes(app, game):
    """A first visit, up to a tough bot's first moves and a hint, less what is only fetched for the road."""
    with FileServer(app) as server, TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        with Chromium(profile, pace=0.02) as browser:
            screen = Screen(browser, server.url)
            browser.command("Page.addScriptToEvaluateOnNewDocument", source=NOT_FOR_THE_ROAD)
            screen.open("/")
            play_and_ask_a_hint(screen, game, MOVES // 2)
        return sum(size for _path, size in server.sent)


#: The shelf's line about the road is told in percent, and nothing else is. Failing there stops that download.
NOT_FOR_THE_ROAD = """{
  const {toLocaleString} = Number.prototype;
  Number.prototype.toLocaleString = function (language, how) {
    if (how?.style === "percent") throw new Error("Not for the road");
    return toLocaleString.call(this, language, how);
  };
}"""


def measure(app, work, games):
    installed, bare_profile, bare = work / "installed", work / "bare profile", work / "bare"
    shutil.copytree(NODE_MODULES / "pyodide", bare)
    for name, text in BARE.items():
        (bare / name).write_text(text)
    with FileServer(app) as server, Chromium(installed) as browser:
        Screen(browser, server.url).pack_for_the_road()
    rows = {}
    print("game                 bare s    shelf    move  first game MB  memory MB")
    with FileServer(bare) as bare_server:
        bare_boot(bare_profile, bare_server.url)
        for game in games:
            boot, shelf, move = starts(bare_profile, bare_server.url, installed, server.url, game)
            fetched, memory = first_game_bytes(app, game) / 1e6, peak_memory(installed, server.url, game)
            rows[game] = boot, shelf, move, fetched, memory
            print(
                f"{game:20} {boot:6.2f} {shelf:8.2f} {move:7.2f} {fetched:14.2f} {memory:10.0f}", flush=True
            )
    boots, shelves, moves, fetched, memories = zip(*rows.values(), strict=True)
    whole = sum(file.stat().st_size for file in app.rglob("*") if file.is_file() and file.suffix != ".pdf")
    road = sum(file["size"] for file in listed_in(app).values() if not file.get("optional"))
    print(f"Bare Pyodide boots in {median(boots):.2f} s. The road takes {road / 1e6:.1f} MB.")
    return {
        "First move, median, in boots": (median(moves), FIRST_MOVE),
        "First move, slowest game, in boots": (max(moves), FIRST_MOVE),
        "Shelf, median, in boots": (median(shelves), SHELF),
        "Shelf, the slowest, in boots": (max(shelves), SHELF),
        "To a first game, the most, MB": (max(fetched), FIRST_GAME_MB),
        "In all without the PDFs, MB": (whole / 1e6, ALL_MB),
        "Peak memory, the most, MB": (max(memories), MEMORY_MB),
        f"Kills of {KILLS} that lost a move": (lost_in_kills(installed, server.url), 0),
    }


def main(arguments):
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        app = Path(arguments[0]) if arguments else Path(folder, "app")
        if not arguments:
            build(app)
        results = measure(app, Path(folder), arguments[1:] or game_ids())
    for name, (value, target) in results.items():
        print(f"{name}: {value:.2f} (at most {target})")
    return any(value > target for value, target in results.values())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
