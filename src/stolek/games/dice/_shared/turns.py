"""What the rules of all dice games share: a turn of throws, and throwing some dice again."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Protocol, Self, TypeVar

from stolek.core.events import Rolled
from stolek.core.game import OpenGame, Result
from stolek.core.outside import Throw, faces_of
from stolek.core.text import Text, _
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import (
    REROLL,
    ROLL,
    Faces,
    in_rising_order,
    named_faces,
    naming,
    selections,
    showing,
)

MOST_THROWS = 3
THROW_FIRST = _("Throw the dice first.")


class Turn(Protocol):
    """A state in which one seat has the dice."""

    @property
    def turn(self) -> int: ...
    @property
    def hand(self) -> Hand: ...
    def _replace(self, *, hand: Hand = ...) -> Self: ...


State = TypeVar("State", bound=Turn)


class DiceGame(OpenGame[State]):
    @abstractmethod
    def settle(self, state: State) -> Result[State]:
        """What follows by itself from the dice that have just landed."""

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.hand.flying else (state.turn,)

    def throw(self, state: State, hand: Hand) -> Result[State]:
        return state._replace(hand=hand.thrown()), ()

    def chance(self, state: State) -> Throw:
        return Throw(state.turn, len(state.hand.loose))

    def happen(self, state: State, outcome: str) -> Result[State]:
        rolled = Rolled(state.turn, faces_of(outcome))
        settled, events = self.settle(state._replace(hand=state.hand.landed(rolled.faces)))
        return settled, [rolled, *events]

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % self.players


class RerollGame(DiceGame[State]):
    """After the first throw, a player may throw any of the dice again, or finish the turn."""

    @abstractmethod
    def endings(self, state: State) -> Sequence[str]:
        """The moves that finish the turn with the dice as they lie."""

    @abstractmethod
    def finish(self, state: State, move: str) -> Result[State]:
        """Make one of the `endings`."""

    @abstractmethod
    def why_not_finish(self, state: State, move: str) -> Text:
        """The reason against a move that throws no dice."""

    def throws_left(self, state: State) -> int:
        return MOST_THROWS - state.hand.throws

    def settle(self, state: State) -> Result[State]:
        return state, ()

    def moves(self, view: State, seat: int) -> Sequence[str]:
        if not view.hand.throws:
            return (ROLL,)
        return (*(rerolls(view.hand.faces) if self.throws_left(view) else ()), *self.endings(view))

    def is_forced(self, moves: Sequence[str]) -> bool:
        return len(moves) == 1 and moves[0] != ROLL

    def spell(self, move: str) -> str:
        return in_rising_order(move, REROLL)

    def why_not(self, view: State, seat: int, move: str) -> Text:
        hand, faces = view.hand, named_faces(move)
        if not hand.throws:
            return THROW_FIRST
        if move.partition(" ")[0] not in (ROLL, REROLL):
            return self.why_not_finish(view, move)
        if not self.throws_left(view):
            return _("That was your last throw.")
        if faces and showing(faces, hand.dice, range(len(hand.dice))) is None:
            return _("You did not throw those dice.")
        return _("Choose at least one die to throw again.")

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if move == ROLL:
            return self.throw(state, state.hand)
        if move.startswith(REROLL):
            return self.throw(state, state.hand.holding_all_but(named_faces(move)))
        return self.finish(state, move)


@cache
def rerolls(faces: Faces) -> tuple[str, ...]:
    return tuple(dict.fromkeys(naming(REROLL, some) for some in selections(faces)))
