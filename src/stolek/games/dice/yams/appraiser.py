import numpy as np

from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.game import with_item
from stolek.core.text import Text, _
from stolek.games.dice._shared.appraising import DiceAppraiser, held_in
from stolek.games.dice._shared.holder import held_by
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice._shared.shares import unloaded
from stolek.games.dice._shared.words import in_points
from stolek.games.dice.yams import outlook
from stolek.games.dice.yams.pad import NAMES
from stolek.games.dice.yams.reasons import is_bonus_open, usual
from stolek.games.dice.yams.rules import DICE, Box, State, Yams
from stolek.games.dice.yams.scoring import BONUS, BONUS_FROM, FIXED, ROWS, points, upper_sum
from stolek.games.dice.yams.solver import all_points, gains_of

#: A box is named if a hold loses so many points there on average.
NOTABLE = 3


class Auditor(DiceAppraiser[Yams, State]):
    def between_turns(self, state: State) -> Array:
        return outlook.between_turns(self.game.columns, state.sheets, state.turn)

    def throwing(self, state: State) -> Array:
        plan = outlook.planned(self.game.columns, state.sheets, state.turn)
        return unloaded(plan.prospects(held_in(state), self.game.throws_left(state)))

    def flaw(self, state: State, move: str, best: str) -> Text | None:
        boxes = self.game.open_boxes(state)
        fact = (
            self._bad_box(state, boxes[move], boxes.get(best))
            if move in boxes
            else self._bad_hold(state, move, best)
        )
        if fact:
            return fact
        cost = round(self._mean(state, best) - self._mean(state, move))
        return _("On average this costs you about {points}.", points=in_points(cost)) if cost > 0 else None

    def _bad_box(self, state: State, box: Box, better: Box | None) -> Text | None:
        column, scored = state.sheets[state.turn][box.column], points(state.hand.faces)
        gain, name = scored[box.row], NAMES[box.row]
        after = with_item(column, box.row, gain)
        if is_bonus_open(column) and not is_bonus_open(after) and upper_sum(after) < BONUS_FROM:
            return _(
                "With {points} in “{box}” the bonus of {bonus} is out of reach.",
                points=in_points(gain),
                box=name,
                bonus=BONUS,
            )
        if gain < usual(box.row):
            return _(
                "You use up “{box}” for {points}. A turn aimed at it brings {usual} on average.",
                box=name,
                points=in_points(gain),
                usual=in_points(usual(box.row)),
            )
        if better and scored[better.row] > gain:
            return _(
                "“{box}” gives you only {points}. These dice are worth more.",
                box=name,
                points=in_points(gain),
            )
        return None

    def _bad_hold(self, state: State, move: str, best: str) -> Text | None:
        """Names the box of fixed points that the move throws away most."""
        boxes, left, scored = (
            self.game.open_boxes(state),
            self.game.throws_left(state),
            points(state.hand.faces),
        )
        getting = Plan.towards(DICE, (all_points() > 0).astype(float))
        own = getting.prospects(held_by(state.hand, move), left)
        if best in boxes:
            other = np.array([row == boxes[best].row and gain > 0 for row, gain in enumerate(scored)], float)
        else:
            other = getting.prospects(held_by(state.hand, best), left)
        losses = {box.row: (other - own)[box.row] * FIXED.get(ROWS[box.row], 0) for box in boxes.values()}
        row = max(losses, key=losses.__getitem__)
        if losses[row] < NOTABLE:
            return None
        if not own[row]:
            return _("This way you cannot get “{box}” in this turn.", box=NAMES[row])
        often = how_often(own[row])
        if scored[row]:
            return _("You break up “{box}”, and can get it back only {often}.", box=NAMES[row], often=often)
        return _("This way you can get “{box}” only {often}.", box=NAMES[row], often=often)

    def _mean(self, state: State, move: str) -> float:
        """By how much the move changes the sheet's expected total."""
        boxes, gains = self.game.open_boxes(state), gains_of(self.game, state, waits=True)
        assert gains is not None
        if move in boxes:
            return float(gains[list(boxes).index(move), cup_of(DICE).number[state.hand.faces]])
        return Plan.towards(DICE, gains.max(axis=0)).prospect(
            held_by(state.hand, move), self.game.throws_left(state)
        )
