"""The picture of two players who face each other across a square board."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from stolek.core.game import View
from stolek.core.text import Text, _
from stolek.games.boards._shared.duel import BLACK, CLAIM, SIDES, WHITE, Duel, SkillGame
from stolek.games.boards._shared.endings import handshake
from stolek.games.boards._shared.places import Place, cushion, trough
from stolek.games.boards._shared.squares import Squares
from stolek.games.boards._shared.wood import VENEERS
from stolek.scene import cast
from stolek.scene.finale import FINALE_MS
from stolek.scene.materials import SHADE
from stolek.scene.model import AnyMotion, Beat, Board, Emote, Gesture, Halfway, Node, Put, Scene
from stolek.scene.painter import Painter
from stolek.scene.palette import GOLD
from stolek.scene.reuse import reused
from stolek.scene.svg import Point, Svg, group, rect, text
from stolek.scene.things import FINGERTIP, plaque, square_board

Rules = TypeVar("Rules", bound=SkillGame[Any])
DuelRules = TypeVar("DuelRules", bound=Duel[Any])

#: How long the reason for the end of a game stays before the finale.
ENDING_MS = 900
MAY_CLAIM = _("The game is going round in circles. You may claim a draw, or play on.")


class SkillPainter(Painter[Rules, View]):
    def why_over(self, view: View) -> Text:
        return self.game.ending(view)

    def ended(self, before: View, after: View, *motions: AnyMotion) -> Beat:
        return self.beat(ENDING_MS, self.why_over(after), *self.retinted(before, after), *motions)

    def retinted(self, before: View, after: View) -> list[Put]:
        """Marks the squares of a game's last move, or the move before would stay marked during the finale."""
        looks = {node.key: node.look for node in self.scene(before).nodes if node.area}
        return [Put(node) for node in self.scene(after).nodes if looks.get(node.key, node.look) != node.look]

    @property
    @abstractmethod
    def middle(self) -> Point:
        """Of the board."""

    @abstractmethod
    def sitter(self, seat: int, pose: cast.Pose | None = None) -> Node:
        """A player at the board, under the key `sitter-{seat}`."""

    @abstractmethod
    def triumph(self, view: View, winner: int) -> Iterable[Beat]:
        """The finale of a game that one player has won, by whatever means."""

    def finale(self, view: View) -> Iterable[Beat]:
        if len(self.winners) > 1:
            # Without their names, many tables share the picture.
            shaking = tuple(self.players[seat]._replace(name="") for seat in self.winners)
            return [self.beat(FINALE_MS, None, *handshake(shaking, self.middle))]
        seated = [Put(self.sitter(seat)) for seat in range(self.game.players)]
        return [self.beat(0, None, *seated), *self.triumph(view, self.winners[0])]

    def glad(self, seat: int) -> Emote:
        return Emote(f"sitter-{seat}", self.sitter(seat, "cheer").look)

    def sorry(self, seat: int) -> Emote:
        return Emote(f"sitter-{seat}", self.sitter(seat, "droop").look, "sink")


class SidesPainter(SkillPainter[Rules, View]):
    @property
    @abstractmethod
    def squares(self) -> Squares: ...

    @property
    def middle(self) -> Point:
        return self.squares.middle

    def laid(self, place: Place, wood: str, *art: Svg) -> Board:
        """The board in its place, with a cushion and a trough of this wood for each player."""
        squares = self.squares
        left, top, outer, _height = squares.frame
        seats = [
            group(
                trough(player, *squares.trough(seat), wood),
                cushion(player, self.layout(64, 94), squares.seat(seat)),
            )
            for seat, player in enumerate(self.players)
        ]
        under = group(place.art(self.stage.wide), VENEERS, rect(left + 7, top + 14, outer, outer, SHADE, 18))
        return Board(*squares.extent, group(under, *seats, square_board(*art)), place.colour)

    def sitter(self, seat: int, pose: cast.Pose | None = None) -> Node:
        look = cast.figure(self.players[seat], pose or self.pose(seat, "sit"), self.layout(78, 132))
        return Node(f"sitter-{seat}", self.squares.seat(seat), look)

    @reused
    def sitters(self) -> list[Node]:
        return [self.sitter(WHITE), self.sitter(BLACK)]

    def taking(self, seat: int) -> tuple[Emote, Emote]:
        return self.glad(seat), self.sorry(1 - seat)

    def aside(self, words: Text | str) -> Beat:
        """Names the squares of a move, for those who do not see the board."""
        return Beat(0, aside=self.say(words))


class DuelPainter(SidesPainter[DuelRules, View]):
    def with_claim(self, nodes: list[Node], gestures: list[Gesture], halfway: list[Halfway]) -> Scene:
        nodes = [*nodes, *self.sitters()]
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
