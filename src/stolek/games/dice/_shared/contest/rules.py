"""Games for tokens, in which everyone throws for a hand, and the leader sets how many throws it may take."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from stolek.core.events import Event
from stolek.core.game import Result
from stolek.core.text import Text, _
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import STOP, Faces
from stolek.games.dice._shared.rounds import Round, led_by
from stolek.games.dice._shared.tokens import Tokens
from stolek.games.dice._shared.turns import MOST_THROWS, RerollGame


class Contest(NamedTuple):
    tokens: Tokens
    round: Round[Faces]
    hand: Hand
    #: The round before, which stays on the table to be looked at.
    last: Round[Faces] | None = None
    #: How often the leader threw.
    allowed: int = MOST_THROWS
    #: Named by a game in which the tokens alone do not say who has won.
    winners: tuple[int, ...] = ()
    finished_rounds: int = 0

    @property
    def turn(self) -> int:
        return self.round.turn

    def next_round(self, leader: int, tokens: Tokens) -> "Contest":
        following = led_by(leader, self.round.seats)
        return Contest(tokens, following, self.hand, self.round, finished_rounds=self.finished_rounds + 1)


class Showed(Event):
    seat: int
    faces: Faces


class ContestGame(RerollGame[Contest]):
    @abstractmethod
    def merit(self, faces: Faces) -> tuple[int, ...]:
        """Higher for a better hand."""

    @abstractmethod
    def pay(self, state: Contest) -> Result[Contest]:
        """End a round in which everyone has shown a hand."""

    def throws_left(self, state: Contest) -> int:
        return state.allowed - state.hand.throws

    def endings(self, state: Contest) -> Sequence[str]:
        return (STOP,)

    def why_not_finish(self, state: Contest, move: str) -> Text:
        return _("Throw some dice again, or stop with these.")

    def settle(self, state: Contest) -> Result[Contest]:
        return (state, ()) if self.throws_left(state) else self.finish(state, STOP)

    def finish(self, state: Contest, move: str) -> Result[Contest]:
        hand, showed = state.hand, Showed(state.turn, state.hand.faces)
        allowed = state.allowed if state.round.results else hand.throws
        state = state._replace(round=state.round.adding(hand.faces), hand=hand.passed_on(), allowed=allowed)
        if not state.round.is_complete:
            return state, [showed]
        state, events = self.pay(state)
        return state, [showed, *events]

    def round(self, state: Contest) -> int:
        return state.finished_rounds

    def scores(self, state: Contest) -> tuple[int, ...]:
        return state.tokens.held
