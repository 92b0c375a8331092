"""A family's people: adding, changing, merging and deleting them."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from msgspec import to_builtins
from msgspec.structs import replace
from sqlalchemy import (
    Column,
    ColumnElement,
    Select,
    bindparam,
    delete,
    exists,
    func,
    literal,
    select,
    union,
    update,
)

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
#: About so many of a person's games are given to another in one transaction.
GAMES_AT_ONCE = 50

_PLAYING = update(people).where(people.c.id.in_(bindparam("ids", expanding=True)))
_RENAME = update(seats).where(seats.c.table_id == bindparam("table"), seats.c.name == bindparam("was"))
_SAT_AT = select(tables.c.evening).join_from(seats, tables).where(seats.c.person == bindparam("person"))
_FRIENDLY_EVENINGS = _SAT_AT.where(~exists().where(schema.pairings.c.table_id == tables.c.id)).limit(
    bindparam("most")
)
_EVENINGS = union(_SAT_AT, select(members.c.evening).where(members.c.person == bindparam("person")))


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
        # Setting the id, even to the same, would check every row that refers to it.
        own = update(people).filter_by(id=row.pop("id"), family=family, deleted=False)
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


def check_merging(tx: Transaction, family: str, person: str, into: str) -> None:
    for each in (person, into):
        _own(tx, family, each)
    _check_strangers(tx, person, into, seats.c.person == person)
    if _have_entered_together(tx, person, into):
        raise InvalidSetup(_("These two are in the same tournament, so they cannot be one person."))


def merge_some(tx: Transaction, family: str, person: str, into: str) -> bool:
    """The two were one person all along, who goes on with the name and face of `into`.

    One with many games hands over some of their evenings. Gives whether there is more to do.
    """
    names = _own(tx, family, person).name, _own(tx, family, into).name
    sat_at = tx.db.scalars(_FRIENDLY_EVENINGS, {"person": person, "most": GAMES_AT_ONCE}).all()
    if len(sat_at) == GAMES_AT_ONCE:
        _hand_over(tx, person, into, set(sat_at))
        tx.changed.update(sat_at)
        return True
    check_merging(tx, family, person, into)
    _hand_over(tx, person, into, tx.db.scalars(_EVENINGS, {"person": person}).all())
    for column in (schema.withdrawals.c.person, *schema.pairings.c["first", "second"]):
        tx.db.execute(update(column.table).where(column == person).values({column: into}))
    for row in tx.rows_of(progress, person=person):
        insert_if_new(tx.db, progress, **row | {"person": into})
    for holder in (passes, progress):
        tx.db.execute(delete(holder).filter_by(person=person))
    tx.db.execute(delete(people).filter_by(id=person))
    _change_sitters(tx, family, lambda each: replace(each, person=into) if each.person == person else each)
    _replace_name(tx, family, *names)
    tx.changed.add(family)
    return False


def forget(tx: Transaction, family: str, person: str) -> None:
    """Their games stay, with somebody nameless in their seat."""
    name = _own(tx, family, person).name
    tx.db.execute(update(people).filter_by(id=person).values(name="", child=False, deleted=True))
    tx.db.execute(delete(progress).filter_by(person=person))
    _replace_name(tx, family, name, "")
    # A bot or a player in a file may once have had the name too.
    tx.note_traces(people, seats, schema.families)
    tx.changed.add(family)


def namesakes(tx: Transaction, family: str, newcomers: Collection[str]) -> list[tuple[str, str]]:
    """Those of the newcomers who have the name of another of the family, each with that one."""
    everyone = of_family(tx, family)
    known = [person for person in everyone if person.id not in newcomers]
    pairs = ((person, namesake(person.name, known)) for person in everyone if person.id in newcomers)
    return [(person.id, same.id) for person, same in pairs if same and same.name]


def _own(tx: Transaction, family: str, person: str) -> Person:
    for row in tx.rows(select(people).filter_by(id=person, family=family, deleted=False)):
        return checked(row, Person)
    raise NotFound(NOBODY)


def _replace_name(tx: Transaction, family: str, old: str, new: str) -> None:
    """A person no longer has it. A bot, or a player in a file, may have been given the same."""
    if old in ("", new):
        return
    tx.note_traces(people)
    if same := tx.survey(_seats_called, family, old):
        tx.db.execute(_RENAME.values(name=new), same)
        tx.note_traces(seats)
    if any(is_same_name(each.name, old) for each in families.memory_of(tx, family).sitters):
        _change_sitters(
            tx, family, lambda each: replace(each, name=new) if is_same_name(each.name, old) else each
        )
        tx.note_traces(schema.families)


def _seats_called(tx: Transaction, family: str, name: str) -> list[dict[str, object]]:
    found = select(seats.c.table_id.label("table"), seats.c.name.label("was"))
    found = found.select_from(seats.join(tables).join(evenings))
    named = tx.rows(found.where(evenings.c.family == family, seats.c.name != ""))
    return [seat for seat in named if is_same_name(str(seat["was"]), name)]


def _check_strangers(tx: Transaction, person: str, other: str, *own: ColumnElement[bool]) -> None:
    """At the person's `own` seats."""
    beside = seats.alias()
    sitters = select(beside.c.person).where(beside.c.table_id == seats.c.table_id)
    together = select(seats.c.number).where(*own, literal(other).in_(sitters))
    if person == other or tx.db.execute(together.limit(1)).first():
        raise InvalidSetup(_("These two have played in the same game, so they cannot be one person."))


