"""What the dice games' encodings share."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from stolek.core.encoding import Encoding, counts, one_of, shares
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import naming
from stolek.games.dice._shared.odds import SIDES
from stolek.games.dice._shared.tally import Tally, TallyGame
from stolek.games.dice._shared.tokens import Tokens
from stolek.games.dice._shared.turns import MOST_THROWS


def namings(verb: str, dice: int) -> list[str]:
    """For every selection from so many dice."""
    sizes = range(1, dice + 1)
    return [naming(verb, faces) for size in sizes for faces in combinations_with_replacement(SIDES, size)]


def of_hand(hand: Hand) -> list[float]:
    """Dice that this turn has not thrown yet show nothing."""
    held, loose = (hand.faces_of(dice) if hand.throws else () for dice in (hand.held, hand.loose))
    throws = one_of(min(hand.throws, MOST_THROWS), range(MOST_THROWS + 1))
    return [*counts(held, SIDES, len(hand.dice)), *counts(loose, SIDES, len(hand.dice)), *throws]


def of_tokens(tokens: Tokens, seats: Sequence[int]) -> list[float]:
    return shares([*(tokens.held[seat] for seat in seats), tokens.middle], sum(tokens.held) + tokens.middle)


class TallyEncoding(Encoding[TallyGame, Tally]):
    #: More than a round is likely to bring.
    good_round: int

    def features(self, view: Tally, seat: int) -> Sequence[float]:
        totals = shares(self.around(view.totals, seat), self.good_round * self.game.rounds)
        return [*of_hand(view.hand), *totals, view.finished_rounds / self.game.rounds]
