"""The coach in the app, with no network."""

import json

from stolek.coach.puzzles import puzzles_of
from stolek.core.record import Record
from stolek.games import rules_of
from tests.browser.coached import chess_record, make, mend_the_hung_queen, open_review, reads
from tests.browser.staged import played_out


def open_file(tablet, record, folder):
    (file := folder / "game.json").write_text(json.dumps(record))
    tablet.page.goto("/files")
    tablet.page.set_input_files("[name=file]", file)
    tablet.page.tap(".upload button")
    tablet.page.tap(".listed button")
    tablet.page.wait_for_url("**/t/*")
    tablet.frame()


def test_reviews_a_lesson_and_a_puzzle_need_no_network(tablet, site, tmp_path):
    site.__exit__()
    open_file(tablet, chess_record(), tmp_path)
    open_review(tablet)
    mend_the_hung_queen(tablet)

    open_file(tablet, Record.of(played_out(rules_of("yams")(2, {"rules": "quick"}))[30]).to_json(), tmp_path)
    open_review(tablet)
    tablet.page.locator("#card-buttons > *").first.tap()
    reads(tablet, "Your choices cost you")

    tablet.page.goto("/learn")
    for target in ("[value=frog]", ".subjects a[href*=czech]", ".tiles a[href*=crown]"):
        tablet.page.tap(target)
    make(tablet, "d6-e7", "e7-f8", "b4xd6xf8")
    reads(tablet, "Well done")

    puzzle = puzzles_of("morris")[0]
    tablet.page.goto(f"/learn/morris/puzzles/{puzzle.id}")
    make(tablet, *puzzle.solution[::2])
    reads(tablet, "Solved!")
