"""A child grabs what it can. The strong player watches the others' food, and weighs its whole turn."""

from stolek.bots.brain import Brain, Seen
from stolek.core.text import Text
from stolek.games.cards.animazoo.deck import ANIMALS
from stolek.games.cards.animazoo.outlook import Outlook
from stolek.games.cards.animazoo.reasons import reason_for
from stolek.games.cards.animazoo.rules import Animazoo, View
from stolek.games.cards.animazoo.thrift import thrifty_move

#: The share of the win that it gives up to keep the game going, for each round without a catch, and at most.
IMPATIENCE, MOST_IMPATIENCE = 0.01, 0.03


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
        if len(seen.moves) == 1:
            return seen.moves[0]
        values = Outlook(self.game, seen).values()
        impatience = min(MOST_IMPATIENCE, IMPATIENCE * seen.view.table.idle / self.game.players)
        return max(values, key=lambda move: values[move] + impatience * move.startswith("catch"))

    def why(self, seen: Seen[View], move: str) -> Text:
        return reason_for(seen.view, move)
