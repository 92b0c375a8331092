"""How a winning line is shown."""

from collections.abc import Callable, Sequence

from stolek.games.boards._shared.duel import bits_in
from stolek.scene.palette import BAD, PAPER
from stolek.scene.svg import NOTHING, Point, Svg, group, stroke, through
from stolek.scene.things import star

WINNING_MS = 2200


def struck(lines: Sequence[int], place: Callable[[int], Point], size: float) -> Svg:
    """A stroke through each line, and a star of this radius on each of its stones."""
    if not lines:
        return NOTHING
    outline = "".join(through(map(place, bits_in(line))) for line in lines)
    stars = [star(size, place(at)) for at in sorted({at for line in lines for at in bits_in(line)})]
    return group(stroke(outline, PAPER, size * 0.75), stroke(outline, BAD, size * 0.42), *stars)
