"""Plays each turn exactly, for the box that would beat its usual score by the most."""

from functools import cache

from stolek.bots.brain import Brain, Seen
from stolek.games.dice.notation import ROLL, Faces
from stolek.games.dice.odds import Plan
from stolek.games.dice.yams.rules import FREE, Box, State, Yams
from stolek.games.dice.yams.scoring import BONUS, BONUS_FROM, UPPER, points, upper_sum

#: A guess at what each row still brings if it is left for later: in a free column, and in an ordered one.
USUAL_FREE = (2, 5, 8, 11, 14, 17, 19, 11, 18, 27, 27, 22, 13)
USUAL_ORDERED = (2, 4, 6, 8, 10, 12, 15, 6, 9, 18, 10, 23, 2)
#: Three dice in each upper row just earn the bonus, so each point above or below that is a share of it.
ON_COURSE = 3
BONUS_SHARE = 1.4 * BONUS / BONUS_FROM


class Bookkeeper(Brain[Yams, State]):
    def sensible(self, seen: Seen[State]) -> str:
        state, hand = seen.view, seen.view.hand
        if not hand.throws:
            return ROLL
        boxes = self.game.open_boxes(state)

        @cache
        def gain(box: Box, scored: int) -> float:
            return self.gain(state, box, scored)

        def worth(faces: Faces, _left: int) -> float:
            return max(gain(box, points(faces)[box.row]) for box in boxes.values())

        reroll = Plan(len(hand.dice), worth).reroll(hand, self.game.throws_left(state))
        return reroll or max(boxes, key=lambda move: gain(boxes[move], points(hand.faces)[boxes[move].row]))

    def gain(self, state: State, box: Box, scored: int) -> float:
        column = state.sheets[state.turn][box.column]
        usual = USUAL_FREE if self.game.columns[box.column] == FREE else USUAL_ORDERED
        gain: float = scored - usual[box.row]
        upper = upper_sum(column)
        within_reach = upper + sum(4 * (row + 1) for row in range(len(UPPER)) if column[row] is None)
        if box.row < len(UPPER) and upper < BONUS_FROM <= within_reach:
            gain += BONUS_SHARE * (scored - ON_COURSE * (box.row + 1))
        return gain
