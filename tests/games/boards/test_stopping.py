import pytest

from stolek.core.moment import Moment
from stolek.games import rules_of
from tests.games.boards.helpers import played


@pytest.mark.parametrize(
    ("game", "position", "moves", "options", "ranks"),
    [
        ("chess", None, "e4 d5 exd5", {}, [1, 2]),
        pytest.param(
            "chess",
            "4k3/8/8/3r4/8/8/PP6/1N2K3 w - - 0 1",
            "",
            {},
            [1, 1],
            id="a rook is a knight and two pawns",
        ),
        ("czech-draughts", "W:Wa1,c1:BKh6", "", {}, [2, 1]),
        ("draughts", "W:W46,47,48,49:BK1", "", {}, [1, 2]),
        ("morris", None, "b2", {}, [1, 1]),
        ("morris", None, "b2 d6 d2 f4 f2xf4", {}, [1, 2]),
        pytest.param(
            "three-in-a-row", None, "a1 h8 b1 h9 c1 d1", {"rules": "five"}, [2, 1], id="a blocked row"
        ),
        ("four-in-a-row-3d", None, "a1 h8 a1 c5", {}, [1, 2]),
    ],
)
def test_a_stopped_game_goes_to_whoever_is_ahead(game, position, moves, options, ranks):
    match = played(game, moves, position, **options)
    match.play(0, "stop-game")
    assert list(match.ranks) == ranks


@pytest.mark.parametrize(
    ("game", "options", "moves", "rounds"),
    [
        ("chess", {}, "e4 d5 Nc3 dxe4 Nxe4 e5", [0, 1, 1, 1, 1, 2]),
        ("czech-draughts", {}, "c3-d4 f6-e5 d4xf6 g7xe5", [0, 0, 0, 1]),
        ("three-in-a-row", {}, "a1 b2 c3", [0, 1, 1]),
        ("four-in-a-row-3d", {}, "a1 a1 a1", [0, 1, 1]),
    ],
)
def test_a_round_does_not_end_in_the_middle_of_an_exchange(game, options, moves, rounds):
    now, counted = Moment.first(rules_of(game)(2, options)), []
    for move in moves.split():
        now = now.after_move(now.to_move[0], move)
        counted.append(now.game.round(now.state))
    assert counted == rounds
