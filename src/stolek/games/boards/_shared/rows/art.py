"""How a winning line is shown."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from stolek.games.boards._shared.duel import bits_in
from stolek.games.boards._shared.squares import between
from stolek.scene.palette import BAD, DARK_WOOD, GOLD, PAPER
from stolek.scene.svg import NOTHING, Point, Svg, circle, group, stroke, through
from stolek.scene.things import star

WINNING_MS = 900


def struck(lines: Sequence[int], place: Callable[[int], Point], size: float) -> Svg:
    """A stroke through each line, and a star of this radius on each of its stones."""
    if not lines:
        return NOTHING
    outline = "".join(through(map(place, bits_in(line))) for line in lines)
    stars = [star(size, place(at)) for at in sorted({at for line in lines for at in bits_in(line)})]
    return group(stroke(outline, PAPER, size * 0.75), stroke(outline, BAD, size * 0.42), *stars)


def ringed(lines: Sequence[int], place: Callable[[int], Point], radius: float) -> Svg:
    """A ring around each stone, linked to the next. The stones themselves stay in view."""
    links = ""
    for start, end in (pair for line in lines for pair in pairwise(map(place, bits_in(line)))):
        links += between(start, end, radius)
    centres = [place(at) for at in sorted({at for line in lines for at in bits_in(line)})]
    pens = ((DARK_WOOD, max(8, radius / 7)), (GOLD, max(5, radius / 10)))
    chain = [
        group(
            stroke(links, colour, width),
            *(circle(radius, "none", at, stroke=colour, stroke_width=width) for at in centres),
        )
        for colour, width in pens
    ]
    return group(*chain, *(star(radius / 3.4, (x + radius * 0.7, y - radius * 0.7)) for x, y in centres))
