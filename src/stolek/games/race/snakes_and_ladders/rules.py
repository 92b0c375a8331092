"""Snakes and Ladders."""

from collections.abc import Iterable

from stolek.core.game import About
from stolek.core.options import Choice
from stolek.core.text import _
from stolek.games.race._shared.ladders.own_board import Link, Links
from stolek.games.race._shared.ladders.rules import LadderRace

LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
SNAKES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


class SnakesAndLadders(LadderRace):
    about = About(
        id="snakes-and-ladders",
        title=_("Snakes and Ladders"),
        tagline=_("Up the ladders, down the snakes."),
        min_players=2,
        max_players=4,
        min_age=6,
        minutes=(3, 10),
        dice=True,
    )
    lead = 59
    ladders = Links(_("Your own board: ladders, from foot to top"), tuple(LADDERS.items()))
    snakes = Links(_("Your own board: snakes, from tail to head"), tuple(SNAKES.items()))
    finish = Choice(
        _("With too high a throw at the finish"),
        {"bounce": _("Walk the rest backward"), "stay": _("Stay where you are")},
    )

    def links(self) -> tuple[Iterable[Link], Iterable[Link]]:
        return self.ladders, self.snakes

    @property
    def bounces(self) -> bool:
        return self.finish == "bounce"
