"""What the lobby may promise a small child: only the help that this table would give."""

from collections.abc import Mapping
from typing import NamedTuple

from stolek.core.game import AnyGame, has_races
from stolek.core.moment import Moment
from stolek.core.real_time import RealTime
from stolek.core.text import Text, _
from stolek.table.model.race import HEAD_START
from stolek.table.model.seat import has_hints
from stolek.table.model.setup import SEATS_KIND
from stolek.table.model.timer import PATIENCE
from stolek.web.pages.rules_form import clocks_for
from stolek.web.pages.seats_form import CHILDREN


class Promise(NamedTuple):
    words: Text
    #: If it depends on a field: its name, and the values with which it holds.
    field: str = ""
    values: tuple[str, ...] = ()

    def holds(self, form: Mapping[str, str]) -> bool:
        return not self.field or form.get(self.field) in self.values


def promises(rules: type[AnyGame], earlier: Moment | None) -> list[Promise]:
    """A game that goes on from an `earlier` move has had its start."""
    has_lead = any(option.kind == SEATS_KIND for option in rules.declared_options().values())
    clocks = tuple(clocks_for(rules))
    given = [
        (has_lead and not (earlier and earlier.count), Promise(_("They start ahead of the others."))),
        (
            has_races(rules()),
            Promise(_("In a race to be first, they have a head start of {seconds} s.", seconds=HEAD_START)),
        ),
        (
            issubclass(rules, RealTime),
            Promise(_("With them at the table, every time limit is {n}× as long.", n=PATIENCE)),
        ),
        (clocks, Promise(_("They get {n}× the starting time on the clock.", n=PATIENCE), "clock", clocks)),
        (has_hints(rules.about.id), Promise(_("Only they get hints."), "hints", (CHILDREN,))),
    ]
    return [promise for is_given, promise in given if is_given]
