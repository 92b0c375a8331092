"""No Five, No Two: add up the dice, lose the fives and twos, and throw until none is left."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from stolek.core.events import Event
from stolek.core.game import About, Result
from stolek.core.options import Flag, Preset, quick
from stolek.core.text import Text, _
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import ROLL
from stolek.games.dice._shared.tally import Tally, TallyGame

DICE = 4
UNLUCKY = (5, 2)


class Counted(Event):
    seat: int
    points: int
    #: With the throw's fives and twos set aside.
    hand: Hand


class RanOut(Event):
    seat: int
    #: Of the whole turn.
    points: int


def points_of(thrown: Sequence[int], drop_dead: bool) -> int:
    lucky = [face for face in thrown if face not in UNLUCKY]
    return 0 if drop_dead and len(lucky) < len(thrown) else sum(lucky)


class NoFiveNoTwo(TallyGame):
    about = About(
        id="no-five-no-two",
        title=_("No Five, No Two"),
        tagline=_("Keep throwing, until the clouds have all your dice."),
        min_players=1,
        max_players=4,
        min_age=6,
        minutes=(2, 15),
        dice=True,
    )
    presets: ClassVar[Mapping[str, Preset]] = {
        "leaflet": Preset(_("As in the leaflet"), {}),
        **quick(rounds=5),
    }
    drop_dead = Flag(_("A throw with a five or a two scores nothing"))

    def start(self) -> Tally:
        return Tally((0,) * self.players, Hand((1, 3, 4, 6)))

    def moves(self, view: Tally, seat: int) -> Sequence[str]:
        return (ROLL,)

    def why_not(self, view: Tally, seat: int, move: str) -> Text:
        return _("Just throw, for as long as you have any dice.")

    def play(self, state: Tally, seat: int, move: str) -> Result[Tally]:
        return self.throw(state, state.hand)

    def settle(self, state: Tally) -> Result[Tally]:
        thrown = state.hand.faces_of(state.hand.loose)
        lost = [face for face in thrown if face in UNLUCKY]
        points = points_of(thrown, self.drop_dead)
        state = state.adding(points)._replace(hand=state.hand.holding(lost))
        counted = Counted(state.turn, points, state.hand)
        if state.hand.loose:
            return state, [counted]
        return state.passed_on(), [counted, RanOut(state.turn, state.gained)]
