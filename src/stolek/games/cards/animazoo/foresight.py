"""Watching the others' food, and imagining the rest of it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from stolek.core.events import Event
from stolek.games.cards._shared.decks import Cards, cut, shuffled, without
from stolek.games.cards.animazoo.deck import ANIMALS, FOOD
from stolek.games.cards.animazoo.rules import (
    FACE_UP,
    Caught,
    Discarded,
    Refilled,
    Row,
    State,
    Took,
    View,
    filled,
)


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


def imagined(view: View, viewer: int, watched: Sequence[Cards], rng: Random) -> State:
    table = view.table
    known = [view.hand if seat == viewer else food for seat, food in enumerate(watched)]
    unseen = without(
        FOOD, [*table.discards, *filter(None, table.market), *(food for hand in known for food in hand)]
    )
    sizes = [size - len(hand) for size, hand in zip(view.hand_sizes, known, strict=True)]
    *guesses, pile = cut(shuffled(unseen, rng), [*sizes, view.pile])
    hands = tuple(tuple(sorted(hand + guess)) for hand, guess in zip(known, guesses, strict=True))
    return State(table, hands, tuple(sorted(pile)))
