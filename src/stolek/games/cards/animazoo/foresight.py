"""Imagining the others' food, and playing on from there for a few turns."""

from collections.abc import Sequence
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from stolek.bots.appraisal import shares_of
from stolek.games.cards._shared.decks import Cards, shuffled
from stolek.games.cards.animazoo.deck import FOOD
from stolek.games.cards.animazoo.rules import FACE_UP, Animazoo, State, View, imagined, unclaimed
from stolek.games.cards.animazoo.thrift import hopes, thrifty_move

#: How many more turns of its own it plays out.
TURNS = 3
#: The stars that a food card in hand is good for.
FOOD_STARS = 0.8
#: In stars squared: how much each animal that a player has yet to catch blurs a lead.
DOUBT = 5


class World(NamedTuple):
    """A guess at the others' food, and at the order in which cards will come."""

    state: State
    wild: Cards
    food: Cards


def some_world(view: View, watched: Sequence[Cards], rng: Random) -> World:
    state = imagined(view, view.table.turn, watched, rng)
    return World(state, shuffled(view.table.wild, rng), shuffled(state.pile, rng) + shuffled(FOOD, rng))


def choice_of(view: View, move: str) -> str:
    """Two cards of one food are one choice."""
    return {f"take {place}": food for place, food in enumerate(view.table.market)}.get(move) or move


def share_after(game: Animazoo, world: World, move: str) -> float:
    """The mover's share of the win, if all play thriftily."""
    state, wild, food = world
    seat, turns = state.table.turn, TURNS
    animals, meals = iter(wild), iter(food)
    state = game.play(state, seat, move)[0]
    while state.table.stage != "over":
        table = state.table
        if game.to_move(state):
            turns -= table.turn == seat and not table.taken
            if turns < 0 and table.wild:
                break
            state = game.play(state, table.turn, thrifty_move(game.view(state, table.turn)))[0]
        elif table.stage == "drawing" or None in table.market:
            state = game.happen(state, next((meal for meal in meals if meal in state.pile), state.pile[0]))[0]
        else:
            state = game.happen(state, next(animals))[0]
    return rough_shares(game, state)[seat]


def rough_shares(game: Animazoo, state: State) -> Sequence[float]:
    if ranks := game.ranks(state):
        return shares_of(ranks)
    table, bonuses = state.table, tuple(unclaimed(state.table))
    spread = sqrt(DOUBT * (len(table.wild) + FACE_UP) / game.players)
    odds = [
        exp((stars + hopes(zoo, bonuses) + FOOD_STARS * len(hand)) / spread)
        for stars, zoo, hand in zip(game.scores(state), table.zoos, state.hands, strict=True)
    ]
    return [each / sum(odds) for each in odds]
