"""What a table reuses and shares is exactly what would be painted afresh."""

import gc
import weakref
from random import Random

import pytest

from stolek.conformance.playouts import random_game
from stolek.games import game_ids, language_of, painter_of, rules_of
from stolek.scene.model import Board
from stolek.scene.painter import Stage
from stolek.scene.pictures import with_definitions
from stolek.scene.players import stand_ins
from stolek.scene.reuse import reused
from stolek.scene.svg import text
from stolek.table.frames.boards import board_of
from stolek.table.frames.studio import SHOWINGS_A_SWEEP, Painting, Studio


def stretches(game):
    """The opening and the ending of a random game."""
    rules = rules_of(game)
    moments = random_game(rules(max(2, rules.about.min_players)), Random(1))
    return moments if len(moments) < 50 else moments[:30] + moments[-20:]


def at_a_table(studio, now, seat):
    game = now.game.about.id
    say, kind = language_of(game, "cs"), painter_of(game)
    players, viewer = tuple(stand_ins(say, now.game.players)), None if kind.is_same_for_all else seat
    return studio.painting(studio.keeper(now, False, say, players, viewer), now, {seat} & {*now.to_move})


@pytest.mark.parametrize("game", game_ids(with_guests=False))
def test_a_seat_is_shown_what_a_new_painter_would_show_it(game):
    studio, say = Studio(), language_of(game, "cs")
    for now in stretches(game):
        shared = at_a_table(studio, now, None)
        for seat in (0, 1):
            moves = {seat: now.moves(seat)} if seat in now.to_move else {}
            stage = Stage(False, say, stand_ins(say, now.game.players), seat, moves, now.ranks)
            fresh, kept = Painting(painter_of(game)(now.game, stage), now), at_a_table(studio, now, seat)
            assert kept.scene() == fresh.scene()
            assert (shared if kept.painter.is_same_for_all else kept).beats() == fresh.beats()
        studio.clear()


@pytest.mark.parametrize("game", game_ids(with_guests=False))
def test_what_a_table_has_kept_goes_with_it(game):
    # A busy server seldom collects garbage.
    now = stretches(game)[5]
    gc.disable()
    try:
        painting = at_a_table(Studio(), now, 0)
        painting.scene()
        keeper = weakref.ref(painting.painter.stage.keeper)
        del painting
        assert keeper() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("game", game_ids(with_guests=False))
def test_a_board_from_another_table_is_the_one_that_would_be_painted(game):
    rules, say = stretches(game)[0].game, language_of(game, "cs")
    for name, wide, viewer in (("Ada", False, 0), ("Bob", False, 0), ("Bob", False, 1), ("Bob", True, 1)):
        players = [player._replace(name=name) for player in stand_ins(say, rules.players)]
        painter = painter_of(game)(rules, Stage(wide, say, players, viewer, {}))
        assert board_of(painter) == with_definitions(painter.board(), players)


def test_a_board_that_shows_names_is_not_shared():
    class Signed(painter_of("goose")):
        def board(self):
            return Board(720, 720, text(self.name(0)[0].upper(), 20), "#fff")

    rules, say = rules_of("goose")(), language_of("goose", "en")
    for name in ("Xena", "Quido"):
        players = [player._replace(name=name) for player in stand_ins(say, rules.players)]
        assert f">{name[0]}<" in board_of(Signed(rules, Stage(False, say, players, 0, {}))).art


@pytest.mark.parametrize(
    "game", [game for game in game_ids(with_guests=False) if not painter_of(game).has_prelude]
)
def test_a_game_without_a_prelude_looks_the_same_after_a_roll(game):
    def looks(now):
        nodes = at_a_table(Studio(), now, 0).scene().nodes
        return {(node.key, node.at, node.look) for node in nodes if node.key != "finger"}

    rolls = [now for now in stretches(game)[2:] if now.chance]
    assert rolls
    assert all(looks(now) == looks(now.previous) for now in rolls)


def test_a_step_of_the_3d_game_makes_few_of_its_nodes_anew():
    studio, (*_earlier, before, after) = Studio(), stretches("four-in-a-row-3d")[:20]
    old = {id(node): node for node in at_a_table(studio, before, 0).scene().nodes}
    studio.clear()
    nodes = at_a_table(studio, after, 0).scene().nodes
    assert len(nodes) > 400
    assert sum(id(node) not in old for node in nodes) < 40


def test_a_part_is_made_once_and_forgotten_when_it_is_no_longer_shown():
    studio, now, made = Studio(), stretches("goose")[0], []
    part = reused(lambda _painter, number: made.append(number) or [number])
    for showing in range(3 * SHOWINGS_A_SWEEP):
        painter = at_a_table(studio, now, 0).painter
        part(painter, 1).append("the caller's own")
        assert part(painter, 1) == [1]
        if showing in (0, 3 * SHOWINGS_A_SWEEP - 1):
            part(painter, 2)
        studio.clear()
    assert made == [1, 2, 2]


def test_a_part_that_looks_at_the_moves_is_refused():
    painter = at_a_table(Studio(), stretches("goose")[0], 0).painter
    with pytest.raises(TypeError, match="moves as an argument"):
        reused(lambda keeper: bool(keeper.stage.moves))(painter)
