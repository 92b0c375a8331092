"""After one visit, with the site gone and the browser started again."""

import pytest

from stolek.games import FAMILIES, family_of, game_ids, rules_of
from tests.browser.app.hosting import FileServer
from tests.browser.app.tablet import READY_FOR_THE_ROAD, STARTED, Tablet, unlisted_word
from tests.browser.driver import play

SHORT_GAMES = {
    "snakes-and-ladders": {"length": 30, "ladders": "3-22, 11-26", "snakes": "17-5"},
    "three-in-a-row": {},
    "ship-captain-crew": {"rounds": 3},
    "trezors": {},
}


@pytest.fixture(scope="module")
def visited(playwright, app, tmp_path_factory):
    profile = tmp_path_factory.mktemp("profile")
    with FileServer(app) as site, Tablet(playwright, profile, site.url) as first:
        first.pack_for_the_road()
    return profile, site.url


@pytest.fixture
def in_the_car(playwright, visited):
    with Tablet(playwright, *visited) as tablet:
        tablet.pack_for_the_road()
        yield tablet


def test_the_site_is_really_gone(in_the_car):
    assert in_the_car.page.evaluate("fetch('../nothing').then(() => false, () => true)")
    in_the_car.page.goto("/g/goose/rules")
    in_the_car.page.tap("[href$='a4.pdf']")
    in_the_car.page.window.get_by_text("K\xa0tomuto souboru je potřeba internet").wait_for()
    in_the_car.page.window.get_by_role("button", name="Pokračovat").tap()
    in_the_car.page.tap(".go .primary")
    in_the_car.page.wait_for_selector(".sitters")
    in_the_car.errors.clear()


def test_a_game_of_each_family_is_finished_against_the_computer(in_the_car):
    assert sorted(map(family_of, SHORT_GAMES)) == sorted(FAMILIES)
    for game, options in SHORT_GAMES.items():
        in_the_car.lay_table(game, ["here", "strong"], options)
        assert play([in_the_car]) > 0
    in_the_car.page.goto("/family")
    assert in_the_car.page.locator(".finished > li").count() >= len(SHORT_GAMES)


@pytest.mark.parametrize("way_back", ["restored tab", "icon"])
def test_a_game_is_finished_across_a_killed_tab(in_the_car, way_back):
    in_the_car.lay_table("ship-captain-crew", ["here", "medium"], {"rounds": 3}, names=["Žofie"])
    play([in_the_car], until=lambda moves: moves == 3)
    shown, address = in_the_car.frame(lambda frame: frame["gestures"]), in_the_car.page.window.url
    in_the_car.kill_tab()
    if way_back == "icon":
        in_the_car.page.window.goto(in_the_car.url)
        in_the_car.page.window.frame_locator("iframe").locator("#carry-on [href*='/t/']").first.tap()
    else:
        in_the_car.page.window.goto(address)
    in_the_car.page.wait_for_selector("#table[data-step]")
    back = in_the_car.frame()
    assert (back["step"], back["gestures"]) == (shown["step"], shown["gestures"])
    assert back["seats"][0]["name"] == "Žofie"
    assert play([in_the_car]) > 0


def test_every_game_makes_its_first_moves_against_the_tough_computer(in_the_car, subtests):
    """A bot that fails plays at random, but it says so in the console, which fails the test."""
    for game in game_ids():
        with subtests.test(game):
            bots = max(1, rules_of(game).about.min_players - 1)
            first = in_the_car.lay_table(game, ["here", *["strong"] * bots])["step"]
            play([in_the_car], until=lambda moves: moves >= 5 or in_the_car.sees_the_winner)
            assert in_the_car.frame()["step"] > first + 1
            assert in_the_car.page.evaluate(BROKEN_PICTURES) == []
            assert in_the_car.unexcused_errors == []


BROKEN_PICTURES = """async () => {
  const named = [...document.querySelectorAll("img[src], image")].map(each => each.src ?? each.href.baseVal);
  const emoji = [...new Set(named)].filter(address => /[/](emoji|cast)[/]/.test(address));
  const found = await Promise.all(emoji.map(address => fetch(address).then(({ok}) => ok, () => false)));
  return emoji.filter((_address, at) => !found[at]);
}"""


def test_the_dictionary_is_there(in_the_car):
    in_the_car.lay_table("word-duel", ["here", "here"], {"judge": "dictionary", "language": "cs"})
    step = in_the_car.frame(lambda frame: frame["ask"])["step"]
    in_the_car.page.fill("#word", unlisted_word(in_the_car.page.get_attribute("#word", "placeholder")))
    in_the_car.page.locator("#speakers button").first.tap()
    # The word, and the verdict on it.
    assert in_the_car.frame(lambda frame: frame["step"] >= step + 2, seconds=90)


def test_the_shelf_and_the_language_do_not_wait_for_python(playwright, visited):
    with Tablet(playwright, *visited) as tablet:
        tablet.context.add_init_script("window.Worker = class extends Worker { postMessage() {} }")
        tablet.page.goto("/")
        assert tablet.page.locator(".boxes li").count() == len(game_ids())
        is_drawn = "at => [...document.querySelectorAll('.boxes .cover')].at(at).naturalWidth"
        tablet.page.wait_for_function(is_drawn, arg=0)
        assert not tablet.page.evaluate(is_drawn, -1)
        tablet.page.locator(".boxes li").last.scroll_into_view_if_needed()
        tablet.page.wait_for_function(is_drawn, arg=-1)
        tablet.page.wait_for_selector(READY_FOR_THE_ROAD)
        assert "Chystáme stolek" in tablet.page.window.inner_text("#progress")
        for language, question in (("en", "What shall we play?"), ("cs", "Co si zahrajeme?")):
            tablet.page.tap(f".language[lang={language}]")
            tablet.page.wait_for_selector(f"h1:text('{question}')")
        assert not tablet.page.is_visible(STARTED)
