"""Every game, at phone and TV size: it fits, passes axe, and is played by keyboard alone."""

import zlib

import pytest

from stolek.games import game_ids, rules_of
from stolek.hosts.server.framing import text_frame
from tests.browser.accessibility import assert_accessible
from tests.browser.driver import PHONE, SETTLED_FRAME, TV

MOVES = 4
FIRST_VISIT_BYTES = 250_000

FOCUSED = """() => {
  const key = document.activeElement.dataset.key, node = lastFrame.scene.nodes.find(node => node.key === key);
  return {id: document.activeElement.id, means: node?.stands_for ?? key, opens: node?.opens !== undefined};
}"""


def tab_to(page, wanted, most=260):
    for _ in range(most):
        if wanted(page.evaluate(FOCUSED)):
            return True
        page.keyboard.press("Tab")
    return False


def move_by_keyboard(screen):
    """Whether a move was made. Only Tab, Enter and letters are used."""
    page, frame = screen.page, screen.page.evaluate(SETTLED_FRAME)
    if not frame or not (frame["gestures"] or frame["ask"]):
        return False
    if not frame["gestures"]:
        assert tab_to(page, lambda focused: focused["id"] == "word")
        page.keyboard.type("kočka")
        page.keyboard.press("Enter")
        return True
    on_this_page = [gesture for gesture in frame["gestures"] if screen.is_on_this_page(gesture)]
    for key in screen.taps_for(screen.rng.choice(on_this_page)):
        if not tab_to(page, lambda focused, key=key: focused["means"] == key):
            # Only another player's move, or the time running out, may take it away.
            assert page.evaluate("lastFrame.step") != frame["step"], f"Tab does not reach {key}."
            return False
        page.keyboard.press("Enter")
    screen.frame(lambda now: now["step"] > frame["step"] or page.is_visible("#refusal"))
    return True


@pytest.mark.parametrize("size", [PHONE, TV], ids=["phone", "tv"])
@pytest.mark.parametrize("game", game_ids())
def test_a_game_fits_passes_axe_and_is_played_by_keyboard(device, server, unhurried, game, size):
    # In a game without turns, hurried bots would be done before a person has moved.
    at = unhurried if rules_of(game).about.own_screens else server
    screen = device(size, "cs" if size == PHONE else "en", at=at)
    page = screen.page
    page.emulate_media(color_scheme="light" if size == PHONE else "dark")
    page.goto(f"/g/{game}")
    page.evaluate("localStorage.preferences = '{}'")
    if size == PHONE:
        # Trézors has no house rules.
        if game != "trezors":
            page.press(".sheet summary", "Enter")
        assert_accessible(screen)
    page.press(".go .primary", "Enter")
    page.wait_for_url("**/t/*")
    screen.frame(lambda frame: frame["gestures"] or frame["ask"])
    assert_accessible(screen)
    moves = 0
    while moves < MOVES:
        frame = screen.frame(lambda frame: frame["gestures"] or frame["ask"] or frame["over"], seconds=90)
        if frame["over"]:
            break
        screen.assert_fits()
        moves += move_by_keyboard(screen)
    assert moves > 0
    assert_accessible(screen)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_and_dialogs_pass_axe(device, scheme):
    phone, guest = device(), device()
    page = phone.page
    for screen in (phone, guest):
        screen.page.emulate_media(color_scheme=scheme)
    phone.lay_table("goose", ["here", "phone"], ticks=["real-dice"])
    assert_accessible(phone)
    guest.page.goto(f"/j/{phone.code}")
    assert_accessible(guest)
    guest.join(phone.code)
    phone.frame(lambda frame: frame["keypad"])
    assert_accessible(phone)
    for dialog in ("rules", "menu"):
        page.tap(f"[data-opens={dialog}]")
        page.evaluate("document.querySelectorAll('details').forEach(fold => { fold.open = true; })")
        assert_accessible(phone)
        page.keyboard.press("Escape")
    phone.choose("resign", "Liška")
    page.wait_for_selector("#ending")
    assert_accessible(phone)
    for address in ("/", "/family", "/files", "/g/goose/rules"):
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach(fold => { fold.open = true; })")
        assert_accessible(phone)


def test_arrows_move_among_the_pieces_and_the_focus_follows_the_move(device):
    tv = device(TV)
    page = tv.page
    tv.lay_table("czech-draughts", ["here", "here"])
    assert tab_to(page, lambda focused: focused["means"] == "a3")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert page.evaluate(FOCUSED)["means"] == "b4"
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    page.wait_for_selector("#asides >> text=Liška", state="attached")
    tv.frame(lambda frame: frame["step"] == 1)
    assert page.get_attribute("[data-key=d4]", "aria-label") == "d4, bílý kámen"
    assert page.evaluate(FOCUSED)["means"] == "b6"


def test_a_first_game_explains_each_step_once_and_a_hand_points(device):
    phone = device()
    page = phone.page
    page.goto("/")
    page.evaluate("localStorage.preferences = '{}'")
    phone.lay_table("ten-thousand", ["here", "here"])
    first = page.inner_text("#lesson")
    assert first
    page.wait_for_selector("#hand")
    page.tap("#lesson")
    assert page.inner_text("#lesson") == ""
    page.reload()
    phone.frame()
    assert page.inner_text("#lesson") == ""


@pytest.mark.parametrize("game", game_ids())
def test_a_first_visit_up_to_a_playable_board_is_light(device, game):
    phone, received = device(), []
    network = phone.context.new_cdp_session(phone.page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda loaded: received.append(loaded["encodedDataLength"]))
    frames = []
    network.on("Network.webSocketFrameReceived", lambda got: frames.append(got["response"]["payloadData"]))
    phone.page.goto("/")
    phone.page.tap(f'.boxes a[href="/g/{game}"]')
    phone.page.tap(".go .primary")
    phone.page.wait_for_url("**/t/*")
    phone.frame(lambda frame: frame["gestures"] or frame["ask"])
    phone.page.wait_for_load_state("networkidle")
    assert phone.page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"]
    # Bots play on while the pictures load.
    playable = next(n for n, text in enumerate(frames) if '"gestures":' in text or '"ask":' in text)
    del frames[playable + 1 :]
    # Chromium reports a socket's messages after inflating them, so they are deflated again here.
    sent = [text_frame(text.encode(), zlib.MAX_WBITS) for text in frames]
    total = sum(received) + sum(map(len, sent))
    print(f"{game}: {total} bytes")
    assert total <= FIRST_VISIT_BYTES
