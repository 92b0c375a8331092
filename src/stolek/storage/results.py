"""Results. One is written when its game ends, and every tally is a count of them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select, update

from stolek.bots.brain import GRADES
from stolek.people.person import Person
from stolek.people.results import tally_key, winners
from stolek.storage import lists
from stolek.storage.driver import Prepared
from stolek.storage.schema import mistakes, people, results, seats, tables
from stolek.storage.transaction import Transaction, checked
from stolek.table.errors import Damaged
from stolek.table.model.setup import Settings

_HAS_ENDED = tables.c.id.in_(bindparam("ids", expanding=True))
_SITTING = (
    select(seats, tables.c.rewinds, tables.c.evening, tables.c.number.label("earlier_tables"))
    .join(tables)
    .where(_HAS_ENDED)
    # A merger either has given the seats away already, or waits and finds the results too.
    .with_for_update(read=True, of=seats)
)
_FINISH = update(tables).where(_HAS_ENDED).values(finished=True)
_WON_EARLIER = Prepared(
    select(results.c.person, results.c.face)
    .join(tables)
    .where(results.c.won, tables.c.evening == bindparam("evening"), tables.c.number < bindparam("before"))
)


class Wins(NamedTuple):
    person: Person
    family: str
    #: By game.
    games: Counter[str]


def write(tx: Transaction, ranks: Mapping[str, Sequence[int]]) -> None:
    """Of the games that have ended, by table: in three statements, however many they are."""
    if not ranks:
        return
    ids = {"ids": list(ranks)}
    sitting = tx.db.execute(_SITTING, ids).all()
    rows = [
        {"table_id": seat.table_id, "seat": seat.number, "person": seat.person, "bot": seat.bot}
        | {"rank": ranks[seat.table_id][seat.number], "won": seat.number in winners(ranks[seat.table_id])}
        | {"face": seat.face, "used_hints": seat.hinted, "used_undo": seat.rewinds > 0}
        for seat in sitting
    ]
    tx.add_rows(results, rows)
    tx.db.execute(_FINISH, ids)
    # An evening's earlier tables offer the next game only between games.
    tx.changed.update(seat.evening for seat in sitting if seat.earlier_tables)


def withdraw(tx: Transaction, table_id: str) -> None:
    """The players have taken the ending back, so the game has no result."""
    if tx.db.execute(delete(results).filter_by(table_id=table_id)).rowcount:
        tx.set_rows(tables, {"finished": False}, id=table_id)
        tx.db.execute(delete(mistakes).filter_by(table_id=table_id))
        tx.changed.update(row["evening"] for row in tx.rows_of(tables, id=table_id) if row["number"])


def tally(tx: Transaction, evening: str, before: int) -> Counter[str]:
    """By `tally_key`: the games won at an evening's tables before the one with this number."""
    won = tx.rows(_WON_EARLIER, evening=evening, before=before)
    return Counter(tally_key(row["person"], row["face"]) for row in won)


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


def beaten(tx: Transaction, person_id: str) -> dict[str, set[str]]:
    """By game: the levels of the eight opponents that a person has beaten, as `Setup.is_unaided` means it."""
    theirs = results.alias()
    victories = (
        select(tables.c.game, tables.c.settings, results.c.seat, theirs.c.bot)
        .select_from(results.join(tables).join(theirs, theirs.c.table_id == tables.c.id))
        .where(results.c.person == person_id, results.c.won, theirs.c.bot.in_(GRADES))
        .where(~results.c.used_hints, ~results.c.used_undo, tables.c.position.is_(None))
    )
    found: dict[str, set[str]] = {}
    for row in tx.rows(victories):
        with suppress(Damaged):
            if checked(row["settings"], Settings).is_own_work(row["seat"]):
                found.setdefault(row["game"], set()).add(row["bot"])
    return found
