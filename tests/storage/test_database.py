from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from stolek.hosts.server.database import ServerDatabase
from stolek.storage.engine import new_engine, url_of
from stolek.storage.schema import metadata
from stolek.table.errors import StoreError
from tests.server import Server
from tests.services import execute, free_port


def test_the_migrations_lead_to_the_schema(db):
    ServerDatabase(db).close()
    with new_engine(url_of(db)).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_file_is_made_with_its_folder_and_written_durably(tmp_path):
    file = str(tmp_path / "new folder" / "100% stolek.sqlite")
    ServerDatabase(file).close()
    assert execute(file, "PRAGMA synchronous") == [(2,)]


def test_a_database_from_a_newer_version_is_refused(db):
    ServerDatabase(db).close()
    execute(db, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="from a newer Stolek"):
        ServerDatabase(db)


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Grandma, " * 100)
    with pytest.raises(StoreError, match="not a database"):
        ServerDatabase(str(letter))
    assert letter.read_text() == "Dear Grandma, " * 100


def test_a_file_has_one_server_at_a_time(tmp_path):
    file = str(tmp_path / "stolek.sqlite")
    first = ServerDatabase(file)
    with pytest.raises(StoreError, match="Another Stolek is serving"):
        ServerDatabase(file)
    first.close()
    ServerDatabase(file).close()


@pytest.mark.parametrize("address", ["mysql://127.0.0.1/games", "://", "postgresql://127.0.0.1:port/games"])
def test_an_address_of_no_known_kind_is_refused(address):
    with pytest.raises(StoreError, match="must be a file’s path"):
        ServerDatabase(address)


@pytest.mark.parametrize(
    "form", ["postgres://me:sesame@127.0.0.1:{}/x", "postgresql://127.0.0.1:{}/x?password=sesame"]
)
def test_a_database_that_does_not_answer_is_named_without_its_password(form):
    with pytest.raises(StoreError, match=r"127\.0\.0\.1.*cannot be opened") as refusal:
        ServerDatabase(form.format(free_port()))
    assert "sesame" not in str(refusal.value)


def test_servers_that_start_together_migrate_once(postgres, tmp_path):
    db = postgres.new_database()

    def serve(_number):
        with Server(tmp_path, db=db):
            return execute(db, "SELECT count(*) FROM generation")

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(serve, range(3))) == [[(1,)]] * 3
