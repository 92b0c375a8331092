"""Each place's share of the win: exact between two. More play their later rounds as if for tokens."""

from functools import cache, lru_cache
from itertools import product

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.ledger import Ledger, splits
from stolek.games.dice._shared.shares import by_scores, of_two
from stolek.games.dice._shared.tokens import Tokens
from stolek.games.dice.dice_blackjack.rules import TOKENS, DiceBlackjack, State
from stolek.games.dice.dice_blackjack.solver import DUEL, MOST_ROUNDS, Showdown, Standing, settled

#: In chances of winning. Tokens decide only where the result is sure.
TOKEN = 1e-9


@cache
def _standings(players: int) -> dict[tuple[int, frozenset[int]], float]:
    """The chance of each end of a round that somebody wins, where all play for tokens."""
    places = range(players)
    fined = [frozenset(np.flatnonzero(flags).tolist()) for flags in product((0, 1), repeat=players)]
    ends = [(winner, over) for winner in places for over in fined if winner not in over]

    def worth(standing: Standing) -> Array:
        tokens = settled(Tokens((TOKENS,) * players), standing).tokens
        kept = [held + tokens.middle / players for held in tokens.held]
        return np.array([[*kept, *(end == standing for end in ends)]], float)

    chances = Showdown(players, worth).start()[0, players:]
    return dict(zip(ends, chances / chances.sum(), strict=True))


@lru_cache(maxsize=2)
def _crowd(players: int, rounds: int) -> tuple[Ledger, list[Array]]:
    """A table for each number of rounds left, with an empty bank. A place without tokens is out."""
    ledger, places = Ledger(splits(TOKENS * players, players)), np.arange(players)
    held, ends = ledger.held, list(_standings(players))
    chances = np.zeros((len(ends), len(held), 1))
    for is_in in np.unique(held[held.max(axis=1) < TOKENS * players] > 0, axis=0):
        seats, these = np.flatnonzero(is_in).tolist(), ((held > 0) == is_in).all(axis=1)
        for (winner, over), chance in _standings(len(seats)).items():
            chances[ends.index((seats[winner], frozenset(seats[place] for place in over))), these] = chance
    owed = np.array([[1 + (place in over) for place in places] for _winner, over in ends])
    paid, wins = np.minimum(held, owed[:, None]), np.array([places == winner for winner, _over in ends])
    after = held - paid + wins[:, None] * paid.sum(axis=-1, keepdims=True)
    leader = (np.roll(after, -1, axis=-1) > 0).argmax(axis=-1) + 1
    onward = ledger.after(after, leader, after == TOKENS * players)
    is_first = held == held.max(axis=1, keepdims=True)
    tables = [is_first / is_first.sum(axis=1, keepdims=True)]
    while len(tables) <= rounds:
        tables.append((chances * onward(tables[-1])).sum(axis=0).astype(np.float32))
    return ledger, tables


def before_a_round(tokens: Tokens, left: int, limit: int) -> Array:
    """With so many rounds left of the limit. The tokens are by place."""
    held, in_all = tokens.held, sum(tokens.held) + tokens.middle
    if not left or len(held) == 1:
        return by_scores(held)
    if len(held) == 2:
        table = DUEL.table(in_all, waits=True)
        assert table is not None
        return of_two(table[left][held], 0)
    players = in_all // TOKENS
    ledger, tables = _crowd(players, limit)
    # Fines that nobody has won yet go to each place as often.
    ways = np.pad(held + tokens.middle * np.eye(len(held), dtype=int), ((0, 0), (0, players - len(held))))
    return np.asarray(tables[left][ledger.number(ways), : len(held)].mean(axis=0, dtype=float))


def by_place(state: State) -> Tokens:
    return Tokens(tuple(state.tokens.held[seat] for seat in state.round.seats), state.tokens.middle)


def rounds_of(game: DiceBlackjack, state: State) -> tuple[int, int]:
    """Those left, with this one, and the limit."""
    return (game.rounds - state.finished_rounds, game.rounds) if game.rounds else (MOST_ROUNDS, MOST_ROUNDS)


def showdown_of(game: DiceBlackjack, state: State) -> Showdown:
    return _showdown(by_place(state), *rounds_of(game, state))


def situation(state: State) -> tuple[int, Standing, int, int]:
    """What a `Showdown` asks. Paid fines are in the tokens already, so nobody counts as having gone over."""
    results = state.round.results
    leader = results.index(state.to_beat) if state.to_beat else None
    return len(results), (leader, frozenset()), state.to_beat, state.total


@lru_cache(maxsize=16)
def _showdown(tokens: Tokens, left: int, limit: int) -> Showdown:
    def worth(standing: Standing) -> Array:
        after = settled(tokens, standing)
        shares = TOKEN * np.array(after.tokens.held)
        shares[list(after.round.seats)] += before_a_round(by_place(after), left - 1, limit)
        return np.asarray(shares[None])

    return Showdown(len(tokens.held), worth)
