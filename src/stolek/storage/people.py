"""A family's people: adding, changing, merging and deleting them."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from msgspec import to_builtins
from msgspec.structs import replace
from sqlalchemy import Select, bindparam, delete, func, select, update

from stolek.core.errors import InvalidSetup
from stolek.core.text import _
from stolek.people.family import Memory, Sitter
from stolek.people.names import is_same_name
from stolek.people.person import Description, Person, identify, is_called, namesake
from stolek.storage import families, schema
from stolek.storage.engine import insert_if_new
from stolek.storage.schema import evenings, members, passes, people, progress, results, seats, tables
from stolek.storage.transaction import Transaction, checked
from stolek.table.errors import Damaged, NotFound
from stolek.table.limits import MOST_PEOPLE

NOBODY = _("That person is no longer in the family.")

_PLAYING = update(people).where(people.c.id.in_(bindparam("ids", expanding=True)))


class Roster:
    """All of a family's people, read at once."""

    def __init__(self, tx: Transaction, family: str) -> None:
        self._rows = {row["id"]: row for row in tx.rows_of(people, family=family)}

    def person(self, person: str) -> Person:
        """Also one who has been deleted. Raises Damaged."""
        return checked(self._rows.get(person), Person)

    def listed(self) -> list[Person]:
        """The one who played last comes first. A damaged one is left out."""
        found = []
        for row in self._rows.values():
            with suppress(Damaged):
                found += [] if row["deleted"] else [(-checked(row["played_at"], float), checked(row, Person))]
        return [person for _age, person in sorted(found, key=lambda each: (each[0], each[1].name))]


def of_family(tx: Transaction, family: str) -> list[Person]:
    return Roster(tx, family).listed()


def by_id(tx: Transaction, ids: Collection[str] | Select[str]) -> dict[str, Person]:
    return {row["id"]: checked(row, Person) for row in tx.rows(select(people).where(people.c.id.in_(ids)))}


def not_deleted(ids: Collection[str]) -> Select[str]:
    return select(people.c.id).where(people.c.id.in_(ids), ~people.c.deleted)


def save(tx: Transaction, family: str, changed: Sequence[Person]) -> None:
    """One who has been deleted meanwhile stays so."""
    if not changed:
        return
    stored = select(people.c.id, people.c.name).where(people.c.id.in_([person.id for person in changed]))
    names = {row.id: row.name for row in tx.db.execute(stored)}
    for person in changed:
        row = to_builtins(person)
        insert_if_new(tx.db, people, **row, family=family, deleted=False, played_at=tx.date)
        own = update(people).filter_by(id=person.id, family=family, deleted=False)
        if tx.db.execute(own.values(row)).rowcount:
            _replace_name(tx, family, names.get(person.id, ""), person.name)
    tx.changed.add(family)
    # Families that have been joined may be over the limit, and can still change those whom they have.
    count = select(func.count()).where(people.c.family == family, ~people.c.deleted)
    if len(names) < len(changed) and tx.db.execute(count).scalar_one() > MOST_PEOPLE:
        raise InvalidSetup(_("A family can have at most {n} people. Delete some first.", n=MOST_PEOPLE))


def recognise(tx: Transaction, family: str, said: Description) -> Person:
    """Whoever is described, as they are. One who is not known is added."""
    known = {person.id: person for person in of_family(tx, family)}
    (found,) = identify([said], list(known.values()), tx.chance)
    if found.id not in known:
        save(tx, family, [found])
    return known.get(found.id, found)


def note_playing(tx: Transaction, ids: Collection[str]) -> None:
    tx.db.execute(_PLAYING, {"ids": list(ids), "played_at": tx.date})


def change(tx: Transaction, family: str, person: Person) -> None:
    others = [other for other in of_family(tx, family) if other.id != person.id]
    if not is_called(_own(tx, family, person.id), person.name) and namesake(person.name, others):
        raise InvalidSetup(
            _(
                "Somebody is already called {name}. If they are the same person, merge the two.",
                name=person.name,
            )
        )
    save(tx, family, [person])


