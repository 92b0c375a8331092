"""People, evenings and results, found in the seats of the stored tables.

Within the family that hosted a table, one name is one person, and so is one face that went without a name.
Where two of a name have sat at one table, their faces tell them apart.
A damaged value stops nothing: it is for the reader of that game to notice.
Nothing here uses the rest of Stolek, which will change.
"""

import json
import secrets
import sqlite3
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Row: TypeAlias = dict[str, Any]
#: What a person is known by: a name, or else a face.
Sign: TypeAlias = tuple[str, str]

#: Whole families are converted together, until they have about this many tables or devices.
AT_ONCE = 1000
PARTS = ("seats", "guests", "passes")
FACES = (
    *("fox", "bear", "frog", "cat", "rabbit", "panda"),
    *("lion", "mouse", "dog", "unicorn", "grandma", "grandpa"),
)
NAME_LENGTH = 20


#: Each device that a table names, and when one of those tables was last played at.
LAST_SEEN = """(
    SELECT device, max(played_at) AS seen_at FROM tables JOIN (
        SELECT id AS table_id, host AS device FROM tables
        UNION ALL SELECT table_id, device FROM old_guests
        UNION ALL SELECT table_id, holder FROM old_seats WHERE holder IS NOT NULL
        UNION ALL SELECT table_id, partner FROM old_seats WHERE partner IS NOT NULL
    ) AS named ON named.table_id = tables.id GROUP BY device
) AS seen"""
FAMILIES = sa.table("families", sa.column("id"), sa.column("key"), sa.column("memory", sa.JSON))


def upgrade() -> None:
    for name in (*PARTS, "devices"):
        op.execute(f"CREATE TABLE old_{name} AS SELECT * FROM {name}")
        op.drop_table(name)
    for name in PARTS:
        op.create_index(f"old_{name}_by_table", f"old_{name}", ["table_id"])
    op.add_column("tables", sa.Column("number", sa.Integer))
    op.drop_index("ix_tables_evening", "tables")
    _analyse("tables", *(f"old_{name}" for name in PARTS))
    new = {table.name: table for table in _create_tables()}
    with _reading_any_text():
        _convert(new)
    for name in (*PARTS, "devices"):
        op.drop_table(f"old_{name}")
    _alter_tables()
    _analyse("families", "tables", *new)


def _convert(new: dict[str, sa.Table]) -> None:
    family_of = _add_devices(new["devices"])
    remembered: dict[tuple[str, Sign], Row] = {}
    known: set[tuple[str, Sign]] = set()
    place = sa.text("UPDATE tables SET evening = :evening, number = :number WHERE id = :id")
    for families, hosts in _batches(family_of):
        batch, memories = Batch(family_of, _tables_of(hosts)), []
        for family in _read("families", "id", families):
            memory = _json(family["memory"], dict)
            memories.append({"family": family["id"], "memory": batch.memory(family["id"], memory)})
            remembered |= _remembered_guest(family["id"], memory)
        for name, table in new.items():
            _write(sa.insert(table), batch.rows[name])
        _write(place, batch.rows["tables"])
        _write(sa.update(FAMILIES).where(FAMILIES.c.id == sa.bindparam("family")), memories)
        known |= batch.known
    _write(sa.insert(new["people"]), [person for key, person in remembered.items() if key not in known])


def _add_devices(devices: sa.Table) -> dict[str, str]:
    """Gives each one's family; one that had none founds one. Its id is the hash of its token, as before."""
    seen_at = {row["device"]: _number(row["seen_at"]) for row in _read(LAST_SEEN)}
    in_families = _read("old_devices WHERE family IN (SELECT id FROM families)")
    family_of = {row["device"]: row["family"] for row in in_families}
    alone = {device: _new_id() for device in seen_at if device not in family_of}
    founded = [{"id": family, "key": secrets.token_urlsafe(18), "memory": {}} for family in alone.values()]
    _write(sa.insert(FAMILIES), founded)
    family_of |= alone
    rows = [
        {"id": device, "family": family, "token": device, "kind": "", "seen_at": seen_at.get(device, 0)}
        for device, family in family_of.items()
    ]
    _write(sa.insert(devices), rows)
    return family_of


