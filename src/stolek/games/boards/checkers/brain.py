"""A draughts player: a short search that counts pieces and likes to advance."""

from stolek.bots.alphabeta import AlphaBeta
from stolek.bots.brain import Brain, Seen
from stolek.games.boards.checkers.board import BLACK, WHITE, squares_in
from stolek.games.boards.checkers.game import Checkers, State
from stolek.games.boards.duel import CLAIM

DEPTHS = {"easy": 1, "medium": 3, "strong": 6}
MAN, KING, STEP_FORWARD, BACK_ROW_GUARD = 100, 280, 3, 10


class CheckersBrain(Brain[Checkers, State]):
    def sensible(self, seen: Seen[State]) -> str:
        moves = [*self.game.choices(seen.view).legal, *([CLAIM] if CLAIM in seen.moves else [])]
        search = AlphaBeta(self.game, self.evaluate, lambda state: not self.game.choices(state).captures)
        return search.best(seen.view, moves, DEPTHS[self.level], self.seconds, self.rng)

    def careless(self, seen: Seen[State]) -> str:
        return self.rng.choice(list(self.game.choices(seen.view).legal))

    def evaluate(self, state: State) -> float:
        return self.strength(state, WHITE) - self.strength(state, BLACK)

    def strength(self, state: State, side: int) -> int:
        board, position = self.game.generator.board, state.position
        pieces = position.pieces(side)
        men = pieces & ~position.kings
        rows = [board.cells[square][1] for square in squares_in(men)]
        advance = sum(rows) if side == BLACK else (board.size - 1) * len(rows) - sum(rows)
        guards = (men & board.far_rows[1 - side]).bit_count()
        kings = (pieces & position.kings).bit_count()
        return MAN * len(rows) + KING * kings + STEP_FORWARD * advance + BACK_ROW_GUARD * guards
