"""Overrides every optional member directly on the game, and calls `super()` on each that has a default."""

from typing import NamedTuple

from stolek import IllegalMove
from stolek.core.game import BLANK
from stolek.core.outside import Timer
from stolek.kit import About, Event, Number, OpenGame, _, ranks_by, with_item

SAY = f"say {BLANK}"


class State(NamedTuple):
    points: tuple[int, ...]
    stage: str = "waiting"
    quickest: int = 0


class Moved(Event):
    seat: int


class Shout(OpenGame[State]):
    about = About("shout", _("Shout"), _("Be quick, then say a word."), 2, 3, min_age=6, minutes=(1, 3))
    target = Number(_("Points to win"), 3, least=1, most=9)

    def prepare(self):
        super().prepare()
        self.everyone = tuple(range(self.players))

    @classmethod
    def proposals(cls, language, one_room):
        return {**super().proposals(language, one_room), "target": cls.declared_options()["target"].most}

    def start(self):
        return State((0,) * self.players)

    def to_move(self, state):
        return {"waiting": (), "racing": self.everyone}.get(state.stage, (state.quickest,))

    def moves(self, view, seat):
        return {"racing": ["tap", "wave"], "naming": [SAY], "collecting": ["take"]}[view.stage]

    def spell(self, move):
        return super().spell(move).removesuffix("!")

    def read(self, view, seat, move):
        if view.stage != "naming":
            return super().read(view, seat, move)
        verb, _space, word = self.spell(move).partition(" ")
        if verb != "say" or not word.isalpha():
            raise IllegalMove(_("Say one word."))
        return f"say {word}"

    def why_not(self, view, seat, move):
        return _("Too late.") if move == "tap" else super().why_not(view, seat, move)

    def fill_blank(self, view, move, rng):
        return f"say {rng.choice(['owl', 'fox'])}" if move == SAY else super().fill_blank(view, move, rng)

    def play(self, state, seat, move):
        if move == "take":
            state = State(with_item(state.points, seat, state.points[seat] + 1))
        elif move != "wave":
            state = State(state.points, "naming" if move == "tap" else "collecting", seat)
        return state, [Moved(seat)]

    def scores(self, state):
        return state.points

    def ranks(self, state):
        return self.standing(state) if max(state.points) >= self.target else None

    def final_scores(self, state, ranks):
        return tuple(10 * score for score in super().final_scores(state, ranks))

    def can_win(self, state, seat):
        return super().can_win(state, seat)

    def standing(self, state):
        assert super().standing(state) == ranks_by(state.points)
        return super().standing(state)

    def round(self, state):
        return super().round(state) or sum(state.points)

    def timer(self, state):
        return Timer(2) if state.stage in ("waiting", "racing") else super().timer(state)

    def time_out(self, state):
        if state.stage in ("waiting", "racing"):
            return State(state.points, "racing" if state.stage == "waiting" else "waiting"), []
        return super().time_out(state)

    def phase(self, state):
        return "racing" if state.stage == "racing" else super().phase(state)

    def is_race(self, state):
        return state.stage == "racing" or super().is_race(state)

    def needs_privacy(self, state):
        return state.stage == "naming" or super().needs_privacy(state)

    def is_forced(self, moves):
        return list(moves) == ["take"] or super().is_forced(moves)

    def rest_after(self, move):
        return 1.5 if move == "wave" else super().rest_after(move)

    def start_from(self, position):
        points = position.split(":")
        if len(points) == self.players and all(each.isdecimal() for each in points):
            return State(tuple(map(int, points)))
        return super().start_from(position)

    def position(self, state):
        return super().position(state) or ":".join(map(str, state.points))

    def perft(self, state, depth):
        return (2 * self.players) ** depth if depth < 2 else super().perft(state, depth)
