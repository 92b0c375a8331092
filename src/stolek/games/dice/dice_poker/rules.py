"""Dice Poker: everyone pays the leader's stake, and the best hand takes it all."""

from collections.abc import Sequence

from stolek.core.events import Event
from stolek.core.game import About, Result, ranks_by
from stolek.core.text import Text, _
from stolek.games.dice._shared.contest.rules import Contest, ContestGame
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.rounds import led_by
from stolek.games.dice._shared.tokens import MIDDLE, Paid, Tokens
from stolek.games.dice.dice_poker.hands import as_compared, kind_of

DICE = 5
TOKENS = 10
STAKES = {"stake 1": 1, "stake 2": 2}
LAST_TOKEN = _("Somebody has only one token left, so the stake is one.")


class Staked(Event):
    seat: int
    tokens: int


def is_staking(state: Contest) -> bool:
    return not state.tokens.middle


class DicePoker(ContestGame):
    about = About(
        id="dice-poker",
        title=_("Dice Poker"),
        tagline=_("The best hand in the saloon takes the pot."),
        min_players=2,
        max_players=4,
        min_age=8,
        minutes=(5, 15),
        dice=True,
    )

    def start(self) -> Contest:
        seats = range(self.players)
        return Contest(Tokens((TOKENS,) * self.players), led_by(0, seats), Hand((6, 6, 6, 1, 1)))

    def moves(self, view: Contest, seat: int) -> Sequence[str]:
        if is_staking(view):
            return [move for move, stake in STAKES.items() if stake <= min(view.tokens.held)]
        return super().moves(view, seat)

    def why_not(self, view: Contest, seat: int, move: str) -> Text:
        if not is_staking(view):
            return super().why_not(view, seat, move)
        if move in STAKES:
            return LAST_TOKEN
        return _("First set the stake: one token or two.")

    def play(self, state: Contest, seat: int, move: str) -> Result[Contest]:
        if move not in STAKES:
            return super().play(state, seat, move)
        stakes = [Paid(payer, MIDDLE, STAKES[move]) for payer in range(self.players)]
        return state._replace(tokens=state.tokens.after(*stakes), last=None), [Staked(seat, STAKES[move])]

    def merit(self, faces: Faces) -> tuple[int, ...]:
        return kind_of(faces), *as_compared(faces)

    def pay(self, state: Contest) -> Result[Contest]:
        winner, _hand = state.round.standings(self.merit)[0]
        pot = Paid(MIDDLE, winner, state.tokens.middle)
        return state.next_round(winner, state.tokens.after(pot)), [pot]

    def ranks(self, state: Contest) -> tuple[int, ...] | None:
        held = state.tokens.held
        return ranks_by(held) if is_staking(state) and not all(held) else None
