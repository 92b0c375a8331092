"""The medium player holds the animals that are alike. The strong one plays the whole game to win."""

from functools import lru_cache

import numpy as np

from stolek.bots.brain import Seen
from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared.holder import Holder
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.plan import Plan
from stolek.games.dice.animal_dice import solver
from stolek.games.dice.animal_dice.rules import BOXES, CLAIMS, DICE, PASS, AnimalDice, State, claimable

#: In chances of winning. Stars decide only where the result is sure, or there is nobody to beat.
STAR = 1e-7


class Farmer(Holder[AnimalDice, State]):
    def fancy(self, state: State) -> Faces:
        """A child takes the first box that shines."""
        return super().fancy(state) if self.plain_ending(state) == PASS else state.hand.faces

    def plain_ending(self, state: State) -> str:
        boxes = claimable(state.cards[state.turn], state.hand.faces)
        return boxes[-1].claim if boxes else PASS

    def sensible(self, seen: Seen[State]) -> str:
        return self.naive(seen)

    def expert(self, seen: Seen[State]) -> str:
        state, own = seen.view, solver.number_of(seen.view.cards[seen.seat])
        worth, way = self.outlook(state)
        after = {box.claim: own | 1 << CLAIMS[box.claim] for box in BOXES[::-1]} | {PASS: own}
        return way.reroll(state.hand, self.game.throws_left(state)) or max(
            (move for move in after if move in seen.moves), key=lambda move: worth[after[move]]
        )

    def outlook(self, state: State) -> tuple[Array, Plan]:
        rounds = self.game.rounds - state.finished_rounds - 1
        return _outlook(tuple(map(solver.number_of, state.cards)), state.turn, rounds)

    def why_hold(self, state: State, held: Faces) -> Text:
        card, left = state.cards[state.turn], self.game.throws_left(state)
        in_hand = max((box.stars for box in claimable(card, state.hand.faces)), default=0)
        endings = self.outlook(state)[1].endings(held, left)
        wanted = [number for number, box in enumerate(BOXES) if not card[number] and box.stars > in_hand]
        box = max(
            wanted or [number for number, dice in enumerate(card) if not dice],
            key=lambda number: BOXES[number].stars * (endings @ solver.FITS[:, number]),
        )
        often = how_often(Plan.towards(DICE, solver.FITS[:, box].astype(float)).prospect(held, left))
        return ngettext(
            "With this throw you can go on to fill the box with {n} star {often}.",
            "With this throw you can go on to fill the box with {n} stars {often}.",
            BOXES[box].stars,
            often=often,
        )

    def why_finish(self, state: State, move: str) -> Text:
        boxes = claimable(state.cards[state.turn], state.hand.faces)
        if move == PASS:
            return _("This keeps your boxes for later.") if boxes else _("No box fits this time.")
        if move != boxes[-1].claim:
            return _("This leaves a box with more stars for later.")
        return ngettext(
            "This box gives you {n} star, the most that these animals can win.",
            "This box gives you {n} stars, the most that these animals can win.",
            boxes[-1].stars,
        )


@lru_cache(maxsize=256)
def _outlook(cards: tuple[int, ...], seat: int, rounds: int) -> tuple[Array, Plan]:
    """What each card would be worth after this turn, and the way there. Rivals are met one by one."""
    winning = np.ones(len(solver.CARDS))
    if solver.FULL in cards:
        rounds = 0
    for rival, card in enumerate(cards):
        if rival != seat:
            winning *= 1 - solver.duel(2 * rounds + (rival > seat))[card]
    worth = winning + STAR * solver.stars(rounds)
    return worth, Plan.towards(DICE, solver.finishing(worth)[:, cards[seat]])
