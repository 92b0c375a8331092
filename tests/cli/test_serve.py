import os
import signal
import socket
import subprocess
import sys

import pytest

from stolek.web.http.addresses import public_origin
from tests.server import Server, command
from tests.services import execute, free_port


@pytest.mark.slow
def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = command("serve", "--host", "127.0.0.1", "--port", port, "--db", tmp_path / "games")
    assert (done.returncode, done.stderr.startswith(f"Port {port} is taken.")) == (1, True)


def test_a_database_from_a_newer_version_is_named(tmp_path):
    with Server(tmp_path) as server:
        pass
    execute(server.db, "UPDATE alembic_version SET version_num = '9999'")
    done = command("serve", "--host", "127.0.0.1", "--port", 0, "--db", server.db)
    assert (done.returncode, "is from a newer Stolek" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--public-url", "https://example.org/games", "with no path"),
        ("--public-url", "ftp://example.org", "must be like"),
        ("--public-url", "https://me:secret@example.org", "must be like"),
        ("--public-url", "https://a b", "must be like"),
        ("--proxy", "nginx", "addresses or networks"),
        ("--think", "600", "--think"),
        ("--think", "nan", "--think"),
    ],
)
@pytest.mark.slow
def test_a_bad_setting_is_named(tmp_path, flag, value, cause):
    done = command("serve", "--host", "127.0.0.1", "--port", 0, "--db", tmp_path / "games", flag, value)
    assert (done.returncode > 0, cause in done.stderr, "Traceback" in done.stderr) == (True, True, False)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Games.Example.org:443/ ", "https://games.example.org"),
        ("games.example.org", "https://games.example.org"),
        ("http://[2001:db8::1]:8642", "http://[2001:db8::1]:8642"),
        ("https://děda.example:8443", "https://xn--dda-0ra.example:8443"),
    ],
)
def test_a_public_address_is_spelled_as_browsers_do(typed, origin):
    assert public_origin(typed) == origin


@pytest.mark.slow
def test_settings_come_from_the_environment_too(tmp_path):
    port = free_port()
    settings = {
        "HOST": "127.0.0.1",
        "PORT": port,
        "DB": tmp_path / "games",
        "PUBLIC_URL": "games.example",
        "NO_BROWSER": 1,
    }
    environment = os.environ | {f"STOLEK_{name}": str(value) for name, value in settings.items()}
    with subprocess.Popen(
        [sys.executable, "-m", "stolek"], env=environment, stdout=subprocess.PIPE
    ) as process:
        lines = [process.stdout.readline().split()[-1].decode() for _ in range(2)]
        process.kill()
    assert lines == [f"http://127.0.0.1:{port}", "https://games.example"]
    assert (tmp_path / "games").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_it_cleanly_and_no_log_holds_a_secret(client, tmp_path, stop):
    with Server(tmp_path, flags=["--log-level", "debug"], logs=True) as server:
        host = client(server).lay("czech-draughts", "here", "strong")
        code, key = host.code, host.http.get("/family").text.split("/family/")[1][:24]
        client(server).join(host, "watch").http.get(f"/family/{key}")
        host.move(0, "c3-d4")
        host.sees(lambda frame: frame["step"] == 2)
        server.process.send_signal(stop)
        assert server.process.wait(30) == 0
        assert host.is_dropped()
    log = server.log.read_text()
    assert log.endswith("INFO Stopped. Every game is saved.\n")
    assert not any(secret in log for secret in (code, key, host.http.cookies["stolek"], "ERROR", "WARNING"))
    assert not (tmp_path / "stolek.sqlite-wal").exists()
