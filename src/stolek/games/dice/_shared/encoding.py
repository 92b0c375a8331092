"""What the dice games' encodings share."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from stolek.core.encoding import Field, Fields, Named, counts, one_of, shares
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


def of_hand(hand: Hand) -> Fields:
    """Dice that this turn has not thrown yet show nothing."""
    held, loose = (hand.faces_of(dice) if hand.throws else () for dice in (hand.held, hand.loose))
    throws = one_of(min(hand.throws, MOST_THROWS), range(MOST_THROWS + 1))
    yield "held", "By face: the share of the dice that are held.", counts(held, SIDES, len(hand.dice))
    yield "loose", "Likewise, for the others.", counts(loose, SIDES, len(hand.dice))
    yield "throws", "In this turn: 0, 1, 2, or more.", throws


def of_tokens(tokens: Tokens, seats: Sequence[int]) -> Fields:
    whole = sum(tokens.held) + tokens.middle
    yield "tokens", "By seat: its share of all.", shares([tokens.held[seat] for seat in seats], whole)
    yield "middle", "The share of the tokens that lie there.", shares([tokens.middle], whole)


def of_rounds(finished: int, rounds: int | None) -> Field:
    return "rounds", "Those finished, over `rounds`.", [finished / rounds if rounds else 0]


class TallyEncoding(Named[TallyGame, Tally]):
    #: More than a round is likely to bring.
    good_round: int

    def fields(self, view: Tally, seat: int) -> Fields:
        totals = shares(self.around(view.totals, seat), self.good_round * self.game.rounds)
        yield from of_hand(view.hand)
        yield "totals", f"By seat: points, over {self.good_round} × `rounds`.", totals
        yield of_rounds(view.finished_rounds, self.game.rounds)
