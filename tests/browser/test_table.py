"""What the client does for every game."""

import pytest

from tests.browser.driver import PHONE, TV, play
from tests.server import Server


def keys(screen, kind):
    return sorted(node.get_attribute("data-key") for node in screen.page.locator(f"#nodes > {kind}").all())


def test_three_taps_lead_from_home_to_the_first_move(device):
    phone = device()
    phone.page.goto("/")
    phone.page.tap('.boxes a[href="/g/goose"]')
    play_button = phone.page.locator(".go .primary")
    assert play_button.bounding_box()["y"] < PHONE[1] - 44
    play_button.tap()
    phone.page.wait_for_url("**/t/*")
    phone.frame()
    assert phone.tap("dice")
    assert phone.frame(lambda frame: frame["step"])["step"] >= 1


def test_a_piece_walks_and_the_story_is_told_before_the_next_turn(device, tmp_path):
    with Server(tmp_path, pace=1) as unhurried:
        tv = device(TV, "en", at=unhurried)
        tv.page.emulate_media(reduced_motion="no-preference")
        tv.lay_table("goose", ["here", "here"])
        tv.page.evaluate("""() => {
          const animate = Element.prototype.animate;
          window.moved = new Set();
          Element.prototype.animate = function (...how) {
            moved.add(this.closest("[data-key]")?.dataset.key);
            return animate.apply(this, how);
          };
        }""")
        tv.tap("dice")
        tv.frame(lambda frame: frame["step"] == 2)
        assert {"die-0", "die-1", "pawn-0"} <= set(tv.page.evaluate("[...moved]"))
        assert "Fox" in tv.page.inner_text("#said")
        assert tv.page.inner_text("#headline") == "It is Bear’s turn"
        tv.page.close()


def test_a_capture_is_tapped_jump_by_jump_and_a_wrong_tap_says_why(device):
    phone = device(PHONE, "en")
    phone.lay_table("czech-draughts", ["here", "here"], position="W:Wc3,h2:Bd4,f6,a7")
    assert keys(phone, ".can") == ["c3"]
    phone.page.touchscreen.tap(*phone.centre("h2"))
    assert phone.page.wait_for_selector("#refusal").inner_text() == "You must capture when you can."
    phone.tap("c3")
    assert keys(phone, ".target") == ["e5", "g7"]
    phone.tap("e5")
    assert (keys(phone, ".target"), phone.frame()["step"]) == (["g7"], 0)
    phone.tap("g7")
    phone.frame(lambda frame: frame["step"] == 1)
    assert keys(phone, "[data-key^=piece]") == ["piece-a7", "piece-g7", "piece-h2"]


def test_a_piece_can_be_dragged_or_moved_by_keyboard(device):
    tv = device(TV)
    tv.lay_table("czech-draughts", ["here", "here"])
    tv.page.mouse.move(*tv.centre("c3"))
    tv.page.mouse.down()
    tv.page.mouse.move(*tv.centre("d4"), steps=4)
    tv.page.mouse.up()
    tv.frame(lambda frame: frame["step"] == 1)
    tv.page.press("[data-key=h6]", "Enter")
    tv.page.press("[data-key=g5]", "Space")
    tv.frame(lambda frame: frame["step"] == 2)
    assert {"piece-d4", "piece-g5"} <= set(keys(tv, "[data-key^=piece]"))


def test_people_at_one_keyboard_race_with_their_own_keys(device):
    tv = device(TV)
    tv.lay_table("trezors", ["here", "here"])
    play([tv], until=lambda _: tv.page.is_visible("[data-key=pad-1-0]"))
    tv.page.keyboard.press("o")
    tv.page.wait_for_selector("[data-key=hand-1]")
    assert {gesture["seat"] for gesture in tv.frame()["gestures"]} == {0}


def test_a_move_made_while_the_link_is_down_arrives_once(device, tmp_path):
    with Server(tmp_path) as server:
        phone = device(at=server)
        phone.lay_table("czech-draughts", ["here", "here"])
        phone.kill(server)
        assert phone.tap("c3")
        assert phone.tap("d4")
        server.start()
        assert phone.frame(lambda frame: frame["step"])["step"] == 1
        phone.page.close()


def test_a_phone_that_slept_catches_up(device):
    awake, sleeper = device(), device()
    awake.lay_table("czech-draughts", ["here", "phone"])
    sleeper.join(awake.code)
    session = sleeper.context.new_cdp_session(sleeper.page)
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    awake.frame(lambda frame: frame["gestures"])
    awake.act()
    awake.frame(lambda frame: frame["step"] == 1)
    session.send("Page.setWebLifecycleState", {"state": "active"})
    sleeper.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert {gesture["seat"] for gesture in sleeper.frame(lambda frame: frame["step"] == 1)["gestures"]} == {1}


def test_rules_language_resuming_resigning_and_the_rematch(device):
    phone = device()
    page = phone.page
    phone.lay_table("goose", ["here", "here"], {"trap": "two-turns"})
    table = page.url
    page.tap("[data-opens=rules]")
    assert "Ve studni a\xa0ve vězení: Dvě kola se nehraje" in page.inner_text("#rules")
    page.keyboard.press("Escape")
    page.tap("[data-opens=menu]")
    page.tap("#menu .language")
    page.wait_for_selector("text=Tap the dice.")
    page.tap("#leave")
    phone.hold("#confirmed")
    page.tap(".unfinished a")
    page.wait_for_url(table)
    phone.frame()
    phone.choose("resign", "Fox")
    assert page.wait_for_selector("#verdict:visible").inner_text() == "Bear wins!"
    page.tap("#rematch")
    page.wait_for_url(lambda url: url != table)
    assert [seat["name"] for seat in phone.frame()["seats"]] == ["Bear", "Fox"]


def test_a_name_stays_text(device):
    host, guest = device(), device()
    name = "<img src=x>{0}&amp;"
    host.lay_table("ten-thousand", ["here", "phone"])
    guest.join(host.code, name)
    host.frame(lambda frame: not frame["waiting"])
    assert host.page.locator("#seats .name").nth(1).text_content() == name
    assert host.page.locator("img[src=x]").count() == 0


@pytest.mark.parametrize("size", [PHONE, (640, 360), (768, 1024), TV])
def test_the_table_fits_and_follows_a_turned_screen(device, size):
    screen = device(size[::-1])
    screen.lay_table("goose", ["here"] * 4)
    before = screen.page.get_attribute("#stage", "viewBox")
    screen.page.set_viewport_size({"width": size[0], "height": size[1]})
    screen.page.wait_for_selector(f'#stage:not([viewBox="{before}"])')
    screen.assert_fits()
