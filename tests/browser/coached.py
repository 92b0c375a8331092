"""Being with the coach in Chromium."""

import json

from stolek.core.record import Record

SETTLED = """() => {
  const {dataset, ariaBusy} = document.querySelector("#table") ?? {};
  return ariaBusy === "false" && lastFrame.phase === dataset.phase
    && !document.querySelector("#card").hidden
    && lastFrame.scene.gestures?.length && lastFrame.scene.gestures;
}"""
#: White hangs the queen on the third move.
HUNG_QUEEN = "e2e4 e7e5 d1h5 b8c6 h5e5 c6e5"


def chess_record(moves=HUNG_QUEEN):
    return {"game": "chess", "steps": [f"{ply % 2} {move}" for ply, move in enumerate(moves.split())]}


def open_record(screen, record):
    """Opens it as a file. `record` may be a moment."""
    data = record if isinstance(record, dict) else Record.of(record).to_json()
    screen.page.goto("/files")
    opened = screen.page.request.post("/files/open", form={"game": json.dumps([data, []])}, max_redirects=0)
    screen.page.goto(opened.headers["location"])
    screen.frame()


def open_review(screen, seconds=120):
    screen.page.tap("#review")
    screen.page.wait_for_selector("#card-buttons .face", timeout=1000 * seconds)


def reads(screen, words):
    screen.page.locator("#speech", has_text=words).wait_for()


def press(screen, label):
    screen.page.locator("#card-buttons > *", has_text=label).first.tap()


def make(screen, *moves):
    """Taps each in turn, when the board offers it."""
    for move in moves:
        gestures = screen.page.wait_for_function(SETTLED).json_value()
        phase = screen.page.evaluate("lastFrame.phase")
        gesture = next(each for each in gestures if each["moves"][0] == move)
        assert all(map(screen.tap, screen.taps_for(gesture)))
        screen.page.wait_for_function("phase => lastFrame.phase !== phase", arg=phase)


def mend_the_hung_queen(screen):
    """From the review's overview, in English."""
    screen.page.locator("#card-buttons > *").first.tap()
    press(screen, "A big mistake")
    reads(screen, "Their knight can now take your queen.")
    press(screen, "Try it again")
    make(screen, "h5f7")
    reads(screen, "Not yet")
    press(screen, "Once more")
    make(screen, "f1c4")
    reads(screen, "That is it!")
