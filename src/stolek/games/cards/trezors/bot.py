"""Picks the card that the unseen chests favour, and taps only what it has a claim to."""

from collections import Counter
from random import Random
from statistics import fmean

from stolek.bots.brain import Brain, Hint, Seen
from stolek.bots.chances import how_often
from stolek.bots.sampling import best_by_sampling
from stolek.core.text import Text, _, sentences
from stolek.games.cards.trezors.loot import MAP, STARS, claim
from stolek.games.cards.trezors.outlook import WORLDS, Outlook, World, claimed_chest, rounds_to_come
from stolek.games.cards.trezors.rules import MIDDLE, WAIT, Trezors, View

GUESSES = 24
#: The open chest draws the other players too, so it is won only about this often.
CONTESTED = 0.55
#: The map can be played once, so it waits for a better round while there are rounds to come.
MAP_PATIENCE = 0.5
#: How often a child's slip in a race is a tap on just any chest, and not a missed one.
GRABS = 0.3


class Looter(Brain[Trezors, View]):
    def sensible(self, seen: Seen[View]) -> str:
        view = seen.view
        if view.stage == "racing":
            chest = claimed_chest(view.picks[seen.seat], tuple(filter(None, view.chests)))
            return WAIT if chest is None else f"tap {chest}"
        stars: Counter[str] = Counter()
        for _guess in range(GUESSES):
            guess = self.game.imagine(view, seen.seat, self.rng).chests
            for inside in guess:
                stars[inside] += STARS[inside]
            stars[MAP] += STARS[claim(MAP, guess)]
        weights = {view.chests[MIDDLE]: CONTESTED, MAP: MAP_PATIENCE if rounds_to_come(view) > 1 else 1.0}
        return (
            f"pick {max(view.pirates[seen.seat].hand, key=lambda card: stars[card] * weights.get(card, 1))}"
        )

    def naive(self, seen: Seen[View]) -> str:
        """A child wants what it can see."""
        view = seen.view
        return self.sensible(seen) if view.stage == "racing" else f"pick {view.chests[MIDDLE]}"

    def careless(self, seen: Seen[View]) -> str:
        return WAIT if seen.view.stage == "racing" and self.rng.random() > GRABS else self.at_random(seen)

    def expert(self, seen: Seen[View]) -> str:
        if seen.view.stage == "racing":
            return self.sensible(seen)
        outlook = Outlook(seen.view, seen.seat, self.rng)
        cards = [card for card in seen.view.pirates[seen.seat].hand if outlook.appeal[card]]
        usual = self.sensible(seen).split()[1]
        return f"pick {best_by_sampling(usual, cards, outlook.imagine, outlook.lead, WORLDS, self.budget())}"

    def hint(self, seen: Seen[View]) -> Hint:
        """It gives up the open chest only for a card that does better in the figures of its reason."""
        move = self.choose(seen)
        if seen.view.stage == "picking":
            outlook, worlds = steady_outlook(seen)
            cards = (str(seen.view.chests[MIDDLE]), move.split()[1])
            move = f"pick {max(cards, key=lambda card: sum(outlook.lead(world, card) for world in worlds))}"
        return Hint(move, self.why(seen, move))

    def why(self, seen: Seen[View], move: str) -> Text:
        view, card = seen.view, move.partition(" ")[2]
        if move == WAIT:
            return _("Your treasure is not there, and a wrong chest costs a hook.")
        if view.stage == "racing":
            return _("This chest holds the treasure that your card claims.")
        if card == view.chests[MIDDLE]:
            return _("This treasure is there for sure, in the open chest. Be quick: others may want it too.")
        outlook, worlds = steady_outlook(seen)
        stars, sure = (
            round(fmean(outlook.gain(world, each) for world in worlds), 1)
            for each in (card, str(view.chests[MIDDLE]))
        )
        often = how_often(fmean(card in row for row in outlook.rows))
        return sentences(
            _("The map claims the best treasure.")
            if card == MAP
            else _("This treasure lies in a closed chest {often}.", often=often),
            _("Stars to expect: {stars}. From the open chest, only {sure}.", stars=stars, sure=sure)
            if stars > sure
            else _("The open chest is surer, but this way you take more from the others."),
        )


def steady_outlook(seen: Seen[View]) -> tuple[Outlook, list[World]]:
    """The same worlds each time, so that a hint and its reason agree."""
    outlook = Outlook(seen.view, seen.seat, Random(0))
    return outlook, [outlook.imagine() for _world in range(WORLDS)]
