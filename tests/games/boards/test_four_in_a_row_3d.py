from itertools import product
from random import Random

import pytest

import stolek
from stolek.core.courtesies import Courtesies
from stolek.core.moment import Moment
from stolek.games.boards.four_in_a_row_3d.rules import LEVELS, NAMES, SQUARES, FourInARow3D, Position, State
from tests.games.boards.helpers import painter, perft, played
from tests.games.playing import refusal

GAME = "four-in-a-row-3d"
DIRECTIONS = [way for way in product((-1, 0, 1), repeat=3) if way > (0, 0, 0)]
#: Eight stones each, and no line.
ALL_PLACED = "a1 a1 c1 c1 e1 e1 g1 h8 a3 h6 c3 f8 e3 f6 g3 d8"


def built(stacks, players=2, turns=0, **options):
    """Seat 0 is to move. Each stack names its stones' seats from the bottom."""
    stones = [0] * players
    for name, stack in stacks.items():
        for level, seat in enumerate(stack):
            stones[int(seat)] |= 1 << SQUARES[name] * LEVELS + level
    state = State(Position(tuple(stones)), turns=turns)
    return stolek.Match(Moment(FourInARow3D(players, options), state, Courtesies()), Random(0))


@pytest.mark.parametrize("way", DIRECTIONS)
@pytest.mark.parametrize(("players", "length"), [(2, 5), (3, 4), (4, 4)])
def test_a_line_wins_in_each_of_the_thirteen_directions(players, length, way):
    start = [4 if step < 0 else 0 for step in way]
    cells = [[at + far * step for at, step in zip(start, way, strict=True)] for far in range(length)]
    *standing, (column, row, level) = sorted(cells, key=lambda cell: cell[2])
    stacks = {}
    for x, y, z in standing:
        stacks[NAMES[8 * x + y]] = stacks.get(NAMES[8 * x + y], "").ljust(z, "1") + "0"
    last = NAMES[8 * column + row]
    match = built({**stacks, last: stacks.get(last, "").ljust(level, "1")}, players)
    match.play(0, last)
    assert (match.scores, match.ranks) == ((1, *[0] * (players - 1)), (1, *[2] * (players - 1)))


def test_two_players_need_five_and_more_need_four():
    assert not played(GAME, "a1 a8 b1 b8 c1 c8 d1").over
    assert not played(GAME, "a1 a8 h4 b1 b8 h5 c1", players=3).over
    assert played(GAME, "a1 a8 h4 b1 b8 h5 c1 c8 h7 d1", players=3).scores == (1, 0, 0)


def test_a_stack_is_at_most_five_high():
    match = played(GAME, "d4 d4 d4 d4 d4")
    assert len(match.moves(1)) == 63
    assert "five stones high" in refusal(match, 1, "d4")


def test_perft():
    assert perft(GAME, 3) == [64, 64**2, 64**3]


def test_once_all_are_placed_a_top_stone_moves_to_another_square():
    assert "only after all are placed" in refusal(played(GAME, "d4 e5"), 0, "d4-f6")
    match = played(GAME, ALL_PLACED, stones=8)
    assert {move[:2] for move in match.moves(0)} == {"g1", "a3", "c3", "e3", "g3"}
    assert len(match.moves(0)) == 5 * 63
    assert "from the top of a stack" in refusal(match, 0, "a1-d4")
    assert "another square" in refusal(match, 0, "a3-a3")
    match.play(0, "a3-a1")
    assert [match.view(0).position.stack(SQUARES[name]) for name in ("a3", "a1")] == [[], [0, 1, 0]]


def test_a_moved_stone_wins_but_not_with_the_place_it_left():
    stacks = {"a1": "0", "b1": "0", "c1": "0", "d1": "0", "h8": "1000", "h6": "01111", "f8": "111"}
    for move, over in (("a1-e1", False), ("h8-e1", True)):
        match = built(stacks, stones=8)
        match.play(0, move)
        assert match.over == over


def test_a_player_whose_stones_are_all_covered_misses_the_turn():
    match = built({"a1": "11110", "c1": "111", "e1": "10", "h8": "0000", "h6": "00"}, stones=8)
    match.play(0, "h8-c1")
    assert (match.to_move, match.view(0).turns) == ((0,), 2)


def test_draws():
    there_and_back = " a3-a4 d8-d7 a4-a3 d7-d8" * 2
    assert not played(GAME, ALL_PLACED + there_and_back[:-6], stones=8).over
    assert played(GAME, ALL_PLACED + there_and_back, stones=8).scores == (0.5, 0.5)
    stacks = {"a1": "0101", "c1": "1010", "e1": "0011", "g1": "1100", "a3": "2222", "c3": "2222"}
    for turns, ranks in ((88, None), (89, (1, 1, 1))):
        match = built(stacks, players=3, turns=turns, stones=8)
        match.play(0, "c1-h8")
        assert match.ranks == ranks


def test_the_winning_line_is_shown_from_every_side_and_on_each_level_it_crosses():
    match = played(GAME, "a1 a8 a1 b8 a1 c8 a1 d8 a1")
    shown = [
        node.pages
        for node in painter(match).scene(match.view(0)).nodes
        if "winning" in node.key and node.look
    ]
    assert len(shown) == 4 + 5


def test_the_bot_wins_blocks_and_builds_no_step_for_the_other():
    bot = stolek.bot("medium", seed=1)
    assert bot.choose(played(GAME, "a1 a8 a1 b8 a1 c8 a1 d8"), 0) == "a1"
    assert bot.choose(played(GAME, "a1 a8 a1 b8 a1 c8 a1"), 1) == "a1"
    waiting = {"a1": "01", "b1": "11", "c1": "01", "d1": "01", "e2": "0", "e3": "0", "e4": "0", "e5": "1"}
    assert bot.choose(built(waiting), 0) != "e1"
