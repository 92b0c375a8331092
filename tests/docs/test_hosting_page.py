"""The configurations on the hosting page do what it says."""

import re
from configparser import ConfigParser

import httpx

from tests.server import Server, command
from tests.services import HOSTING_PAGE, Nginx, Postgres


def test_nginx_logs_no_secret_link_while_stolek_is_down(tmp_path):
    proxy = Nginx(tmp_path)
    with (
        Server(tmp_path) as server,
        proxy.before(server),
        httpx.Client(base_url=proxy.url, verify=proxy.trust, trust_env=False) as http,
    ):
        server.kill()
        assert http.get("/family/SECRET").status_code == 502
        assert http.get("/", headers={"referer": f"{proxy.url}/j/SECRET"}).status_code == 502
    assert "SECRET" not in (tmp_path / "nginx.log").read_text()


def test_the_unit_keeps_starting_stolek_until_postgresql_is_there():
    unit = ConfigParser(strict=False)
    unit.read_string(*re.findall(r"```ini\n(.*?)```", HOSTING_PAGE.read_text(encoding="utf-8"), re.DOTALL))
    with Postgres() as postgres:
        db = postgres.new_database()
        postgres.crash()
        start = command("serve", "--host", "127.0.0.1", "--port", 0, "--no-browser", "--db", db)
    assert (start.returncode, "Connection refused" in start.stderr) == (1, True)
    assert unit["Service"]["Restart"] == "on-failure"
    # By default systemd gives up after five starts, which it makes a tenth of a second apart.
    assert (unit["Unit"]["StartLimitIntervalSec"], unit["Service"].getint("RestartSec") >= 1) == ("0", True)
    assert "postgresql.service" in unit["Unit"]["After"].split()
