"""A race with one die, on a track where some squares lead to others."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from stolek.core.events import Event, Rolled, Wasted
from stolek.core.game import Result, with_item
from stolek.core.outside import Throw
from stolek.core.text import Text, _
from stolek.games.race._shared.ladders.own_board import Link, checked_links, length_option, resting_squares
from stolek.games.race._shared.track.rules import ROLL, Finished, Race, walk


class State(NamedTuple):
    squares: tuple[int, ...]
    finished: tuple[int, ...] = ()
    turn: int = 0
    throwing: bool = False
    dice: tuple[int] = (6,)


class Led(Event):
    """Up a ladder, or back by a snake or a net."""

    seat: int
    origin: int
    square: int


class Overshot(Wasted):
    seat: int
    needed: int


class LadderRace(Race[State]):
    #: How far along the track a head start lies, in percent.
    lead: ClassVar[int]

    length = length_option(100)

    def prepare(self) -> None:
        super().prepare()
        self.leads_to = checked_links(self.length, *self.links())
        reach = {
            start: {self.travel(0, start, die, []) for die in range(1, 7)} for start in range(self.length)
        }
        plain = resting_squares(self.length, reach) - {self.length}
        #: Where a seat with a head start begins.
        self.ahead = min(plain, key=lambda square: (abs(100 * square - self.lead * self.length), square))

    @abstractmethod
    def links(self) -> tuple[Iterable[Link], Iterable[Link]]:
        """Those that lead up, and those that lead down."""

    @property
    def bounces(self) -> bool:
        return True

    def start(self) -> State:
        return State(tuple(self.ahead if seat in self.head_start else 0 for seat in range(self.players)))

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.throwing else (state.turn,)

    def moves(self, view: State, seat: int) -> tuple[str]:
        return (ROLL,)

    def why_not(self, view: State, seat: int, move: str) -> Text:
        return _("All you can do is throw the die.")

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        return state._replace(throwing=True), ()

    def chance(self, state: State) -> Throw:
        return Throw(state.turn, 1)

    def happen(self, state: State, outcome: str) -> Result[State]:
        seat, die, finished = state.turn, int(outcome), state.finished
        events: list[Event] = [Rolled(seat, (die,))]
        square = self.travel(seat, state.squares[seat], die, events)
        if square == self.length:
            finished = (*finished, seat)
            events.append(Finished(seat, len(finished)))
        squares = with_item(state.squares, seat, square)
        return State(squares, finished, self.next_racer(seat, finished), dice=(die,)), events

    def travel(self, seat: int, square: int, die: int, events: list[Event]) -> int:
        if square + die > self.length and not self.bounces:
            events.append(Overshot(seat, self.length - square))
            return square
        walked = walk(seat, square, die, self.length)
        events.append(walked)
        square = walked.squares[-1]
        while square in self.leads_to:
            events.append(Led(seat, square, self.leads_to[square]))
            square = self.leads_to[square]
        return square

    def scores(self, state: State) -> tuple[int, ...]:
        return state.squares

    def progress(self, state: State) -> Sequence[int]:
        return state.squares
