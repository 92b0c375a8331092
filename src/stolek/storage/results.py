"""Results. One is written when its game ends, and every tally is a count of them."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select

from stolek.people.person import Person
from stolek.people.results import tally_key, winners
from stolek.storage import lists
from stolek.storage.schema import people, results, seats, tables
from stolek.storage.transaction import Transaction, checked
from stolek.table.errors import Damaged

_SITTING = select(seats, tables.c.rewinds).join(tables).where(tables.c.id == bindparam("table"))
_WON_EARLIER = (
    select(results.c.person, results.c.face)
    .join(tables)
    .where(results.c.won, tables.c.evening == bindparam("evening"), tables.c.number < bindparam("before"))
)


class Wins(NamedTuple):
    person: Person
    family: str
    #: By game.
    games: Counter[str]


def write(tx: Transaction, table_id: str, ranks: Sequence[int]) -> None:
    sitting = tx.db.execute(_SITTING, {"table": table_id})
    rows = [
        {"seat": seat.number, "person": seat.person, "bot": seat.bot, "face": seat.face}
        | {"rank": ranks[seat.number], "won": seat.number in winners(ranks)}
        | {"used_hints": seat.hinted, "used_undo": seat.rewinds > 0}
        for seat in sitting
    ]
    tx.add_rows(results, rows, table_id=table_id)
    _set_finished(tx, table_id, True)


def withdraw(tx: Transaction, table_id: str) -> None:
    """The players have taken the ending back, so the game has no result."""
    if tx.db.execute(delete(results).filter_by(table_id=table_id)).rowcount:
        _set_finished(tx, table_id, False)


def tally(tx: Transaction, evening: str, before: int) -> Counter[str]:
    """By `tally_key`: the games won at an evening's tables before the one with this number."""
    won = tx.db.execute(_WON_EARLIER, {"evening": evening, "before": before})
    return Counter(tally_key(*row) for row in won)


def wins(tx: Transaction, family: str) -> list[Wins]:
    """At the tables on a family's lists. Who has won most comes first."""
    counts = (
        select(people, tables.c.game, func.count().label("wins"))
        .select_from(results.join(tables).join(people))
        .where(results.c.won, ~people.c.deleted, *lists.listed_for(family))
        .group_by(people.c.id, tables.c.game)
    )
    found: dict[str, Wins] = {}
    for row in tx.rows(counts):
        with suppress(Damaged):
            won = found.setdefault(row["id"], Wins(checked(row, Person), row["family"], Counter()))
            won.games[row["game"]] = row["wins"]
    return sorted(found.values(), key=lambda won: (-won.games.total(), won.person.name))


def _set_finished(tx: Transaction, table_id: str, finished: bool) -> None:
    tx.set_rows(tables, {"finished": finished}, id=table_id)
    # The evening's earlier tables offer the next game only between games.
    tx.changed.update(row["evening"] for row in tx.rows_of(tables, id=table_id) if row["number"])
