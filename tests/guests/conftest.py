from pathlib import Path

import pytest

from stolek.games.guest_bots import installed_bots
from stolek.games.guests import guests

PACKAGES = Path(__file__).with_name("packages")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts `packages` on the path, and replaces the entry points of a group. Gives the path for a process."""

    def entry_points(group, **points):
        (metadata := tmp_path / f"{group}-1.dist-info").mkdir(exist_ok=True)
        (metadata / "METADATA").write_text(f"Name: {group}\nVersion: 1\n")
        lines = "".join(f"{name} = {value}\n" for name, value in points.items())
        (metadata / "entry_points.txt").write_text(f"[stolek.{group}]\n{lines}")
        monkeypatch.syspath_prepend(tmp_path)
        forget()
        return [str(tmp_path), str(PACKAGES)]

    def forget():
        installed_bots.cache_clear()
        guests.cache_clear()

    monkeypatch.syspath_prepend(PACKAGES)
    yield entry_points
    forget()