def _batches(family_of: dict[str, str]) -> Iterator[tuple[list[str], list[str]]]:
    """Some families, and those of their devices that have laid tables."""
    laid: dict[str, dict[str, int]] = {row["id"]: {} for row in _read("(SELECT id FROM families) AS ids")}
    for row in _read("(SELECT host, count(*) AS laid FROM tables GROUP BY host) AS hosts"):
        laid[family_of[row["host"]]][row["host"]] = row["laid"]
    families, hosts, size = list[str](), list[str](), 0
    for family, counts in laid.items():
        families.append(family)
        hosts += counts
        size += 1 + sum(counts.values())
        if size >= AT_ONCE:
            yield families, hosts
            families, hosts, size = [], [], 0
    yield families, hosts


def _tables_of(hosts: list[str]) -> list[Row]:
    """The oldest first, each with its parts."""
    tables = {
        row["id"]: row | {name: list[Row]() for name in PARTS} for row in _read("tables", "host", hosts)
    }
    for name in PARTS:
        rows = _read(f"old_{name}", "table_id", list(tables))
        for row in sorted(rows, key=lambda row: _number(row.get("number"))):
            tables[row["table_id"]][name].append(row)
    return sorted(tables.values(), key=lambda table: _number(table["created_at"]))


class Batch:
    """The new rows of some families, by table."""

    def __init__(self, family_of: dict[str, str], tables: list[Row]) -> None:
        self.rows: defaultdict[str, list[Row]] = defaultdict(list)
        #: The people whom a family has, or for whom one of its devices acts at another's evening.
        self.known: set[tuple[str, Sign]] = set()
        self._family_of = family_of
        self._people: dict[tuple[object, ...], Row] = {}
        self._namesakes: set[tuple[str, Sign]] = set()
        evenings: defaultdict[tuple[str, str], list[Row]] = defaultdict(list)
        for table in tables:
            family = family_of[table["host"]]
            evenings[family, table["evening"]].append(table)
            signs = Counter(_sign(str(seat["name"]), seat["face"]) for seat in _seats_of_people(table))
            self._namesakes.update((family, sign) for sign, count in signs.items() if count > 1)
        for (family, _evening), together in evenings.items():
            for line in _lines(together):
                self._add_line(family, line)

    def memory(self, family: str, memory: Row) -> Row:
        """The lobby's last rows now name people, who may be in no stored game."""
        form, sitters, seen = _json(memory.get("people"), dict), list[Row](), Counter[object]()
        for row, usual in enumerate(FACES):
            where, name = form.get(f"sitter-{row}", "nobody"), _tidy(form.get(f"name-{row}"))
            face, child = form.get(f"face-{row}"), f"child-{row}" in form
            face = face if face in FACES else usual
            if where == "here" or (where == "phone" and (name or child)):
                person = self._person(family, name, face, child, 0, seen)
                sitters.append({"where": where, "face": face, "person": person["id"]})
            elif where != "nobody":
                sitters.append({"where": str(where), "face": face, "name": name})
            elif name:
                self._person(family, name, face, child, 0, seen)
        return {"sitters": sitters, "house_rules": _json(memory.get("house_rules"), dict)}

    def _person(
        self, family: str, name: str, face: str, child: bool, time: float, seen: Counter[object]
    ) -> Row:
        """They look as they did last. `seen` sees to it that nobody has two seats at one table."""
        sign = _sign(name, face)
        looks = (family, sign, face if (family, sign) in self._namesakes else "")
        key = (*looks, seen[looks])
        seen[looks] += 1
        if key not in self._people:
            self._people[key] = _new_person(family, name, face if face in FACES else FACES[0], child)
            self.rows["people"].append(self._people[key])
            self.known.add((family, sign))
        person = self._people[key]
        if time > person["played_at"] and face in FACES:
            person.update(name=name, face=face, child=child, played_at=time)
        return person

    def _add_line(self, family: str, tables: list[Row]) -> None:
        """Whoever was removed keeps the games that they had played, as the spectator of a locked evening."""
        let_in = staying = self._families(_let_in(tables[-1]))
        end = len(tables)
        for number, table in reversed(list(enumerate(tables))):
            playing = self._families(each for seat in table["seats"] for each in _holders(seat))
            if (playing & self._families(_guests(table))) - let_in:
                self._add_evening(family, tables[number + 1 : end], staying)
                let_in, end = self._families(_let_in(table)), number + 1
        self._add_evening(family, tables[:end], staying)

    def _add_evening(self, family: str, tables: list[Row], staying: set[str]) -> None:
        """Its id is that of its first table. Who was let in is as it was at its last."""
        evening, last = tables[0]["id"], tables[-1]
        let_in = _let_in(last)
        trusted = {device for device in let_in if self._family_of[device] in staying}
        locked = _json(last["settings"], dict).get("locked") is True or trusted != let_in
        self.rows["evenings"].append(
            {"id": evening, "family": family, "code": last["code"], "locked": locked}
        )
        self.rows["guests"] += [{"evening": evening, "device": device} for device in sorted(let_in)]
        for number, table in enumerate(tables):
            self.rows["tables"].append({"id": table["id"], "evening": evening, "number": number})
            self._add_seats(family, table)
            listing = self._families(_guests(table))
            self.rows["hidden"] += [
                {"table_id": table["id"], "device": device}
                for device in let_in
                if self._family_of[device] not in listing
            ]
        self._add_members(evening, tables, trusted)
        self._add_passes(evening, last)

    def _add_seats(self, family: str, table: Row) -> None:
        """Notes each one's person in the old row."""
        seen, time = Counter[object](), _number(table["created_at"])
        for seat in _seats_of_people(table):
            seat["person"] = self._person(
                family, str(seat["name"]), seat["face"], bool(seat["child"]), time, seen
            )
        ranks = _json(table["ranks"], list)
        ranks = ranks if all(rank in range(1, len(ranks) + 1) for rank in ranks) else []
        for seat in table["seats"]:
            person = seat["person"]["id"] if "person" in seat else None
            who = {"table_id": table["id"], "person": person, "bot": seat["bot"], "face": seat["face"]}
            place = {
                "number": seat["number"],
                "colour": seat["colour"],
                "name": "" if person else seat["name"],
            }
            self.rows["seats"].append(who | place | {"hints": bool(seat["hints"]), "hinted": False})
            if seat["number"] in range(len(ranks)):
                rank = int(ranks[seat["number"]])
                outcome = {"seat": seat["number"], "rank": rank, "won": rank == 1 < max(ranks)}
                self.rows["results"].append(
                    who | outcome | {"used_hints": None, "used_undo": bool(table["rewinds"])}
                )

    def _add_members(self, evening: str, tables: list[Row], trusted: set[str]) -> None:
        """Each is on the devices of their last seat."""
        seats_of: defaultdict[str, list[Row]] = defaultdict(list)
        for seat in (seat for table in tables for seat in table["seats"] if "person" in seat):
            seats_of[seat["person"]["id"]].append(seat)
        for number, (person, seats) in enumerate(seats_of.items()):
            holders, looks = _holders(seats[-1]), seats[-1]["person"]
            devices = [each for each in holders if each in trusted]
            is_awaited = not holders and seats[-1]["table_id"] == tables[-1]["id"]
            if devices or is_awaited:
                former = trusted.intersection(each for seat in seats for each in _holders(seat))
                member = {"evening": evening, "person": person, "number": number, "devices": devices}
                self.rows["members"].append(member | {"former": sorted(former - {*devices}), "displaced": []})
                sign = _sign(looks["name"], looks["face"])
                self.known.update((family, sign) for family in self._families(devices))

    def _add_passes(self, evening: str, table: Row) -> None:
        seats = {seat["number"]: seat for seat in table["seats"] if "person" in seat and seat["holder"]}
        for old in table["passes"]:
            if seat := seats.get(old["seat"]):
                kept = {"code": old["code"], "share": bool(old["share"]), "until": _number(old["until"])}
                self.rows["passes"].append(
                    kept | {"evening": evening, "person": seat["person"]["id"], "issuer": seat["holder"]}
                )

    def _families(self, devices: Iterable[str]) -> set[str]:
        return {self._family_of[device] for device in devices}


