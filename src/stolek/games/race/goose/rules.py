"""Game of the Goose: two dice, 63 squares, and no choices."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from stolek.core.events import Event, Rolled, Wasted
from stolek.core.game import About, Result, with_item
from stolek.core.options import Choice, Preset
from stolek.core.outside import Throw, faces_of
from stolek.core.text import Text, _
from stolek.games.race._shared.track.rules import ROLL, Finished, Race, Walked, walk

START, GOAL = 0, 63
FLYING_STARTS = {(3, 6): 26, (4, 5): 53}
GEESE = (9, 18, 27, 36, 45, 54)
BRIDGE, INN, WELL, MAZE, PRISON, SKULL = 6, 19, 31, 42, 52, 58
LEADS_TO = {BRIDGE: 12, MAZE: 30, SKULL: 1}
#: Plain squares past the maze, one for each seat with a head start.
HEAD_STARTS = (43, 44, 46, 47)


class State(NamedTuple):
    squares: tuple[int, ...]
    turns_to_miss: tuple[int, ...]
    #: The seats in the well or the prison, the one held longest first.
    held: tuple[int, ...] = ()
    finished: tuple[int, ...] = ()
    turn: int = 0
    throwing: bool = False
    dice: tuple[int, ...] = (6, 3)
    finished_rounds: int = 0

    def is_waiting(self, seat: int) -> bool:
        return seat in self.held or self.turns_to_miss[seat] > 0


class Jumped(Event):
    """From the start, the bridge, the maze or the skull."""

    seat: int
    origin: int
    square: int


class MetGoose(Event):
    seat: int
    square: int
    count: int


class Stopped(Event):
    """At the inn, the well or the prison: for some turns, or until relieved."""

    seat: int
    square: int
    turns: int | None


class Displaced(Event):
    seat: int
    square: int


class MissedTurn(Wasted):
    seat: int


class Freed(Event):
    seat: int


class Goose(Race[State]):
    about = About(
        id="goose",
        title=_("Game of the Goose"),
        tagline=_("Ride the geese, and mind the well."),
        min_players=2,
        max_players=4,
        min_age=6,
        minutes=(2, 8),
        dice=True,
    )
    presets: ClassVar[Mapping[str, Preset]] = {
        "usual": Preset(_("As Stolek suggests"), {}),
        "to-the-letter": Preset(_("As in the leaflet"), {"flying_start": "first-throw"}),
    }
    flying_start = Choice(
        _("A 6 and a 3, or a 4 and a 5, fly ahead"),
        {"any-throw": _("On any throw from the start"), "first-throw": _("On the first throw only")},
    )
    trap = Choice(
        _("In the well and the prison"),
        {"until-relieved": _("Wait until someone else lands there"), "two-turns": _("Miss two turns")},
    )

    def start(self) -> State:
        ahead = dict(zip(self.head_start, HEAD_STARTS, strict=False))
        squares = tuple(ahead.get(seat, START) for seat in range(self.players))
        return State(squares, turns_to_miss=(0,) * self.players)

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.throwing else (state.turn,)

    def moves(self, view: State, seat: int) -> Sequence[str]:
        return (ROLL,)

    def why_not(self, view: State, seat: int, move: str) -> Text:
        return _("All you can do is throw the dice.")

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        return state._replace(throwing=True), ()

    def chance(self, state: State) -> Throw:
        return Throw(state.turn, 2)

    def happen(self, state: State, outcome: str) -> Result[State]:
        seat, dice = state.turn, faces_of(outcome)
        events: list[Event] = [Rolled(seat, dice)]
        square = travel(seat, state.squares[seat], dice, self.may_fly(state), events)
        state = displace(state._replace(throwing=False, dice=dice), square, events)
        state = self.come_to_rest(state, square, events)
        return state if self.ranks(state) else self.pass_turn(state, events), events

    def may_fly(self, state: State) -> bool:
        """Each seat has its first throw in the first round. A later one is from the start after a swap."""
        in_time = self.flying_start == "any-throw" or not state.finished_rounds
        return in_time and state.squares[state.turn] == START

    def come_to_rest(self, state: State, square: int, events: list[Event]) -> State:
        seat = state.turn
        state = state._replace(squares=with_item(state.squares, seat, square))
        if square == GOAL:
            events.append(Finished(seat, len(state.finished) + 1))
            return state._replace(finished=(*state.finished, seat))
        if square in (WELL, PRISON) and self.trap == "until-relieved":
            events.append(Stopped(seat, square, None))
            return state._replace(held=(*state.held, seat))
        if square in (INN, WELL, PRISON):
            turns = 1 if square == INN else 2
            events.append(Stopped(seat, square, turns))
            return state._replace(turns_to_miss=with_item(state.turns_to_miss, seat, turns))
        return state

    def pass_turn(self, state: State, events: list[Event]) -> State:
        if len(state.held) + len(state.finished) == self.players:
            events.append(Freed(state.held[0]))
            state = state._replace(held=state.held[1:])
        seat, to_miss, rounds = state.turn, list(state.turns_to_miss), state.finished_rounds
        while True:
            seat = (seat + 1) % self.players
            rounds += seat == 0
            if to_miss[seat]:
                to_miss[seat] -= 1
                events.append(MissedTurn(seat))
            elif seat not in state.held and seat not in state.finished:
                return state._replace(turn=seat, turns_to_miss=tuple(to_miss), finished_rounds=rounds)

    def round(self, state: State) -> int:
        """Counted, because one seat throws again and again while the others are held."""
        return state.finished_rounds

    def scores(self, state: State) -> tuple[int, ...]:
        return state.squares

    def progress(self, state: State) -> Sequence[int]:
        return state.squares


def travel(seat: int, square: int, dice: tuple[int, ...], may_fly: bool, events: list[Event]) -> int:
    """The square where a throw brings a piece."""
    if may_fly and (landing := FLYING_STARTS.get((min(dice), max(dice)))):
        events.append(Jumped(seat, START, landing))
        return landing
    count, backward = sum(dice), False
    while True:
        if backward:
            walked = Walked(seat, tuple(range(square - 1, square - count - 1, -1)), bounced=False)
        else:
            walked = walk(seat, square, count, GOAL)
        events.append(walked)
        square, backward = walked.squares[-1], backward or walked.bounced
        if square not in GEESE:
            break
        events.append(MetGoose(seat, square, count))
    if square in LEADS_TO:
        events.append(Jumped(seat, square, LEADS_TO[square]))
    return LEADS_TO.get(square, square)


def displace(state: State, square: int, events: list[Event]) -> State:
    """A piece on the mover's new square goes, free, to where the mover began."""
    began = state.squares[state.turn]
    if square in (GOAL, began) or square not in state.squares:
        return state
    other = state.squares.index(square)
    events.append(Displaced(other, began))
    return state._replace(
        squares=with_item(state.squares, other, began),
        turns_to_miss=with_item(state.turns_to_miss, other, 0),
        held=tuple(seat for seat in state.held if seat != other),
    )
