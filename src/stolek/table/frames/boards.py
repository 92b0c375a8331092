"""A board is the largest thing that a screen is sent. One that shows no names serves many tables."""

from collections.abc import Hashable

from msgspec.structs import replace

from stolek.scene.model import Board
from stolek.scene.painter import AnyPainter
from stolek.scene.pictures import with_definitions

MOST_KEPT = 96
#: If a board is the same with either for everybody's name, it shows none.
TRIAL_NAMES = ("i", "Whole Long Name 123")

#: The last used last. None for one that depends on names.
_kept: dict[Hashable, Board | None] = {}


def board_of(painter: AnyPainter) -> Board:
    game, stage = painter.game, painter.stage
    rules = (type(painter), game.revision, repr(game.spelled_options()))
    key = (*rules, stage.wide, stage.say, stage.viewer, stage.ranks, *(each[1:] for each in stage.players))
    if key in _kept:
        board = _kept.pop(key)
    else:
        one, other = (_named(painter, name) for name in TRIAL_NAMES)
        board = with_definitions(first, one.players) if (first := one.board()) == other.board() else None
    _kept[key] = board
    if len(_kept) > MOST_KEPT:
        del _kept[next(iter(_kept))]
    return board or with_definitions(painter.board(), painter.players)


def _named(painter: AnyPainter, name: str) -> AnyPainter:
    players = [player._replace(name=name) for player in painter.players]
    stage = replace(painter.stage, players=players, moves={}, parts=None, keeper=None)
    return type(painter)(painter.game, stage)
