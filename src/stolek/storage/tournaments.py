"""Stored tournaments. Standings are not stored: they follow from the tables' results and the rulings."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from msgspec import to_builtins
from msgspec.structs import replace
from sqlalchemy import bindparam, delete, func, select, tuple_, update

from stolek.core.errors import InvalidSetup
from stolek.core.text import _
from stolek.people.person import Person
from stolek.people.tournaments.rounds import Score
from stolek.people.tournaments.tournament import Board, Tournament
from stolek.storage import evenings, people, schema, tables
from stolek.storage.engine import insert_if_new
from stolek.storage.schema import (
    attendance,
    guests,
    members,
    pairings,
    results,
    steps,
    tournaments,
    withdrawals,
)
from stolek.storage.store import Store, store_method
from stolek.storage.transaction import Transaction, checked
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.table.limits import MOST_TOURNAMENTS
from stolek.table.model.stored import Saved
from stolek.table.play import boards

#: Given the family's people too. It raises a Refusal to change nothing.
Decision: TypeAlias = Callable[[Tournament, Sequence[Person]], Tournament]

#: So many are deleted in one transaction.
TABLES_AT_ONCE = 10

_OWN = pairings.c.tournament == bindparam("tournament")
_LAST = _OWN & (pairings.c.round == bindparam("round"))
_RANK = select(results.c.rank).where(results.c.table_id == pairings.c.table_id)
_PAIRINGS = (
    select(*pairings.c["round", "first", "second", "table_id", "ruling"])
    .add_columns(*(_RANK.where(results.c.seat == seat).scalar_subquery() for seat in (0, 1)))
    .where(_OWN)
    .order_by(pairings.c.round, pairings.c.board)
)
_LAST_FIRST = (
    select(pairings)
    .where(_OWN, pairings.c.table_id.is_not(None))
    .order_by(pairings.c.round.desc(), pairings.c.board.desc())
    .limit(bindparam("most"))
)
_COUNT = select(func.max(steps.c.number)).where(steps.c.table_id == schema.tables.c.id).scalar_subquery()
_PROGRESS = (
    select(schema.tables.c.id, schema.tables.c.rewinds, _COUNT.label("steps")).join(pairings).where(_LAST)
)
_SITTING = (
    select(*members.c["evening", "person", "devices"])
    .join(pairings, pairings.c.table_id == members.c.evening)
    .where(_LAST)
)


class Snapshot(NamedTuple):
    tournament: Tournament
    #: When each of its devices was last heard from, in seconds since 1970.
    seen_at: dict[str, float]


def create(tx: Transaction, new: Tournament) -> None:
    own = (
        select(func.count())
        .select_from(tournaments.join(schema.evenings))
        .where(schema.evenings.c.family == new.evening.family)
    )
    if tx.db.execute(own).scalar_one() >= MOST_TOURNAMENTS:
        raise InvalidSetup(_("You have {n} tournaments. Delete some first.", n=MOST_TOURNAMENTS))
    evenings.create(tx, new.evening)
    tx.add_rows(tournaments, [_row(new) | {"played_at": tx.date, "opened_at": tx.date}], id=new.id)


def snapshot(tx: Transaction, tournament: str) -> Snapshot:
    found, _roster = _read(tx, tournament)
    return Snapshot(
        found, {row["device"]: row["seen_at"] for row in tx.rows_of(attendance, tournament=tournament)}
    )


def note_seen(tx: Transaction, tournament: str, heard: Collection[str]) -> None:
    """These devices are there, so its code is still in use."""
    if _lock(tx, tournament):
        tx.db.execute(
            delete(attendance).filter_by(tournament=tournament).where(attendance.c.device.in_(heard))
        )
        tx.add_rows(
            attendance, [{"device": device, "seen_at": tx.date} for device in heard], tournament=tournament
        )


def change(tx: Transaction, tournament: str, decide: Decision) -> None:
    _lock(tx, tournament)
    before, roster = _read(tx, tournament)
    known = roster.listed()
    after = decide(before, known)
    tx.give_way()
    unchanged = {*known, *(member.person for member in before.evening.members.values())}
    entered = (member.person for member in after.evening.members.values())
    people.save(tx, after.evening.family, [person for person in entered if person not in unchanged])
    evenings.save(tx, before.evening, after.evening)
    if after.withdrawn != before.withdrawn:
        tx.replace_rows(withdrawals, [{"person": each} for each in after.withdrawn], tournament=tournament)
    _save_boards(tx, before, after)
    if len(after.rounds) > len(before.rounds):
        _add_round(tx, after)
    if len(after.rounds) < len(before.rounds):
        tx.replace_rows(pairings, [], tournament=tournament, round=len(before.rounds))
        _remove_tables(tx, [place.board.table for place in before.current if place.board.table])
    if (_row(after), len(after.rounds)) != (_row(before), len(before.rounds)):
        tx.set_rows(tournaments, _row(after), id=tournament)
        tx.changed.update(
            place.board.table for place in (*before.current, *after.current) if place.board.table
        )


def remove_some(tx: Transaction, tournament: str) -> bool:
    """Its last games, and with the first ones the tournament itself. Gives whether any is left."""
    _lock(tx, tournament)
    rows = tx.db.execute(_LAST_FIRST, {"tournament": tournament, "most": TABLES_AT_ONCE + 1}).all()
    gone = [row.table_id for row in rows[:TABLES_AT_ONCE]]
    if is_left := len(rows) > TABLES_AT_ONCE:
        later = tuple_(pairings.c.round, pairings.c.board) > (rows[-1].round, rows[-1].board)
        tx.db.execute(delete(pairings).where(_OWN, later), {"tournament": tournament})
    else:
        tx.db.execute(delete(schema.evenings).filter_by(id=tournament))
    _remove_tables(tx, gone)
    return is_left


class TournamentStore(Store):
    """Apart from the rest, for only a server has tournaments."""

    create = store_method(create)
    snapshot = store_method(snapshot)
    note_seen = store_method(note_seen)
    change = store_method(change)
    with_code = store_method(evenings.tournament_with)

    async def peek(self, table_id: str) -> Saved:
        """For going through all the games, which opens none of them."""
        return await self.database.read(lambda tx: tables.load(tx, table_id, is_opened=False))

    async def remove(self, tournament: str) -> None:
        """With all its games. Its players stay among the family's people."""
        await self._in_slices(lambda tx: remove_some(tx, tournament))


