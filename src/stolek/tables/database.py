"""Opening the database, and bringing it up to date."""

from pathlib import Path
from sqlite3 import Connection as SqliteConnection

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from stolek.core.errors import Refusal
from stolek.core.text import _, printable


class StoreError(Refusal):
    """The database cannot be opened, read or written."""


def open_database(address: str | None) -> Engine:
    """`address` is a `sqlite:///` URL or a file's path; None is the file in the user's data folder."""
    url = _url(address)
    try:
        if url.database and url.database != ":memory:":
            Path(url.database).parent.mkdir(parents=True, exist_ok=True)
        # The store uses one connection, from one thread at a time.
        engine = create_engine(url, poolclass=StaticPool, connect_args={"check_same_thread": False})
        event.listen(engine, "connect", _make_durable)
        event.listen(engine, "begin", _begin)
        with engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "stolek.tables:migrations")
            command.upgrade(config, "head")
    except CommandError:
        raise StoreError(_("The database {name} is from a newer Stolek.", name=url.database)) from None
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        raise StoreError(
            _(
                "The database {name} cannot be opened: {cause}.",
                name=printable(str(url.database)),
                cause=cause,
            )
        ) from None
    return engine


def _url(address: str | None) -> URL:
    if address is None or "://" not in address:
        file = Path(address).expanduser() if address else user_data_path("stolek", False) / "stolek.sqlite"
        return URL.create("sqlite", database=str(file))
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername != "sqlite":
        raise StoreError(_("The database must be a file’s path, or a URL such as sqlite:///stolek.sqlite."))
    return url


def _make_durable(connection: SqliteConnection, _record: object) -> None:
    # Left to itself, the driver would commit each statement of a migration separately.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")
