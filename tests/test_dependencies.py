import tomllib
from importlib.metadata import version
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]


def allowed(requirements):
    return {each.name: each.specifier for each in map(Requirement, requirements)}


def test_pettingzoo_always_comes_with_a_gymnasium_whose_discrete_is_generic():
    extras = [
        each for each in map(allowed, PROJECT["optional-dependencies"].values()) if "pettingzoo" in each
    ]
    assert extras
    for extra in extras:
        assert list(extra["gymnasium"].filter(["1.2.1", "1.2.2"])) == ["1.2.2"]


def test_no_uvicorn_is_allowed_that_is_newer_than_the_one_tested():
    """`hosts/server/sockets.py` extends one of its private classes."""
    tested, uvicorn = Version(version("uvicorn")), allowed(PROJECT["dependencies"])["uvicorn"]
    assert tested in uvicorn
    assert f"{tested.major}.{tested.minor + 1}" not in uvicorn
