"""Three in a Row: the first unbroken row wins."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from stolek.core.courtesies import DRAW
from stolek.core.errors import InvalidSetup
from stolek.core.events import Event
from stolek.core.game import About, Result, with_item
from stolek.core.options import Number, Preset
from stolek.core.text import Text, _
from stolek.games.boards._shared.duel import Ended, SkillGame, lost_by
from stolek.games.boards._shared.rows.lines import Lined, lined_up, lines_in, square_names


class State(NamedTuple):
    stones: tuple[int, ...] = (0, 0)
    turn: int = 0
    last: int | None = None
    winning: tuple[int, ...] = ()
    ranks: tuple[int, int] | None = None


class Placed(Event):
    seat: int
    place: int


class ThreeInARow(SkillGame[State]):
    about = About(
        id="three-in-a-row",
        title=_("Three in a Row"),
        tagline=_("Be the first to line up your stones."),
        min_players=2,
        max_players=2,
        min_age=4,
        minutes=(1, 5),
        skill=True,
    )
    size = Number(_("Squares along the side"), 3, least=3, most=15)
    line = Number(_("Stones in a row to win"), 3, least=3, most=5)
    presets: ClassVar[Mapping[str, Preset]] = {
        "three": Preset(_("Three in a row on 3×3"), {}),
        "five": Preset(_("Five in a row on 15×15"), {"size": 15, "line": 5}),
    }

    def prepare(self) -> None:
        if self.line > self.size:
            sizes = {"line": self.line, "size": self.size}
            raise InvalidSetup(_("A line of {line} does not fit on a board of size {size}.", **sizes))
        self.lines = lines_in((self.size, self.size), self.line)
        self.names = square_names(self.size)

    def start(self) -> State:
        return State()

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.turn,)

    def moves(self, view: State, seat: int) -> Sequence[str]:
        taken = sum(view.stones)
        return [name for place, name in enumerate(self.names) if not taken >> place & 1]

    def why_not(self, view: State, seat: int, move: str) -> Text:
        if move in self.names:
            return _("There is a stone there already.")
        return _("A move names a square, from a1 to {last}.", last=self.names[-self.size])

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        place = self.names.index(move)
        own = state.stones[seat] | 1 << place
        after = State(with_item(state.stones, seat, own), 1 - seat, place, self.lines.completed(own, place))
        placed = Placed(seat, place)
        if after.winning:
            return after._replace(ranks=lost_by(1 - seat)), [placed, Lined(seat)]
        if sum(after.stones).bit_count() == len(self.names):
            return after._replace(ranks=DRAW), [placed, Ended()]
        return after, [placed]

    def ending(self, state: State) -> Text:
        return lined_up(self.lines) if state.winning else _("The board is full, and nobody has a row.")

    def standing(self, state: State) -> tuple[int, ...]:
        return self.lines.standing(state.stones)

    def round(self, state: State) -> int:
        return state.stones[1].bit_count()

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return state.ranks
