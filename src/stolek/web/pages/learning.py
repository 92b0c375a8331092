"""The school and the puzzles: who is learning, what there is to do, and each lesson and puzzle."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.websockets import WebSocket

from stolek.coach import puzzles
from stolek.coach.puzzles import Puzzle
from stolek.coaching.schooling import Schooling
from stolek.coaching.solving import Solving
from stolek.core.about import About
from stolek.core.course import Course, Lesson
from stolek.core.errors import InvalidSetup
from stolek.core.text import _
from stolek.games import course_of, language_of, rules_of
from stolek.language import Language
from stolek.people.names import tidy_name
from stolek.people.person import Description
from stolek.people.progress import Done
from stolek.scene.pictures import standalone
from stolek.scene.players import FACES
from stolek.scene.svg import Svg, group
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.table.ports import Link
from stolek.web.http.identity import language_code, registered_visitor, visitor
from stolek.web.http.limits import check_laying
from stolek.web.http.rendering import page, read_form, speaker
from stolek.web.pages import coach
from stolek.web.pages.problems import Problem
from stolek.web.pages.review import mistakes_of
from stolek.web.pages.shelf import SVG
from stolek.web.site import site


class Subject(NamedTuple):
    """A game that is taught, and how far one person is with it. Lessons and puzzles are by their ids."""

    about: About
    say: Language
    course: Course
    puzzles: list[Puzzle]
    lessons_done: set[str]
    solved: set[str]


def subjects(code: str, done: Collection[Done]) -> list[Subject]:
    """Those with a school come first."""
    found = []
    for game in puzzles.games_with_puzzles():
        course, some = course_of(game), puzzles.puzzles_of(game)
        lessons = {each.id for each in course.lessons if Done(game, "lesson", each.id) in done}
        solved = {each.id for each in some if Done(game, "puzzle", each.id) in done}
        found.append(Subject(rules_of(game).about, language_of(game, code), course, some, lessons, solved))
    return sorted(found, key=lambda subject: not subject.course.lessons)


async def overview(request: Request) -> Response:
    store, pupil, form, problem = site(request).store, await coach.pupil_of(request), {}, None
    if request.method == "POST":
        form = await read_form(request)
        try:
            said = Description(
                tidy_name(form.get("name", "")), form["face"] if form.get("face") in FACES else "fox"
            )
            check_laying(request)
            person = await store.recognise_person((await registered_visitor(request)).family, said)
            return RedirectResponse(pupil._replace(person=person).path("/learn"), 303)
        except InvalidSetup as refusal:
            problem = Problem.of(refusal, "name")
    if pupil.person is None or problem:
        me = await visitor(request)
        values = {
            "people": await store.people_of_family(me.family) if me else [],
            "form": form,
            "problem": problem,
        }
        return page(request, "pupils.html", speaker(request), 400 if problem else 200, **values)
    taught, mistakes = subjects(language_code(request), await pupil.done()), await mistakes_of(request, pupil)
    return page(request, "learn.html", speaker(request), pupil=pupil, subjects=taught, mistakes=len(mistakes))


async def subject_page(request: Request) -> Response:
    game_id, pupil = _asked_game(request), await coach.pupil_of(request)
    taught = subjects(language_code(request), await pupil.done())
    subject = next(each for each in taught if each.about.id == game_id)
    return page(
        request, "subject.html", subject.say, pupil=pupil, subject=subject, daily=_of_the_day(request)
    )


async def todays_puzzle(request: Request) -> Response:
    return await _to_puzzle(request, _of_the_day(request), "")


async def next_puzzle(request: Request) -> Response:
    game_id, query = _asked_game(request), request.query_params
    done, every = await (await coach.pupil_of(request)).done(), puzzles.puzzles_of(game_id)
    among = [each for each in every if each.theme == query.get("theme")]
    solved = {each.item for each in done if each[:2] == (game_id, "puzzle")}
    found = puzzles.following(among or every, solved, query.get("last", ""))
    return await _to_puzzle(request, found, found.theme if among else "")


async def puzzle_page(request: Request) -> Response:
    puzzle, pupil = _asked_puzzle(request), await coach.pupil_of(request)
    title = _("Puzzle of the day") if puzzle == _of_the_day(request) else _("Puzzle")
    back = pupil.path(f"/learn/{puzzle.game}")
    return coach.board_page(request, rules_of(puzzle.game)(), speaker(request)(title), back)


async def attend_puzzle(connection: WebSocket, link: Link) -> None:
    puzzle, pupil = _asked_puzzle(connection), await coach.pupil_of(connection)
    seats = coach.seats_with_coach(connection, puzzle.game, pupil, puzzle.start().to_move[0])
    display = coach.display_for(connection, puzzle.game, seats)
    theme = puzzle.theme if "theme" in connection.query_params else ""
    await coach.attend(connection, link, Solving(site(connection).tables.host, display, pupil, puzzle, theme))


async def lesson_page(request: Request) -> Response:
    game_id, pupil = _asked_game(request), await coach.pupil_of(request)
    _asked_lesson(request)
    title, back = speaker(request)(_("School")), pupil.path(f"/learn/{game_id}")
    return coach.board_page(request, rules_of(game_id)(), title, back, reads_aloud=True)


async def lesson_picture(request: Request) -> Response:
    picture = standalone(120, 120, group(Svg(_asked_lesson(request).picture), at=(60, 60)))
    return Response(picture, media_type=SVG, headers={"Cache-Control": "max-age=3600"})


async def attend_lesson(connection: WebSocket, link: Link) -> None:
    game_id, lesson, pupil = (
        _asked_game(connection),
        _asked_lesson(connection),
        await coach.pupil_of(connection),
    )
    display = coach.display_for(connection, game_id, coach.seats_with_coach(connection, game_id, pupil, 0))
    await coach.attend(
        connection, link, Schooling(site(connection).tables.host, display, pupil, game_id, lesson)
    )


async def _to_puzzle(request: Request, puzzle: Puzzle, theme: str) -> Response:
    path = f"/learn/{puzzle.game}/puzzles/{puzzle.id}" + (f"?theme={theme}" if theme else "")
    return RedirectResponse((await coach.pupil_of(request)).path(path), 303)


def _of_the_day(request: Request) -> Puzzle:
    return puzzles.of_the_day(_asked_game(request), date.fromtimestamp(site(request).time.date()))


def _asked_game(connection: HTTPConnection) -> str:
    if (game_id := connection.path_params["game"]) not in puzzles.games_with_puzzles():
        raise NotFound(NOT_FOUND)
    return str(game_id)


def _asked_puzzle(connection: HTTPConnection) -> Puzzle:
    for puzzle in puzzles.puzzles_of(_asked_game(connection)):
        if puzzle.id == connection.path_params["puzzle"]:
            return puzzle
    raise NotFound(NOT_FOUND)


def _asked_lesson(connection: HTTPConnection) -> Lesson:
    for lesson in course_of(_asked_game(connection)).lessons:
        if lesson.id == connection.path_params["lesson"]:
            return lesson
    raise NotFound(NOT_FOUND)
