"""What every built-in game's board has in common."""

import re
from random import Random
from xml.etree import ElementTree

import pytest

from stolek.conformance.playouts import random_game, sampled
from stolek.games import game_ids, language_of, outfit_of, painter_of, rules_of
from stolek.scene.materials import GRAIN
from stolek.scene.painter import Stage
from stolek.scene.paper import Sheet
from stolek.scene.players import stand_ins
from stolek.scene.svg import use
from stolek.scene.world import REACH

layouts = pytest.mark.parametrize("wide", [False, True], ids=["upright", "wide"])


def painter_for(game_id, wide, viewer=0):
    """With every seat taken."""
    rules, say = rules_of(game_id), language_of(game_id, "en")
    game = rules(rules.about.max_players)
    return painter_of(game_id)(game, Stage(wide, say, stand_ins(say, game.players), viewer, {}))


@layouts
@pytest.mark.parametrize("game_id", game_ids())
def test_the_world_reaches_far_past_the_board(game_id, wide):
    board = painter_for(game_id, wide).board()
    art = ElementTree.fromstring(f"<g>{board.art}</g>")
    assert next(element for element in art if element.tag != "defs").get("href") == "#world"
    ground, *layers = art.find("defs/g[@id='world']")
    left, top, width, height = (float(ground.get(name)) for name in ("x", "y", "width", "height"))
    assert min(-left, -top, left + width - board.width, top + height - board.height) >= REACH
    fills = {layer.get("fill", "") for layer in layers} - {GRAIN}
    assert any(fill.startswith("url(") for fill in fills), "It is one flat colour."


@pytest.mark.parametrize("game_id", game_ids())
def test_the_world_is_not_printed(game_id):
    outfit = outfit_of(game_id)
    for part in outfit(painter_for(game_id, outfit.wide)).parts():
        assert use("world") not in (part.art if isinstance(part, Sheet) else "".join(part.faces))


@layouts
@pytest.mark.parametrize(
    "game_id", [each for each in game_ids() if painter_for(each, False).board().shows_scores]
)
def test_a_board_that_claims_to_show_the_scores_writes_them_all(game_id, wide):
    game = painter_for(game_id, wide).game
    for now in sampled(random_game(game, Random(0)), count=4):
        for viewer in (None, 0):
            nodes = painter_for(game_id, wide, viewer).scene(now.view(viewer)).nodes
            always = "".join(node.look for node in nodes if node.when is None and node.pages is None)
            written = re.findall(r">(\d+)</text>", always)
            # Cards that have been won may be shown before they are collected.
            stopped = game.final_scores(now.state, (1,) * game.players)
            for score in map(str, now.scores if now.over else stopped):
                assert score in written
                written.remove(score)
