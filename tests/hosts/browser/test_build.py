import gzip
import json
import re
import subprocess
import tomllib
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from stolek.conformance.playouts import playout, sampled, sent_bytes, variants
from stolek.core.errors import Refusal
from stolek.games import game_ids
from stolek.hosts.browser.building import pictures, wheels
from stolek.hosts.browser.building.archives import own_source
from stolek.hosts.browser.building.publishing import UNFILLED, WORKER, check_target, publish
from stolek.scene.pictures import emoji_folder
from tests.programs import program

PROJECT = Path(__file__).parents[3]
FILES = {WORKER: UNFILLED, "index.html": b"<p>", "python/games.files": b"games", "print/a.pdf": b"%PDF"}


def test_the_service_worker_lists_each_file_by_what_it_unpacks_to(tmp_path):
    publish(FILES, tmp_path)
    listed = json.loads((tmp_path / WORKER).read_text().removeprefix("const FILES = ").removesuffix(";"))
    assert {path: file["hash"] for path, file in listed.items()} == {
        path: sha256(content).hexdigest() for path, content in FILES.items() if path != WORKER
    }
    assert gzip.decompress((tmp_path / "python/games.files.pack").read_bytes()) == b"games"
    assert [path for path, file in listed.items() if file.get("optional")] == ["print/a.pdf"]


def test_only_an_earlier_build_is_replaced(tmp_path):
    (tmp_path / ".git").mkdir()
    check_target(tmp_path)
    (own := tmp_path / "index.html").write_text("Our own site")
    for target in (tmp_path, own):
        with pytest.raises(Refusal, match="holds other things"):
            check_target(target)
    publish(FILES | {"python/old.files": b""}, tmp_path)
    (tmp_path / "CNAME").touch()
    check_target(tmp_path)
    publish(FILES, tmp_path)
    assert [(tmp_path / name).exists() for name in ("CNAME", "python/old.files.pack")] == [True, False]


def test_a_download_with_another_hash_is_not_used(tmp_path, monkeypatch):
    (pins := tmp_path / "pins.txt").write_text(f"one==1 --hash=sha256:{sha256(b'good').hexdigest()}\n")
    (wheel := tmp_path / "one-1.whl").write_bytes(b"bad")
    monkeypatch.setattr(wheels, "REQUIREMENTS", pins)
    monkeypatch.setattr(subprocess, "call", lambda command: "--require-hashes" in command)
    with pytest.raises(Refusal, match="could not be fetched"):
        wheels.fetch(tmp_path)
    wheel.write_bytes(b"good")
    assert wheels.fetch(tmp_path) == {"one": wheel}


@pytest.mark.slow
def test_every_emoji_in_any_games_frames_is_packed(tmp_path):
    with ZipFile(wheel := tmp_path / "emoji.whl", "w") as archive:
        for file in emoji_folder().iterdir():
            archive.writestr(f"svg/{file.name}", "")
    packed, shown = pictures.emoji(wheel, own_source().values()), set()
    for variant in (variant for game in game_ids() for variant in variants(game)):
        for now in sampled(playout(variant), 6):
            shown |= set(re.findall(r"([\da-f-]+\.svg)", sent_bytes(now, [0]).decode()))
    assert len(shown) > 5
    assert shown <= packed.keys()


def test_every_package_is_pinned_with_a_hash_to_a_version_that_stolek_allows():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    allowed = {each.name: each.specifier for each in map(Requirement, project["dependencies"])}
    lines = [line for line in wheels.REQUIREMENTS.read_text("utf-8").splitlines() if not line.startswith("#")]
    for line in lines:
        pin, _flag, digest = line.partition(" --hash=sha256:")
        name, _equals, pinned = pin.partition("==")
        assert len(digest) == 64
        assert allowed[name].contains(pinned, prereleases=True) if name in allowed else version(name)


def test_the_pages_workflow_passes_actionlint():
    workflow = PROJECT / ".github/workflows/pages.yml"
    checked = subprocess.run([program("actionlint", "actionlint"), workflow], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
