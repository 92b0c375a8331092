"""Ludo, on a track of any length."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

from stolek.core.events import Event, Rolled, Wasted
from stolek.core.game import Result, with_item
from stolek.core.options import Choice, Flag, Number, Preset, quick
from stolek.core.outside import Throw
from stolek.core.text import Text, _
from stolek.games.race._shared.horses.paths import SIX, STABLE, STAR, Course, Path
from stolek.games.race._shared.track.rules import ROLL, Finished, Race

ENTER = "enter"
CORNERS = 4
TRIES = 3
#: By the number of pieces: how far along the track a head start puts one of them, in percent.
LEADS = {1: 55, 2: 80, 3: 83, 4: 88}
#: In squares: a head start where everybody has a piece out. It leads to no other colour's piece.
LEAD_WHEN_OUT = 13
#: Halfway round is another colour's star, where a piece would be captured at once.
PAST_THE_STAR = 4


class State(NamedTuple):
    #: For each seat, the place of each of its pieces.
    pieces: tuple[tuple[int, ...], ...]
    finished: tuple[int, ...] = ()
    turn: int = 0
    stage: Literal["starting", "throwing", "moving"] = "starting"
    dice: tuple[int] = (6,)
    #: Throws that this turn has already spent on trying for a six.
    tries: int = 0


class Moved(Event):
    seat: int
    piece: int
    path: Path


class Captured(Event):
    seat: int
    victim: int
    piece: int


class Stuck(Wasted):
    seat: int
    reason: Text


class ThrowsAgain(Event):
    seat: int


def pieces_option(default: int) -> Number:
    return Number(_("Pieces for each player (fewer is quicker)"), default, least=1, most=4)


def quick_ludo(first_piece: str) -> dict[str, Preset]:
    """Two pieces each, and every throw moves one of them."""
    return quick(pieces=2, overtaking=True, home="open", first_piece=first_piece, any_enters=True)


def move_of(place: int) -> str:
    return ENTER if place == STABLE else f"move {place}"


def place_of(move: str) -> int:
    return STABLE if move == ENTER else int(move.split()[1])


class Horses(Race[State]):
    track: ClassVar[int]
    rungs: ClassVar[int]

    presets: ClassVar[Mapping[str, Preset]] = {
        "leaflet": Preset(_("As in the leaflet"), {}),
        "classic": Preset(
            _("The classic Czech game"),
            {"pieces": 4, "overtaking": True, "home": "squares", "three_tries": True},
        ),
    }
    pieces = pieces_option(2)
    overtaking = Flag(_("Pieces may overtake"))
    home = Choice(
        _("The way home"),
        {
            "rungs": _("Up the rungs, each with its own number"),
            "squares": _("Four home squares, by exact count"),
            "open": _("Up the rungs, with any throw"),
        },
    )
    three_tries = Flag(_("Three tries for a six with no piece on the track"))
    first_piece = Choice(
        _("One piece starts"),
        {"stable": _("In the stable"), "star": _("On its star"), "halfway": _("Just over halfway round")},
    )
    any_enters = Flag(_("Any throw brings a piece out"))

    @cached_property
    def course(self) -> Course:
        rungs = 0 if self.home == "squares" else self.rungs
        return Course(self.track, rungs, self.overtaking, self.home == "open", self.any_enters)

    def corner(self, seat: int) -> int:
        """Two players sit opposite."""
        return 2 * seat if self.players == 2 else seat

    def as_seen_by(self, seat: int, other: int, place: int) -> int:
        """Another seat's place on the track, counted from this seat's star."""
        return (place + (self.corner(other) - self.corner(seat)) * self.track // CORNERS) % self.track

    def rivals(self, state: State, seat: int) -> dict[int, tuple[int, int]]:
        """The seat and piece on each place of the track that another colour holds."""
        return {
            self.as_seen_by(seat, other, place): (other, piece)
            for other, places in enumerate(state.pieces)
            for piece, place in enumerate(places)
            if other != seat and self.course.is_on_track(place)
        }

    def ways(self, state: State) -> dict[int, Path | Text]:
        """For each place where the seat on turn has a piece, its path or why it cannot move."""
        own, rivals = set(state.pieces[state.turn]), self.rivals(state, state.turn)
        return {place: self.course.path(place, state.dice[0], own - {place}, rivals) for place in sorted(own)}

    def paths(self, state: State) -> dict[int, Path]:
        return {place: way for place, way in self.ways(state).items() if isinstance(way, Path)}

    def start(self) -> State:
        stabled = (STABLE,) * (self.pieces - 1)
        return State(tuple((self.first_place(seat), *stabled) for seat in range(self.players)))

    def first_place(self, seat: int) -> int:
        """Where the seat's first piece starts."""
        ahead = seat in self.head_start
        if self.first_piece == "stable":
            return self.track * LEADS[self.pieces] // 100 if ahead else STABLE
        place = STAR if self.first_piece == "star" else self.track // 2 + PAST_THE_STAR
        return place + LEAD_WHEN_OUT * ahead

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.stage == "throwing" else (state.turn,)

    def moves(self, view: State, seat: int) -> Sequence[str]:
        return [move_of(place) for place in self.paths(view)] if view.stage == "moving" else (ROLL,)

    def is_forced(self, moves: Sequence[str]) -> bool:
        return len(moves) == 1 and moves[0] != ROLL

    def why_not(self, view: State, seat: int, move: str) -> Text:
        if view.stage != "moving":
            return _("Throw the die first.")
        reasons = {move_of(place): way for place, way in self.ways(view).items() if isinstance(way, Text)}
        return reasons.get(move, _("Move one of your own pieces."))

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if move == ROLL:
            return state._replace(stage="throwing"), ()
        place = place_of(move)
        piece, path = state.pieces[seat].index(place), self.paths(state)[place]
        events: list[Event] = [Moved(seat, piece, path)]
        if victim := self.rivals(state, seat).get(path.places[-1]):
            events.append(Captured(seat, *victim))
            state = put(state, *victim, STABLE)
        state = put(state, seat, piece, path.places[-1])
        if all(map(self.course.is_home, state.pieces[seat])):
            events.append(Finished(seat, len(state.finished) + 1))
            state = state._replace(finished=(*state.finished, seat))
        return self.end_throw(state, events), events

    def chance(self, state: State) -> Throw:
        return Throw(state.turn, 1)

    def happen(self, state: State, outcome: str) -> Result[State]:
        seat, state = state.turn, state._replace(stage="moving", dice=(int(outcome),))
        events: list[Event] = [Rolled(seat, state.dice)]
        ways = self.ways(state)
        if any(isinstance(way, Path) for way in ways.values()):
            return state, events
        telling = [
            why for place, why in ways.items() if isinstance(why, Text) and not self.course.is_home(place)
        ]
        events.append(Stuck(seat, telling[-1]))
        none_out = not any(map(self.course.is_on_track, state.pieces[seat]))
        if self.three_tries and none_out and state.tries + 1 < TRIES and state.dice != (SIX,):
            events.append(ThrowsAgain(seat))
            return state._replace(stage="starting", tries=state.tries + 1), events
        return self.end_throw(state, events), events

    def end_throw(self, state: State, events: list[Event]) -> State:
        state = state._replace(stage="starting", tries=0)
        if state.dice == (SIX,) and state.turn not in state.finished:
            events.append(ThrowsAgain(state.turn))
            return state
        return state._replace(turn=self.next_racer(state.turn, state.finished))

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(sum(map(self.course.is_home, places)) for places in state.pieces)

    def progress(self, state: State) -> Sequence[int]:
        return [sum(places) for places in state.pieces]


def put(state: State, seat: int, piece: int, place: int) -> State:
    return state._replace(pieces=with_item(state.pieces, seat, with_item(state.pieces[seat], piece, place)))
