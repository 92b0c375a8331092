from typing import NamedTuple

from stolek.kit import About, Event, Number, OpenGame, Result, Rolled, Throw, _, ranks_by, with_item


class State(NamedTuple):
    saved: tuple[int, ...]
    turn: int = 0
    at_stake: int = 0
    face: int = 6
    throwing: bool = False


class Saved(Event):
    seat: int
    points: int


class Pig(OpenGame[State]):
    about = About("pig", _("Pig"), _("Throw on, or save it?"), 2, 4, min_age=6, minutes=(3, 10), dice=True)
    target = Number(_("Points to win"), 50, least=10, most=200)

    def start(self) -> State:
        return State(saved=(0,) * self.players)

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.throwing else (state.turn,)

    def moves(self, view: State, seat: int) -> list[str]:
        return ["roll", "save"] if view.at_stake else ["roll"]

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if move == "roll":
            return state._replace(throwing=True), []
        saved = with_item(state.saved, seat, state.saved[seat] + state.at_stake)
        return State(saved, (seat + 1) % self.players, face=state.face), [Saved(seat, state.at_stake)]

    def chance(self, state: State) -> Throw:
        return Throw(state.turn, dice=1)

    def happen(self, state: State, outcome: str) -> Result[State]:
        seat, face = state.turn, int(outcome)
        if face == 1:
            return State(state.saved, (seat + 1) % self.players, face=1), [Rolled(seat, (1,))]
        return State(state.saved, seat, state.at_stake + face, face), [Rolled(seat, (face,))]

    def scores(self, state: State) -> tuple[int, ...]:
        return state.saved

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return ranks_by(state.saved) if max(state.saved) >= self.target else None
