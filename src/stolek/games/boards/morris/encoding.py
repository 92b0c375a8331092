from collections.abc import Iterable, Sequence

from stolek.core.encoding import Fields, InParts, bits, shares
from stolek.games.boards._shared.duel import CLAIM
from stolek.games.boards.morris.board import NAMES
from stolek.games.boards.morris.rules import FIFTY_MOVES_EACH, MEN, Morris, State


class MorrisEncoding(InParts[Morris, State]):
    def actions(self) -> Iterable[str]:
        return [*NAMES, CLAIM]

    def parts(self, move: str) -> Sequence[str]:
        return move.replace("x", "-").split("-")

    def fields(self, view: State, seat: int) -> Fields:
        position = view.position
        men = [bits(own, len(NAMES)) for own in self.around(position.men, seat)]
        yield "men", "By seat, and by point as in `actions`.", men
        yield "hands", "By seat: men to place, over 9.", shares(self.around(position.hands, seat), MEN)
        yield "idle", "Single moves since a capture, over 100.", shares([len(view.idle)], FIFTY_MOVES_EACH)
        yield "repeated", "The position has been there before.", [position in view.idle]
