"""The moment of a game that its rules page pictures."""

from typing import Any

from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.language import Language
from stolek.scene.painter import AnyPainter, Stage
from stolek.scene.pictures import still
from stolek.scene.players import stand_ins
from stolek.scene.svg import Svg


def example(
    painter: type[AnyPainter], game: AnyGame, say: Language, playable: bool = True
) -> tuple[AnyPainter, Any]:
    """A painter for the seat that is to move after the example's steps, and that seat's view."""
    now = Moment.first(game)
    for step in painter.example:
        now = now.after(step)
    seat = now.to_move[0] if now.to_move else 0
    moves = {seat: now.moves(seat)} if now.to_move and playable else {}
    return painter(game, Stage(True, say, stand_ins(say, game.players), seat, moves)), now.view(seat)


def example_picture(painter: AnyPainter, view: Any) -> Svg:
    return still(painter.board(), painter.scene(view))
