"""Imagining the others' food, and playing on from there for a few turns."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from stolek.bots.sampling import lead_of
from stolek.core.events import Event
from stolek.games.cards._shared.decks import Cards, cut, shuffled, without
from stolek.games.cards.animazoo.deck import ANIMALS, FOOD
from stolek.games.cards.animazoo.rules import (
    FACE_UP,
    Animazoo,
    Caught,
    Discarded,
    Refilled,
    Row,
    State,
    Took,
    View,
    filled,
    unclaimed,
)
from stolek.games.cards.animazoo.thrift import hopes, thrifty_move

#: How many more turns of its own it plays out.
TURNS = 3
#: The stars that a food card in hand is good for.
FOOD_STARS = 0.8


def watched_food(events: Sequence[Event], players: int) -> list[Cards]:
    """For each seat, the food that it took from the market and must still hold."""
    market: Row = (None,) * FACE_UP
    held = [Counter[str]() for _seat in range(players)]
    for event in events:
        match event:
            case Refilled(cards) if cards[0] in FOOD:
                market = filled(market, cards)
            case Took(seat, int(place)) if food := market[place]:
                held[seat][food] += 1
                market = (*market[:place], None, *market[place + 1 :])
            case Caught(seat, animal):
                held[seat] -= {ANIMALS[animal].diet: ANIMALS[animal].cost}
            case Discarded(seat, thrown):
                held[seat] -= {thrown: 1}
    return [tuple(food.elements()) for food in held]


def imagined(view: View, watched: Sequence[Cards], rng: Random) -> State:
    table = view.table
    known = [view.hand if seat == table.turn else food for seat, food in enumerate(watched)]
    unseen = without(
        FOOD, [*table.discards, *filter(None, table.market), *(food for hand in known for food in hand)]
    )
    sizes = [size - len(hand) for size, hand in zip(view.hand_sizes, known, strict=True)]
    *guesses, pile = cut(shuffled(unseen, rng), [*sizes, view.pile])
    hands = tuple(tuple(sorted(hand + guess)) for hand, guess in zip(known, guesses, strict=True))
    return State(table, hands, tuple(sorted(pile)))


def lead_after(game: Animazoo, state: State, move: str, wild: Cards, food: Cards) -> float:
    """In stars, over the others on average, if all play thriftily and the cards come in these orders."""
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
    return lead_of(seat, worths(game, state))


def worths(game: Animazoo, state: State) -> Sequence[float]:
    if state.table.stage == "over":
        return game.scores(state)
    bonuses = tuple(unclaimed(state.table))
    return [
        stars + hopes(zoo, bonuses) + FOOD_STARS * len(hand)
        for stars, zoo, hand in zip(game.scores(state), state.table.zoos, state.hands, strict=True)
    ]
