"""What the two ludos show: their courses, the number that a rung needs, and a throw that moves nothing."""

from itertools import combinations, pairwise
from math import dist

import pytest

from stolek.conformance.playouts import frame, picture
from stolek.core.moment import Moment
from stolek.games import rules_of
from stolek.games.race._shared.horses.rules import State
from stolek.scene import cast
from stolek.scene.dice import THROW_MS, die
from stolek.scene.model import Burst
from tests.games.playing import after

LUDOS = ["ludo", "animal-ludo"]


def shown(game_id, *pieces, wide=False, options=None, **more):
    game = rules_of(game_id)(len(pieces), {"pieces": len(pieces[0]), **(options or {})})
    return picture(Moment(game, State(pieces, **more), Moment.first(game).courtesies), [0], wide=wide)


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("game_id", LUDOS)
def test_the_track_is_a_ring_of_large_squares_that_everybody_sees_alike(game_id, wide):
    painter = shown(game_id, *[(-1,)] * 4, wide=wide).painter
    game = painter.game
    ring = [painter.place(0, place) for place in range(game.track)]
    assert min(dist(*pair) for pair in combinations(ring, 2)) >= 56
    assert max(dist(*pair) for pair in pairwise([*ring, ring[0]])) < 75
    for seat in range(4):
        own = [painter.place(seat, place) for place in range(game.track)]
        assert own == [ring[game.as_seen_by(0, seat, place)] for place in range(game.track)]


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("home", ["rungs", "squares"])
def test_every_ladder_rises_straight_from_its_horseshoe(home, wide):
    painter = shown("animal-ludo", *[(-1,)] * 4, wide=wide, options={"home": home}).painter
    for seat in range(4):
        way = [painter.place(seat, place) for place in range(55, 62 if home == "rungs" else 60)]
        assert all(abs(x - up_x) < 1 and 30 < y - up_y < 90 for (x, y), (up_x, up_y) in pairwise(way))


@pytest.mark.parametrize(
    ("pieces", "options", "faces"),
    [
        ((55, 58, 20), {}, [1, 4]),
        ((57, 58, 62), {}, [4]),
        ((61, 62, -1), {}, [6]),
        ((55, 58, 20), {"home": "open"}, []),
    ],
)
def test_a_climber_shows_the_number_of_the_next_rung_if_that_is_free(pieces, options, faces):
    made = shown("animal-ludo", pieces, (-1,) * 3, options=options)
    wishes = [node.look for node in made.painter.scene(made.view).nodes if node.key.startswith("wish")]
    assert [face for look in wishes for face in range(1, 7) if die(face) in look] == faces


@pytest.mark.parametrize("game_id", LUDOS)
def test_the_pieces_are_the_players_own_animals(game_id):
    made = shown(game_id, (3, -1), (7, -1))
    looks = {node.key: node.look for node in made.painter.scene(made.view).nodes}
    for seat, player in enumerate(made.painter.players):
        assert any(f'"#{name}"' in looks[f"piece-{seat}-0"] for name in cast.names_of(player.animal))


@pytest.mark.parametrize("game_id", LUDOS)
def test_any_piece_in_the_stable_can_be_tapped_to_bring_one_out(game_id):
    made = shown(game_id, (9, -1, -1, -1), (-1,) * 4, stage="moving", dice=(6,))
    scene = made.painter.scene(made.view)
    taps = {node.key: node.stands_for or node.key for node in scene.nodes if node.area}
    moves = {gesture.path[0]: gesture.moves[0] for gesture in scene.gestures}
    assert [moves[taps[f"piece-0-{piece}"]] for piece in range(4)] == ["move 9", "enter", "enter", "enter"]


@pytest.mark.parametrize("game_id", LUDOS)
def test_a_throw_that_moves_nothing_passes_at_once_and_is_explained(game_id):
    wasted, useful = (after(game_id, f"0 roll, * {face}")._now for face in (3, 6))
    beats = frame(wasted, [0]).beats
    assert sum(beat.ms for beat in beats) <= 400
    assert beats[-1].say.endswith("cannot move. A piece needs a six to enter.")
    sad = picture(wasted, [0]).painter.thrower(0, "sad")
    assert [motion.look for motion in beats[-1].motions if isinstance(motion, Burst)] == [sad]
    assert [beat.ms for beat in frame(useful, [0]).beats] == [THROW_MS]
