"""What a decision is given, and what it answers. The runner carries it out."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from stolek.core.moment import Moment
from stolek.core.text import Text, _
from stolek.games import language_of
from stolek.people.person import Person
from stolek.table.frames.studio import Studio
from stolek.table.model.stored import NewTable
from stolek.table.model.table import Table
from stolek.table.protocol import Refused, Reply

TOO_LATE = _("Too late: the game has moved on.")
NOT_NOW = _("That cannot be done now.")


class Context(Struct, frozen=True):
    #: When the request arrived, and when it is decided, on the host's steady time.
    arrived_at: float
    time: float
    date: float
    chance: Random
    studio: Studio


class News(NamedTuple):
    """Something to tell that is no step."""

    text: Text
    #: The seat whose player is its `{name}`.
    seat: int | None = None


class Change(Struct, frozen=True):
    #: As it will be. Whatever differs in its setup is stored.
    table: Table
    #: The moments that lead to the table's own, and the id of the request that made them.
    steps: Sequence[Moment] = ()
    request: str | None = None
    #: Those who are new to the family, or have changed.
    people: Sequence[Person] = ()
    next_table: NewTable | None = None
    is_deleted: bool = False
    #: The ids of the screens that get a frame; None for all.
    shown_to: Sequence[int] | None = None
    #: Without steps: those frames play the step that they show.
    is_animated: bool = False
    news: Sequence[News] = ()
    #: By screen. They are sent after the frames.
    replies: Sequence[tuple[int, Reply]] = ()


#: Raises a Refusal to change nothing.
Decision: TypeAlias = Callable[[Table, Context], Change]


def unseen(table: Table, replies: Sequence[tuple[int, Reply]] = ()) -> Change:
    """One that needs no new frame."""
    return Change(table, shown_to=(), replies=replies)


def refusal(
    table: Table, screen: int | None, reason: Text, request: str | None = None
) -> list[tuple[int, Reply]]:
    """The reply for a screen, if that is still there."""
    if screen is None or screen not in table.screens:
        return []
    return [(screen, Refused(language_of(table.setup.game, table.screens[screen].language)(reason), request))]
