"""Yams: three throws for each box of a sheet whose columns fill downward, upward and freely."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple, TypeAlias

from stolek.core.events import Event
from stolek.core.game import About, Result, ranks_by, with_item
from stolek.core.options import Preset, Several, quick
from stolek.core.text import Text, _
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.turns import RerollGame
from stolek.games.dice.yams.scoring import ROWS, bonus, column_total, points, upper_sum

DICE = 5
DOWN, UP, FREE = "down", "up", "free"
COLUMNS = {DOWN: _("Downward"), UP: _("Upward"), FREE: _("Any order")}

#: A box for each row; None while it is empty.
Column: TypeAlias = tuple[int | None, ...]
Sheet: TypeAlias = tuple[Column, ...]


class State(NamedTuple):
    sheets: tuple[Sheet, ...]
    hand: Hand
    turn: int = 0


class Box(NamedTuple):
    column: int
    row: int


class Written(Event):
    seat: int
    box: Box
    points: int


class EarnedBonus(Event):
    seat: int
    column: int


def open_rows(order: str, column: Column) -> list[int]:
    empty = [row for row, box in enumerate(column) if box is None]
    return {DOWN: empty[:1], UP: empty[-1:], FREE: empty}[order]


class Yams(RerollGame[State]):
    about = About(
        id="yams",
        title=_("Yams"),
        tagline=_("Three throws for every box on the sheet."),
        min_players=1,
        max_players=4,
        min_age=8,
        minutes=(4, 40),
        dice=True,
    )
    presets: ClassVar[Mapping[str, Preset]] = {
        "leaflet": Preset(_("As in the leaflet"), {}),
        **quick(columns=FREE),
    }
    columns = Several(_("Columns (one makes a game a third as long)"), COLUMNS)

    def start(self) -> State:
        sheet = ((None,) * len(ROWS),) * len(self.columns)
        return State((sheet,) * self.players, Hand((5, 5, 5, 5, 5)))

    def writing(self, box: Box) -> str:
        return f"score {self.columns[box.column]} {ROWS[box.row]}"

    def open_boxes(self, state: State) -> dict[str, Box]:
        """By the move that fills each."""
        sheet = zip(self.columns, state.sheets[state.turn], strict=True)
        boxes = [Box(number, row) for number, column in enumerate(sheet) for row in open_rows(*column)]
        return {self.writing(box): box for box in boxes}

    def endings(self, state: State) -> Sequence[str]:
        return list(self.open_boxes(state))

    def why_not_finish(self, state: State, move: str) -> Text:
        match move.split():
            case ["score", order, row] if order in self.columns and row in ROWS:
                if state.sheets[state.turn][self.columns.index(order)][ROWS.index(row)] is not None:
                    return _("That box is already filled.")
                if order == DOWN:
                    return _("This column is filled in order, from the first row to the last.")
                return _("This column is filled in order, from the last row to the first.")
        return _("Choose an empty box on your sheet.")

    def finish(self, state: State, move: str) -> Result[State]:
        seat, box = state.turn, self.open_boxes(state)[move]
        sheet, scored = state.sheets[seat], points(state.hand.faces)[box.row]
        column = with_item(sheet[box.column], box.row, scored)
        events: list[Event] = [Written(seat, box, scored)]
        if bonus(upper_sum(column)) > bonus(upper_sum(sheet[box.column])):
            events.append(EarnedBonus(seat, box.column))
        sheets = with_item(state.sheets, seat, with_item(sheet, box.column, column))
        return State(sheets, state.hand.passed_on(), self.next_seat(seat)), events

    def round(self, state: State) -> int:
        return sum(box is not None for column in state.sheets[-1] for box in column)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(sum(map(column_total, sheet)) for sheet in state.sheets)

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return None if any(None in column for column in state.sheets[-1]) else ranks_by(self.scores(state))
