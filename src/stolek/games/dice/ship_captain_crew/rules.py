"""Ship, Captain and Crew: a six, a five and a four, in that order, and the other two dice are the miles."""

from collections.abc import Sequence

from stolek.core.events import Event
from stolek.core.game import About, Result
from stolek.core.text import Text, _
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import ROLL, STOP
from stolek.games.dice._shared.tally import Tally, TallyGame
from stolek.games.dice._shared.turns import MOST_THROWS, THROW_FIRST

DICE = 5
SHIP, CAPTAIN, CREW = NEEDED = (6, 5, 4)


class Found(Event):
    seat: int
    #: With the newly found dice set aside.
    hand: Hand


class Sailed(Event):
    seat: int
    miles: int


class Stranded(Event):
    seat: int
    #: The first of the ship, the captain and the crew that was not found.
    missing: int


def missing(hand: Hand) -> tuple[int, ...]:
    return NEEDED[len(hand.held) :]


def miles(hand: Hand) -> int:
    return 0 if missing(hand) else sum(hand.faces_of(hand.loose))


def set_aside(hand: Hand) -> Hand:
    for face in missing(hand):
        if face not in hand.faces_of(hand.loose):
            break
        hand = hand.holding([face])
    return hand


class ShipCaptainCrew(TallyGame):
    about = About(
        id="ship-captain-crew",
        title=_("Ship, Captain and Crew"),
        tagline=_("Find all three, and sail the farthest."),
        min_players=1,
        max_players=4,
        min_age=7,
        minutes=(5, 10),
        dice=True,
    )

    def start(self) -> Tally:
        return Tally((0,) * self.players, Hand((6, 5, 4, 3, 2)))

    def moves(self, view: Tally, seat: int) -> Sequence[str]:
        return (ROLL,) if missing(view.hand) else (ROLL, STOP)

    def why_not(self, view: Tally, seat: int, move: str) -> Text:
        if not view.hand.throws:
            return THROW_FIRST
        if missing(view.hand):
            return _("You cannot sail without a ship, a captain and a crew. Throw again.")
        return _("Set sail, or throw both dice again.")

    def play(self, state: Tally, seat: int, move: str) -> Result[Tally]:
        return self.throw(state, state.hand) if move == ROLL else self.sail(state)

    def settle(self, state: Tally) -> Result[Tally]:
        hand = set_aside(state.hand)
        found = [Found(state.turn, hand)] if hand != state.hand else []
        state = state._replace(hand=hand)
        if hand.throws < MOST_THROWS:
            return state, found
        state, ending = self.sail(state)
        return state, [*found, *ending]

    def sail(self, state: Tally) -> Result[Tally]:
        if lacking := missing(state.hand):
            return state.passed_on(), [Stranded(state.turn, lacking[0])]
        distance = miles(state.hand)
        return state.adding(distance).passed_on(), [Sailed(state.turn, distance)]
