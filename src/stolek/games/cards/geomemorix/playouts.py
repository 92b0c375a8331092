"""The rest of a game, played out in many worlds. A set of round cards is a number with a bit for each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import cycle
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from stolek.bots.appraisal import shares_of
from stolek.core.game import ranks_by
from stolek.games.cards._shared.decks import Cards, shuffled
from stolek.games.cards.geomemorix.deck import ROUND_CARDS, TASKS
from stolek.games.cards.geomemorix.memories import Memory
from stolek.games.cards.geomemorix.rules import Open, flips_needed, meets

WORLDS = 1500
#: The lots that a world uses round and round. An odd number, so that no pair of them comes for ever.
LOTS = 61
#: How often one who forgets tries a failed task whose cards have all been seen.
RETRIES = 0.25

#: How the attempt at hand goes on: well, with a card that nobody has seen, or with one that cannot fit.
Flip: TypeAlias = Literal["sound", "blind", "wrong"]


class Position(NamedTuple):
    """A task is set, or is about to be drawn."""

    streak: int
    keep_failed: bool
    table: Open
    known: int
    memories: tuple[Memory, ...]


class World(NamedTuple):
    tasks: Cards
    rounds: Sequence[int]
    lots: Sequence[float]


def bits(cards: Iterable[str]) -> int:
    return sum(1 << ROUND_CARDS.index(card) for card in cards)


#: By task: the round cards that fit it, and how many of them it takes.
NEEDS = {
    task: (bits(card for card in ROUND_CARDS if meets(card, task)), flips_needed(task)) for task in TASKS
}


@cache
def worlds() -> list[World]:
    rng, cards = Random(0), [bits([card]) for card in ROUND_CARDS]
    return [
        World(shuffled(TASKS, rng), rng.sample(cards, len(cards)), [rng.random() for _lot in range(LOTS)])
        for _world in range(WORLDS)
    ]


@lru_cache(maxsize=256)
def shares_after(position: Position, flip: Flip) -> list[float]:
    """All positions and moves meet the same worlds, so that luck cancels between them."""
    is_settled = position.known == bits(ROUND_CARDS) and all(each.flawless == 1 for each in position.memories)
    tried, pile = worlds()[: 1 if is_settled else WORLDS], frozenset(position.table.pile)
    ends = Counter(
        played_out(position, flip, world, [*filter(pile.__contains__, world.tasks)]) for world in tried
    )
    parts = [[times * share for share in shares_of(ranks_by(won))] for won, times in ends.items()]
    return [sum(column) / len(tried) for column in zip(*parts, strict=True)]


def played_out(position: Position, flip: Flip, world: World, pile: list[str]) -> tuple[int, ...]:
    """The scores. Nothing is forgotten in the attempt at hand, and later each remembers as well as so far."""
    streak, keep_failed, table, known, memories = position
    won, discards, seat, in_a_row = list(table.won), list(table.discards), table.turn, table.won_this_turn
    lot = cycle(world.lots).__next__
    recalls = [1 if lot() < flawless else recall for flawless, recall in memories]
    unseen = [card for card in world.rounds if not card & known]
    task, retrying, recall = table.task or pile.pop(), table.retrying, 1.0
    success = flip != "wrong"
    if flip == "blind":
        success = bool(unseen[-1] & NEEDS[task][0])
        known |= unseen.pop()
    while True:
        fitting, needed = NEEDS[task]
        have = (known & fitting).bit_count()
        if recall < 1:
            success = lot() < recall ** (have if have < needed else needed)
        while success and have < needed:
            success, have = bool(unseen[-1] & fitting), have + 1
            known |= unseen.pop()
        if success:
            won[seat] += 1
            in_a_row += 1
        elif keep_failed or not retrying:
            discards.append(task)
        if not pile:
            return tuple(won)
        if not success or in_a_row == streak:
            seat, in_a_row = (seat + 1) % len(won), 0
        recall, success, retrying = recalls[seat], True, False
        if discards:
            fitting, needed = NEEDS[discards[-1]]
            if (known & fitting).bit_count() >= needed:
                retrying = lot() < RETRIES if recall < 1 else len(pile) > 1 or won[seat] < max(won)
        task = discards.pop() if retrying else pile.pop()
