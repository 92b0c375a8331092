"""Opening the database, and bringing it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from sqlalchemy import URL, Connection, Engine, NullPool, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from stolek.core.text import _, printable
from stolek.storage import traces
from stolek.table.errors import StoreError

#: The revision of the last migration, whose file is named after it.
NEWEST = max(file.name[1:5] for file in Path(__file__).parent.glob("migrations/versions/v*.py"))
#: The advisory lock under which one server at a time migrates.
MIGRATING = 0x53746F6C656B
#: Some work goes straight to the driver, whose errors SQLAlchemy then does not wrap.
FAILURES = (SQLAlchemyError, sqlite3.Error)
PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON")
#: A database that has gone silent is given up within ten seconds, unless the URL says otherwise.
POSTGRESQL_DEFAULTS = {
    "application_name": "stolek",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}


class Newer(Exception):
    """The database has had a migration that we do not know."""


def url_of(address: str | None) -> URL:
    """`address` is a URL or a file's path; None is the file in the user's data folder."""
    from platformdirs import user_data_path

    if not address or "://" not in address:
        return file_url(
            Path(address).expanduser() if address else user_data_path("stolek", False) / "stolek.sqlite"
        )
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg", query={**POSTGRESQL_DEFAULTS, **url.query})
    if url.drivername != "sqlite":
        raise StoreError(_("The database must be a file’s path, sqlite:///FILE or postgresql://HOST/NAME."))
    return url


def file_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def file_of(url: URL) -> Path | None:
    is_file = url.drivername == "sqlite" and url.database != ":memory:"
    return Path(url.database) if is_file and url.database else None


def name_of(url: URL) -> str:
    """Without a password, which may also be in the query."""
    bare = URL.create(url.get_backend_name(), url.username, None, url.host, url.port, url.database)
    return printable(str(file_of(url) or bare))


def cause_of(error: BaseException) -> str:
    """The driver's first line. The rest may quote what was being stored."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return printable(str(cause).partition("\n")[0].rstrip(". "))


def is_shared(db: Connection | Engine) -> bool:
    """Whether other servers may be using it too."""
    return db.dialect.name == "postgresql"


@contextmanager
def opening(url: URL) -> Iterator[None]:
    """Turns what goes wrong with a database into a message that names it."""
    try:
        yield
    except Newer as error:
        newer = _("The database {name} is from a newer Stolek. Upgrade this one.", name=name_of(url))
        raise StoreError(newer) from error
    except (OSError, *FAILURES) as error:
        reason = _("The database {name} cannot be opened: {cause}.", name=name_of(url), cause=cause_of(error))
        raise StoreError(reason) from error


def new_engine(url: URL, writes: bool = True, kept: int = 0) -> Engine:
    """So many connections are `kept` open between their uses."""
    # A connection is used from one thread at a time.
    arguments = {"check_same_thread": False} if url.drivername == "sqlite" else {}
    pooling = {"pool_size": kept, "pool_pre_ping": True} if kept else {"poolclass": NullPool}
    try:
        engine = create_engine(
            url,
            **pooling,
            connect_args=arguments,
            hide_parameters=True,
            json_deserializer=_lenient_json,
        )
    except ImportError:
        missing = _("PostgreSQL needs one more package. Install it with: pip install 'psycopg[binary]'")
        raise StoreError(missing) from None
    if is_shared(engine):
        return engine if writes else engine.execution_options(isolation_level="REPEATABLE READ")

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _record: object) -> None:
        # Left to itself, the driver would commit each statement of a migration separately.
        connection.isolation_level = None
        for pragma in PRAGMAS if writes else ():
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(db: Connection) -> None:
        # Some failed commits leave their transaction open.
        db.connection.rollback()
        db.connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def revision_of(db: Connection) -> str:
    if not db.dialect.has_table(db, "alembic_version"):
        return ""
    return db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() or ""


def migrate(db: Connection, revision: str = NEWEST) -> None:
    """In a transaction of its own. Then it erases whatever is left of deleted names."""
    # SQLite alters a table by making it anew, and dropping the old one would delete all that refers to it.
    _outside_transaction(db, "PRAGMA foreign_keys=OFF")
    try:
        with db.begin():
            if is_shared(db):
                db.execute(select(func.pg_advisory_xact_lock(MIGRATING)))
            if (before := revision_of(db)) != revision:
                _upgrade(db, revision)
            if before not in ("", revision_of(db)):
                # An earlier version may have left names anywhere in the file.
                traces.note(db, *traces.BITS)
    finally:
        _outside_transaction(db, "PRAGMA foreign_keys=ON")
    traces.erase_all(db)


def insert_if_new(db: Connection, table: Table, **values: object) -> None:
    if is_shared(db):
        from sqlalchemy.dialects import postgresql

        db.execute(postgresql.insert(table).on_conflict_do_nothing(), values)
    else:
        db.execute(sqlite.insert(table).on_conflict_do_nothing(), values)


def _upgrade(db: Connection, revision: str) -> None:
    """Alembic takes long to import, and most starts do not need it."""
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", "stolek.storage:migrations")
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise Newer from error


def _outside_transaction(db: Connection, statement: str) -> None:
    if not is_shared(db):
        db.connection.execute(statement).fetchall()


def _lenient_json(stored: str | bytes) -> object:
    """Damage is for the reader of that one row to notice; it must not fail a query of many."""
    try:
        return msgspec.json.decode(stored)
    except (ValueError, TypeError):
        return str(stored)
