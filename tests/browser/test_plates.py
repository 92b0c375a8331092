import pytest

from stolek.games import rules_of
from tests.browser.driver import PHONE, TABLET, TV
from tests.browser.staged import Staged, played_out

YELLOW = 2
COLOURS = "plate => ['backgroundColor', 'color'].map(name => getComputedStyle(plate)[name])"
PICTURE = "element => getComputedStyle(element).backgroundImage"


@pytest.fixture(scope="module")
def moments():
    return played_out(rules_of("goose")(3))


@pytest.fixture
def screen(browser, server, moments):
    staged = Staged(browser, server.url, moments[0].game)
    yield staged
    staged.context.close()
    assert staged.errors == []


def yellows_turn(moments):
    return next(now for now in moments if YELLOW in now.to_move)


def test_yellow_has_dark_lettering_and_a_winners_plate_is_not_yellow(screen, moments):
    screen.show(yellows_turn(moments))
    assert screen.page.locator(".seat[aria-current]").evaluate(COLOURS) == [
        "rgb(255, 198, 31)",
        "rgb(59, 42, 30)",
    ]
    screen.show(moments[-1])
    assert screen.page.locator(".seat[data-rank='1']").evaluate(COLOURS)[0] == "rgb(59, 42, 30)"


def test_a_column_has_large_faces_and_whole_figures(screen, moments):
    page = screen.page
    for size in (TABLET, TV):
        screen.show(yellows_turn(moments), size)
        assert page.locator(".seat .face").first.bounding_box()["width"] > size[1] / 16
        assert page.is_visible("#in-turn")
        assert "/cast/frog-2-stand.svg" in page.locator("#in-turn").evaluate(PICTURE)
        screen.assert_fits()
    screen.show(moments[-1])
    assert f"-{moments[-1].ranks.index(1)}-cheer.svg" in page.locator("#winners > *").evaluate(PICTURE)
    screen.show(yellows_turn(moments), PHONE)
    assert page.is_hidden("#in-turn")
