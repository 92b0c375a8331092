from typing import NamedTuple

from guest_buttons import Told

from stolek import kit
from stolek.kit import _

SAY, TURNS = f"say {kit.BLANK}", 6


class State(NamedTuple):
    points: tuple[int, ...]
    turns: int = 0
    word: str = ""
    doubted: bool = False


class Chain(kit.OpenGame[State], kit.FreeText[State]):
    about = kit.About("chain", _("Chain"), _("Long words win."), 2, 2, min_age=7, minutes=(1, 2))

    def start(self):
        return State((0, 0))

    def to_move(self, state):
        return () if state.word and not state.doubted else (state.turns % 2,)

    def moves(self, view, seat):
        return ["insist", "withdraw"] if view.doubted else [SAY]

    def read(self, view, seat, move):
        if view.doubted:
            return super().read(view, seat, move)
        verb, _space, word = move.lower().partition(" ")
        if verb != "say" or not word.isalpha():
            raise kit.IllegalMove(_("Say one word."))
        return f"say {word}"

    def fill_blank(self, view, move, rng):
        return f"say {rng.choice(['owl', 'rabbit', 'horse'])}"

    def play(self, state, seat, move):
        if move == "insist":
            return self.scored(state, len(state.word)), [kit.Admitted(kit.OwnWord(state.word, "en"))]
        if move == "withdraw":
            return self.scored(state, 0), []
        return state._replace(word=move.removeprefix("say ")), []

    def chance(self, state) -> kit.Chance:
        return kit.Verdict("en", state.word)

    def happen(self, state, outcome):
        after = self.scored(state, len(state.word)) if outcome == "known" else state._replace(doubted=True)
        return after, [Told(state.turns % 2, outcome)]

    def scored(self, state, points):
        seat = state.turns % 2
        return State(kit.with_item(state.points, seat, state.points[seat] + points), state.turns + 1)

    def scores(self, state):
        return state.points

    def ranks(self, state):
        return kit.ranks_by(state.points) if state.turns == TURNS else None
