"""Ten Thousand: keep what scores, then throw on or write it down."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from stolek.core.events import Event, Rolled
from stolek.core.game import About, OpenGame, Result, ranks_by, with_item
from stolek.core.options import Number
from stolek.core.outside import Throw, faces_of
from stolek.core.text import Text, _
from stolek.games.dice.notation import ROLL, in_rising_order, named_faces, naming, showing
from stolek.games.dice.ten_thousand.scoring import Triple, Worth, keeps

DICE = 5
KEEP, BANK = "keep", "bank"


class State(NamedTuple):
    #: What each seat has banked, turn by turn.
    sheet: tuple[tuple[int, ...], ...]
    turn: int = 0
    stage: Literal["starting", "throwing", "keeping", "deciding"] = "starting"
    dice: tuple[int, ...] = (1, 2, 3, 4, 5)
    #: Which of the dice are set aside.
    aside: tuple[int, ...] = ()
    points: int = 0
    triple: Triple | None = None

    @property
    def loose(self) -> tuple[int, ...]:
        return tuple(die for die in range(DICE) if die not in self.aside)

    @property
    def keeps(self) -> dict[tuple[int, ...], Worth]:
        return keeps(tuple(sorted(self.dice[die] for die in self.loose)), self.triple)


@dataclass(frozen=True)
class Kept(Event):
    seat: int
    points: int
    total: int
    all_five: bool


@dataclass(frozen=True)
class Banked(Event):
    seat: int
    points: int


@dataclass(frozen=True)
class Lost(Event):
    seat: int
    points: int


class TenThousand(OpenGame[State]):
    about = About(
        id="ten-thousand",
        title=_("Ten Thousand"),
        tagline=_("Throw once more, or write it down?"),
        min_players=1,
        max_players=4,
        min_age=8,
        minutes=(15, 30),
        dice=True,
    )
    target = Number(_("Points to win"), 10000, least=50, most=100000)
    opening = Number(_("Points needed for the first entry"), 750, least=0, most=2000)

    def start(self) -> State:
        return State(sheet=((),) * self.players)

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.stage == "throwing" else (state.turn,)

    def moves(self, view: State, seat: int) -> Sequence[str]:
        if view.stage == "keeping":
            return [naming(KEEP, faces) for faces in view.keeps]
        return (ROLL, BANK) if view.stage == "deciding" and self.may_bank(view, view.points) else (ROLL,)

    def may_bank(self, state: State, points: int) -> bool:
        return bool(state.sheet[state.turn]) or points >= self.opening

    def spell(self, move: str) -> str:
        return in_rising_order(move, KEEP)

    def why_not(self, view: State, seat: int, move: str) -> Text:
        if view.stage == "starting":
            return _("Throw the dice first.")
        if view.stage == "deciding":
            return self.too_few() if move == BANK else _("Throw again, or write your points down.")
        if not move.startswith(KEEP) or not named_faces(move):
            return _("First keep at least one die that scores.")
        if showing(named_faces(move), view.dice, view.loose) is None:
            return _("You did not throw those dice.")
        return _("Every die you keep must score: ones, fives, three alike or a straight.")

    def too_few(self) -> Text:
        return _("Your first entry needs at least {points} points.", points=self.opening)

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if move == ROLL:
            afresh = state._replace(aside=(), triple=None) if not state.loose else state
            return afresh._replace(stage="throwing"), ()
        if move == BANK:
            sheet = with_item(state.sheet, seat, (*state.sheet[seat], state.points))
            return self.pass_turn(state._replace(sheet=sheet)), [Banked(seat, state.points)]
        return self.keep(state, named_faces(move))

    def keep(self, state: State, faces: tuple[int, ...]) -> Result[State]:
        points, triple = state.keeps[faces]
        aside = state.aside + (showing(faces, state.dice, state.loose) or ())
        state = state._replace(stage="deciding", aside=aside, points=state.points + points, triple=triple)
        return state, [Kept(state.turn, points, state.points, all_five=not state.loose)]

    def chance(self, state: State) -> Throw:
        return Throw(state.turn, len(state.loose))

    def happen(self, state: State, outcome: str) -> Result[State]:
        rolled = Rolled(state.turn, faces_of(outcome))
        thrown = dict(zip(state.loose, rolled.faces, strict=True))
        dice = tuple(thrown.get(die, face) for die, face in enumerate(state.dice))
        state = state._replace(stage="keeping", dice=dice)
        if state.keeps:
            return state, [rolled]
        return self.pass_turn(state), [rolled, Lost(state.turn, state.points)]

    def pass_turn(self, state: State) -> State:
        return State(state.sheet, turn=(state.turn + 1) % self.players, dice=state.dice)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(sum, state.sheet))

    def ranks(self, state: State) -> tuple[int, ...] | None:
        scores = self.scores(state)
        return ranks_by(scores) if max(scores) >= self.target else None
