"""Picks the card that the unseen chests favour, and taps only what it has a claim to."""

from collections import Counter

from stolek.bots.brain import Brain, Seen
from stolek.games.cards.trezors.loot import MAP, STARS, claim
from stolek.games.cards.trezors.rules import LAID_OUT, MIDDLE, ROUNDS, WAIT, Trezors, View

GUESSES = 24
#: The open chest draws the other players too, so it is won only about this often.
CONTESTED = 0.55
#: The map can be played once, so it waits for a better round while there are rounds to come.
MAP_PATIENCE = 0.5


class Looter(Brain[Trezors, View]):
    def sensible(self, seen: Seen[View]) -> str:
        view = seen.view
        if view.stage == "racing":
            chests = [inside for inside in view.chests if inside]
            wanted = claim(view.picks[seen.seat] or MAP, chests)
            return f"tap {chests.index(wanted)}" if wanted in chests else WAIT
        stars: Counter[str] = Counter()
        for _ in range(GUESSES):
            guess = self.game.imagine(view, seen.seat, self.rng).chests
            for inside in guess:
                stars[inside] += STARS[inside]
            stars[MAP] += STARS[claim(MAP, guess)]
        rounds_to_come = ROUNDS - 1 - len(view.gone) // LAID_OUT
        weights = {view.chests[MIDDLE]: CONTESTED, MAP: MAP_PATIENCE if rounds_to_come > 1 else 1.0}
        return (
            f"pick {max(view.pirates[seen.seat].hand, key=lambda card: stars[card] * weights.get(card, 1))}"
        )

    def careless(self, seen: Seen[View]) -> str:
        return WAIT if seen.view.stage == "racing" else self.at_random(seen)