def _lines(tables: list[Row]) -> list[list[Row]]:
    """An evening could fork once a table of it was deleted. Only a line's last game may be unfinished."""
    lines: list[list[Row]] = []
    for table in tables:
        going_on = [line for line in lines if line[-1]["finished"] and not line[-1]["code"]]
        before = [line for line in going_on if line[-1]["rematch"] == table["id"]]
        before += [line for line in reversed(going_on) if not line[-1]["rematch"]]
        if before:
            before[0].append(table)
        else:
            lines.append([table])
    return lines


def _seats_of_people(table: Row) -> list[Row]:
    """Those that somebody holds, or that are kept for somebody. The players in a file are not people."""
    if _json(table["settings"], dict).get("imported") is True:
        return []
    return [
        seat
        for seat in table["seats"]
        if _holders(seat) or ((seat["name"] or seat["child"]) and not (seat["bot"] or table["finished"]))
    ]


def _remembered_guest(family: str, memory: Row) -> dict[tuple[str, Sign], Row]:
    """The name and face with which the family last joined somebody's table."""
    guest = _json(memory.get("guest"), dict)
    name, face = _tidy(guest.get("name")), guest.get("face")
    if not name and face not in FACES:
        return {}
    face = str(face) if face in FACES else FACES[0]
    return {(family, _sign(name, face)): _new_person(family, name, face, False)}


