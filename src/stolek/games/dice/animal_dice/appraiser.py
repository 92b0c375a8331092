import numpy as np

from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared.appraising import DiceAppraiser, held_in
from stolek.games.dice._shared.holder import held_by
from stolek.games.dice._shared.notation import REROLL
from stolek.games.dice._shared.plan import Plan
from stolek.games.dice._shared.shares import unloaded
from stolek.games.dice._shared.words import is_rarer
from stolek.games.dice.animal_dice import outlook, solver
from stolek.games.dice.animal_dice.rules import BOXES, CLAIMS, DICE, PASS, AnimalDice, State, claimable


class Vet(DiceAppraiser[AnimalDice, State]):
    def between_turns(self, state: State) -> Array:
        return outlook.between_turns(*self._table(state))

    def throwing(self, state: State) -> Array:
        plan = outlook.planned(*self._table(state))
        return unloaded(plan.prospects(held_in(state), self.game.throws_left(state)))

    def _table(self, state: State) -> tuple[tuple[int, ...], int, int, int]:
        return tuple(map(solver.number_of, state.cards)), state.turn, state.finished_rounds, self.game.rounds

    def flaw(self, state: State, move: str, best: str) -> Text | None:
        boxes = claimable(state.cards[state.turn], state.hand.faces)
        if move.startswith(REROLL):
            return self._bad_hold(state, move, best)
        if move == PASS and boxes:
            return _("Your animals fit a pen, but you take no stars.")
        if move == PASS:
            return _("You give up your turn, though you could still get stars.")
        has_richer_pen = not all(state.cards[state.turn][CLAIMS[move] + 1 :])
        if has_richer_pen and (best.startswith(REROLL) or CLAIMS.get(best, 0) > CLAIMS[move]):
            return ngettext(
                "You settle for {n} star, though this turn can bring more.",
                "You settle for {n} stars, though this turn can bring more.",
                BOXES[CLAIMS[move]].stars,
            )
        return None

    def _bad_hold(self, state: State, move: str, best: str) -> Text | None:
        """Names the pen whose stars the move throws away most."""
        empty = [box for box, dice in enumerate(state.cards[state.turn]) if not dice]
        own, other = self._filling(state, move), self._filling(state, best)
        box = max(empty, key=lambda box: (other[box] - own[box]) * BOXES[box].stars)
        if not is_rarer(own[box], other[box]):
            return None
        if BOXES[box].fits(state.hand.faces):
            return ngettext(
                "Your animals already fit the pen with {n} star. This way you lose it {often}.",
                "Your animals already fit the pen with {n} stars. This way you lose it {often}.",
                BOXES[box].stars,
                often=how_often(1 - own[box]),
            )
        return ngettext(
            "This way you can fill the pen with {n} star only {often}.",
            "This way you can fill the pen with {n} stars only {often}.",
            BOXES[box].stars,
            often=how_often(own[box]),
        )

    def _filling(self, state: State, move: str) -> Array:
        """By box: the chance of filling it in this turn, for one who tries for nothing else."""
        if not move.startswith(REROLL):
            return np.array([box.claim == move for box in BOXES], float)
        plan = Plan.towards(DICE, solver.all_fits().astype(float))
        return plan.prospects(held_by(state.hand, move), self.game.throws_left(state))
