"""What draughts moves are worth, on either board, and what is wrong with a poor one."""

from collections.abc import Iterator

from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.checkers.rules import Checkers, State
from stolek.games.boards._shared.weighing import Line, Missed, SearchingAppraiser


class CheckersAppraiser(SearchingAppraiser[Checkers, State]):
    spread = 110

    def faults(self, played: Line[State], better: Line[State]) -> Iterator[Text | Missed]:
        before, move = played.states[0], played.moves[0]
        if move in self.game.dodges(before):
            yield Missed(_("You have a capture here, and missing it is punished."))
        if move in self.game.halts(before):
            yield Missed(_("You can jump further here, and stopping short is punished."))
        gain, possible = played.gain(_pieces_ahead), better.gain(_pieces_ahead)
        if gain < min(0, possible):
            if jumped := self._taken(played, 1):
                if jumped > 1 or not self._taken(played, 2):
                    yield ngettext(
                        "The other player can now jump one of your pieces.",
                        "The other player can now jump {n} of your pieces in one move.",
                        jumped,
                    )
            elif self._taken(played, 2) and self._taken(played, 3) > self._taken(played, 2):
                yield _("A trap: they can offer you a piece, you must jump it, and then they jump more.")
            yield ngettext(
                "If you both go on as I would, this soon costs you a piece.",
                "If you both go on as I would, this soon costs you {n} pieces.",
                -gain,
            )
        if self._taken(better, 0) > self._taken(played, 0):
            yield Missed(_("Another capture takes more pieces."))
        if possible > max(0, gain):
            yield Missed(
                ngettext(
                    "I see a way for you to win a piece here.",
                    "I see a way for you to win {n} pieces here.",
                    possible,
                )
            )
        if _crowned(played, 1 - played.seat) > _crowned(better, 1 - played.seat):
            yield _("This lets one of their men through to become a king.")
        if _crowned(better, played.seat) > _crowned(played, played.seat):
            yield Missed(_("I see a way for you to get a king here."))

    def _taken(self, line: Line[State], ply: int) -> int:
        made = ply < len(line.moves) and self.game.choices(line.states[ply]).legal.get(line.moves[ply])
        return len(made.taken) if made else 0


def _pieces_ahead(state: State, seat: int) -> int:
    return state.position.pieces(seat).bit_count() - state.position.pieces(1 - seat).bit_count()


def _crowned(line: Line[State], seat: int) -> int:
    first, last = (state.position for state in (line.states[0], line.states[-1]))
    return max(
        0, (last.kings & last.pieces(seat)).bit_count() - (first.kings & first.pieces(seat)).bit_count()
    )
