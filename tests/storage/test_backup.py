import shutil

import pytest

from stolek.hosts.server.database import ServerDatabase
from tests.server import Server, command
from tests.services import dump, execute


def test_a_running_server_is_backed_up_and_restored(client, tmp_path, db):
    file = tmp_path / "záloha 1.sqlite"
    with Server(tmp_path, db=db) as server:
        both = client(server).lay("czech-draughts", "here", "here", name_0="Ája")
        both.move(0, "c3-d4")
        assert "Games: 1." in command("backup", file, "--db", db).stdout
        assert dump(str(file)) == dump(db)

        both.move(1, "b6-a5")
        later = client(server).lay("goose", "here", "here")
        newest = dump(db)
        restored = command("restore", file, STOLEK_DB=db)
        assert "restored. Games: 1." in restored.stdout
        (kept,) = tmp_path.glob("*.before-restore-*.sqlite")
        assert kept.name in restored.stdout
        assert dump(str(kept)) == newest

        assert both.is_dropped()
        assert both.come_back().frame["step"] == 1
        assert both.move(1, "h6-g5")["type"] == "done"
        assert later.http.get(later.path).status_code == 404


def test_a_backup_moves_games_from_one_kind_of_database_to_the_other(client, tmp_path, postgres):
    with Server(tmp_path) as server:
        client(server).lay("ten-thousand", "here", "here").move(0, "resign")
    db = postgres.new_database()
    assert command("backup", tmp_path / "moving", "--db", server.db).returncode == 0
    assert command("restore", tmp_path / "moving", "--db", db).returncode == 0
    assert dump(db) == dump(server.db)


@pytest.fixture
def files(tmp_path):
    ServerDatabase(str(tmp_path / "games")).close()
    (tmp_path / "letter").write_text("Dear Grandma, " * 100)
    execute(str(tmp_path / "recipes"), "CREATE TABLE cakes (name TEXT)")
    shutil.copy(tmp_path / "games", tmp_path / "newer")
    execute(str(tmp_path / "newer"), "UPDATE alembic_version SET version_num = '9999'")
    (tmp_path / "half").write_bytes((tmp_path / "games").read_bytes()[:20_000])
    return tmp_path


@pytest.mark.parametrize(
    ("verb", "file", "db", "cause"),
    [
        ("backup", "letter", "games", "is not an earlier backup"),
        ("backup", "recipes", "games", "is not an earlier backup"),
        ("backup", "games", "games", "is not an earlier backup"),
        ("backup", "no folder/new", "games", "cannot be written"),
        ("backup", "new", "missing", "There is no file"),
        ("restore", "missing", "games", "There is no file"),
        ("restore", "letter", "games", "not a database"),
        ("restore", "recipes", "games", "holds no games"),
        ("restore", "newer", "games", "from a newer Stolek"),
        ("restore", "half", "games", "malformed"),
    ],
)
def test_a_mistake_is_named_and_changes_no_file(files, verb, file, db, cause):
    def contents():
        return {path.name: path.read_bytes() for path in files.iterdir() if "-" not in path.name}

    before, done = contents(), command(verb, files / file, "--db", files / db)
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (1, True, False), (
        done.stderr
    )
    assert contents() == before


def test_a_ruined_database_is_set_aside_for_the_backup(files):
    ruined = (files / "half").read_bytes()
    assert command("restore", files / "games", "--db", files / "half").returncode == 0
    ServerDatabase(str(files / "half")).close()
    assert [kept.read_bytes() for kept in files.glob("*.damaged")] == [ruined]