def _lock(tx: Transaction, tournament: str) -> bool:
    """Whether it is there. Servers that share a database then change it one at a time."""
    return tx.db.execute(update(tournaments).filter_by(id=tournament).values(opened_at=tx.date)).rowcount > 0


def _row(tournament: Tournament) -> dict[str, object]:
    return {name: to_builtins(getattr(tournament, name)) for name in ("title", "terms", "paused", "finished")}


def _remove_tables(tx: Transaction, ids: Collection[str]) -> None:
    for holder in (schema.tables, schema.evenings):
        tx.db.execute(delete(holder).where(holder.c.id.in_(ids)))
    tx.changed.update(ids)


def _read(tx: Transaction, tournament: str) -> tuple[Tournament, people.Roster]:
    if not (found := tx.rows_of(tournaments, id=tournament)):
        raise NotFound(NOT_FOUND)
    # On PostgreSQL each query sees what is newest. Whoever is paired stays a member, so these come first.
    rows = tx.db.execute(_PAIRINGS, {"tournament": tournament}).all()
    live = _last_round(tx, tournament, rows[-1].round) if rows else {}
    rounds = [[_board(row, live) for row in some] for _number, some in groupby(rows, key=itemgetter(0))]
    evening, roster = evenings.read(tx, tournament)
    evening = evenings.with_code(tx, evening)
    gone = [row["person"] for row in tx.rows_of(withdrawals, tournament=tournament)]
    return checked(found[0] | {"evening": evening, "rounds": rounds, "withdrawn": gone}, Tournament), roster


def _last_round(tx: Transaction, tournament: str, number: int) -> dict[str, dict[str, Any]]:
    """By table: its steps, its rewinds, and each player's devices."""
    live = {row["id"]: row for row in tx.rows(_PROGRESS, tournament=tournament, round=number)}
    for row in tx.rows(_SITTING, tournament=tournament, round=number):
        live[row["evening"]][row["person"]] = checked(row["devices"], list[str])
    return live


def _board(row: Sequence[Any], being_played: Mapping[str, dict[str, Any]]) -> Board:
    _round, first, second, table, ruling, *ranks = row
    result = None if None in ranks else Score.of_ranks(ranks)
    board = Board(first, second, table, checked(ruling, Score) if ruling else None, result)
    if not (live := being_played.get(table)):
        return board
    first, second = (next(iter(live.get(player, ())), None) for player in board.players)
    return replace(board, devices=(first, second), steps=live["steps"] or 0, rewinds=live["rewinds"])


def _save_boards(tx: Transaction, before: Tournament, after: Tournament) -> None:
    rounds = enumerate(zip(before.rounds, after.rounds, strict=False), 1)
    changed = [number for number, (old, new) in rounds if old != new]
    places = (
        pair for number in changed for pair in zip(before.places(number), after.places(number), strict=True)
    )
    for (number, place, old), (_round, _place, new) in places:
        if new.ruling != old.ruling:
            tx.set_rows(pairings, {"ruling": new.ruling}, tournament=after.id, round=number, board=place)
        if new.devices != old.devices:
            evening = boards.evening_at(after, new)
            for device in evening.guests:
                insert_if_new(tx.db, guests, evening=evening.id, device=device)
            for person, member in evening.members.items():
                tx.set_rows(members, {"devices": member.devices}, evening=evening.id, person=person)
        if new != old and new.table:
            tx.changed.add(new.table)


def _add_round(tx: Transaction, tournament: Tournament) -> None:
    if any(place.board.table for place in tournament.current):
        tables.check_room(tx, tournament.evening.family)
        laid = boards.last_rounds_tables(tournament, tx.chance)
        evenings.create(tx, *(new.setup.evening for new in laid))
        tables.create(tx, laid)
    rows = [
        {"round": number, "board": place, "first": board.first, "second": board.second}
        | {"table_id": board.table, "ruling": board.ruling}
        for number, place, board in tournament.current
    ]
    tx.add_rows(pairings, rows, tournament=tournament.id)
    tx.set_rows(tournaments, {"played_at": tx.date}, id=tournament.id)
