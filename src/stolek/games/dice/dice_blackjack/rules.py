"""Dice Blackjack: get as close to 21 as you dare."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from stolek.core.events import Event
from stolek.core.game import About, Result, ranks_by
from stolek.core.options import Limit, Plain, Preset, quick
from stolek.core.text import Text, _
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import ROLL, STOP
from stolek.games.dice._shared.rounds import Round, led_by
from stolek.games.dice._shared.tokens import MIDDLE, Paid, Tokens
from stolek.games.dice._shared.turns import DiceGame

DICE, TOKENS, GOAL = 3, 5, 21
#: Without a limit, four players can go on for hours.
PROPOSED_ROUNDS = 20
ROLLS = {f"{ROLL} {dice}": dice for dice in range(1, DICE + 1)}


class State(NamedTuple):
    tokens: Tokens
    round: Round[int]
    hand: Hand
    total: int = 0
    #: The round before, which stays on the table to be looked at.
    last: Round[int] | None = None
    finished_rounds: int = 0

    @property
    def turn(self) -> int:
        return self.round.turn

    @property
    def to_beat(self) -> int:
        """The best total of this round so far; 0 if there is none."""
        return max(map(merit, self.round.results), default=0)


class Stood(Event):
    seat: int
    total: int


class WentOver(Event):
    total: int
    fine: Paid


class WonRound(Event):
    seat: int
    total: int
    payments: tuple[Paid, ...]


class AllWentOver(Event):
    pass


class DroppedOut(Event):
    seat: int


def merit(total: int) -> int:
    return total if total <= GOAL else 0


class DiceBlackjack(DiceGame[State]):
    about = About(
        id="dice-blackjack",
        title=_("Dice Blackjack"),
        tagline=_("How close to 21 do you dare to go?"),
        min_players=2,
        max_players=4,
        min_age=8,
        minutes=(4, 30),
        dice=True,
    )
    presets: ClassVar[Mapping[str, Preset]] = {
        "to-the-letter": Preset(_("As in the leaflet"), {"rounds": None}),
        **quick(rounds=8),
    }
    rounds = Limit(_("Rounds at most"), least=1, most=200)

    @classmethod
    def proposals(cls, language: str, one_room: bool) -> Mapping[str, Plain]:
        return {"rounds": PROPOSED_ROUNDS}

    def start(self) -> State:
        return State(Tokens((TOKENS,) * self.players), led_by(0, range(self.players)), Hand((6, 5, 4)))

    def moves(self, view: State, seat: int) -> Sequence[str]:
        return (*ROLLS, STOP) if view.total else (ROLL,)

    def why_not(self, view: State, seat: int, move: str) -> Text:
        if not view.total:
            return _("Start by throwing all three dice.")
        return _("Throw one, two or three dice, or stop.")

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if move == STOP:
            return self.end_turn(state, Stood(seat, state.total))
        unused = tuple(range(ROLLS.get(move, DICE), DICE))
        return self.throw(state._replace(last=None), state.hand._replace(held=unused))

    def settle(self, state: State) -> Result[State]:
        state = state._replace(total=state.total + sum(state.hand.faces_of(state.hand.loose)))
        if state.total < GOAL:
            return state, ()
        if state.total == GOAL:
            return self.end_turn(state, Stood(state.turn, GOAL))
        fine = state.tokens.payment(state.turn, MIDDLE, 1)
        return self.end_turn(state._replace(tokens=state.tokens.after(fine)), WentOver(state.total, fine))

    def end_turn(self, state: State, how: Event) -> Result[State]:
        state = state._replace(round=state.round.adding(state.total), hand=state.hand.passed_on(), total=0)
        if not state.round.is_complete:
            return state, [how]
        state, events = self.end_round(state)
        return state, [how, *events]

    def end_round(self, state: State) -> Result[State]:
        tokens, seats = state.tokens, state.round.seats
        winner, total = state.round.standings(merit)[0]
        if total > GOAL:
            return self.next_round(state, seats), [AllWentOver()]
        losses = [tokens.payment(seat, winner, 1) for seat in seats if seat != winner]
        payments = (*losses, Paid(MIDDLE, winner, tokens.middle))
        tokens = tokens.after(*payments)
        out = [DroppedOut(seat) for seat in seats if not tokens.held[seat]]
        still_in = [seat for seat in seats if tokens.held[seat]]
        return self.next_round(state._replace(tokens=tokens), still_in), [
            WonRound(winner, total, payments),
            *out,
        ]

    def next_round(self, state: State, seats: Sequence[int]) -> State:
        following = led_by(self.next_seat(state.round.seats[0]), seats)
        return state._replace(round=following, last=state.round, finished_rounds=state.finished_rounds + 1)

    def round(self, state: State) -> int:
        return state.finished_rounds

    def scores(self, state: State) -> tuple[int, ...]:
        return state.tokens.held

    def ranks(self, state: State) -> tuple[int, ...] | None:
        over = len(state.round.seats) == 1 or state.finished_rounds == self.rounds
        return ranks_by(state.tokens.held) if over else None
