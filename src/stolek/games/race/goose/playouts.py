"""The rules once more, without events or states, to play a game out quickly."""

from functools import cache
from itertools import product
from random import Random

from stolek.games.race.goose.rules import GOAL, INN, PRISON, START, WELL, Goose, State, travel

DICE = list(product(range(1, 7), repeat=2))


@cache
def landings(may_fly: bool) -> list[list[int]]:
    """By square and throw."""
    return [[travel(0, at, dice, may_fly and at == START, []) for dice in DICE] for at in range(GOAL)]


def winner(game: Goose, state: State, rng: Random) -> int:
    """Of a game in which nobody has finished."""
    squares, to_miss, held, seat = (
        list(state.squares),
        list(state.turns_to_miss),
        list(state.held),
        state.turn,
    )
    players, random, throws = game.players, rng.random, len(DICE)
    later = landings(game.flying_start == "any-throw")
    ends = later if state.finished_rounds else landings(True)
    while True:
        began = squares[seat]
        square = ends[began][int(throws * random())]
        if square == GOAL:
            return seat
        if square in squares and square != began:
            other = squares.index(square)
            squares[other], to_miss[other] = began, 0
            if other in held:
                held.remove(other)
        squares[seat] = square
        if square in (INN, WELL, PRISON):
            if square == INN or game.trap == "two-turns":
                to_miss[seat] = 1 if square == INN else 2
            else:
                held.append(seat)
                if len(held) == players:
                    del held[0]
        while True:
            seat += 1
            if seat == players:
                seat, ends = 0, later
            if to_miss[seat]:
                to_miss[seat] -= 1
            elif seat not in held:
                break
