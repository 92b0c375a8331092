"""The puzzles and lessons that come in the box."""

from datetime import date, timedelta
from random import Random

import pytest

import stolek
from scripts.find_puzzles import PROOF, Finder
from stolek.coach import puzzles
from stolek.coach.lessons import COACH, Attempt
from stolek.games import course_of

LEAST = {"chess": 300, "czech-draughts": 100, "draughts": 100, "morris": 50}
TASKS = {
    f"{game}-{lesson.id}-{number}": (game, task)
    for game in LEAST
    for lesson in course_of(game).lessons
    for number, task in enumerate(lesson.tasks)
}


@pytest.mark.parametrize("game", LEAST)
def test_there_are_enough_puzzles_each_named_graded_and_playable(game):
    some = [each.to_json() for each in puzzles.puzzles_of(game)]
    assert len({each["id"] for each in some}) == len(some) >= LEAST[game]
    assert {each["theme"] for each in some} <= set(course_of(game).themes)
    assert {1, 2, 3} <= {each["difficulty"] for each in some} <= {1, 2, 3, 4, 5}
    for each in some:
        (solver,) = stolek.replay(each["record"]).to_move
        end = stolek.replay(each["record"] | {"steps": each["record"]["steps"] + each["solution"]})
        assert each["solution"][-1].startswith(f"{solver} ")
        assert end.ranks is None or end.ranks[solver] < end.ranks[1 - solver]
        if each["theme"].startswith("mate-in-"):
            assert (end.over, len(each["solution"])) == (True, 2 * int(each["theme"][-1]) - 1)


@pytest.mark.parametrize("game", LEAST)
def test_the_script_finds_the_one_solution_of_a_puzzle_again(game):
    puzzle = Random(1).choice(puzzles.puzzles_of(game))
    line, theme = Finder(game).solution(puzzle.start(), PROOF)
    assert theme == puzzle.theme
    assert tuple(each.action for each in line[1:]) == puzzle.solution


def test_a_chess_position_with_two_ways_to_win_is_no_puzzle():
    finder = Finder("chess")
    one, two = ("4k3/pp6/8/3q4/8/2N5/PP6/4K3 w - - 0 1", "4k3/pp6/8/3q4/8/2N5/PP4B1/4K3 w - - 0 1")
    assert finder.only_move(stolek.start("chess", position=one)._now, 2000).move == "c3d5"
    assert finder.only_move(stolek.start("chess", position=two)._now, 2000) is None


def test_no_puzzle_of_the_day_comes_twice_until_all_have_come():
    count = len(puzzles.puzzles_of("morris"))
    assert (
        len({puzzles.of_the_day("morris", date(2027, 1, 1) + timedelta(day)) for day in range(count)})
        == count
    )


@pytest.mark.parametrize(("game", "task"), TASKS.values(), ids=TASKS)
def test_a_task_is_open_at_its_start_and_has_a_way(game, task):
    attempt = Attempt.at(course_of(game), task)
    assert attempt.outcome() is None
    assert attempt.hint() in attempt.now.moves(0)


@pytest.mark.parametrize("game", ["chess", "czech-draughts"])
def test_a_child_who_moves_at_random_wins_some_battles_and_loses_some(game):
    course, rng, outcomes = course_of(game), Random(1), []
    for _battle in range(40):
        attempt = Attempt.at(course, course.lessons[-1].tasks[0])
        while not attempt.outcome():
            now = attempt.now
            attempt = attempt.after(
                attempt.answer(rng) if now.to_move == (COACH,) else rng.choice(now.moves(0))
            )
        outcomes.append(attempt.outcome())
    assert 4 <= outcomes.count("won") <= 32
