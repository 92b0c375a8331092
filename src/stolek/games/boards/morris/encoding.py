from collections.abc import Iterable, Sequence

from stolek.core.encoding import InParts, bits, shares
from stolek.games.boards._shared.duel import CLAIM
from stolek.games.boards.morris.board import NAMES
from stolek.games.boards.morris.rules import FIFTY_MOVES_EACH, MEN, Morris, State


class MorrisEncoding(InParts[Morris, State]):
    def actions(self) -> Iterable[str]:
        return [*NAMES, CLAIM]

    def parts(self, move: str) -> Sequence[str]:
        return move.replace("x", "-").split("-")

    def features(self, view: State, seat: int) -> Sequence[float]:
        position = view.position
        return [
            *b"".join(bits(men, len(NAMES)) for men in self.around(position.men, seat)),
            *shares(self.around(position.hands, seat), MEN),
            *shares([len(view.idle)], FIFTY_MOVES_EACH),
            position in view.idle,
        ]
