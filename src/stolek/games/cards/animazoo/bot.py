"""A child grabs what it can. The strong player watches the others' food, and tries each move out."""

from functools import partial

from stolek.bots.brain import Brain, Seen
from stolek.bots.sampling import best_by_sampling
from stolek.core.text import Text
from stolek.games.cards.animazoo.deck import ANIMALS
from stolek.games.cards.animazoo.foresight import choice_of, share_after, some_world
from stolek.games.cards.animazoo.reasons import reason_for
from stolek.games.cards.animazoo.rules import Animazoo, View, watched_food
from stolek.games.cards.animazoo.thrift import thrifty_move

WORLDS = 200


class Keeper(Brain[Animazoo, View]):
    remembers = True

    def naive(self, seen: Seen[View]) -> str:
        """It takes the food that it has most of, and thinks of no bonus."""
        view = seen.view
        if catches := [move for move in seen.moves if move.startswith("catch")]:
            return max(catches, key=lambda move: ANIMALS[move.split()[1]].cost)
        if view.table.stage == "discarding":
            return f"discard {min(view.hand, key=view.hand.count)}"
        wanted = {ANIMALS[name].diet for name in view.table.zone if name}
        foods = {f"take {place}": food for place, food in enumerate(view.table.market) if food in wanted}
        takes = [move for move in seen.moves if move in foods]
        return max(takes, key=lambda move: view.hand.count(foods[move]), default=seen.moves[-1])

    def sensible(self, seen: Seen[View]) -> str:
        return thrifty_move(seen.view)

    def expert(self, seen: Seen[View]) -> str:
        view, usual = seen.view, thrifty_move(seen.view)
        watched = watched_food(seen.events, self.game.players)
        moves = list({choice_of(view, move): move for move in [*seen.moves, usual]}.values())
        imagine = partial(some_world, view, watched, self.rng)
        return best_by_sampling(usual, moves, imagine, partial(share_after, self.game), WORLDS, self.budget())

    def why(self, seen: Seen[View], move: str) -> Text:
        return reason_for(seen.view, move)
