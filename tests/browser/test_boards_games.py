"""The board games, played by tapping and dragging."""

import pytest

import stolek
from tests.browser.driver import PHONE, TV, play

BOTH_HERE = ["here", "here"]


def moves(screen, *each):
    """Make each move by its taps, and wait for it."""
    for taps in each:
        step = screen.frame()["step"]
        assert all(map(screen.tap, taps.split(">"))), taps
        screen.frame(lambda frame, step=step: frame["step"] > step)


def node(screen, key):
    return screen.page.locator(f'#nodes > [data-key="{key}"]')


def label(screen, key):
    return node(screen, key).get_attribute("aria-label")


def refused(screen, key):
    touch(screen, key)
    return screen.page.wait_for_selector("#refusal").inner_text()


def touch(screen, key):
    """Also what does not offer itself."""
    screen.page.touchscreen.tap(*screen.centre(key))


def drag(screen, start, end):
    screen.page.mouse.move(*screen.centre(start))
    screen.page.mouse.down()
    screen.page.mouse.move(*screen.centre(end), steps=4)
    screen.page.mouse.up()


def verdict(screen):
    screen.page.wait_for_selector("#ending")
    screen.assert_fits()
    return screen.page.inner_text("#verdict")


def test_chess_on_two_phones_each_turned_to_its_player(device):
    white, black = device(PHONE, "en"), device(PHONE, "en")
    white.lay_table("chess", ["here", "phone"])
    black.join(white.code, "Eva")
    white.frame(lambda frame: frame["gestures"])
    assert white.centre("e1")[1] > white.centre("e8")[1]
    assert black.centre("e1")[1] < black.centre("e8")[1]
    white.tap("g1")
    assert white.page.locator("#nodes > .target").count() == 2
    assert refused(white, "g3").startswith("A knight jumps")
    for screen, taps in zip([white, black] * 2, ["f2>f3", "e7>e5", "g2>g4", "d8>h4"], strict=True):
        screen.frame(lambda frame: frame["gestures"])
        moves(screen, taps)
    assert verdict(white) == verdict(black) == "Eva wins!"
    assert label(white, "check") == "Check!"


def test_a_dragged_pawn_asks_what_to_become(device):
    tv = device(TV, "en")
    tv.lay_table("chess", BOTH_HERE, position="r3k3/6P1/8/8/8/8/8/4K2R w K - 0 1")
    drag(tv, "g7", "g8")
    assert tv.page.inner_text("#prompt") == "Choose what your pawn becomes."
    assert (tv.frame()["step"], node(tv, "offer-g7g8n").is_visible()) == (0, True)
    moves(tv, "g7g8n", "a8>a7", "e1>h1")
    assert [label(tv, key) for key in ("g8", "f1")] == ["g8, white knight", "f1, white rook"]


@pytest.mark.game("chess")
def test_a_promotion_outlasts_a_wrong_tap_and_its_hint_shows_the_piece(device):
    phone = device(PHONE, "en")
    phone.lay_table("chess", BOTH_HERE, position="8/5P1k/5K2/8/8/8/8/8 w - - 0 1")
    assert all(map(phone.tap, ["f7", "f8"]))
    assert refused(phone, "a1").endswith("tap your pawn to take it back.")
    phone.page.wait_for_timeout(600)
    touch(phone, "f8")
    assert (node(phone, "offer-f7f8r").is_visible(), phone.page.inner_text("#prompt")) == (
        False,
        "Move one of your pieces.",
    )
    phone.page.tap("#hint")
    assert "with a queen it would be stalemate" in phone.page.wait_for_selector("#advice").inner_text()
    assert phone.page.locator('#nodes > .hinted[data-key^="offer"]:visible').all_text_contents() == ["Rook"]
    phone.assert_fits()
    moves(phone, "f7f8q")
    assert verdict(phone) == "It is a draw!"
    phone.page.reload()
    assert phone.page.wait_for_selector("#reason").inner_text().startswith("Stalemate")


@pytest.mark.game("czech-draughts")
def test_a_capture_of_three_jumps_is_dragged_to_its_end(device):
    tv = device(TV, "en")
    tv.lay_table("czech-draughts", BOTH_HERE, position="W:Wc1:Bd2,d4,d6,h8")
    drag(tv, "c1", "e7")
    tv.frame(lambda frame: frame["step"] == 1)
    assert [label(tv, key) for key in ("e7", "d4")] == ["e7, white man", "d4"]


def test_a_draw_is_claimed_on_the_board(device):
    phone = device(PHONE, "en")
    phone.lay_table("chess", BOTH_HERE, {"draws": "claim"}, position="7k/8/8/8/8/8/8/KR6 w - - 99 80")
    moves(phone, "b1>b2", "claim")
    assert verdict(phone) == "It is a draw!"


def test_draughts_with_a_huff_and_a_ring_of_jumps(device):
    phone = device(PHONE, "en")
    phone.lay_table("draughts", BOTH_HERE, position="B:W38,7:B32,33,22,23,1", options={"huffing": True})
    moves(phone, "1>6", "6>huff 6")
    assert label(phone, "6") == "6"
    assert all(map(phone.tap, ["38", "29", "18"]))
    assert phone.page.locator('#nodes > [data-key^="jumped"]:not(.hidden)').count() == 1
    moves(phone, "27>38")
    assert verdict(phone) == "Fox wins!"


