"""A board that its owner types in, and the reasons why one cannot be played."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from stolek.core.errors import InvalidSetup
from stolek.core.options import Number, Option
from stolek.core.text import Text, _

Link: TypeAlias = tuple[int, int]

SHORTEST, LONGEST = 12, 150
MAX_TEXT_LENGTH = 1000

_BETWEEN = r"[\s,;.]"
_SQUARE = r"[0-9]{1,4}(?![0-9])"
_LINK = rf"({_SQUARE})\s*(?:->|=>|[-–—→>:=])\s*({_SQUARE})"


def length_option(default: int) -> Number:
    return Number(_("Your own board: the number of the last square"), default, SHORTEST, LONGEST)


class Links(Option[tuple[Link, ...]]):
    """Pairs of squares, as `4-14, 9-31`."""

    kind = "text"

    def parse(self, given: object) -> tuple[Link, ...]:
        if (found := _listed(given, _LINK)) is None:
            raise self.refuse(given, _("pairs of squares, such as 4-14, 9-31"))
        return tuple(sorted({(int(start), int(end)) for start, end in found}))

    def spell(self, value: tuple[Link, ...]) -> str:
        return ", ".join(f"{start}-{end}" for start, end in value)


class Squares(Option[tuple[int, ...]]):
    """Some squares, as `7, 13`."""

    kind = "text"

    def parse(self, given: object) -> tuple[int, ...]:
        if (found := _listed(given, _SQUARE)) is None:
            raise self.refuse(given, _("squares, such as 7, 13"))
        return tuple(sorted({int(str(square)) for square in found}))

    def spell(self, value: tuple[int, ...]) -> str:
        return ", ".join(map(str, value))


def _listed(given: object, item: str) -> list[tuple[str, str]] | None:
    """The items of a typed list; None if anything else stands in it."""
    text = str(given).strip()
    if text.lower() == "none":
        return []
    if len(text) > MAX_TEXT_LENGTH or re.sub(f"{item}|{_BETWEEN}", "", text):
        return None
    return re.findall(item, text)


def unplayable(cause: Text) -> InvalidSetup:
    return InvalidSetup(_("This board cannot be played: {cause}", cause=cause))


def checked_links(goal: int, ups: Iterable[Link], downs: Iterable[Link]) -> dict[int, int]:
    """Where each special square leads."""
    leads_to: dict[int, int] = {}
    for upward, links in ((True, ups), (False, downs)):
        for start, end in links:
            if not 1 <= start < goal:
                outside = _(
                    "nothing can start on square {start}, only on 1 to {last}.", start=start, last=goal - 1
                )
                raise unplayable(outside)
            if end > goal:
                raise unplayable(_("{start} → {end} must end by {goal}.", start=start, end=end, goal=goal))
            if upward and end <= start:
                raise unplayable(_("the ladder {start} → {end} does not lead up.", start=start, end=end))
            if not upward and end >= start:
                raise unplayable(_("the snake {start} → {end} does not lead down.", start=start, end=end))
            if leads_to.setdefault(start, end) != end:
                raise unplayable(_("two things start on square {square}.", square=start))
    for start in leads_to:
        _refuse_loop(leads_to, start)
    return leads_to


def resting_squares(goal: int, reach: Mapping[int, set[int]]) -> set[int]:
    """Where a piece can come to stand. The finish must be within reach of them all.

    `reach` gives, for each square, those where a throw from it can end.
    """
    visited = _closure(0, reach)
    backward = {square: {start for start in reach if square in reach[start]} for square in range(goal + 1)}
    if trapped := visited - _closure(goal, backward):
        raise unplayable(_("from square {square} nobody can ever reach the finish.", square=max(trapped)))
    return visited


def _refuse_loop(leads_to: Mapping[int, int], start: int) -> None:
    chain = [start]
    while chain[-1] in leads_to:
        chain.append(leads_to[chain[-1]])
        if chain[-1] in chain[:-1]:
            raise unplayable(_("it goes round in a loop, {loop}.", loop=" → ".join(map(str, chain))))


def _closure(start: int, onward: Mapping[int, set[int]]) -> set[int]:
    found, fresh = {start}, {start}
    while fresh:
        fresh = {square for known in fresh for square in onward.get(known, ())} - found
        found |= fresh
    return found
