"""421: first the worst throws collect the pool's tokens, then the best throws give theirs away."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from stolek.core.events import Event
from stolek.core.game import About, Result, ranks_by
from stolek.core.options import Flag, Preset
from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared.contest.rules import Contest, ContestGame
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import STOP, Faces
from stolek.games.dice._shared.rounds import led_by
from stolek.games.dice._shared.tokens import MIDDLE, Tokens
from stolek.games.dice.four_two_one.throws import DWARF, DWARF_TOKENS, as_number, ladder

DICE = 3
POOL = 21


class PoolEmptied(Event):
    pass


def is_charging(state: Contest) -> bool:
    return state.tokens.middle > 0


class FourTwoOne(ContestGame):
    about = About(
        id="four-two-one",
        title=_("421"),
        tagline=_("The game of French cafés: get rid of your tokens."),
        min_players=2,
        max_players=4,
        min_age=8,
        minutes=(3, 8),
        dice=True,
    )
    presets: ClassVar[Mapping[str, Preset]] = {
        "usual": Preset(_("As Stolek suggests"), {}),
        "to-the-letter": Preset(_("As in the leaflet"), {"early_win": True}),
    }
    all_runs = Flag(_("654 and 543 count as runs too"))
    early_win = Flag(_("Whoever takes nothing from the pool wins as soon as it is empty"))

    def start(self) -> Contest:
        return Contest(Tokens((0,) * self.players, POOL), led_by(0, range(self.players)), Hand((4, 2, 1)))

    def merit(self, faces: Faces) -> tuple[int, ...]:
        return (-list(ladder(self.all_runs)).index(as_number(faces)),)

    def worth(self, faces: Faces) -> int:
        return ladder(self.all_runs)[as_number(faces)]

    def owed(self, best: Faces, worst: Faces) -> int:
        return DWARF_TOKENS if as_number(worst) == DWARF else self.worth(best)

    def throws_left(self, state: Contest) -> int:
        return 1 - state.hand.throws if is_charging(state) else super().throws_left(state)

    def endings(self, state: Contest) -> Sequence[str]:
        return () if state.round.results else (STOP,)

    def why_not_finish(self, state: Contest, move: str) -> Text:
        if not state.round.results:
            return super().why_not_finish(state, move)
        return ngettext(
            "The leader threw {n} time, and so must you. Throw at least one die.",
            "The leader threw {n} times, and so must you. Throw at least one die.",
            state.allowed,
        )

    def pay(self, state: Contest) -> Result[Contest]:
        (winner, best), *_others, (loser, worst) = state.round.standings(self.merit)
        giver = MIDDLE if is_charging(state) else winner
        paid = state.tokens.payment(giver, loser, self.owed(best, worst))
        tokens = state.tokens.after(paid)
        winners = self.winners(giver, tokens)
        emptied = [PoolEmptied()] if giver == MIDDLE and not tokens.middle and not winners else []
        return state.next_round(loser, tokens)._replace(winners=winners), [paid, *emptied]

    def winners(self, giver: int, tokens: Tokens) -> tuple[int, ...]:
        """After a payment."""
        if giver != MIDDLE:
            return () if tokens.held[giver] else (giver,)
        if POOL in tokens.held or (self.early_win and not tokens.middle):
            return tuple(seat for seat, held in enumerate(tokens.held) if not held)
        return ()

    def standing(self, state: Contest) -> tuple[int, ...]:
        return ranks_by([(seat in state.winners, -held) for seat, held in enumerate(state.tokens.held)])

    def ranks(self, state: Contest) -> tuple[int, ...] | None:
        return self.standing(state) if state.winners else None
