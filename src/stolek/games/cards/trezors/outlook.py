"""A round played out, against rivals who favour the rich cards and are as quick as the player."""

from itertools import combinations
from random import Random
from statistics import fmean
from typing import TypeAlias

from stolek.bots.sampling import lead_of
from stolek.core.game import with_item
from stolek.games.cards._shared.decks import without
from stolek.games.cards.trezors.loot import CHESTS, MAP, STARS, claim
from stolek.games.cards.trezors.rules import LAID_OUT, MIDDLE, ROUNDS, Answer, State, View, settle

WORLDS = 300
#: By the rounds to come: the stars that an unplayed map is good for.
MAP_STARS = (0.0, 1.0, 1.4, 1.7, 1.9, 2.0, 2.1)

#: The chests and the rivals' cards, and the order in which all would tap.
World: TypeAlias = tuple[State, list[int]]


class Outlook:
    def __init__(self, view: View, seat: int, rng: Random) -> None:
        self.view, self.seat, self.rng = view, seat, rng
        self.rows = possible_rows(view)
        self.appeal = {
            card: fmean(stars_claimed(card, row) for row in self.rows) ** 2 for card in (*STARS, MAP)
        }
        self.appeal[MAP] /= 1 + rounds_to_come(view)

    def imagine(self) -> World:
        view, rng = self.view, self.rng
        hands = [pirate.hand for pirate in view.pirates]
        picks = tuple(rng.choices(hand, [self.appeal[card] for card in hand])[0] for hand in hands)
        state = State(view.pirates, picks, "racing", rng.choice(self.rows), gone=view.gone)
        return state, rng.sample(range(len(hands)), len(hands))

    def stars(self, world: World, card: str) -> list[int]:
        """Everyone's, after the round."""
        state, order = world
        picks = with_item(state.picks, self.seat, card)
        answers = tuple(Answer(each, claimed_chest(picks[each], state.chests)) for each in order)
        return [pirate.stars for pirate in settle(state._replace(picks=picks, answers=answers), []).pirates]

    def gain(self, world: World, card: str) -> int:
        return self.stars(world, card)[self.seat] - self.view.pirates[self.seat].stars

    def lead(self, world: World, card: str) -> float:
        spent = MAP_STARS[rounds_to_come(self.view)] * (card == MAP)
        return lead_of(self.seat, self.stars(world, card)) - spent


def rounds_to_come(view: View) -> int:
    return ROUNDS - 1 - len(view.gone) // LAID_OUT


def possible_rows(view: View) -> list[tuple[str, ...]]:
    """What the three chests may hold, each row as likely as the next."""
    middle = str(view.chests[MIDDLE])
    return [(left, middle, right) for left, right in combinations(without(CHESTS, (*view.gone, middle)), 2)]


def claimed_chest(card: str | None, chests: tuple[str, ...]) -> int | None:
    wanted = claim(card or MAP, chests)
    return chests.index(wanted) if wanted in chests else None


def stars_claimed(card: str, chests: tuple[str, ...]) -> int:
    wanted = claim(card, chests)
    return STARS[wanted] * chests.count(wanted)
