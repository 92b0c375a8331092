"""The players as characters at the table."""

from abc import abstractmethod
from typing import Any, TypeVar

from stolek.games.dice._shared.painter import DicePainter
from stolek.games.dice._shared.turns import DiceGame, State
from stolek.scene import cast
from stolek.scene.model import Emote, Node
from stolek.scene.reuse import reused
from stolek.scene.svg import NOTHING, Point, Svg, group

Rules = TypeVar("Rules", bound=DiceGame[Any])


class CompanyPainter(DicePainter[Rules, State]):
    @property
    @abstractmethod
    def feet(self) -> list[Point]:
        """Where each seat's character stands."""

    @property
    @abstractmethod
    def stature(self) -> float: ...

    def figure(self, seat: int, pose: cast.Pose) -> Svg:
        return cast.figure(self.players[seat], pose, self.stature)

    def character(self, seat: int, pose: cast.Pose) -> Node:
        return Node(f"player-{seat}", self.feet[seat], self.figure(seat, pose))

    @reused
    def company(self) -> list[Node]:
        return [self.character(seat, self.pose(seat)) for seat in range(len(self.players))]

    def reaction(self, seat: int, glad: bool) -> Emote:
        look = self.figure(seat, "cheer" if glad else "droop")
        return Emote(f"player-{seat}", look, "jump" if glad else "sink")

    def away(self, seat: int) -> Emote:
        """For a beat in which the character is seen elsewhere."""
        return Emote(f"player-{seat}", group(NOTHING, opacity=0))

    def applause(self) -> list[Emote]:
        return [
            Emote(node.key, node.look, "jump" if seat in self.winners else "sway")
            for seat, node in enumerate(self.company())
        ]
