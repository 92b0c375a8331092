"""People, evenings and results, found in the seats of the stored tables.

Within the family that hosted a table, one name is one person, and so is one face that went without a name.
Nothing here uses the rest of Stolek, which will change.
"""

import json
import secrets
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any, TypeAlias

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Row: TypeAlias = dict[str, Any]

ROWS_AT_ONCE = 5000
#: The most seats that the lobby had.
LOBBY_ROWS = 5


def upgrade() -> None:
    old = {name: _read(name) for name in ("families", "devices", "tables", "seats", "guests", "passes")}
    new = Upgrade(old)
    for name in ("passes", "guests", "seats", "devices"):
        op.drop_table(name)
    created = _create_tables()
    families = sa.table("families", sa.column("id"), sa.column("key"), sa.column("memory", sa.JSON))
    op.execute(sa.delete(families))
    for table in (families, *created):
        rows = new.rows[table.name]
        for start in range(0, len(rows), ROWS_AT_ONCE):
            op.get_bind().execute(sa.insert(table), rows[start : start + ROWS_AT_ONCE])
    _alter_tables(new.rows["tables"])


class Upgrade:
    """The new rows, by table. A damaged value stops nothing: it is for the reader of that game to notice."""

    def __init__(self, old: dict[str, list[Row]]) -> None:
        self.rows: defaultdict[str, list[Row]] = defaultdict(list)
        self._devices: dict[str, Row] = {}
        self._people: dict[tuple[object, ...], Row] = {}
        self._of_table: defaultdict[tuple[str, str], list[Row]] = defaultdict(list)
        for name in ("seats", "guests", "passes"):
            for row in sorted(old[name], key=lambda row: _number(row.get("number"))):
                self._of_table[name, row["table_id"]].append(row)
        for row in old["devices"]:
            self._device(row["device"], row["family"])
        in_order = sorted(old["tables"], key=lambda table: _number(table["created_at"]))
        for _evening, tables in groupby(sorted(in_order, key=_evening_of), _evening_of):
            for together in _split(list(tables)):
                self._add_evening(together)
        for family in old["families"]:
            self.rows["families"].append(family | {"memory": self._memory(family)})

    def _device(self, device: str, family: str | None = None) -> Row:
        """Its id is the hash of its token, as before. One that had no family founds one."""
        if device not in self._devices:
            if family is None:
                family = secrets.token_urlsafe(12)
                self.rows["families"].append({"id": family, "key": secrets.token_urlsafe(18), "memory": {}})
            self._devices[device] = {
                "id": device,
                "family": family,
                "token": device,
                "kind": "",
                "seen_at": 0,
            }
            self.rows["devices"].append(self._devices[device])
        return self._devices[device]

    def _person(
        self, family: str, name: str, face: str, child: bool, time: float, seen: Counter[object]
    ) -> str:
        """They look as they did last. `seen` keeps apart two of one name at the same table."""
        sign = (family, unicodedata.normalize("NFC", name).casefold(), "" if name else face)
        key = (*sign, seen[sign])
        seen[sign] += 1
        if key not in self._people:
            self._people[key] = {"id": secrets.token_urlsafe(12), "family": family, "deleted": False}
            self.rows["people"].append(self._people[key])
        person = self._people[key]
        if time >= person.get("played_at", time):
            person.update(name=name, face=face, child=child, played_at=time)
        return str(person["id"])

    def _add_evening(self, tables: list[Row]) -> None:
        """Its id is that of its first table. Who was let in is as it was at its last."""
        evening, last = tables[0]["id"], tables[-1]
        family = self._device(last["host"])["family"]
        locked = _json(last["settings"], dict).get("locked") is True
        self.rows["evenings"].append(
            {"id": evening, "family": family, "code": last["code"], "locked": locked}
        )
        devices: dict[str, list[str]] = {}
        former: defaultdict[str, set[str]] = defaultdict(set)
        for number, table in enumerate(tables):
            self.rows["tables"].append({"table": table["id"], "evening": evening, "number": number})
            for person, holders in self._add_seats(table, family):
                devices[person] = holders
                former[person].update(holders)
        let_in = {last["host"], *(row["device"] for row in self._of_table["guests", last["id"]])}
        let_in.update(each for seat in self._of_table["seats", last["id"]] for each in _holders(seat))
        for device in sorted(let_in):
            known = self._device(device)
            known["seen_at"] = max(known["seen_at"], _number(last["played_at"]))
            self.rows["guests"].append({"evening": evening, "device": device})
        sitting = [seat["person"] for seat in self._of_table["seats", last["id"]]]
        for number, (person, holders) in enumerate(devices.items()):
            if (staying := [each for each in holders if each in let_in]) or person in sitting:
                earlier = sorted(former[person].intersection(let_in).difference(staying))
                member = {"evening": evening, "person": person, "number": number, "devices": staying}
                self.rows["members"].append(member | {"former": earlier, "displaced": []})
        self._add_passes(evening, last)

    def _add_seats(self, table: Row, family: str) -> Iterator[tuple[str, list[str]]]:
        """Yields its people, each with their devices."""
        is_imported, seen = _json(table["settings"], dict).get("imported"), Counter[object]()
        ranks = [rank for rank in _json(table["ranks"], list) if isinstance(rank, int)]
        sitting = self._of_table["seats", table["id"]]
        for seat in sitting:
            name, face, holders = str(seat["name"]), seat["face"], _holders(seat)
            is_kept = not seat["bot"] and (name or seat["child"])
            seat["person"] = None
            if (holders or is_kept) and not is_imported:
                seat["person"] = self._person(
                    family, name, face, bool(seat["child"]), _number(table["created_at"]), seen
                )
                yield seat["person"], holders
            who = {"table_id": table["id"], "person": seat["person"], "bot": seat["bot"], "face": face}
            place = {
                "number": seat["number"],
                "colour": seat["colour"],
                "name": "" if seat["person"] else name,
            }
            self.rows["seats"].append(who | place | {"hints": bool(seat["hints"]), "hinted": False})
            if seat["number"] in range(len(ranks)):
                rank = ranks[seat["number"]]
                outcome = {"seat": seat["number"], "rank": rank, "won": rank == 1 < max(ranks)}
                self.rows["results"].append(
                    who | outcome | {"used_hints": None, "used_undo": bool(table["rewinds"])}
                )

    def _add_passes(self, evening: str, table: Row) -> None:
        seats = {seat["number"]: seat for seat in self._of_table["seats", table["id"]]}
        for old in self._of_table["passes", table["id"]]:
            if (seat := seats.get(old["seat"])) and seat["person"] and seat["holder"]:
                kept = {"code": old["code"], "share": bool(old["share"]), "until": _number(old["until"])}
                self.rows["passes"].append(
                    kept | {"evening": evening, "person": seat["person"], "issuer": seat["holder"]}
                )

    def _memory(self, family: Row) -> Row:
        """The lobby's last rows now name people, who may be in no stored game."""
        memory, sitters, seen = _json(family["memory"], dict), [], Counter[object]()
        form = _json(memory.get("people"), dict)
        for row in range(LOBBY_ROWS):
            where, name = (
                form.get(f"sitter-{row}", "nobody"),
                " ".join(str(form.get(f"name-{row}", "")).split()),
            )
            face, child = (
                form.get(f"face-{row}", ("fox", "bear", "frog", "cat", "rabbit")[row]),
                f"child-{row}" in form,
            )
            if where == "here" or (where == "phone" and (name or child)):
                sitters.append(
                    {
                        "where": where,
                        "face": face,
                        "person": self._person(family["id"], name, face, child, 0, seen),
                    }
                )
            elif where != "nobody":
                sitters.append({"where": where, "face": face, "name": name})
        return {"sitters": sitters, "house_rules": memory.get("house_rules", {})}


