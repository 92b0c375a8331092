"""A ludo on paper: its board on two pages, and four standing pawns for each player."""

from collections.abc import Iterable

from stolek.games.race._shared.horses.painter import STALLS, HorsesPainter
from stolek.scene.paper import Outfit, Part, some_dice, standing


class HorsesOutfit(Outfit[HorsesPainter]):
    needs = (some_dice(1),)

    def parts(self) -> Iterable[Part]:
        painter, game = self.painter, self.painter.game
        yield self.board(frame=painter.frame, halved=True)
        yield standing((painter.figure(seat) for seat in range(game.players) for _ in range(STALLS)), 16)
