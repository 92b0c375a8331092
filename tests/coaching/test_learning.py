"""Puzzles and lessons on a screen, and the progress that they leave."""

import re

import pytest

from stolek.coach import puzzles
from stolek.coach.lessons import Attempt
from stolek.coach.puzzles import Puzzle, games_with_puzzles, puzzles_of
from stolek.games import course_of
from tests.coaching.pupils import Coached, played, pupil

LESSONS = [(game, lesson.id) for game in games_with_puzzles() for lesson in course_of(game).lessons]


def progress(world):
    return set(world.rows("SELECT person, game, kind, item FROM progress"))


def at_puzzle(client, puzzle, who=""):
    return Coached(client, f"/learn/{puzzle.game}/puzzles/{puzzle.id}?who={who}")


@pytest.mark.parametrize("game", games_with_puzzles())
def test_a_wrong_move_is_taken_back_and_the_solution_counts(world, game):
    client, puzzle = world.client(), max(puzzles_of(game), key=lambda each: len(each.solution))
    who = pupil(client)
    screen = at_puzzle(client, puzzle, who)
    wrong = next(each["moves"][0] for each in screen.gestures if each["moves"][0] != puzzle.solution[0])
    assert screen.move(wrong)["mood"] == "bad"
    for move in puzzle.solution[::2]:
        assert not progress(world)
        screen.reconnect()
        screen.move(move)
    assert screen.card["title"].startswith("Solved!")
    assert progress(world) == {(who, game, "puzzle", puzzle.id)}
    assert screen.reconnect()["title"].startswith("Solved!")


def test_any_mate_solves_a_chess_puzzle_of_mate(world, monkeypatch):
    two_rooks = Puzzle("chess", "mate-in-1", 1, "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1", (), ("a1a8",))
    monkeypatch.setattr(puzzles, "puzzles_of", lambda _game: [two_rooks])
    assert at_puzzle(world.client(), two_rooks).move("b1b8")["title"].startswith("Solved!")


def test_a_puzzle_that_needed_a_hint_is_not_counted_even_after_a_new_link(world):
    client, puzzle = world.client(), puzzles_of("chess")[0]
    screen = at_puzzle(client, puzzle, pupil(client))
    screen.act("hint")
    assert screen.hinted["moves"] == [puzzle.solution[0]]
    screen.reconnect()
    assert "without a hint" in screen.move(puzzle.solution[0])["text"]
    assert not progress(world)


def test_the_next_puzzle_is_an_unsolved_one_and_keeps_to_its_theme(world):
    client = world.client()
    who, (first, second, *_rest) = (
        pupil(client),
        [each for each in puzzles_of("chess") if each.theme == "mate-in-1"],
    )
    screen = Coached(client, f"/learn/chess/puzzles?theme=mate-in-1&who={who}")
    assert screen.path.endswith(first.id)
    screen.move(first.solution[0])
    assert Coached(client, screen.button("Another puzzle")["path"]).path.endswith(second.id)
    assert Coached(client, f"/learn/chess/puzzles?theme=mate-in-1&who={who}").path.endswith(second.id)


def test_the_puzzle_of_the_day_is_everyones_and_changes_overnight(world):
    def today():
        return world.client().http.get("/learn/morris/today").headers["location"]

    first = today()
    assert today() == first
    world.wait(24 * 3600)
    assert today() != first


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_following_the_hints_finishes_every_lesson(world, game, name):
    client, course = world.client(), course_of(game)
    who, lesson = pupil(client), next(each for each in course.lessons if each.id == name)
    screen = Coached(client, f"/learn/{game}/lessons/{name}?who={who}")
    assert client.http.get(f"/learn/{game}/lessons/{name}.svg").text.startswith("<svg")
    for _move in range(300):
        if progress(world):
            break
        if not screen.gestures:
            screen.press("Once more")
        number, *moves = screen.card["place"].split()
        attempt = Attempt.at(course, lesson.tasks[int(number)])
        for move in moves:
            attempt = attempt.after(move)
        screen.move(attempt.hint())
    assert progress(world) == {(who, game, "lesson", name)}
    assert "Well done" in screen.words
    assert "Well done" in screen.reconnect()["text"]


def test_a_lesson_shows_its_first_move_and_keeps_its_stars_over_a_new_link(world):
    screen = Coached(world.client(), "/learn/chess/lessons/rook")
    assert {"arrow", "finger", "star-d6"} <= screen.keys
    screen.move("d2d6")
    assert "arrow" not in screen.keys
    screen.move("b1b5")
    screen.reconnect()
    assert {key for key in screen.keys if key.startswith("star")} == {"star-f5"}


def test_a_move_that_loses_a_star_for_good_is_taken_back_and_the_way_shown(world):
    screen = Coached(world.client(), "/learn/czech-draughts/lessons/man", place="1")
    assert "Follow the arrow" in screen.move("e1-d2")["text"]
    assert {"arrow", "piece-e1"} <= screen.keys


@pytest.mark.parametrize("place", ["99", "x", "1 e2e4", "1 resign", "1 stop-game", "-1"])
def test_a_place_that_means_nothing_begins_a_task_afresh(world, place):
    assert Coached(world.client(), "/learn/chess/lessons/rook", place).gestures


def test_nothing_is_noted_for_a_person_of_another_family(world):
    who, stranger, puzzle = pupil(world.client()), world.client(), puzzles_of("chess")[0]
    pupil(stranger, "Eve")
    assert at_puzzle(stranger, puzzle, who).move(puzzle.solution[0])["title"].startswith("Solved!")
    assert not progress(world)
    assert "Who wants to learn?" in stranger.http.get(f"/learn?who={who}").text


def test_progress_follows_a_merge_and_goes_with_a_deleted_person(world):
    client, (first, second, *_rest) = world.client(), puzzles_of("chess")
    ada, twin = pupil(client), pupil(client, "Adélka")
    for who, puzzle in ((ada, first), (twin, first), (twin, second)):
        at_puzzle(client, puzzle, who).move(puzzle.solution[0])
    client.http.post(f"/people/{twin}", data={"into": ada})
    assert progress(world) == {(ada, "chess", "puzzle", each.id) for each in (first, second)}
    assert f"2 of {len(puzzles_of('chess'))}" in client.http.get(f"/people/{ada}").text
    client.http.post(f"/people/{ada}", data={"delete": ""})
    assert not progress(world)


def test_a_known_name_is_the_same_person_and_keeps_their_face(world):
    client = world.client()
    played(client, "e2e4")
    before = world.rows("SELECT id, name, face FROM people")
    assert pupil(client, " ada ") in [row[0] for row in before]
    assert world.rows("SELECT id, name, face FROM people") == before


def test_a_name_stays_text_on_the_schools_pages(world):
    client = world.client()
    who = pupil(client, "<b>&amp;")
    for path in ("/learn", f"/learn?who={who}", f"/people/{who}"):
        assert not re.search("<b>&amp", client.http.get(path).text)
        assert "&lt;b&gt;&amp;amp;" in client.http.get(path).text


@pytest.mark.parametrize("path", ["/learn/goose", "/learn/chess/puzzles/0", "/learn/morris/lessons/rook"])
def test_what_is_not_taught_is_not_found(world, path):
    assert world.client().http.get(path).status_code == 404
