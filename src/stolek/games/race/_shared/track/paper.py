"""A race on paper: its board on two pages, and pawns that stand."""

from collections.abc import Iterable
from typing import Any

from stolek.games.race._shared.track.painter import TrackPainter
from stolek.scene.paper import Outfit, Part, some_dice, standing
from stolek.scene.svg import group


class TrackOutfit(Outfit[TrackPainter[Any, Any]]):
    needs = (some_dice(1),)

    def parts(self) -> Iterable[Part]:
        painter, start = self.painter, self.painter.game.start()
        dice = [group(die.look, at=die.at, turn=die.turn, scale=die.scale) for die in painter.dice(start)]
        yield self.board(*dice, halved=True)
        yield standing((painter.figure(start, seat) for seat in range(painter.game.players)), 20)
