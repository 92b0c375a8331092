"""The lobby's fields about who starts: `starts` is a row, and `lots` leaves the whole order to chance."""

from collections.abc import Mapping
from functools import cache
from random import Random

from stolek.core.game import About, AnyGame
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.table.play.laying import SeatWish
from stolek.web.pages.problems import Problem
from stolek.web.pages.seats_form import child_rows, taken_rows


@cache
def has_starter(rules: type[AnyGame]) -> bool:
    """Not a game in which everybody plays at once from the first moment."""
    return len(Moment.first(rules(rules.about.max_players)).advanced(Random(0)).to_move) < 2


def proposed(form: Mapping[str, str], about: About) -> dict[str, str]:
    """The youngest starts. Of ages, only the small child's mark is known."""
    return {"starts": str([*child_rows(form, about), *taken_rows(form, about), 0][0])}


def in_order(places: list[SeatWish], form: Mapping[str, str], now: Moment, chance: Random) -> list[SeatWish]:
    """The round is turned so that whoever starts has the first seat, and everyone keeps their neighbours."""
    about, starts = now.game.about, form.get("starts", "0")
    if "lots" in form:
        drawn = list(places)
        chance.shuffle(drawn)
        return drawn
    if starts not in map(str, range(about.max_players)):
        raise Problem(_("Choose who starts."), "starts")
    if now.origin or now.count:
        # A position, or a game under way, says for itself which seat moves.
        return places
    ahead = sum(row < int(starts) for row in taken_rows(form, about))
    return places[ahead:] + places[:ahead]
