"""What a query is given, and what the store needs of its host."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from random import Random
from typing import Any, Protocol, TypeVar

from msgspec import ValidationError, convert
from sqlalchemy import Connection, Executable, Table, bindparam, delete, select, update

from stolek.storage import driver, traces
from stolek.storage.driver import Prepared
from stolek.table.errors import DAMAGED, Damaged

Answer = TypeVar("Answer")

#: In one statement. Every SQLite takes so many.
VALUES_AT_ONCE = 999


@dataclass
class Transaction:
    db: Connection
    #: Seconds since 1970.
    date: float
    chance: Random
    #: The ids of the evenings and families that open tables must read again.
    changed: set[str] = field(default_factory=set)
    #: A name has been taken out, whose traces are to be erased afterwards.
    has_left_traces: bool = False

    def survey(self, query: Callable[..., Answer], *arguments: Hashable) -> Answer:
        """A read that may take long, and of which it does no harm if it is a moment old.

        A server takes this transaction back, reads on another connection, and does it again. So the query
        may not see what the transaction has written, and is best asked early.
        """
        return query(self, *arguments)

    def give_way(self) -> None:
        """Steps that wait may be stored here, but nothing else. What is written so far may then be kept."""

    def note_traces(self, *tables: Table) -> None:
        traces.note(self.db, *(table.name for table in tables))
        self.has_left_traces = True

    def rows(self, query: Executable | Prepared, **values: object) -> list[dict[str, Any]]:
        if isinstance(query, Prepared):
            return query.rows(self.db, values)
        return driver.rows(self.db, query, values)

    def rows_of(self, table: Table, **key: object) -> list[dict[str, Any]]:
        """Those whose columns have these values."""
        return _selection(table, *key).rows(self.db, _bound(key))

    def set_rows(self, table: Table, values: Mapping[str, object], **key: object) -> None:
        self.db.execute(_statement(update, table, *key), {**values, **_bound(key)})

    def replace_rows(self, table: Table, rows: Iterable[Mapping[str, object]], **key: object) -> None:
        self.db.execute(_statement(delete, table, *key), _bound(key))
        self.add_rows(table, rows, **key)

    def add_rows(self, table: Table, rows: Iterable[Mapping[str, object]], **key: object) -> None:
        if whole := [{**row, **key} for row in rows]:
            self.add_columns(table, {name: [row[name] for row in whole] for name in whole[0]})

    def add_columns(self, table: Table, columns: Mapping[str, Sequence[object]]) -> None:
        """In few statements, for after each the driver must wait for the interpreter's lock again."""
        dialect, stored = self.db.dialect, []
        for name, values in columns.items():
            convert = table.c[name].type.dialect_impl(dialect).bind_processor(dialect)
            stored.append(map(convert, values) if convert else values)
        rows, most = list(zip(*stored, strict=True)), VALUES_AT_ONCE // len(columns)
        names = '", "'.join(columns)
        for some in (rows[start : start + most] for start in range(0, len(rows), most)):
            blanks = ", ".join([self.blanks(len(columns))] * len(some))
            driver.run(self.db, f'INSERT INTO {table.name} ("{names}") VALUES {blanks}', (*chain(*some),))

    def blanks(self, count: int) -> str:
        """For so many values, as the driver spells them."""
        return f"({', '.join(['?' if self.db.dialect.positional else '%s'] * count)})"


class Database(Protocol):
    async def transact(self, work: Callable[[Transaction], Answer], owned: Collection[str] = ()) -> Answer:
        """Durable when it returns, and only done while this host owns those tables.

        By then, the host's other tables have been told what has `changed`. Raises StoreError.
        """

    async def read(self, work: Callable[[Transaction], Answer]) -> Answer:
        """For work that writes nothing and may take long. No transaction need wait for it."""

    async def append(self, work: Callable[[Transaction, list[Any]], None], item: Any, owned: str) -> None:
        """The same, for work that costs less when it is given many tables' items at once."""

    async def erase_traces(self) -> None:
        """Overwrite what has been deleted, as far as the database can."""


def checked(stored: object, kind: type[Answer]) -> Answer:
    try:
        return convert(stored, kind)
    except ValidationError as error:
        raise Damaged(DAMAGED) from error


@cache
def _statement(kind: Callable[[Table], Any], table: Table, *key: str) -> Any:
    """Building one costs more than running it, so those that every game needs are kept."""
    return (
        kind(table).where(*(table.c[name] == bindparam(f"key_{name}") for name in key))
        if key
        else kind(table)
    )


@cache
def _selection(table: Table, *key: str) -> Prepared:
    return Prepared(_statement(select, table, *key))


def _bound(key: Mapping[str, object]) -> dict[str, object]:
    return {f"key_{name}": value for name, value in key.items()}
