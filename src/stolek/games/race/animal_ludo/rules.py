"""Animal Ludo: ludo on a track of 56, with six rungs."""

from collections.abc import Mapping
from typing import ClassVar

from stolek.core.game import About
from stolek.core.options import Preset
from stolek.core.text import _
from stolek.games.race._shared.horses.rules import Horses, pieces_option, quick_ludo


class AnimalLudo(Horses):
    about = About(
        id="animal-ludo",
        title=_("Animal Ludo"),
        tagline=_("Bring all your animals round the farm."),
        min_players=2,
        max_players=4,
        min_age=5,
        minutes=(5, 120),
        dice=True,
    )
    track = 56
    rungs = 6
    presets: ClassVar[Mapping[str, Preset]] = {
        **Horses.presets,
        "short": Preset(_("Shorter: two animals each"), {"pieces": 2}),
        **quick_ludo("halfway"),
    }
    pieces = pieces_option(4)