def test_morris_to_the_end(device):
    phone = device(PHONE, "en")
    phone.lay_table("morris", BOTH_HERE)
    opening = ["b2", "a7", "d2", "d7", "c4", "g7xc4", "e4", "d5"]
    moves(phone, *(f"{move[:2]}>{move}" if "x" in move else move for move in opening))
    phone.tap("f2")
    assert refused(phone, "a7") == "A man in a mill is safe."
    touch(phone, "a1")
    phone.page.wait_for_selector("#refusal >> text=Take one of the other")
    assert phone.page.text_content("#prompt") == "A mill! Tap a man to take."
    phone.page.keyboard.press("Escape")
    assert (phone.page.text_content("#prompt"), phone.frame()["step"]) == ("Tap a free point.", 8)
    match, bots = (
        stolek.start("morris"),
        [stolek.bot(level, seed=1, think=60) for level in ("medium", "random")],
    )
    for move in opening:
        match.play(match.to_move[0], move)
    while not match.over:
        (seat,) = match.to_move
        match.play(seat, move := bots[seat].choose(match, seat))
        route, _, taken = move.partition("x")
        moves(phone, route.replace("-", ">") + (f">{move}" if taken else ""))
    assert verdict(phone) == "Fox wins!"


@pytest.mark.parametrize("size", [PHONE, TV])
def test_three_in_a_row_against_the_computer(device, size):
    screen = device(size)
    screen.lay_table("three-in-a-row", ["here", "easy"])
    assert play([screen]) >= 3


def test_the_school_game_asks_a_phone_to_tap_twice(device):
    phone = device(PHONE, "en")
    phone.lay_table("three-in-a-row", BOTH_HERE, {"rules": "five"})
    phone.tap("o15")
    phone.page.touchscreen.tap(*phone.centre("a1"))
    assert phone.frame()["step"] == 0
    moves(phone, "a1", *(f"{name}>{name}" for name in ["h1", "b2", "h2", "c3", "h3", "d4", "h4", "e5"]))
    assert (verdict(phone), label(phone, "o15")) == ("Fox wins!", "o15")


def test_the_stacks_are_turned_read_by_level_and_moved(device):
    phone = device(PHONE, "en")
    phone.lay_table("four-in-a-row-3d", BOTH_HERE, {"stones": 8})
    moves(phone, "a8", "h1", "a8", "h1")
    far = phone.centre("a8-side-0")
    assert all(map(phone.tap, ["turn-side-0", "turn-side-1"]))
    assert phone.centre("a8-side-2")[1] > far[1] + 150
    moves(phone, "a8", "f1")
    phone.tap("open-level-3")
    assert [node(phone, f"stones-0-level-{level}").is_visible() for level in (1, 3)] == [False, True]
    moves(phone, "a8", "f1", "c3", "d1", "e5", "d1", "g5", "b1", "c6", "b1")
    phone.tap("leave-level-3")
    assert phone.tap("e5")
    assert phone.page.text_content("#prompt") == "Now tap the square where it should go."
    moves(phone, "e6", "h1>h3")
    phone.tap("open-level-5")
    moves(phone, "c3>a8")
    assert verdict(phone) == "Fox wins!"
    assert node(phone, "winning-side-0").is_visible()
    phone.tap("open-level-5")
    assert node(phone, "winning-level-5").is_visible()


@pytest.mark.game("four-in-a-row-3d")
def test_a_stone_shows_from_a_level_above_it_and_nothing_is_drawn_of_other_pages(device):
    phone = device(PHONE, "en")
    phone.lay_table("four-in-a-row-3d", ["here", "here"])
    phone.tap("open-level-4")
    moves(phone, "d4", "d4", "e4")
    stones = phone.page.locator('#nodes > [data-key^="tops-"] use')
    assert [stone.get_attribute("href") for stone in stones.all()] == ["#flat-1", "#flat-0"]
    phone.tap("open-level-1")
    covered = phone.page.locator('#nodes > [data-key="stones-3-level-1"] use')
    assert [stone.get_attribute("href") for stone in covered.all()] == ["#flat-0", "#flat-1"]
    assert phone.page.locator("#nodes > .hidden").count() > 100
    assert phone.page.locator("#nodes > .hidden > g > *").count() == 0


@pytest.mark.game("four-in-a-row-3d")
def test_a_tall_stack_leaves_the_whole_square_behind_it(device):
    phone = device(PHONE, "en")
    phone.lay_table("four-in-a-row-3d", ["here", "here"])
    moves(phone, "d4", "d4", "d4", "d4")
    for turn in range(4):
        phone.frame()
        phone.assert_fits()
        assert phone.tap(f"turn-side-{turn}")
    box = node(phone, "d5-side-0").locator(".area").bounding_box()
    phone.page.touchscreen.tap(box["x"] + 0.4 * box["width"], box["y"] + 0.85 * box["height"])
    phone.frame(lambda frame: frame["step"] == 5)
    assert label(phone, "d5-side-0") == "d5, Fox"
