"""`stolek review` and `stolek puzzles`."""

import json
from collections.abc import Iterator
from typing import Annotated

import typer

from stolek.cli.common import AsJson, GameId, InLanguage, speaker
from stolek.cli.replay import GameFile, Reading
from stolek.coach.decisions import is_reviewed
from stolek.coach.puzzles import games_with_puzzles, puzzles_of
from stolek.coach.review import Highlight, Review
from stolek.coaching import comments
from stolek.core.errors import InvalidSetup
from stolek.core.moment import Moment
from stolek.core.text import Text, _, printable, sentences
from stolek.games import course_of, painter_of, rules_of
from stolek.scene.painter import AnyPainter, with_stand_ins

Engine = Annotated[bool, typer.Option("--engine", help="Let an installed chess engine judge.")]


def review(file: GameFile, as_json: AsJson = False, engine: Engine = False, lang: InLanguage = None) -> None:
    """Say how each game in a file went: its turning points, and what luck and choices gave."""
    reading = Reading(file)
    for number, saved in reading:
        game = saved.now.game
        say, made = speaker(lang, game.about.id), Review.of(saved.now, engine)
        if as_json:
            print(json.dumps(made.to_json(say)), flush=True)
            continue
        names = [" ".join(name.split()) for name in saved.names] + [""] * game.players
        painter = with_stand_ins(painter_of(game.about.id), game, say)
        names = [name or stand_in for name, stand_in in zip(names, painter.names, strict=False)]
        print(printable(say(_("Game {n}: {game}", n=number, game=game.about.title))))
        for indent, line in _told(made, painter, names):
            print("  " * indent + printable(say(line)), flush=True)
    if reading.failed:
        raise typer.Exit(1)


def puzzles(game: GameId, as_json: AsJson = False, lang: InLanguage = None) -> None:
    """List a game's puzzles, the easiest first: each one's page, difficulty, theme and position."""
    say, known = speaker(lang, rules_of(game).about.id), ", ".join(games_with_puzzles())
    if game not in games_with_puzzles():
        raise InvalidSetup(_("This game has no puzzles. These have: {known}.", known=known))
    if as_json:
        print(json.dumps([puzzle.to_json() for puzzle in puzzles_of(game)]))
        return
    for puzzle in puzzles_of(game):
        title, where = say(course_of(game).themes[puzzle.theme].title), puzzle.start().position
        stars, page = "*" * puzzle.difficulty, f"/learn/{game}/puzzles/{puzzle.id}"
        print(f"{page}  {stars:5}  {title:24}  {where or ' '.join(puzzle.before)}")


def _told(made: Review, painter: AnyPainter, names: list[str]) -> Iterator[tuple[int, Text]]:
    if not is_reviewed(type(made.game)):
        yield 1, comments.NOT_REVIEWED
        return
    if comments.is_all_luck(made):
        yield 1, comments.ALL_LUCK
        if luckiest := made.luckiest():
            yield (
                1,
                _(
                    "The luckiest throw is step {n}, for {name}.",
                    n=luckiest.step + 1,
                    name=names[luckiest.seat],
                ),
            )
    for seat, name in enumerate(names):
        yield 1, _("{name}: {account}", name=name, account=comments.account(made, seat))
        yield from ((2, _highlight(made, painter, point)) for point in made.highlights(seat))


def _highlight(made: Review, painter: AnyPainter, point: Highlight) -> Text:
    (before, after), decision = made.moments[point.step : point.step + 2], made.decisions.get(point.step)
    move, title = _written(painter, before, after.action), comments.title_of(made, point)
    heading = _("Step {n} ({move}): {title}.", n=point.step + 1, move=move, title=title)
    if decision is None or point.kind in ("lucky", "unlucky"):
        return sentences(heading, comments.swing(made, point.step, point.seat))
    better = _("Better: {move}.", move=_written(painter, before, decision.best))
    return sentences(heading, decision.reason, better if decision.is_fault else None)


def _written(painter: AnyPainter, before: Moment, move: str) -> str:
    """As the move list has it, in a game that has one."""
    return (before.game.about.skill and painter.notation(before.view(None), move)) or move