def merge(tx: Transaction, family: str, person: str, into: str) -> None:
    """The two were one person all along, who goes on with the name and face of `into`."""
    names = _own(tx, family, person).name, _own(tx, family, into).name
    if _have_met(tx, person, into):
        raise InvalidSetup(_("These two have played in the same game, so they cannot be one person."))
    if _have_entered_together(tx, person, into):
        raise InvalidSetup(_("These two are in the same tournament, so they cannot be one person."))
    for row in tx.rows(select(members).filter_by(person=person)):
        _merge_member(tx, row, into)
    for column in (
        seats.c.person,
        results.c.person,
        schema.withdrawals.c.person,
        *schema.pairings.c["first", "second"],
    ):
        tx.db.execute(update(column.table).where(column == person).values({column: into}))
    for row in tx.rows_of(progress, person=person):
        insert_if_new(tx.db, progress, **row | {"person": into})
    for holder in (passes, progress):
        tx.db.execute(delete(holder).filter_by(person=person))
    tx.db.execute(delete(people).filter_by(id=person))
    _change_sitters(tx, family, lambda each: replace(each, person=into) if each.person == person else each)
    _replace_name(tx, family, *names)
    tx.changed.add(family)


def forget(tx: Transaction, family: str, person: str) -> None:
    """Their games stay, with somebody nameless in their seat."""
    name = _own(tx, family, person).name
    tx.db.execute(update(people).filter_by(id=person).values(name="", child=False, deleted=True))
    tx.db.execute(delete(progress).filter_by(person=person))
    _replace_name(tx, family, name, "")
    # A bot or a player in a file may once have had the name too.
    tx.note_traces(people, seats, schema.families)
    tx.changed.add(family)


def move_to_family(tx: Transaction, old: str, family: str) -> None:
    """Two of the same name become one, unless they cannot be one person."""
    brought, known = of_family(tx, old), of_family(tx, family)
    tx.db.execute(update(people).filter_by(family=old).values(family=family))
    for person in brought:
        if (same := namesake(person.name, known)) and same.name:
            with suppress(InvalidSetup):
                merge(tx, family, person.id, same.id)


def _own(tx: Transaction, family: str, person: str) -> Person:
    for row in tx.rows(select(people).filter_by(id=person, family=family, deleted=False)):
        return checked(row, Person)
    raise NotFound(NOBODY)


def _replace_name(tx: Transaction, family: str, old: str, new: str) -> None:
    """A person no longer has it. A bot, or a player in a file, may have been given the same."""
    if old in ("", new):
        return
    tx.note_traces(people)
    organised = select(tables.c.id).join(evenings).where(evenings.c.family == family)
    named = [seats.c.table_id.in_(organised), seats.c.name != ""]
    found = tx.db.scalars(select(seats.c.name).where(*named).distinct())
    if same := [each for each in found if is_same_name(str(each), old)]:
        tx.db.execute(update(seats).where(*named, seats.c.name.in_(same)).values(name=new))
        tx.note_traces(seats)
    if any(is_same_name(each.name, old) for each in families.memory_of(tx, family).sitters):
        _change_sitters(
            tx, family, lambda each: replace(each, name=new) if is_same_name(each.name, old) else each
        )
        tx.note_traces(schema.families)


def _have_met(tx: Transaction, one: str, other: str) -> bool:
    sat_at = select(seats.c.table_id).filter_by(person=one)
    together = select(seats.c.number).filter_by(person=other).where(seats.c.table_id.in_(sat_at))
    return one == other or tx.db.execute(together.limit(1)).first() is not None


def _have_entered_together(tx: Transaction, one: str, other: str) -> bool:
    entered = select(members.c.evening).where(members.c.evening.in_(select(schema.tournaments.c.id)))
    both = entered.filter_by(person=one).intersect(entered.filter_by(person=other))
    return tx.db.execute(both).first() is not None


def _merge_member(tx: Transaction, row: dict[str, object], into: str) -> None:
    """Where both came to one evening, the devices are those of the one who played last."""
    evening, person = row["evening"], row["person"]
    for other in tx.rows(select(members).filter_by(evening=evening, person=into)):
        sat = (
            select(seats.c.person)
            .join(tables)
            .where(tables.c.evening == evening, seats.c.person.in_([person, into]))
        )
        kept, gone = (
            (other, row) if tx.db.scalar(sat.order_by(tables.c.number.desc())) == into else (row, other)
        )
        earlier = {*checked(gone["devices"], list[str]), *checked(gone["former"], list[str])}
        former = earlier.union(checked(kept["former"], list[str])).difference(
            checked(kept["devices"], list[str])
        )
        row = {**kept, "former": sorted(former)}
    tx.db.execute(delete(members).filter_by(evening=evening).where(members.c.person.in_([person, into])))
    tx.add_rows(members, [row], person=into)


def _change_sitters(tx: Transaction, family: str, changed: Callable[[Sitter], Sitter]) -> None:
    families.remember(tx, family, Memory(tuple(map(changed, families.memory_of(tx, family).sitters))))
