"""Every straight line of a given length in a grid of any number of dimensions."""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import product
from operator import add, or_

from stolek.core.events import Event
from stolek.core.game import ranks_by
from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.duel import FILES


class Lined(Event):
    """A seat has completed a line, and won."""

    seat: int


class Lines:
    """Places are numbered with the last coordinate running fastest. A set of them is an integer's bits."""

    def __init__(self, shape: tuple[int, ...], length: int) -> None:
        self.length = length
        self.cells = list(product(*map(range, shape)))
        places = {cell: place for place, cell in enumerate(self.cells)}
        # Each leads from a line's first cell to its last.
        ways = product((1 - length, 0, length - 1), repeat=len(shape))
        directions = [way for way in ways if way > (0,) * len(shape)]
        self.all: list[int] = []
        self.through: list[list[int]] = [[] for _cell in self.cells]
        for start, way in product(self.cells, directions):
            if last := places.get(tuple(map(add, start, way))):
                line = range(places[start], last + 1, (last - places[start]) // (length - 1))
                self.all.append(sum(1 << place for place in line))
                for place in line:
                    self.through[place].append(self.all[-1])
        self._near = [reduce(or_, lines, 0) for lines in self.through]

    def completed(self, stones: int, place: int) -> tuple[int, ...]:
        """The lines through a place that these stones fill. A longer row fills several."""
        return tuple(line for line in self.through[place] if stones & line == line)

    def longest_open(self, stones: Sequence[int], seat: int) -> int:
        """The most stones that a seat has in a line which nobody has blocked."""
        own, others = stones[seat], sum(stones) - stones[seat]
        return max(((own & line).bit_count() for line in self.all if not others & line), default=0)

    def standing(self, stones: Sequence[int]) -> tuple[int, ...]:
        return ranks_by([self.longest_open(stones, seat) for seat in range(len(stones))])

    def is_threatened(self, stones: Sequence[int], seat: int, places: Iterable[int]) -> bool:
        """Whether another seat could complete a line on one of these places."""
        rivals = [own for other, own in enumerate(stones) if other != seat]
        for place, own in product(places, rivals):
            if (own & self._near[place]).bit_count() >= self.length - 1 and self.completed(
                own | 1 << place, place
            ):
                return True
        return False


def lined_up(lines: Lines) -> Text:
    return ngettext("{n} stone lies in one line.", "{n} stones lie in one line.", lines.length)


#: What `Lines.standing` ranks by.
LONGEST_OPEN = _("The longest row that nobody has blocked decides.")


@cache
def lines_in(shape: tuple[int, ...], length: int) -> Lines:
    return Lines(shape, length)


@cache
def square_names(size: int) -> list[str]:
    """In the order of the places of a (column, row) grid whose rows are counted from the top."""
    return [f"{FILES[column]}{size - row}" for column in range(size) for row in range(size)]
