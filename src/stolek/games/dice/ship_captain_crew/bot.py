"""Sails the most miles that a turn can bring on average."""

from stolek.bots.brain import Brain, Seen
from stolek.games.dice.notation import ROLL, STOP
from stolek.games.dice.odds import NOTICEABLE, sums
from stolek.games.dice.ship_captain_crew.rules import ShipCaptainCrew, miles
from stolek.games.dice.tally import Tally
from stolek.games.dice.turns import MOST_THROWS


class Navigator(Brain[ShipCaptainCrew, Tally]):
    def sensible(self, seen: Seen[Tally]) -> str:
        hand = seen.view.hand
        return STOP if miles(hand) + NOTICEABLE > throwing_on(MOST_THROWS - hand.throws) else ROLL


def throwing_on(throws: int) -> float:
    """The mean miles from throwing the two dice again, up to so many times."""
    later = throwing_on(throws - 1) if throws > 1 else 0
    return sum(chance * max(total, later) for total, chance in sums(2).items())
