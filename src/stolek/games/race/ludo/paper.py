"""A horse is longer than a pawn, and has to fit on the same folded card."""

from stolek.games.race._shared.horses.paper import HorsesOutfit


class LudoOutfit(HorsesOutfit):
    figure_scale = 0.76
