"""A morris player: a short search that counts men, room to move, and mills that lack one man."""

from stolek.bots.alphabeta import AlphaBeta
from stolek.bots.brain import Brain, Seen
from stolek.games.boards.duel import BLACK, WHITE, bits_in
from stolek.games.boards.morris.rules import Morris, Position, State

DEPTHS = {"easy": 1, "medium": 2, "strong": 7}
MAN, OPEN_MILL, FREE_NEIGHBOUR = 100, 14, 5


class MorrisBrain(Brain[Morris, State]):
    def sensible(self, seen: Seen[State]) -> str:
        search = AlphaBeta(self.game, self.evaluate, self.captures_first)
        return search.best(seen.view, DEPTHS[self.level], self.seconds, self.rng)

    def captures_first(self, state: State) -> list[str]:
        return sorted(self.game.moves(state, state.position.turn), key=len, reverse=True)

    def evaluate(self, state: State) -> float:
        return self.strength(state.position, WHITE) - self.strength(state.position, BLACK)

    def strength(self, position: Position, side: int) -> int:
        board, men, free = self.game.board, position.men[side], position.free
        open_mills = sum((men & mill).bit_count() == 2 for mill in board.mills if mill & free)
        room = sum((board.neighbours[point] & free).bit_count() for point in bits_in(men))
        return MAN * position.left(side) + OPEN_MILL * open_mills + FREE_NEIGHBOUR * room
