"""The pictures of a game on its lid and its rules page."""

from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.language import Language
from stolek.scene.painter import COVER, AnyPainter, Stage
from stolek.scene.pictures import standalone, still
from stolek.scene.players import stand_ins
from stolek.scene.svg import Svg


def cover_picture(painter: type[AnyPainter], game: AnyGame, say: Language) -> Svg:
    return standalone(*COVER, painter(game, Stage(True, say, stand_ins(say, game.players), 0, {})).cover())


def example_picture(painter: type[AnyPainter], game: AnyGame, say: Language) -> Svg:
    """As the seat that is to move after the example's steps sees it."""
    now = Moment.first(game)
    for step in painter.example:
        now = now.after(step)
    seat = now.to_move[0] if now.to_move else 0
    moves = {seat: now.moves(seat)} if now.to_move else {}
    artist = painter(game, Stage(True, say, stand_ins(say, game.players), seat, moves))
    return still(artist.board(), artist.scene(now.view(seat)))
