"""What moves are worth: by alpha-beta between two, and among more by each playing for itself."""

from collections.abc import Collection, Mapping, Sequence

from stolek.bots.appraisal import Appraiser
from stolek.bots.brain import Seen
from stolek.core.moment import Moment
from stolek.core.text import Text, _
from stolek.games.boards._shared.rows.appraising import MISSED_ROW, RowsAppraiser
from stolek.games.boards._shared.rows.tree import tree_for
from stolek.games.boards.four_in_a_row_3d.crowd import Crowd
from stolek.games.boards.four_in_a_row_3d.rules import FourInARow3D, State


class FourInARow3DAppraiser(RowsAppraiser[FourInARow3D, State]):
    spread = 900

    def chances(self, now: Moment) -> Sequence[float] | None:
        if self.game.players == 2:
            return super().chances(now)
        (seat,) = now.to_move
        return max(self._shares(self.seen(now, seat), ()).values(), key=lambda shares: shares[seat])

    def values(self, seen: Seen[State], asked: Collection[str] = ()) -> Mapping[str, float]:
        if self.game.players == 2:
            return super().values(seen, asked)
        own = {move: shares[seen.seat] for move, shares in self._shares(seen, asked).items()}
        return own | {move: min(own.values()) for move in seen.moves if move not in own}

    def merit(self, seen: Seen[State], move: str) -> Text:
        return super().merit(seen, move) if self.game.players == 2 else self.thinker.why(seen, move)

    def fault(self, seen: Seen[State], move: str, values: Mapping[str, float]) -> Text:
        if self.game.players == 2:
            return super().fault(seen, move, values)
        if self._winning(seen.view):
            return MISSED_ROW
        if self.punishment(seen, move):
            return _("The next player can now finish a row.")
        return Appraiser.fault(self, seen, move, values)

    def punishment(self, seen: Seen[State], move: str) -> Sequence[str]:
        if self.game.players == 2:
            return super().punishment(seen, move)
        after = self.game.play(seen.view, seen.seat, move)[0]
        return [f"{after.position.turn} {reply}" for reply in self._winning(after)[:1]]

    def _winning(self, state: State) -> list[str]:
        seat = state.position.turn
        moves = () if state.ranks else self.game.moves(state, seat)
        return [move for move in moves if self.game.play(state, seat, move)[0].winning]

    def _shares(self, seen: Seen[State], asked: Collection[str]) -> dict[str, list[float]]:
        options = [*self.thinker.plain_options(seen), *(self.thinker.option(seen, move) for move in asked)]
        return Crowd(tree_for(self.game.lines)).shares(options, self.game.players, seen.seat)
