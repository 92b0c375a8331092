"""What every step and every opening of a table runs. On SQLite it goes straight to the driver.

There SQLAlchemy's share of a small statement is several times the database's. On PostgreSQL it must see the
errors, to know when a connection is lost.
"""

from collections.abc import Callable, Mapping, Sequence
from sqlite3 import Connection as Sqlite
from typing import Any, NamedTuple, cast

from sqlalchemy import Connection, Dialect, Executable, Select

from stolek.storage.engine import is_shared


class _Compiled(NamedTuple):
    sql: str
    #: The names of its blanks in order, and the values that the query itself gives some.
    blanks: Sequence[str]
    given: Mapping[str, object]
    columns: Sequence[str]
    #: For the columns that Python holds otherwise than SQLite does.
    conversions: Mapping[str, Callable[[Any], object]]


class Prepared:
    """A query that is compiled once. Its values are single texts and numbers."""

    def __init__(self, query: Select[Any]) -> None:
        self._query = query
        self._compiled: _Compiled | None = None

    def rows(self, db: Connection, values: Mapping[str, object]) -> list[dict[str, Any]]:
        if is_shared(db):
            return rows(db, self._query, values)
        self._compiled = self._compiled or _compile(self._query, db.dialect)
        sql, blanks, given, columns, conversions = self._compiled
        found = _sqlite(db).execute(sql, [values[name] if name in values else given[name] for name in blanks])
        named = [dict(zip(columns, row, strict=True)) for row in found.fetchall()]
        for column, convert in conversions.items():
            for row in named:
                row[column] = convert(row[column])
        return named


def rows(db: Connection, query: Executable, values: Mapping[str, object]) -> list[dict[str, Any]]:
    found = db.execute(query, values)
    names = list(map(str, found.keys()))
    return [dict(zip(names, row, strict=True)) for row in found.all()]


def run(db: Connection, sql: str, values: tuple[object, ...]) -> None:
    if is_shared(db):
        db.exec_driver_sql(sql, values)
    else:
        _sqlite(db).execute(sql, values)


def _sqlite(db: Connection) -> Sqlite:
    if not db.in_transaction():
        db.begin()
    return cast("Sqlite", db.connection.driver_connection)


def _compile(query: Select[Any], dialect: Dialect) -> _Compiled:
    compiled, columns = query.compile(dialect=dialect), query.selected_columns.items()
    converting = {
        str(name): column.type.dialect_impl(dialect).result_processor(dialect, None)
        for name, column in columns
    }
    return _Compiled(
        compiled.string,
        compiled.positiontup or (),
        {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required},
        list(converting),
        {name: convert for name, convert in converting.items() if convert},
    )
