"""Each seat's share of the win: exact between two. Otherwise all play for stars, until the last round."""

from functools import cache, lru_cache

import numpy as np

from stolek.bots.solved import Array
from stolek.core.game import with_item
from stolek.games.dice._shared.plan import Plan
from stolek.games.dice._shared.shares import by_scores, carrying, of_two, sharing, unloaded
from stolek.games.dice.animal_dice import solver
from stolek.games.dice.animal_dice.rules import BOXES, DICE
from stolek.games.dice.animal_dice.solver import FULL

ALL_STARS = sum(box.stars for box in BOXES)
#: In chances of winning. Stars decide only where the result is sure, or there is nobody to beat.
STAR = 1e-7


@cache
def _step(later: int) -> Array:
    """By the cards before and after a turn that so many follow: the chance."""
    return unloaded(solver.before_a_turn(carrying(solver.stars(later), np.eye(FULL + 1))))


@lru_cache(maxsize=128)
def _ends(turns: int, spare: int) -> Array:
    """By card: the chance of each score. A full card ends a game, so up to `spare` unused turns count too."""
    scores = np.eye(ALL_STARS + spare + 1)
    ends = _step(turns - 1) @ _ends(turns - 1, spare) if turns else scores[solver.stars(0).astype(int)]
    ends[FULL] = scores[ALL_STARS + min(turns, spare)]
    return np.asarray(ends)


@lru_cache(maxsize=4096)
def between_turns(cards: tuple[int, ...], seat: int, played: int, rounds: int) -> Array:
    """Before this seat's turn, when so many rounds have been played."""
    left = min(rounds - played, seat > 0) if FULL in cards else rounds - played
    if len(cards) == 2:
        return of_two(solver.duel(2 * left - seat)[cards[seat], cards[1 - seat]], seat)
    if left == 1:
        return unloaded(planned(cards, seat, played, rounds).mean)
    if len(cards) == 1:
        return sharing([_ends(left, 0)[cards[0]], _ends(rounds, 0)[0]])
    if not left:
        return by_scores(solver.stars(0)[list(cards)].tolist())
    return sharing([_ends(left - (at < seat), rounds)[card] for at, card in enumerate(cards)])


def claiming(cards: tuple[int, ...], seat: int, played: int, rounds: int) -> Array:
    """By the seat's card after this turn; nothing for a card that the turn cannot lead to."""
    following, shares = (seat + 1) % len(cards), np.zeros((FULL + 1, max(2, len(cards))))
    for card in {cards[seat], *(cards[seat] | 1 << box for box in range(len(BOXES)))}:
        shares[card] = between_turns(
            with_item(cards, seat, card), following, played + (not following), rounds
        )
    return shares


@lru_cache(maxsize=64)
def planned(cards: tuple[int, ...], seat: int, played: int, rounds: int) -> Plan:
    """This turn, carrying the shares."""
    shares = claiming(cards, seat, played, rounds)
    worth = carrying(shares[:, seat] + STAR * solver.stars(0), shares)
    return Plan.towards(DICE, solver.finishing(worth)[:, cards[seat]])
