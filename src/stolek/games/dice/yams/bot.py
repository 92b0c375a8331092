"""Plays each turn exactly, for the box that does most for the sheet: by a rule of thumb, or by the solver."""

import numpy as np

from stolek.bots.brain import Seen
from stolek.bots.solved import Array
from stolek.core.text import Text
from stolek.games.dice._shared.holder import Holder
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.plan import Plan, cup_of
from stolek.games.dice.yams.outlook import writing
from stolek.games.dice.yams.reasons import why_hold, why_write
from stolek.games.dice.yams.rules import DICE, FREE, Box, State, Yams
from stolek.games.dice.yams.scoring import BONUS, BONUS_FROM, FIXED, ROWS, UPPER, points, upper_sum
from stolek.games.dice.yams.solver import all_points, gains_of

#: A guess at what each row still brings if it is left for later: in a free column, and in an ordered one.
USUAL_FREE = (2, 5, 8, 11, 14, 17, 19, 11, 18, 27, 27, 22, 13)
USUAL_ORDERED = (2, 4, 6, 8, 10, 12, 15, 6, 9, 18, 10, 23, 2)
#: Three dice in each upper row just earn the bonus, so each point above or below that is a share of it.
ON_COURSE = 3
BONUS_SHARE = 1.4 * BONUS / BONUS_FROM
#: With so many boxes left it watches the others, and plays to win.
ENDGAME = 6


class Bookkeeper(Holder[Yams, State]):
    def fancy(self, state: State) -> Faces:
        row = self.game.open_boxes(state)[self.plain_ending(state)].row
        fits = ROWS[row] in FIXED and points(state.hand.faces)[row]
        return state.hand.faces if fits else super().fancy(state)

    def plain_ending(self, state: State) -> str:
        boxes = self.game.open_boxes(state)
        return max(boxes, key=lambda move: points(state.hand.faces)[boxes[move].row])

    def sensible(self, seen: Seen[State]) -> str:
        return self.playing_for(seen.view, self.guessed_gains(seen.view))

    def expert(self, seen: Seen[State]) -> str:
        return self.playing_for(seen.view, self.solved_gains(seen.view))

    def playing_for(self, state: State, gains: Array) -> str:
        """Gains are by open box and throw."""
        left = self.game.throws_left(state)
        reroll = Plan.towards(DICE, gains.max(axis=0), left + 1).reroll(state.hand, left)
        return (
            reroll or self.game.endings(state)[int(gains[:, cup_of(DICE).number[state.hand.faces]].argmax())]
        )

    def guessed_gains(self, state: State) -> Array:
        return np.array([self.guessed_gain(state, box) for box in self.game.open_boxes(state).values()])

    def guessed_gain(self, state: State, box: Box) -> Array:
        column = state.sheets[state.turn][box.column]
        scored: Array = all_points()[:, box.row].astype(float)
        usual = USUAL_FREE if self.game.columns[box.column] == FREE else USUAL_ORDERED
        upper = upper_sum(column)
        within_reach = upper + sum(4 * (row + 1) for row in range(len(UPPER)) if column[row] is None)
        if box.row < len(UPPER) and upper < BONUS_FROM <= within_reach:
            scored += BONUS_SHARE * (scored - ON_COURSE * (box.row + 1))
        return scored - usual[box.row]

    def solved_gains(self, state: State) -> Array:
        """In points; and near the end of a game against others, in chances of winning."""
        game = self.game
        if (gains := gains_of(game, state, self.waits)) is None:
            return self.guessed_gains(state)
        if game.players == 1 or sum(column.count(None) for column in state.sheets[state.turn]) > ENDGAME:
            return gains
        return np.asarray(writing(game.columns, state.sheets, state.turn)[..., 0].real)

    def why_hold(self, state: State, held: Faces) -> Text:
        return why_hold(self.game, state, held, self.solved_gains(state))

    def why_finish(self, state: State, move: str) -> Text:
        return why_write(self.game, state, self.game.open_boxes(state)[move])
