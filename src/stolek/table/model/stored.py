"""What passes between a table and the store."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from stolek.core.moment import Moment
from stolek.people.person import Person
from stolek.table.model.setup import Setup


class Company(Struct, frozen=True):
    """All about a table but its steps. Other tables and the family's pages can change some of it."""

    setup: Setup
    #: Those of the family that organises the evening, the last to have played first.
    people: Sequence[Person] = ()
    #: The games won earlier in the evening, by `tally_key`. None at its first table.
    tally: Mapping[str, int] | None = None
    #: The evening's latest table, if that is not this one.
    later_table: str | None = None
    is_later_table_over: bool = False
    #: The one before this.
    earlier_table: str | None = None
    #: The devices that were let in, and that their families have removed since.
    removed: Collection[str] = ()


class Saved(NamedTuple):
    company: Company
    steps: list[str]
    #: The ids of the requests that made these steps.
    requests: set[str]
    clock: list[float] | None


class Taken(Struct, frozen=True):
    """Steps to store together."""

    table_id: str
    moments: Sequence[Moment]
    #: The id of the request that made them.
    request: str | None = None
    clock: Sequence[float] | None = None


class NewTable(NamedTuple):
    setup: Setup
    now: Moment
    #: Those who are new to the family, or have changed.
    people: Sequence[Person] = ()
