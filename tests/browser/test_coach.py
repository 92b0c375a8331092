"""The coach in Chromium: a review from the result on, a lesson and a puzzle, by finger and by keyboard."""

import pytest

from stolek.coach.puzzles import puzzles_of
from stolek.games import rules_of
from tests.browser.accessibility import assert_accessible
from tests.browser.coached import (
    HUNG_QUEEN,
    SETTLED,
    chess_record,
    make,
    mend_the_hung_queen,
    open_record,
    open_review,
    press,
    reads,
)
from tests.browser.driver import PHONE, SIZES, TABLET
from tests.browser.staged import played_out

POINTS_AT = (
    "step => document.querySelector('#graph').ariaValueNow === String(step) && lastFrame.review === step"
)


def tap_moves(screen, moves):
    for step, move in enumerate(moves.split(), start=1):
        assert screen.act(lambda gestures, move=move: next(g for g in gestures if g["moves"] == [move]))
        screen.frame(lambda frame, step=step: frame["step"] == step)


def fits_every_screen(screen):
    for size in [*SIZES[1:], PHONE]:
        screen.page.set_viewport_size({"width": size[0], "height": size[1]})
        screen.page.wait_for_function(
            "wide => lastBoard.width > lastBoard.height === wide && lastFrame.phase === table.dataset.phase",
            arg=size[0] > size[1],
        )
        screen.screenshot()
        screen.assert_fits()


def test_a_hung_queen_in_chess_is_found_mended_and_played_on_from(device):
    phone = device(PHONE, "en")
    phone.lay_table("chess", ["here", "here"])
    tap_moves(phone, HUNG_QUEEN)
    phone.choose("resign", "Fox")
    open_review(phone)
    assert_accessible(phone)
    mend_the_hung_queen(phone)
    fits_every_screen(phone)
    press(phone, "Play on from here")
    phone.page.tap(".go .primary")
    phone.page.wait_for_url("**/t/*")
    assert phone.frame()["step"] >= 5
    assert "Bc4" in phone.page.text_content("#moves")


def test_the_graph_of_a_chess_game_is_tapped_and_stepped_along_and_a_reload_keeps_the_place(device):
    tablet = device(TABLET, "cs")
    open_record(tablet, chess_record())
    open_review(tablet)
    page, box = tablet.page, tablet.page.locator("#graph").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_function(POINTS_AT, arg=3)
    for key in ("Home", *["ArrowRight"] * 6, "ArrowLeft"):
        page.keyboard.press(key)
    page.wait_for_function(POINTS_AT, arg=5)
    reads(tablet, "Soupeřův jezdec teď může sebrat tvou dámu.")
    page.reload()
    reads(tablet, "Velká chyba")
    page.wait_for_selector("[data-key=arrow]", state="attached")
    page.tap("[data-opens=menu]")
    page.tap("a.language")
    reads(tablet, "A big mistake")


@pytest.mark.parametrize(("game", "players"), [("goose", 4), ("ship-captain-crew", 3)])
def test_a_review_of_luck_fits_every_screen(device, game, players):
    phone = device(PHONE, "cs")
    open_record(phone, played_out(rules_of(game)(players))[-1])
    open_review(phone)
    phone.assert_fits()
    phone.page.locator("#card-buttons > *").last.tap()
    reads(phone, "výhra")
    assert_accessible(phone)
    phone.assert_fits()


def test_a_child_finds_the_chess_school_by_pictures_and_the_lesson_is_ticked(device):
    phone = device(PHONE, "cs")
    page = phone.page
    page.goto("/")
    for target in ("a[href$='/learn']", "[value=frog]", ".subjects a[href*=chess]", ".due"):
        page.wait_for_selector(target)
        page.wait_for_load_state()
        assert_accessible(phone)
        page.tap(target)
    page.wait_for_selector("[data-key=finger]:not(.hidden)", state="attached")
    assert_accessible(phone)
    fits_every_screen(phone)
    make(phone, "d2d6", "b1b5", "b5f5", "h1h7", "h7c7", "c7c3", "c3f3")
    reads(phone, "Výborně")
    page.tap("#leave")
    page.wait_for_selector(".tiles a[href*=rook] .done")
    assert "bishop" in page.get_attribute(".due", "href")
    page.goto("/family")
    page.tap("a[href$='#progress']")
    page.wait_for_selector("#progress :text('1/10')")
    assert_accessible(phone)


def test_a_pawn_of_the_chess_school_becomes_the_piece_that_is_chosen(device):
    phone = device(PHONE, "en")
    phone.page.goto("/learn/chess/lessons/pawn")
    make(phone, "e3e4", "e4e5", "d2d4", "d4d5", "d5d6", "f6f7", "f7f8n")
    reads(phone, "Well done")


def test_a_chess_puzzle_is_solved_by_keyboard_alone(device):
    tablet, puzzle = (
        device(TABLET, "en"),
        next(each for each in puzzles_of("chess") if len(each.solution) == 1),
    )
    page = tablet.page
    page.goto(f"/learn/chess/puzzles/{puzzle.id}")
    page.wait_for_function(SETTLED)
    for square in (puzzle.solution[0][:2], puzzle.solution[0][2:4]):
        for _tab in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.dataset.key") == square:
                break
        page.keyboard.press("Enter")
    reads(tablet, "Solved!")
    page.wait_for_function("() => document.activeElement.textContent === 'Another puzzle'")
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: "/puzzles/" in url and puzzle.id not in url)
