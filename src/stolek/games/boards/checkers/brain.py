"""A draughts player: a short search that counts pieces and likes to advance."""

from stolek.bots.alphabeta import AlphaBeta
from stolek.bots.brain import Brain, Seen
from stolek.games.boards.checkers.game import Checkers, State
from stolek.games.boards.duel import BLACK, WHITE, bits_in

DEPTHS = {"easy": 1, "medium": 3, "strong": 6}
MAN, KING, STEP_FORWARD, BACK_ROW_GUARD = 100, 280, 3, 10


class CheckersBrain(Brain[Checkers, State]):
    def sensible(self, seen: Seen[State]) -> str:
        search = AlphaBeta(self.game, self.evaluate, self.honest_moves, quiet=self.is_quiet)
        return search.best(seen.view, DEPTHS[self.level], self.seconds, self.rng)

    def careless(self, seen: Seen[State]) -> str:
        return self.rng.choice(list(self.game.choices(seen.view).legal) or seen.moves)

    def honest_moves(self, state: State) -> list[str]:
        """It never misses a capture, even where the rules would let it."""
        return [*self.game.huffs(state), *self.game.choices(state).legal, *self.game.claims(state)]

    def is_quiet(self, state: State) -> bool:
        return not self.game.choices(state).captures

    def evaluate(self, state: State) -> float:
        return self.strength(state, WHITE) - self.strength(state, BLACK)

    def strength(self, state: State, side: int) -> int:
        board, position = self.game.generator.board, state.position
        pieces = position.pieces(side)
        men = pieces & ~position.kings
        rows = [board.cells[square][1] for square in bits_in(men)]
        advance = sum(rows) if side == BLACK else (board.size - 1) * len(rows) - sum(rows)
        guards = (men & board.far_rows[1 - side]).bit_count()
        kings = (pieces & position.kings).bit_count()
        return MAN * len(rows) + KING * kings + STEP_FORWARD * advance + BACK_ROW_GUARD * guards
