"""A finale comes between the last move and the result."""

import pytest
from msgspec.structs import replace

from stolek.games import rules_of
from stolek.scene.model import Beat, Emote, Fly, Spot
from stolek.scene.svg import circle
from tests.browser.driver import TABLET
from tests.browser.staged import Staged, played_out

#: So that it lasts as long as a test needs.
ENDLESS = 1000


@pytest.fixture(scope="module")
def moments():
    return played_out(rules_of("goose")(2))


@pytest.fixture
def screen(browser, server, moments):
    staged = Staged(browser, server.url, moments[0].game, "en")
    yield staged
    staged.context.close()
    assert staged.errors == []


def test_it_is_nobodys_turn_during_a_finale_and_the_result_waits(screen, moments):
    screen.start_beats(moments[-1], finale_slowed=ENDLESS)
    screen.page.wait_for_selector("#headline:has-text('wins!')")
    assert screen.page.locator(".seat[aria-current]").count() == 0
    assert not screen.sees_the_winner


def test_an_undo_cuts_a_finale_short_and_leaves_nothing_of_it(screen, moments):
    screen.start_beats(moments[-1], finale_slowed=ENDLESS)
    screen.page.wait_for_selector("#headline:has-text('wins!')")
    assert screen.page.locator("#effects > *").count()
    screen.tell(replace(screen.frame_of(moments[-3], followed=False), phase="rewound.0"))
    screen.frame(lambda shown: shown["step"] == moments[-3].count)
    assert screen.page.locator("#effects > *").count() == 0
    assert not screen.sees_the_winner


def test_with_less_motion_the_looks_change_and_nothing_moves(screen, moments):
    screen.show(moments[0])
    flight = Fly(circle(9, "#123456"), [Spot((10, 10)), Spot((200, 300))])
    beat = Beat(ENDLESS * 1000, motions=[flight, Emote("pawn-0", circle(9, "#654321"))])
    screen.tell(replace(screen.frame_of(moments[0], followed=True), board=None, beats=[beat]))
    page = screen.page
    page.wait_for_selector("#effects [fill='#123456']")
    assert (
        page.locator("#effects > *")
        .evaluate("flier => flier.style.transform")
        .startswith("translate(200px, 300px)")
    )
    assert page.is_visible("[data-key='pawn-0'] [fill='#654321']")
    assert page.evaluate("document.querySelector('#stage').getAnimations({subtree: true}).length") == 0


def test_a_curtain_gives_way_to_the_finale_of_a_game_that_is_stopped(browser, server):
    now = next(each for each in played_out(rules_of("owls")(2)) if each.to_move)
    screen = Staged(browser, server.url, now.game, "en", shared=True)
    screen.show(now)
    assert screen.page.is_visible("#curtain")
    screen.start_beats(now.after("0 stop-game"), finale_slowed=ENDLESS)
    screen.page.wait_for_selector("#curtain", state="hidden")
    assert not screen.sees_the_winner
    screen.context.close()


def test_the_last_move_is_listed_during_the_finale_and_stays_in_view_under_the_result(browser, server):
    last = played_out(rules_of("czech-draughts")(2))[-1]
    screen = Staged(browser, server.url, last.game, "en")
    screen.show(last.previous, TABLET)
    screen.start_beats(last, finale_slowed=ENDLESS)
    screen.page.wait_for_selector(f"#moves [aria-current][value='{last.count}']")
    assert not screen.sees_the_winner
    screen.tell(replace(screen.frame_of(last, followed=False), phase="rewound.0"))
    screen.page.wait_for_selector("#ending")
    screen.page.wait_for_function("""() => {
      const box = query => document.querySelector(query).getBoundingClientRect();
      const [move, list] = [box("#moves [aria-current]"), box("#moves")];
      return move.top >= list.top - 1 && move.bottom <= list.bottom + 1;
    }""")
    screen.context.close()
