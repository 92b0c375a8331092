"""What is wrong with a poor stone, in both row games."""

from collections.abc import Iterator
from typing import Generic

from stolek.core.game import State
from stolek.core.text import Text, _
from stolek.games.boards._shared.thinking import Rules
from stolek.games.boards._shared.weighing import Line, Missed, SearchingAppraiser

CAN_FINISH = _("The other player can now finish a row.")
MISSED_ROW = _("You can finish your row here.")


class RowsAppraiser(SearchingAppraiser[Rules, State], Generic[Rules, State]):
    first_look = 1500

    def faults(self, played: Line[State], better: Line[State]) -> Iterator[Text | Missed]:
        if self._ways(played, 1) > 1:
            yield _("The other player can now make two threats at once, and you can block only one.")
        if self._ways(better, 0) > 1 >= self._ways(played, 0):
            yield Missed(_("You can make two threats at once here, and this move misses it."))

    def defeat(self, played: Line[State]) -> Text:
        return CAN_FINISH

    def missed_victory(self) -> Text:
        return MISSED_ROW

    def _ways(self, line: Line[State], ply: int) -> int:
        """In how many places the player of this ply could then finish a row."""
        if ply >= len(line.moves):
            return 0
        node = self.thinker.node(line.states[ply + 1])
        return int((node.wins[self.game.to_move(line.states[ply])[0]] & node.free).bit_count())