def _split(tables: list[Row]) -> Iterator[list[Row]]:
    """Only an evening's last game may be unfinished. After a deletion, one evening could fork."""
    together: list[Row] = []
    for table in tables:
        together.append(table)
        if not table["finished"] or table["code"] or table is tables[-1]:
            yield together
            together = []


def _evening_of(table: Row) -> str:
    return str(table["evening"])


def _holders(seat: Row) -> list[str]:
    return list(dict.fromkeys(filter(None, (seat["holder"], seat["partner"]))))


def _number(stored: object) -> float:
    return stored if isinstance(stored, int | float) else 0


def _json(stored: Any, kind: type[Any]) -> Any:
    """SQLite hands over the text, and PostgreSQL what it means."""
    try:
        value = json.loads(stored) if isinstance(stored, str | bytes) else stored
    except ValueError:
        return kind()
    return value if isinstance(value, kind) else kind()


def _read(name: str) -> list[Row]:
    return [dict(row) for row in op.get_bind().execute(sa.text(f"SELECT * FROM {name}")).mappings()]


def _alter_tables(places: list[Row]) -> None:
    op.add_column("tables", sa.Column("number", sa.Integer))
    if places:
        op.get_bind().execute(
            sa.text("UPDATE tables SET evening = :evening, number = :number WHERE id = :table"), places
        )
    for column in ("evening", "host", "rematch"):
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
