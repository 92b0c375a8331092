import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from stolek.tables.database import StoreError, open_database
from stolek.tables.schema import metadata


def test_the_migrations_lead_to_the_schema_and_writes_are_durable(tmp_path):
    engine = open_database(str(tmp_path / "new folder" / "100% stolek.sqlite"))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()


def test_a_database_from_a_newer_version_is_refused(tmp_path):
    path = tmp_path / "stolek.sqlite"
    open_database(f"sqlite:///{path}").dispose()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="from a newer Stolek"):
        open_database(str(path))


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Grandma, " * 100)
    with pytest.raises(StoreError, match="not a database"):
        open_database(str(letter))
    assert letter.read_text() == "Dear Grandma, " * 100
