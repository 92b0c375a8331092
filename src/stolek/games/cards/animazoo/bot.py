"""A child grabs what it can. The strong player watches the others' food, and tries each move out."""

from stolek.bots.brain import Brain, Seen
from stolek.bots.sampling import best_by_sampling
from stolek.core.text import Text
from stolek.games.cards._shared.decks import Cards, shuffled
from stolek.games.cards.animazoo.deck import ANIMALS, FOOD
from stolek.games.cards.animazoo.foresight import imagined, lead_after, watched_food
from stolek.games.cards.animazoo.reasons import reason_for
from stolek.games.cards.animazoo.rules import Animazoo, State, View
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
        view, usual, rng = seen.view, thrifty_move(seen.view), self.rng
        watched = watched_food(seen.events, self.game.players)
        # Two cards of one food are one choice.
        foods = {f"take {place}": food for place, food in enumerate(view.table.market)}
        moves = list({foods.get(move, move): move for move in [*seen.moves, usual]}.values())

        def imagine() -> tuple[State, Cards, Cards]:
            state = imagined(view, watched, rng)
            return state, shuffled(view.table.wild, rng), shuffled(state.pile, rng) + shuffled(FOOD, rng)

        def result(world: tuple[State, Cards, Cards], move: str) -> float:
            state, wild, food = world
            return lead_after(self.game, state, move, wild, food)

        return best_by_sampling(usual, moves, imagine, result, WORLDS, self.seconds)

    def why(self, seen: Seen[View], move: str) -> Text:
        return reason_for(seen.view, move)
