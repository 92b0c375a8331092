"""Picks the card that the unseen chests favour, and taps only what it has a claim to."""

from collections import Counter
from itertools import combinations
from statistics import fmean

from stolek.bots.brain import Brain, Seen
from stolek.bots.chances import how_often
from stolek.bots.sampling import best_by_sampling, lead_of
from stolek.core.game import with_item
from stolek.core.text import Text, _, ngettext
from stolek.games.cards._shared.decks import without
from stolek.games.cards.trezors.loot import CHESTS, MAP, STARS, claim
from stolek.games.cards.trezors.rules import (
    LAID_OUT,
    MIDDLE,
    ROUNDS,
    WAIT,
    Answer,
    State,
    Trezors,
    View,
    settle,
)

GUESSES = 24
#: The open chest draws the other players too, so it is won only about this often.
CONTESTED = 0.55
#: The map can be played once, so it waits for a better round while there are rounds to come.
MAP_PATIENCE = 0.5
WORLDS = 300
#: By the rounds to come: the stars that an unplayed map is good for.
MAP_STARS = (0.0, 1.0, 1.4, 1.7, 1.9, 2.0, 2.1)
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
        """It plays the round out, against rivals who favour the rich cards and are as quick as it is."""
        view, seat, rng = seen.view, seen.seat, self.rng
        if view.stage == "racing":
            return self.sensible(seen)
        rows = possible_rows(view)
        appeal = {card: fmean(stars_claimed(card, row) for row in rows) ** 2 for card in (*STARS, MAP)}
        appeal[MAP] /= 1 + rounds_to_come(view)

        def imagine() -> tuple[State, list[int]]:
            hands = [pirate.hand for pirate in view.pirates]
            picks = tuple(rng.choices(hand, [appeal[card] for card in hand])[0] for hand in hands)
            state = State(view.pirates, picks, "racing", rng.choice(rows), gone=view.gone)
            return state, rng.sample(range(len(hands)), len(hands))

        def result(world: tuple[State, list[int]], move: str) -> float:
            (state, order), card = world, move.split()[1]
            picks = with_item(state.picks, seat, card)
            answers = tuple(Answer(each, claimed_chest(picks[each], state.chests)) for each in order)
            stars = self.game.scores(settle(state._replace(picks=picks, answers=answers), []))
            return lead_of(seat, stars) - MAP_STARS[rounds_to_come(view)] * (card == MAP)

        moves = [move for move in seen.moves if appeal[move.split()[1]]]
        return best_by_sampling(self.sensible(seen), moves, imagine, result, WORLDS, self.seconds)

    def why(self, seen: Seen[View], move: str) -> Text:
        view, card = seen.view, move.partition(" ")[2]
        if move == WAIT:
            return _("Your treasure is not there, and a wrong chest costs a hook.")
        if view.stage == "racing":
            return _("This chest holds the treasure that your card claims.")
        if card == MAP:
            best = fmean(STARS[claim(MAP, row)] for row in possible_rows(view))
            return _(
                "The map claims the best treasure. Its stars, on average: {stars}.", stars=round(best, 1)
            )
        if card == view.chests[MIDDLE]:
            return _("This treasure is there for sure: it lies in the open chest.")
        return ngettext(
            "This treasure is worth {n} star, and lies in a closed chest {often}.",
            "This treasure is worth {n} stars, and lies in a closed chest {often}.",
            STARS[card],
            often=how_often(fmean(card in row for row in possible_rows(view))),
        )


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
