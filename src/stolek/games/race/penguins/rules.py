"""Penguin Race: from the stranded ship to the sardine barbecue."""

from collections.abc import Iterable

from stolek.core.game import About
from stolek.core.text import _
from stolek.games.race._shared.ladders.own_board import Link, Links, Squares, length_option
from stolek.games.race._shared.ladders.rules import LadderRace


class Penguins(LadderRace):
    about = About(
        id="penguins",
        title=_("Penguin Race"),
        tagline=_("Hop across the ice to the barbecue."),
        min_players=2,
        max_players=4,
        min_age=4,
        minutes=(2, 6),
        dice=True,
    )
    lead = 20
    length = length_option(50)
    ladders = Links(_("Your own board: ladders, from foot to top"), ((35, 45),))
    nets = Squares(_("Your own board: nets"), (7, 13, 21, 29, 39, 47))

    def links(self) -> tuple[Iterable[Link], Iterable[Link]]:
        return self.ladders, [(net, net - 1) for net in self.nets]
