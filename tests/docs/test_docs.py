"""The manual says what the product does."""

import doctest
import re

import pytest
import typer

import stolek
from stolek import kit
from stolek.cli import app
from stolek.games import game_ids
from tests.docs.games_page import DOCS, page

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
EXAMPLE = DOCS.parent / "examples/pig"


def text_of(name):
    return (DOCS / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "least"), [("library.md", 10), ("../README.md", 3)])
def test_the_examples_of_the_python_interface_run(name, least):
    failed, tried = doctest.testfile(str(DOCS / name), module_relative=False, encoding="utf-8")
    assert (failed, tried > least) == (0, True)


def test_the_page_of_games_is_up_to_date():
    """`python -m tests.docs.games_page` rewrites it."""
    assert text_of("games.md") == page()


def test_every_game_is_in_the_gallery_and_has_its_notation():
    for game in game_ids(with_guests=False):
        assert f"(gallery/{game}.webp)" in text_of("gallery.md")
        assert f"`{game}`" in text_of("notation.md")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_within_the_project_leads_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_every_public_name_command_and_flag_is_in_the_manual():
    for names, manual in ((stolek.__all__, "library.md"), (kit.__all__, "adding-a-game.md")):
        assert [name for name in names if not re.search(rf"`{name}\b", text_of(manual))] == []
    manual = text_of("library.md") + text_of("hosting.md")
    for name, command in typer.main.get_command(app).commands.items():
        flags = [each.opts[-1] for each in command.params if each.opts[0].startswith("-")]
        assert [word for word in (f"stolek {name}", *flags) if word not in manual] == []


def test_the_guide_shows_the_example_game_as_it_is_and_it_is_short():
    sources = sorted(EXAMPLE.glob("stolek_pig/*.py"))
    assert sum(len(file.read_bytes().splitlines()) for file in sources) < 150
    assert not list(EXAMPLE.rglob("*.js"))
    for file in (*sources, EXAMPLE / "test_pig.py", EXAMPLE / "pyproject.toml"):
        assert file.read_text(encoding="utf-8") in text_of("adding-a-game.md"), file.name
