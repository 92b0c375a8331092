from typing import NamedTuple

from guest_buttons import Told

from stolek.kit import About, Limit, OpenGame, RealTime, Timer, _, ranks_by, with_item

ROUNDS = 3


class State(NamedTuple):
    points: tuple[int, ...]
    round: int = 0
    passed: tuple[int, ...] = ()


class Buzzer(OpenGame[State], RealTime[State]):
    about = About("buzzer", _("Buzzer"), _("Be the first."), 2, 3, min_age=4, minutes=(1, 2))
    seconds = Limit(_("Seconds to buzz"), least=1, most=60, default=5)

    def start(self):
        return State((0,) * self.players)

    def to_move(self, state):
        return tuple(seat for seat in range(self.players) if seat not in state.passed)

    def moves(self, view, seat):
        return ["buzz", "pass"]

    def play(self, state, seat, move):
        if move == "pass" and len(self.to_move(state)) > 1:
            return state._replace(passed=(*state.passed, seat)), [Told(seat, move)]
        points = with_item(state.points, seat, state.points[seat] + (move == "buzz"))
        return State(points, state.round + 1), [Told(seat, move)]

    def timer(self, state):
        return Timer(self.seconds) if self.seconds else None

    def time_out(self, state):
        return State(state.points, state.round + 1), []

    def phase(self, state):
        return state.round

    def round(self, state):
        return state.round

    def is_race(self, state):
        return True

    def scores(self, state):
        return state.points

    def ranks(self, state):
        return ranks_by(state.points) if state.round == ROUNDS else None
