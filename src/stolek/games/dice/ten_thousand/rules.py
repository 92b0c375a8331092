"""Ten Thousand: keep what scores, then throw on or write it down."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from stolek.core.events import Event
from stolek.core.game import About, Result, ranks_by, with_item
from stolek.core.options import Number, Preset, quick
from stolek.core.text import Text, _
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import ROLL, Faces, in_rising_order, named_faces, naming, showing
from stolek.games.dice._shared.turns import THROW_FIRST, DiceGame
from stolek.games.dice.ten_thousand.scoring import Triple, Worth, keeps

DICE = 5
KEEP, BANK = "keep", "bank"
THROW_OR_WRITE = _("Throw again, or write your points down.")


class State(NamedTuple):
    #: What each seat has banked, turn by turn.
    sheet: tuple[tuple[int, ...], ...]
    hand: Hand
    turn: int = 0
    #: Some of the dice just thrown have yet to be kept.
    keeping: bool = False
    points: int = 0
    triple: Triple | None = None
    finished_rounds: int = 0

    @property
    def keeps(self) -> dict[Faces, Worth]:
        return keeps(tuple(sorted(self.hand.faces_of(self.hand.loose))), self.triple)


class Kept(Event):
    seat: int
    points: int
    total: int
    all_five: bool


class Banked(Event):
    seat: int
    points: int


class Lost(Event):
    seat: int
    points: int


class TenThousand(DiceGame[State]):
    about = About(
        id="ten-thousand",
        title=_("Ten Thousand"),
        tagline=_("Throw once more, or write it down?"),
        min_players=1,
        max_players=4,
        min_age=8,
        minutes=(5, 30),
        dice=True,
    )
    presets: ClassVar[Mapping[str, Preset]] = {
        "leaflet": Preset(_("As in the leaflet"), {}),
        **quick(target=5000, opening=0),
    }
    target = Number(_("Points to win"), 10000, least=50, most=100000)
    opening = Number(_("Points needed for the first entry"), 750, least=0, most=2000)

    def start(self) -> State:
        return State(((),) * self.players, Hand((1, 2, 3, 4, 5)))

    def moves(self, view: State, seat: int) -> Sequence[str]:
        if view.keeping:
            return [naming(KEEP, faces) for faces in view.keeps]
        return (ROLL, BANK) if view.points and self.may_bank(view, view.points) else (ROLL,)

    def may_bank(self, state: State, points: int) -> bool:
        return bool(state.sheet[state.turn]) or points >= self.opening

    def spell(self, move: str) -> str:
        return in_rising_order(move, KEEP)

    def why_not(self, view: State, seat: int, move: str) -> Text:
        if not view.hand.throws:
            return THROW_FIRST
        if not view.keeping:
            return THROW_OR_WRITE if self.may_bank(view, view.points) else self.too_few()
        if not move.startswith(KEEP) or not named_faces(move):
            return _("First keep at least one die that scores.")
        if showing(named_faces(move), view.hand.dice, view.hand.loose) is None:
            return _("You did not throw those dice.")
        return _("Every die you keep must score: ones, fives, three alike or a straight.")

    def too_few(self) -> Text:
        return _("Your first entry needs at least {points} points.", points=self.opening)

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if move == ROLL:
            if state.hand.loose:
                return self.throw(state, state.hand)
            return self.throw(state._replace(triple=None), state.hand._replace(held=()))
        if move == BANK:
            sheet = with_item(state.sheet, seat, (*state.sheet[seat], state.points))
            return self.pass_turn(state._replace(sheet=sheet)), [Banked(seat, state.points)]
        return self.keep(state, named_faces(move))

    def keep(self, state: State, faces: Faces) -> Result[State]:
        points, triple = state.keeps[faces]
        hand = state.hand.holding(faces)
        state = state._replace(keeping=False, hand=hand, points=state.points + points, triple=triple)
        return state, [Kept(state.turn, points, state.points, all_five=not hand.loose)]

    def settle(self, state: State) -> Result[State]:
        if state.keeps:
            return state._replace(keeping=True), ()
        return self.pass_turn(state), [Lost(state.turn, state.points)]

    def pass_turn(self, state: State) -> State:
        following = self.next_seat(state.turn)
        rounds = state.finished_rounds + (following == 0)
        return State(state.sheet, state.hand.passed_on(), following, finished_rounds=rounds)

    def round(self, state: State) -> int:
        return state.finished_rounds

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(sum, state.sheet))

    def ranks(self, state: State) -> tuple[int, ...] | None:
        scores = self.scores(state)
        return ranks_by(scores) if max(scores) >= self.target else None
