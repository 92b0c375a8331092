"""The medium player holds the animals that are alike. The strong one plays the whole game to win."""

from functools import lru_cache

from stolek.bots.brain import Seen
from stolek.bots.chances import how_often
from stolek.bots.solved import Array
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.dice._shared.holder import Holder
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.odds import NOTICEABLE
from stolek.games.dice._shared.plan import Plan
from stolek.games.dice.animal_dice import solver
from stolek.games.dice.animal_dice.outlook import STAR, claiming
from stolek.games.dice.animal_dice.rules import BOXES, CLAIMS, DICE, PASS, AnimalDice, State, claimable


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
        cards = tuple(map(solver.number_of, state.cards))
        return _outlook(cards, state.turn, state.finished_rounds, self.game.rounds)

    def why_hold(self, state: State, held: Faces) -> Text:
        card, left, (worth, way) = state.cards[state.turn], self.game.throws_left(state), self.outlook(state)
        own, endings = solver.number_of(card), way.endings(held, left)
        empty = [number for number, dice in enumerate(card) if not dice]
        sure = max((number for number in empty if BOXES[number].fits(state.hand.faces)), default=None)
        now = worth[own if sure is None else own | 1 << sure]
        chances = endings @ solver.all_fits()
        aim = max(empty, key=lambda number: chances[number] * (worth[own | 1 << number] - now))
        trying = ngettext(
            "Try for the pen with {n} star: you get it {often}.",
            "Try for the pen with {n} stars: you get it {often}.",
            BOXES[aim].stars,
            often=how_often(chances[aim]),
        )
        if sure is None:
            return trying
        if chances[sure] > 1 - NOTICEABLE:
            safe = ngettext(
                "The pen with {n} star stays safe.", "The pen with {n} stars stays safe.", BOXES[sure].stars
            )
            return sentences(safe, trying)
        risked = ngettext(
            "It pays to risk the pen with {n} star.",
            "It pays to risk the pen with {n} stars.",
            BOXES[sure].stars,
        )
        return sentences(risked, trying)

    def why_finish(self, state: State, move: str) -> Text:
        boxes = claimable(state.cards[state.turn], state.hand.faces)
        if move == PASS:
            return _("This keeps your pens for later.") if boxes else _("No pen fits this time.")
        if move != boxes[-1].claim:
            return _("This leaves a pen with more stars for later.")
        return ngettext(
            "This pen gives you {n} star, the most that these animals can win.",
            "This pen gives you {n} stars, the most that these animals can win.",
            boxes[-1].stars,
        )


@lru_cache(maxsize=256)
def _outlook(cards: tuple[int, ...], seat: int, played: int, rounds: int) -> tuple[Array, Plan]:
    """What each card would be worth after this turn, and the way there. Alone, it plays for stars."""
    worth = STAR * solver.stars(0 if solver.FULL in cards else rounds - played - 1)
    worth += claiming(cards, seat, played, rounds)[:, seat] if len(cards) > 1 else 1
    return worth, Plan.towards(DICE, solver.finishing(worth)[:, cards[seat]])
