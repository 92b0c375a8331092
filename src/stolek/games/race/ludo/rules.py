"""Little Horses: ludo on a track of 40, with three rungs."""

from collections.abc import Mapping
from typing import ClassVar

from stolek.core.game import About
from stolek.core.options import Preset
from stolek.core.text import _
from stolek.games.race._shared.horses.rules import Horses, quick_ludo


class Ludo(Horses):
    about = About(
        id="ludo",
        title=_("Little Horses"),
        tagline=_("Throw a six, and off you gallop."),
        min_players=2,
        max_players=4,
        min_age=6,
        minutes=(5, 35),
        dice=True,
    )
    track = 40
    rungs = 3
    #: The leaflet lists four pieces for each player, but its aim is to bring "both" home.
    presets: ClassVar[Mapping[str, Preset]] = {
        **Horses.presets,
        "leaflet": Preset(_("As in the leaflet, two horses"), {}),
        "to-the-letter": Preset(_("As in the leaflet, four horses"), {"pieces": 4}),
        **quick_ludo("star"),
    }
