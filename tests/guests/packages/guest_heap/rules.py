from typing import ClassVar, NamedTuple

from guest_buttons import Told

from stolek.kit import About, Number, OpenGame, Preset, Several, _, quick, ranks_by


class State(NamedTuple):
    stones: int
    turn: int = 0


class Heap(OpenGame[State]):
    about = About("heap", _("Heap"), _("Take the last stone."), 2, 2, min_age=4, minutes=(1, 2))
    stones = Number(_("Stones"), 21, least=3, most=50)
    takes = Several(_("Besides one, you may take"), {"2": _("Two"), "3": _("Three")})
    presets: ClassVar = {
        "usual": Preset(_("As usual"), {}),
        "pairs": Preset(_("Two at most"), {"takes": "2"}),
        **quick(stones=5),
    }

    def start(self):
        return State(self.stones)

    def to_move(self, state):
        return (state.turn,)

    def moves(self, view, seat):
        return [f"take {count}" for count in ("1", *self.takes) if int(count) <= view.stones]

    def play(self, state, seat, move):
        return State(state.stones - int(move[-1]), 1 - seat), [Told(seat, move)]

    def scores(self, state):
        return tuple(int(not state.stones and seat != state.turn) for seat in (0, 1))

    def ranks(self, state):
        return None if state.stones else ranks_by(self.scores(state))