def _new_person(family: str, name: str, face: str, child: bool) -> Row:
    looks = {"name": name, "face": face, "child": child}
    return looks | {"id": _new_id(), "family": family, "deleted": False, "played_at": 0}


def _new_id() -> str:
    return secrets.token_urlsafe(12)


def _sign(name: str, face: str) -> Sign:
    return name.casefold(), "" if name else face


def _tidy(typed: object) -> str:
    """The lobby remembered names as they were typed, and seats hold them tidied."""
    name = " ".join(unicodedata.normalize("NFC", typed).split()) if isinstance(typed, str) else ""
    return "".join(letter for letter in name if letter.isprintable() or letter == "\u200d")[:NAME_LENGTH]


def _holders(seat: Row) -> list[str]:
    return list(dict.fromkeys(filter(None, (seat["holder"], seat["partner"]))))


def _guests(table: Row) -> set[str]:
    """Those whose lists have it."""
    return {table["host"], *(row["device"] for row in table["guests"])}


def _let_in(table: Row) -> set[str]:
    return _guests(table).union(*map(_holders, table["seats"]))


def _number(stored: object) -> float:
    return stored if isinstance(stored, int | float) else 0


def _json(stored: Any, kind: type[Any]) -> Any:
    """SQLite hands over the text, and PostgreSQL what it means."""
    try:
        value = json.loads(stored) if isinstance(stored, str | bytes) else stored
    except (ValueError, RecursionError):
        return kind()
    return value if isinstance(value, kind) else kind()


@contextmanager
def _reading_any_text() -> Iterator[None]:
    """SQLite's driver would fail a whole query over one byte that is not UTF-8."""
    driver = op.get_bind().connection.driver_connection
    if not isinstance(driver, sqlite3.Connection):
        yield
        return
    driver.text_factory = lambda stored: stored.decode(errors="replace")
    try:
        yield
    finally:
        driver.text_factory = str


def _read(source: str, column: str = "", keys: Collection[str] = ()) -> Iterator[Row]:
    """All rows, or those with these keys in a column."""
    if not column:
        yield from map(dict, op.get_bind().execute(sa.text(f"SELECT * FROM {source}")).mappings())
    query = sa.text(f"SELECT * FROM {source} WHERE {column} IN :keys")
    query, wanted = query.bindparams(sa.bindparam("keys", expanding=True)), list(keys)
    for start in range(0, len(wanted), AT_ONCE):
        yield from map(
            dict, op.get_bind().execute(query, {"keys": wanted[start : start + AT_ONCE]}).mappings()
        )


def _write(statement: sa.Executable, rows: list[Row]) -> None:
    for start in range(0, len(rows), AT_ONCE):
        op.get_bind().execute(statement, rows[start : start + AT_ONCE])


