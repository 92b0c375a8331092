"""A timer, presets and typed words, each in a game that is made of `stolek.kit` alone."""

import ast

import pytest

import stolek
from stolek import kit
from stolek.conformance import checks
from tests.guests.conftest import PACKAGES
from tests.pages import form_at, submit

GAMES = ("buzzer", "heap", "chain")


@pytest.fixture(autouse=True)
def installed(install):
    install("games", **{game: f"guest_{game}" for game in GAMES})


def test_they_use_only_public_names():
    used = set()
    for file in PACKAGES.glob("guest_*/*.py"), PACKAGES.glob("guest_*.py"):
        for node in (node for each in file for node in ast.walk(ast.parse(each.read_bytes()))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("stolek"):
                used |= {f"{node.module}.{each.name}" for each in node.names}
            elif isinstance(node, ast.Attribute) and ast.unparse(node.value) == "kit":
                used.add(f"stolek.kit.{node.attr}")
    assert {"stolek.kit.Timer", "stolek.kit.quick", "stolek.kit.Verdict"} < used
    assert used <= {"stolek.kit", *(f"stolek.kit.{name}" for name in kit.__all__)}


@pytest.mark.parametrize("game", GAMES)
def test_it_passes_the_conformance_suite(game):
    assert len([check() for check in checks(game)]) > 25


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_it_to_the_end_at_a_table(world, game):
    assert world.client().lay(game, "easy", "strong").sees(lambda frame: frame.get("over"))


def test_a_timer_shows_and_runs_out(world):
    player = world.client().lay("buzzer", "here", "here", option_seconds="7")
    assert player.frame["timer"][1] == 7000
    assert player.move(1, "buzz", reaction=0.3)["type"] == "done"
    began = world.time.now()
    player.sees(lambda frame: frame.get("over"))
    assert 14 <= world.time.now() - began < 16
    record = player.http.get(f"{player.path}/record.json").json()
    assert record["steps"] == ["1 buzz", "* timeout", "* timeout"]


def test_a_preset_sets_options_in_the_library():
    assert stolek.start("heap", options={"rules": "quick"}).view(0).stones == 5
    assert stolek.start("heap", options={"rules": "pairs"}).moves(0) == ["take 1", "take 2"]
    assert list(stolek.games()[-1].presets) == ["usual", "pairs", "quick"]


def test_the_lobby_offers_the_quick_game_and_proposes_it_to_a_small_child(world):
    family = world.client()
    assert "How long a game?" in family.http.get("/g/heap").text
    assert form_at(family, "/g/heap")["option-stones"] == "21"
    assert submit(family, "/g/heap", name_0="Eva", child_0="on", option_takes="2").status_code == 303
    other = world.client()
    other.lay("buzzer", "here", "easy", name_0="Eva", child_0="on")
    assert form_at(other, "/g/heap")["option-stones"] == "5"


def test_typed_words_are_judged_and_a_family_keeps_its_own(world):
    player = world.client().lay("chain", "here", "easy")

    def say(word):
        ask = player.sees(lambda frame: frame["scene"].get("ask"))["scene"]["ask"]
        assert player.move(ask["seat"], f"say {word}")["type"] == "done"
        player.hears("known")
        return player.frame["beats"][0]["say"].split()[-1]

    assert "Say one word." in str(player.move(0, "say 12"))
    assert (say("Umbrella"), say("zzyxq")) == ("known", "unknown")
    assert player.move(0, "insist")["type"] == "done"
    assert say("zzyxq") == "known"
    assert "zzyxq" in player.http.get("/family").text