def _hand_over(tx: Transaction, person: str, into: str, some: Collection[str]) -> None:
    """Their part in these evenings."""

    def own(key: Column[str], among: Collection[str] | Select[str]) -> list[ColumnElement[bool]]:
        # Adding nothing keeps the database from going through all of the person's rows by their index.
        return [key.in_(among), key.table.c.person + "" == person]

    games, beside = select(tables.c.id).where(tables.c.evening.in_(some)), members.alias()
    _check_strangers(tx, person, into, *own(seats.c.table_id, games))
    has_come_too = exists().where(beside.c.evening == members.c.evening, beside.c.person == into)
    for row in tx.rows(select(members).where(*own(members.c.evening, some), has_come_too)):
        _merge_member(tx, row, into)
    for key, among in ((members.c.evening, some), (seats.c.table_id, games), (results.c.table_id, games)):
        tx.db.execute(update(key.table).where(*own(key, among)).values(person=into))


def _have_entered_together(tx: Transaction, one: str, other: str) -> bool:
    entered = select(members.c.evening).where(members.c.evening.in_(select(schema.tournaments.c.id)))
    both = entered.filter_by(person=one).intersect(entered.filter_by(person=other))
    return tx.db.execute(both).first() is not None


def _merge_member(tx: Transaction, row: dict[str, object], into: str) -> None:
    """Where both came to one evening, the devices are those of the one who played last."""
    evening, person = row["evening"], row["person"]
    (other,) = tx.rows_of(members, evening=evening, person=into)
    sat = (
        select(seats.c.person)
        .join(tables)
        .where(tables.c.evening == evening)
        .order_by(tables.c.number.desc())
    )
    last = next((each for each in tx.db.scalars(sat).all() if each in (person, into)), None)
    kept, gone = (other, row) if last == into else (row, other)
    earlier = {*checked(gone["devices"], list[str]), *checked(gone["former"], list[str])}
    former = earlier.union(checked(kept["former"], list[str])).difference(checked(kept["devices"], list[str]))
    tx.db.execute(delete(members).filter_by(evening=evening).where(members.c.person.in_([person, into])))
    tx.add_rows(members, [kept | {"former": sorted(former)}], person=into)


def _change_sitters(tx: Transaction, family: str, changed: Callable[[Sitter], Sitter]) -> None:
    families.remember(tx, family, Memory(tuple(map(changed, families.memory_of(tx, family).sitters))))
