"""Geomemorix: remember which round card hides which symbols."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from stolek.core.events import Event
from stolek.core.game import About, Game, Result, ranks_by, with_item
from stolek.core.options import Flag, Number, Preset
from stolek.core.outside import Deal
from stolek.core.text import Text, _
from stolek.games.cards._shared.decks import Cards, shuffled, without
from stolek.games.cards.geomemorix.deck import ROUND_CARDS, TASKS, is_white, shape_of, symbols_of

DRAW, RETRY = "draw", "retry"

Stage: TypeAlias = Literal["shuffling", "choosing", "drawing", "flipping", "over"]


class Open(NamedTuple):
    """What everyone knows."""

    won: tuple[int, ...]
    #: Unordered: each draw is a chance step.
    pile: Cards = TASKS
    #: The top one last.
    discards: Cards = ()
    stage: Stage = "shuffling"
    turn: int = 0
    won_this_turn: int = 0
    task: str = ""
    retrying: bool = False
    #: The places of the round cards that are face up in this attempt.
    flipped: tuple[int, ...] = ()


class State(NamedTuple):
    table: Open
    rounds: Cards = ()


class View(NamedTuple):
    table: Open
    #: None for a card that lies face down.
    rounds: tuple[str | None, ...]


class Shuffled(Event):
    pass


class TaskSet(Event):
    seat: int
    task: str
    retry: bool


class Flipped(Event):
    seat: int
    place: int
    card: str
    hit: bool


class Attempted(Event):
    """The attempt is over, and its cards are turned back."""

    seat: int
    success: bool
    places: tuple[int, ...]
    goes_again: bool


class Geomemorix(Game[State, View]):
    about = About(
        id="geomemorix",
        title=_("Geomemorix"),
        tagline=_("Remember where the shapes and colours hide."),
        min_players=2,
        max_players=4,
        min_age=8,
        minutes=(10, 15),
    )

    presets: ClassVar[Mapping[str, Preset]] = {
        "usual": Preset(_("As Stolek suggests"), {}),
        "to-the-letter": Preset(_("As in the leaflet"), {"streak": len(TASKS), "keep_failed": True}),
    }
    streak = Number(_("Most cards won in one turn"), 3, 1, len(TASKS))
    keep_failed = Flag(_("A failed task can be tried again and again"))

    def start(self) -> State:
        return State(Open(won=(0,) * self.players))

    def chance(self, state: State) -> Deal:
        return Deal(state.table.pile, 1) if state.rounds else Deal(ROUND_CARDS, len(ROUND_CARDS))

    def happen(self, state: State, outcome: str) -> Result[State]:
        table = state.table
        if table.stage == "shuffling":
            return State(table._replace(stage="choosing"), tuple(outcome.split())), [Shuffled()]
        table = table._replace(stage="flipping", task=outcome, pile=without(table.pile, [outcome]))
        return state._replace(table=table), [TaskSet(table.turn, outcome, retry=False)]

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.table.turn,) if state.table.stage in ("choosing", "flipping") else ()

    def moves(self, view: View, seat: int) -> Sequence[str]:
        if view.table.stage == "choosing":
            return [DRAW, RETRY] if view.table.discards else [DRAW]
        return [f"flip {place}" for place, card in enumerate(view.rounds) if card is None]

    def why_not(self, view: View, seat: int, move: str) -> Text:
        if view.table.stage == "choosing":
            return _("There is no failed task to try again.") if move == RETRY else _("First turn up a task.")
        if move in (f"flip {place}" for place in view.table.flipped):
            return _("That card is already face up. Flip another.")
        return _("Flip one of the round cards.")

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        table = state.table
        if move == DRAW:
            return state._replace(table=table._replace(stage="drawing")), []
        if move == RETRY:
            task, discards = table.discards[-1], table.discards[:-1]
            table = table._replace(stage="flipping", task=task, discards=discards, retrying=True)
            return state._replace(table=table), [TaskSet(seat, task, retry=True)]
        place = int(move.split()[1])
        hit = meets(state.rounds[place], table.task)
        table = table._replace(flipped=(*table.flipped, place))
        events: list[Event] = [Flipped(seat, place, state.rounds[place], hit)]
        if not hit or len(table.flipped) == flips_needed(table.task):
            table = self.end_attempt(table, hit, events)
        return state._replace(table=table), events

    def end_attempt(self, table: Open, success: bool, events: list[Event]) -> Open:
        seat, in_a_row = table.turn, table.won_this_turn + success
        goes_again = success and in_a_row < self.streak
        events.append(Attempted(seat, success, table.flipped, goes_again))
        leaves = success or self.is_last_try(table)
        return Open(
            won=with_item(table.won, seat, table.won[seat] + success),
            pile=table.pile,
            discards=table.discards if leaves else (*table.discards, table.task),
            stage="choosing" if table.pile else "over",
            turn=seat if goes_again else (seat + 1) % self.players,
            won_this_turn=in_a_row if goes_again else 0,
        )

    def is_last_try(self, table: Open) -> bool:
        return table.retrying and not self.keep_failed

    def scores(self, state: State) -> tuple[int, ...]:
        return state.table.won

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return ranks_by(state.table.won) if state.table.stage == "over" else None

    def view(self, state: State, seat: int | None) -> View:
        face_up = state.table.flipped
        return View(
            state.table, tuple(card if at in face_up else None for at, card in enumerate(state.rounds))
        )

    def imagine(self, view: View, seat: int | None, rng: Random) -> State:
        guesses = iter(shuffled(without(ROUND_CARDS, filter(None, view.rounds)), rng))
        return State(view.table, tuple(card or next(guesses) for card in view.rounds))

    def recall(self, view: View, seat: int, events: Sequence[Event], rng: Random) -> State:
        shown = {event.place: event.card for event in events if isinstance(event, Flipped)}
        return self.imagine(view._replace(rounds=tuple(map(shown.get, range(len(view.rounds))))), seat, rng)

    def uncovers(self, before: State, after: State, seat: int) -> bool:
        """Every flip does, even of a card that was seen before: it may have been forgotten."""
        return before.table.stage == "flipping"


def meets(card: str, task: str) -> bool:
    """A coloured task asks for either of its symbols, and a white one for its shape in any colour."""
    shown = symbols_of(card)
    return any(wanted in (map(shape_of, shown) if is_white(task) else shown) for wanted in symbols_of(task))


def flips_needed(task: str) -> int:
    return len(symbols_of(task)) if is_white(task) else 1
