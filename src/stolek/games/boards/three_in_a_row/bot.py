"""A search among the few most valuable squares, which on 3×3 are all of them."""

from functools import cached_property

from stolek.bots.alphabeta import AlphaBeta
from stolek.bots.brain import Brain, Seen
from stolek.games.boards.duel import bits_in
from stolek.games.boards.rows.lines import SPOILING
from stolek.games.boards.three_in_a_row.rules import State, ThreeInARow

DEPTHS = {"easy": 1, "medium": 2, "strong": 9}
CANDIDATES = 9
#: What a line that only one seat has stones in counts for, by how many it still lacks.
PROMISE = (0, 900, 90, 9, 1)


class ThreeInARowBrain(Brain[ThreeInARow, State]):
    def sensible(self, seen: Seen[State]) -> str:
        search = AlphaBeta(self.game, self.evaluate, self.candidates)
        return search.best(seen.view, DEPTHS[self.level], self.seconds, self.rng)

    def careless(self, seen: Seen[State]) -> str:
        """Even an oversight lands near the other stones."""
        return self.game.names[self.rng.choice(self.near(seen.view))]

    @cached_property
    def surroundings(self) -> list[int]:
        cells = self.game.lines.cells
        return [
            sum(1 << place for place, (x, y) in enumerate(cells) if abs(x - column) <= 2 >= abs(y - row))
            for column, row in cells
        ]

    def near(self, state: State) -> list[int]:
        taken, around = sum(state.stones), 0
        for place in bits_in(taken or 1 << self.game.size // 2 * (self.game.size + 1)):
            around |= self.surroundings[place]
        return list(bits_in(around & ~taken))

    def candidates(self, state: State) -> list[str]:
        worth = {place: self.game.lines.worth(state.stones, state.turn, place) for place in self.near(state)}
        best = sorted(worth, key=worth.__getitem__, reverse=True)
        # A row that can be completed, or must be blocked, leaves no choice.
        forced = worth[best[0]] >= SPOILING[1]
        return [self.game.names[place] for place in best[: 1 if forced else CANDIDATES]]

    def evaluate(self, state: State) -> float:
        (first, second), length, promise = state.stones, self.game.line, [0.0, 0.0]
        for line in self.game.lines.all:
            if bool(line & first) != bool(line & second):
                promise[not line & first] += PROMISE[length - (line & (first | second)).bit_count()]
        promise[state.turn] *= 1.5
        return promise[0] - promise[1]
