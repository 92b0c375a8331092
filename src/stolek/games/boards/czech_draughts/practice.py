"""Czech Draughts as the school plays it: Black needs no piece, and only the lesson says when it is over."""

from stolek.core.events import Event
from stolek.games.boards._shared.checkers.rules import State
from stolek.games.boards._shared.duel import WHITE
from stolek.games.boards.czech_draughts.rules import CzechDraughts


class Practice(CzechDraughts):
    keeps_turn = False

    def start_from(self, position: str) -> State:
        # As if White had just moved, for the side that has must have a piece.
        return State(super().start_from(f"B:{position}").position._replace(turn=WHITE))

    def judge(self, state: State, events: list[Event]) -> State:
        return state._replace(position=state.position._replace(turn=WHITE)) if self.keeps_turn else state
