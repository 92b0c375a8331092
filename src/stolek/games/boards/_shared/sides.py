"""The picture of two players who face each other across a square board."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from stolek.core.game import View
from stolek.core.text import Text, _
from stolek.games.boards._shared.duel import BLACK, CLAIM, SIDES, WHITE, Duel, SkillGame
from stolek.games.boards._shared.squares import Squares
from stolek.scene.model import AnyMotion, Beat, Board, Gesture, Halfway, Node, Scene
from stolek.scene.painter import Painter
from stolek.scene.palette import GOLD
from stolek.scene.svg import Point, Svg, group, text
from stolek.scene.things import FINGERTIP, badge, plaque, square_board
from stolek.scene.world import world

Rules = TypeVar("Rules", bound=SkillGame[Any])
DuelRules = TypeVar("DuelRules", bound=Duel[Any])

#: How long the reason for the end of a game stays before the winner's screen.
ENDING_MS = 1400
MAY_CLAIM = _("The game is going round in circles. You may claim a draw, or play on.")


class SkillPainter(Painter[Rules, View]):
    def why_over(self, view: View) -> Text:
        return self.game.ending(view)

    def ended(self, view: View, *motions: AnyMotion) -> Beat:
        return self.beat(ENDING_MS, self.why_over(view), *motions)


class SidesPainter(SkillPainter[Rules, View]):
    @property
    @abstractmethod
    def squares(self) -> Squares: ...

    def laid(self, backdrop: str, texture: Svg, *art: Svg) -> Board:
        """The board on its ground, with each player's face at their side of it."""
        squares, size = self.squares, self.layout(26, 34)
        faces = [group(badge(self.players[seat], size), at=squares.face(seat)) for seat in (WHITE, BLACK)]
        return Board(*squares.extent, group(world(backdrop, texture), square_board(*art), *faces), backdrop)

    def aside(self, words: Text | str) -> Beat:
        """Names the squares of a move, for those who do not see the board."""
        return Beat(0, aside=self.say(words))


class DuelPainter(SidesPainter[DuelRules, View]):
    def with_claim(self, nodes: list[Node], gestures: list[Gesture], halfway: list[Halfway]) -> Scene:
        for seat, moves in self.stage.moves.items():
            if CLAIM in moves:
                label = self.say(_("Claim a draw"))
                width = self.layout(136, 90)
                look = plaque(width, 70, text(self.say(_("Draw!")), 28, within=width - 8), fill=GOLD)
                claim = Node(CLAIM, self.squares.claim(seat), look, label, area=(width + 8, FINGERTIP, 28))
                return Scene([*nodes, claim], [*gestures, Gesture(seat, [CLAIM], [CLAIM])], halfway=halfway)
        return Scene(nodes, gestures, halfway=halfway)

    def notation(self, view: View, move: str) -> str:
        return self.say(_("Draw!")) if move == CLAIM else move

    def caption(self, view: View, seat: int, score: float) -> Text:
        return SIDES[seat]

    def why_ahead(self, view: View) -> Text:
        white, black = (self.game.material(view, side) for side in (WHITE, BLACK))
        return _("The worth of the pieces decides: White {white}, Black {black}.", white=white, black=black)


def last_choice(move: str, taps: Sequence[str], rest: Point, offer: Node) -> list[Node]:
    """Shows `offer` after these taps, to finish the move under the move's own key.

    A piece follows the path that is tapped, so that key belongs to a node at `rest`, where the piece waits.
    """
    return [Node(move, rest), replace(offer, when=taps, stands_for=move)]
