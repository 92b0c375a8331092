"""What chess moves are worth, by our own search or by an engine's. Reasons always come from the board."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from copy import copy

from stolek.bots.alphabeta import Effort
from stolek.bots.appraisal import AnyAppraiser
from stolek.bots.brain import Seen
from stolek.core.text import Text, _
from stolek.games.boards._shared.weighing import Line, Missed, SearchingAppraiser, Weighed
from stolek.games.boards.chess.faults import faults, mover
from stolek.games.boards.chess.rules import Chess, State
from stolek.games.boards.chess.second_opinion import Oracle, oracle


class ChessAppraiser(SearchingAppraiser[Chess, State]):
    first_look = 4500
    spread = 200
    _oracle: Oracle | None = None

    @contextmanager
    def with_engine(self) -> Iterator[AnyAppraiser]:
        advised = copy(self)
        with oracle(self.spread) as advised._oracle:
            yield advised

    def weigh(self, seen: Seen[State], asked: Collection[str]) -> Weighed:
        if self._oracle is None:
            return super().weigh(seen, asked)
        best = self._oracle(seen.view, seen.moves)
        found = {move: self._oracle(seen.view, [move]) for move in asked if move != best.move}
        return Weighed(self.thinker.search(seen.view, Effort()), best, {best.move: best, **found}, {})

    def faults(self, played: Line[State], better: Line[State]) -> Iterator[Text | Missed]:
        return faults(self.game, played, better)

    def defeat(self, played: Line[State]) -> Text:
        return _("{hunter} can now give checkmate.", hunter=mover(played, 1))

    def missed_victory(self) -> Text:
        return _("You can give checkmate here.")

    def ending(self, played: Line[State]) -> Text:
        if played.states[1].legal:
            return super().ending(played)
        return _("Stalemate: the other player has no move and is not in check, so it is only a draw.")