def _analyse(*tables: str) -> None:
    """Until PostgreSQL has looked at new rows, it reads whole tables instead of using their indexes."""
    if op.get_bind().dialect.name == "postgresql":
        op.execute(f"ANALYZE {', '.join(tables)}")


def _alter_tables() -> None:
    # A table whose own id is damaged has been given no place.
    op.execute("UPDATE tables SET number = 0, evening = id WHERE number IS NULL")
    for column in ("host", "rematch"):
        op.drop_index(f"ix_tables_{column}", "tables")
    with op.batch_alter_table("tables") as tables:
        for column in ("code", "host", "rematch", "ranks"):
            tables.drop_column(column)
        tables.alter_column("number", existing_type=sa.Integer, nullable=False)
        tables.create_foreign_key("tables_evening", "evenings", ["evening"], ["id"])
    op.create_index("tables_in_order", "tables", ["evening", "number"], unique=True)


def _create_tables() -> list[sa.Table]:
    def part_of(name: str, whole: str) -> sa.Column[str]:
        return sa.Column(
            name, sa.String(32), sa.ForeignKey(f"{whole}.id", ondelete="CASCADE"), primary_key=True
        )

    def family() -> sa.Column[str]:
        return sa.Column("family", sa.String(32), sa.ForeignKey("families.id"), nullable=False, index=True)

    def person(key: bool = False) -> sa.Column[str]:
        return sa.Column("person", sa.String(32), sa.ForeignKey("people.id"), primary_key=key, index=True)

    def device() -> sa.Column[str]:
        return sa.Column("device", sa.String(64), sa.ForeignKey("devices.id"), primary_key=True, index=True)

    def needed(kind: Any, *names: str) -> list[sa.Column[Any]]:
        return [sa.Column(name, kind, nullable=False) for name in names]

    return [
        op.create_table(
            "devices",
            sa.Column("id", sa.String(64), primary_key=True),
            family(),
            sa.Column("token", sa.String(64), unique=True),
            *needed(sa.String(64), "kind"),
            *needed(sa.Float, "seen_at"),
        ),
        op.create_table(
            "people",
            sa.Column("id", sa.String(32), primary_key=True),
            family(),
            *needed(sa.Text, "name"),
            *needed(sa.String(32), "face"),
            *needed(sa.Boolean, "child", "deleted"),
            *needed(sa.Float, "played_at"),
        ),
        op.create_table(
            "evenings",
            sa.Column("id", sa.String(32), primary_key=True),
            family(),
            sa.Column("code", sa.String(16), unique=True),
            *needed(sa.Boolean, "locked"),
        ),
        op.create_table("guests", part_of("evening", "evenings"), device()),
        op.create_table(
            "members",
            part_of("evening", "evenings"),
            person(key=True),
            *needed(sa.Integer, "number"),
            *needed(sa.JSON, "devices", "former", "displaced"),
        ),
        op.create_table(
            "passes",
            part_of("evening", "evenings"),
            person(key=True),
            sa.Column("code", sa.String(16), nullable=False, unique=True),
            *needed(sa.Boolean, "share"),
            *needed(sa.String(64), "issuer"),
            *needed(sa.Float, "until"),
        ),
        op.create_table(
            "seats",
            part_of("table_id", "tables"),
            sa.Column("number", sa.Integer, primary_key=True),
            *needed(sa.String(32), "face"),
            *needed(sa.Integer, "colour"),
            person(),
            sa.Column("bot", sa.String(32)),
            *needed(sa.Text, "name"),
            *needed(sa.Boolean, "hints", "hinted"),
        ),
        op.create_table(
            "results",
            part_of("table_id", "tables"),
            sa.Column("seat", sa.Integer, primary_key=True),
            person(),
            sa.Column("bot", sa.String(32)),
            *needed(sa.String(32), "face"),
            *needed(sa.Integer, "rank"),
            *needed(sa.Boolean, "won"),
            sa.Column("used_hints", sa.Boolean),
            *needed(sa.Boolean, "used_undo"),
        ),
        op.create_table("hidden", part_of("table_id", "tables"), device()),
    ]
