"""What the dice games' appraisers share. A game values the dice in the air, and all else follows."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from stolek.bots.appraisal import Appraiser, shares_of
from stolek.bots.brain import Seen
from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.moment import Moment
from stolek.core.text import Text, _
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.rounds import Round
from stolek.games.dice._shared.turns import DiceGame, State

Rules = TypeVar("Rules", bound=DiceGame[Any])

#: The hint counts as the best move unless another is better by more. No estimate here is finer.
HAIR = 0.002


class DiceAppraiser(Appraiser[Rules, State], ABC):
    """Shares are by seat. The imagined rival of one who plays alone has the second."""

    @abstractmethod
    def between_turns(self, state: State) -> Array:
        """Before a turn's first throw has landed; and at the end, for one who plays alone."""

    @abstractmethod
    def throwing(self, state: State) -> Array:
        """While a later throw is in the air."""

    def flaw(self, state: State, move: str, best: str) -> Text | None:
        """A fact that speaks against this move, and less against the best."""
        return None

    def chances(self, now: Moment) -> Sequence[float]:
        return [min(1.0, max(0.0, float(share))) for share in self._shares(now.state)[: self.game.players]]

    def values(self, seen: Seen[State], asked: Collection[str] = ()) -> Mapping[str, float]:
        after = {move: float(shares[seen.seat]) for move, shares in self._after(seen).items()}
        hint, most = next(iter(after)), max(after.values())
        # Alone, the hint plays for the best score, and an imagined rival is no reason to play otherwise.
        if after[hint] > most - HAIR or self.game.players == 1:
            after[hint] = most
        return {move: min(1.0, max(0.0, value)) for move, value in after.items()}

    def fault(self, seen: Seen[State], move: str, values: Mapping[str, float]) -> Text:
        best = max(values, key=values.__getitem__)
        return self.flaw(seen.view, move, best) or super().fault(seen, move, values)

    def merit(self, seen: Seen[State], move: str) -> Text:
        """A hint's reason says what the bot plays for, which may be untrue of another move."""
        if move == self.brain().choose(seen):
            return super().merit(seen, move)
        often = how_often(self.values(seen)[move])
        return _("This way you win the game {often}. No choice does much better.", often=often)

    def _shares(self, state: State) -> Array:
        game, hand = self.game, state.hand
        if ranks := game.ranks(state):
            return np.array(shares_of(ranks)) if game.players > 1 else self.between_turns(state)
        if hand.flying:
            return self.throwing(state) if hand.throws else self.between_turns(state)
        after = self._after(Seen(state.turn, state, game.moves(state, state.turn), (), False))
        hinted, best = next(iter(after.values())), max(after.values(), key=lambda shares: shares[state.turn])
        # One who cannot win any more still decides who does, and is taken to follow the hint.
        return hinted if np.isclose(hinted[state.turn], best[state.turn], 0, 1e-6) else best

    def _after(self, seen: Seen[State]) -> dict[str, Array]:
        """By move, the hint first."""
        hint = self.brain().choose(seen) if len(seen.moves) > 1 else None
        moves = sorted(seen.moves, key=lambda move: move != hint)
        return {move: self._shares(self.game.play(seen.view, seen.seat, move)[0]) for move in moves}


def held_in(state: State) -> Faces:
    """While the other dice are in the air."""
    return tuple(sorted(state.hand.faces_of(state.hand.held)))


def by_seat(order: Round[Any], by_place: Array, players: int) -> Array:
    """From the shares of those in a round, the leader's first."""
    return np.bincount(order.seats, by_place / by_place.sum(), players)
