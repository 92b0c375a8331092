"""The colours of the box."""

from functools import cache
from typing import NamedTuple

INK = "#3b2a1e"
PAPER = "#fffaf0"
PENCIL = "#4a5261"
GOLD = "#ffc93c"
WOOD = "#b9803f"
DARK_WOOD = "#6e4420"
GOOD = "#2b7a3d"
BAD = "#c4321f"
SHADOW = "#0003"
#: Of a control that is not on offer. Fading it would make its words hard to read.
IDLE = "#b4b0aa"


class Colour(NamedTuple):
    main: str
    dark: str
    light: str

    @property
    def lettering(self) -> str:
        """Of what is written on `main`."""
        return _legible_on(self.main)


@cache
def _legible_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else "#fff"


#: They stay apart for colour-blind eyes with the help of the faces.
PLAYER_COLOURS = (
    Colour("#cf3623", "#8f2114", "#ffdcd4"),
    Colour("#2670cf", "#15468a", "#d5e7ff"),
    Colour("#ffc61f", "#805500", "#fff0b8"),
    Colour("#1f7d45", "#13572e", "#d2f2da"),
    Colour("#8a4bc4", "#592a85", "#ecdcfb"),
)
