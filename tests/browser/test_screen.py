"""The table at any shape of screen."""

import os
from pathlib import Path

import pytest

from tests.browser.driver import LONG_NAMES, PHONE, SIZES, play
from tests.server import Server

RELEASED_GAMES = Path(__file__).parents[1] / "released/kit-1"
#: Of an iPhone, upright and on its side.
NOTCHES = {
    (390, 844): {"top": 47, "bottom": 34, "left": 0, "right": 0},
    (844, 390): {"top": 0, "bottom": 21, "left": 47, "right": 47},
}
ODD_SIZES = [
    (320, 568),
    (412, 915),
    (915, 412),
    (700, 700),
    (820, 740),
    (1280, 720),
    (2560, 1080),
    (3840, 2160),
]


def test_nothing_lies_under_a_notch(device):
    screen = device()
    screen.lay_table("snakes-and-ladders", ["here"] * 4, ticks=["real-dice"])
    emulation = screen.context.new_cdp_session(screen.page)
    for (width, height), insets in NOTCHES.items():
        emulation.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        screen.resize((width, height))
        screen.assert_fits()
        for part in ("#top", "#stage", "#dock"):
            x, y, across, down = screen.page.locator(part).bounding_box().values()
            margins = {"left": x, "top": y, "right": width - x - across, "bottom": height - y - down}
            assert all(margins[side] >= inset - 0.5 for side, inset in insets.items()), (part, margins)
        assert screen.page.locator("#board").bounding_box() == {
            "x": 0,
            "y": 0,
            "width": width,
            "height": height,
        }


@pytest.mark.parametrize("game", ["ludo", "yams"])
def test_unusual_screens_fit_with_long_names(device, game):
    screen = device()
    screen.lay_table(game, ["here"] * 4, ticks=["real-dice"], names=LONG_NAMES[:4])
    for size in ODD_SIZES:
        screen.resize(size)
        screen.assert_fits()


@pytest.mark.parametrize(("game", "dice"), [("ludo", []), ("yams", ["real-dice"]), ("animazoo", [])])
def test_large_text_and_long_names_leave_the_game_most_of_a_phone(device, game, dice):
    screen = device()
    screen.page.goto("/")
    screen.page.evaluate("""localStorage.preferences = '{"large": "true"}'""")
    screen.lay_table(game, ["here"] * 4, ticks=dice, names=LONG_NAMES[:4])
    for size in (PHONE, PHONE[::-1]):
        screen.resize(size)
        screen.assert_fits()
        _x, _y, width, height = screen.page.locator("#stage").bounding_box().values()
        assert width * height > 0.5 * size[0] * size[1]


@pytest.mark.parametrize("game", ["pig", "shout"])
def test_a_game_written_for_the_released_painter_shows(device, tmp_path, game):
    (metadata := tmp_path / "guests-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: guests\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text(f"[stolek.games]\n{game} = stolek_{game}\n")
    path = os.pathsep.join([str(tmp_path), str(RELEASED_GAMES)])
    with Server(tmp_path, environment={"PYTHONPATH": path}) as server:
        screen = device(at=server)
        screen.lay_table(game, ["here", "here"])
        for size in SIZES:
            screen.resize(size)
            screen.assert_fits()
        screen.resize(PHONE)
        play([screen], until=lambda moves: moves >= 2, word=lambda _screen: "hello")
        screen.page.close()


def test_the_inspection_sees_each_kind_of_fault(device):
    screen = device(PHONE, "en")
    screen.lay_table("goose", ["here", "here"])
    spoilt = {
        "lies over the board": ("#dock", "transform", "translateY(-80px)"),
        "is under": ("#dock", "transform", "translateY(-420px)"),
        "is clipped": ("#prompt", "marginLeft", "-900px"),
        "not under its nodes": ("#board", "transform", "translateX(9px)"),
    }
    for fault, (selector, name, value) in spoilt.items():
        restyle = "(part, [name, value]) => { part.style[name] = value; }"
        screen.page.locator(selector).evaluate(restyle, [name, value])
        with pytest.raises(AssertionError, match=fault):
            screen.assert_fits()
        screen.page.locator(selector).evaluate(restyle, [name, ""])
    screen.assert_fits()
