"""Bots from outside in the library, and at a live table."""

import html
import json
import os
import re
import sys

import pytest

import stolek
from stolek.games import game_ids
from stolek.games.guest_bots import installed_bots
from tests.pages import form_at, submit
from tests.server import Server

GAME = "three-in-a-row"


@pytest.fixture(autouse=True)
def installed(install):
    return install("bots", first="pupils:First", Last="pupils:Last", raises="pupils:Exits")


def steps_of(player):
    return player.http.get(f"{player.path}/record.json").json()["steps"]


def reply_to(player, move):
    player.on_turn()
    player.move(0, move)
    player.sees(lambda frame: frame["step"] % 2 == 0)
    return steps_of(player)[-1]


@pytest.mark.parametrize(("name", "move"), [("pupils:First", "a3"), ("pupils:Last", "c1"), ("Last", "c1")])
def test_a_class_or_an_installed_bot_plays_in_the_library(name, move):
    assert stolek.bot(name).choose(stolek.start(GAME), 0) == move


@pytest.mark.parametrize("game", game_ids())
def test_one_that_imagines_can_play_every_game(game):
    match, bot = stolek.start(game, seed=1), stolek.bot("pupils:Imagines", seed=1)
    for _move in range(20):
        if not match.over:
            match.play(match.to_move[-1], bot.choose(match, match.to_move[-1]))


def test_it_cannot_spoil_the_match_that_it_is_asked_about():
    match = stolek.start(GAME)
    assert stolek.bot("pupils:Untidy").choose(match, 0) in match.moves(0)
    assert len(match.moves(0)) == 9


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("no_such_pupil:Bot", "There is no module “no_such_pupil”"),
        ("no_such_class.pupil:Bot", "There is no module “no_such_class.pupil”"),
        ("pupil_lacking:Bot", r"cannot be imported.*a_library_that_is_missing.*pupil_lacking.py:1"),
        ("pupil_exiting:Bot", r"cannot be imported. SystemExit: Done"),
        ("pupils:Second", "There is no class “Second” in .*pupils.py"),
        ("pupils:NoBrain", "is not a subclass of stolek.kit.Brain"),
        ("pupils:Misspelt", "has a method expret. Should that be expert"),
        ("pupils:os", "is not a subclass of stolek.kit.Brain"),
        *((name, "MODULE:CLASS") for name in ("pupils.py:First", ":First", "pupils:", ".a:B", "a/b:C")),
        ("second", "There is no bot “second”.*strong.*Last, first"),
    ],
)
def test_a_name_that_leads_to_no_brain_says_why(name, cause):
    with pytest.raises(stolek.InvalidSetup, match=cause):
        stolek.bot(name)


def test_a_bot_plays_only_its_own_games():
    with pytest.raises(stolek.InvalidSetup, match=r"does not play this game.*strong, first, raises\."):
        stolek.bot("Last").choose(stolek.start("goose"), 0)


def test_a_fault_names_the_bot_and_keeps_its_traceback():
    with pytest.raises(
        ValueError, match=r"“pupils:Raises” fails.*ZeroDivisionError.*pupils.py:\d+"
    ) as raised:
        stolek.bot("pupils:Raises").choose(stolek.start(GAME), 0)
    assert isinstance(raised.value.__cause__, ZeroDivisionError)


def test_an_entry_point_that_is_broken_or_badly_named_is_left_out(install, caplog):
    broken = {"lacking": "pupil_lacking:Bot", "exiting": "pupil_exiting:Bot", "module": "pupils"}
    misnamed = dict.fromkeys(("strong", "Here", "level-3", "x" * 33, "a:b"), "pupils:First")
    install("bots", **broken, **misnamed, **{"x" * 32: "pupils:First"})
    assert list(installed_bots()) == ["x" * 32]
    assert all(f"The bot {name} is left out." in caplog.text for name in (*broken, *misnamed))


def test_the_lobby_offers_each_for_its_games(world):
    def offered(game):
        page = html.unescape(world.client().http.get(f"/g/{game}").text)
        return set(re.findall(r'<option value="(\w+)" *>Computer: \1<', page))

    assert (offered(GAME), offered("owls")) == ({"first", "Last", "raises"}, {"first", "raises"})


def test_it_plays_at_a_table_across_a_restart_and_strong_takes_over_once_it_is_uninstalled(world, install):
    player = world.client().lay(GAME, "here", "first")
    assert reply_to(player, "a1") == "1 a3"
    assert form_at(player, f"/g/{GAME}")["sitter-1"] == "first"
    world.restart()
    assert reply_to(player.come_back(), "c2") == "1 a2"
    install("bots")
    world.restart()
    assert reply_to(player.come_back(), "b1") == "1 c1"
    assert "'first' is no longer installed" in world.log.buffer.pop().getMessage()
    assert form_at(player, f"/g/{GAME}")["sitter-1"] == "strong"


def test_it_thinks_in_a_servers_worker_and_its_fault_costs_no_game(installed, tmp_path, client):
    with Server(tmp_path, environment={"PYTHONPATH": os.pathsep.join(installed)}, logs=True) as server:
        assert reply_to(client(server).lay(GAME, "here", "Last"), "a1") == "1 c1"
        assert reply_to(client(server).lay(GAME, "here", "raises"), "a1").startswith("1 ")
        assert "The bot “raises” fails. It raises SystemExit: 3" in server.log.read_text("utf-8")
        server.log.write_text("")


def test_no_name_from_a_browser_a_file_or_the_store_is_imported(world, tmp_path):
    name = "tripwire:Bot"
    (tmp_path / "tripwire.py").write_text("from stolek.kit import Brain as Bot\n")
    player = world.client()
    assert submit(player, f"/g/{GAME}", sitter_1=name).status_code >= 400
    assert player.http.get(f"/g/{GAME}", params={"sitter-1": name, "opponent": name}).status_code == 200
    player.lay(GAME, "here", "first", name_0=name, name_1=name)
    player.send(type="act", action="to-bot", seat=1, bot=name, level=name, phase=player.frame["phase"])

    world.rows(f"UPDATE seats SET bot = '{name}' WHERE bot IS NOT NULL")
    world.rows(f"""UPDATE families SET memory = replace(memory, '"first"', '"{name}"')""")
    assert name in str(world.rows("SELECT memory FROM families"))
    world.restart()
    assert reply_to(player.come_back(), "a1") == "1 b2"
    assert "is no longer installed" in world.log.buffer.pop().getMessage()
    assert form_at(player, f"/g/{GAME}")["sitter-1"] == "strong"

    record = {"game": GAME, "steps": ["0 a1"], "bots": [name] * 2, "seats": [{"bot": name}] * 2}
    pgn = f'[White "{name}"]\n[Black "{name}"]\n[BlackType "program"]\n\n1. e4 *\n'
    for file, content in (("game.json", json.dumps(record)), ("game.pgn", pgn)):
        listed = player.http.post("/files", files={"file": (file, content)}).text
        game = html.unescape(re.search(r'name="game" value="(.*?)"', listed)[1])
        player.sit(player.http.post("/files/open", data={"game": game}).headers["location"])
        if file.endswith("json"):
            assert submit(player, f"/g/{GAME}?from={player.path[3:]}&step=1").status_code == 303
    stolek.review(record)
    with pytest.raises(stolek.InvalidRecord):
        stolek.replay({**record, "game": name})
    assert "tripwire" not in sys.modules

    stolek.bot(name)
    assert sys.modules.pop("tripwire")
