"""The search for three or four players, where each plays for itself and alpha-beta does not apply."""

from collections.abc import Sequence

from stolek.bots.alphabeta import Option
from stolek.bots.brain import UNLIMITED, Budget
from stolek.games.boards._shared.rows.tree import Node, RowsTree

#: The places that each player tries, and a promise that is added to everyone's, as nobody is without hope.
BREADTH, HOPE = 4, 150
#: A win is worth a little less for each move that it lies ahead, and a loss is not quite as sure.
DOUBT = 0.02
#: What a liking of 1 adds to a share of the win.
LIKING = 0.0005
#: How many moves after the next one a hint and a review look ahead.
COUNSEL_DEPTH = 3


class _Spent(Exception):
    pass


class Crowd:
    """Each player in turn picks what gives it the greatest share of the win."""

    def __init__(self, tree: RowsTree, budget: Budget = UNLIMITED) -> None:
        self._tree = tree
        self._budget = budget

    def best(self, options: Sequence[Option[Node]], seat: int, depth: int) -> str:
        ranked, shares = list(options), {}
        try:
            for reach in range(depth):
                for option in ranked:
                    shares[option.move] = self._share(option, seat, reach)
                ranked.sort(key=lambda option: shares[option.move], reverse=True)
                if ranked[0].result == 1:
                    break
        except _Spent:
            pass
        return ranked[0].move

    def shares(self, options: Sequence[Option[Node]], players: int, seat: int) -> dict[str, list[float]]:
        """Everyone's, after each of a seat's options."""
        won, drawn = [float(other == seat) for other in range(players)], [1 / players] * players
        return {
            move: self._shares(node, COUNSEL_DEPTH) if node else won if result == 1 else drawn
            for move, node, result, *_rest in options
        }

    def _share(self, option: Option[Node], seat: int, depth: int) -> float:
        if option.node is None:
            return 2 if option.result == 1 else 1 / 4
        return self._shares(option.node, depth)[seat] + LIKING * option.liking

    def _shares(self, node: Node, depth: int) -> list[float]:
        if depth > 0 and self._budget.is_spent():
            raise _Spent
        turn, players = node.turn, len(node.stones)
        if node.wins[turn] & node.free:
            return [seat == turn for seat in range(players)]
        if danger := node.wins[(turn + 1) % players] & node.free:
            places = [danger.bit_length() - 1]
        elif depth > 0 and node.places:
            places, depth = self._tree.most_urgent(node, node.places, BREADTH), depth - 1
        else:
            total = sum(node.promises) + HOPE * players
            return [(promise + HOPE) / total for promise in node.promises]
        outcomes = (self._shares(self._tree.after(node, place), depth) for place in places)
        best = max(outcomes, key=lambda shares: shares[turn])
        return [share + DOUBT * (1 / players - share) for share in best]
