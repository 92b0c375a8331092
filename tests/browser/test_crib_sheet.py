from contextlib import closing

import pytest

from stolek.conformance.playouts import frame
from stolek.games import rules_of
from tests.browser.driver import SIZES
from tests.browser.staged import Staged, played_out


def may_hold_dice(now):
    return any(gesture.picks for gesture in frame(now, [0], False).scene.gestures)


@pytest.mark.parametrize("game", ["four-two-one", "dice-poker"])
def test_nothing_under_an_open_crib_sheet_is_live(browser, server, game):
    now = next(filter(may_hold_dice, played_out(rules_of(game)(4))))
    screen = Staged(browser, server.url, now.game)
    with closing(screen.context):
        for size in SIZES:
            screen.show(now, size)
            assert screen.tap("crib")
            screen.assert_fits()
            assert screen.page.is_hidden("[data-key=die-0]")
            assert screen.tap("table")
            assert screen.page.is_visible(".can[data-key=die-0]")
