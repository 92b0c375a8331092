"""The figures are those of Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024), for the rules of 2023."""

import re

import pytest

from stolek.people.tournaments.rounds import Pairing, Score, all_play_all
from stolek.people.tournaments.standings import buchholz, sonneborn_berger, standings

#: A player's rounds, each as the result, w, b or f (forfeit), and the rival. Then points and the tie-break.
SWISS = """
 1  +w9   =b13  =w2   +b15  =w4   3.5 12.5
 2  +b10  +w7   =b1   +w16  =b3   4   13
 3  =w11  +b6   +w8   =b4   =w2   3.5 15.5
 4  +b12  =bye  +w13  =w3   =b1   3.5 15
 5  -w13  -b15  +w11  =b7   +w10  2.5 8.5
 6  -b14  -w3   +bye  +w10  +b8   3   12
 7  +w15  -b2   -b16  =w5   -b11  1.5 14.5
 8  =b16  +w14  -b3   +w13  -w6   2.5 13.5
 9  -b1   -w10  =bye  -f11  +bye  1.5 9
10  -w2   +b9   -w15  -b6   -b5   1   13
11  =b3   -w16  -b5   +f9   +w7   2.5 13.5
12  -w4   +bye  +f14  .     .     2   11.5
13  +b5   =w1   -b4   -b8   -w14  1.5 14
14  +w6   -b8   -f12  .     +b13  2   11
15  -b7   +w5   +b10  -w1   -b16  2   12
16  =w8   +b11  +w7   -b2   +w15  3.5 12.5
"""
ALL_PLAY_ALL = """
1  =w5  +w2  +b3  -w4  +b6  3.5 9.25
2  +w6  -b1  +w5  =w3  +b4  3.5 6.25
3  +w4  +b6  -w1  =b2  +w5  3.5 6.25
4  -b3  -b5  =w6  +b1  -w2  1.5 4.25
5  =b1  +w4  -b2  -f6  -b3  1.5 3.25
6  -b2  -w3  =b4  +f5  -w1  1.5 2.25
"""


def read(table):
    rounds, published = [[] for _ in range(5)], {}
    for player, *games, points, tie_break in map(str.split, table.strip().splitlines()):
        published[player] = float(points), float(tie_break)
        for pairings, game in zip(rounds, games, strict=True):
            won = "-=+".find(game[0]) / 2
            if game.endswith("bye"):
                pairings.append(Pairing(player, None, Score(won, 0, played=False)))
            elif found := re.fullmatch(r"(?:.w|\+f)(\d+)", game):
                pairings.append(Pairing(player, found[1], Score(won, 1 - won, played="f" not in game)))
    return rounds, published


@pytest.mark.parametrize(
    ("table", "tie_break"), [(SWISS, buchholz), (ALL_PLAY_ALL, sonneborn_berger)], ids=["swiss", "all"]
)
def test_points_and_tie_breaks_are_the_published_ones(table, tie_break):
    rounds, published = read(table)
    found = standings(list(published), rounds, tie_break)
    assert {each.player: (each.points, each.tie_break) for each in found} == published


def test_the_tie_break_orders_equal_points_and_those_still_level_share_a_place():
    rounds, published = read(SWISS)
    places = [(each.place, each.player) for each in standings(list(published), rounds, buchholz)]
    assert places[:6] == [(1, "2"), (2, "3"), (3, "4"), (4, "1"), (4, "16"), (6, "6")]


def test_six_players_meet_as_in_fides_berger_table():
    found = [
        " ".join(f"{first}-{second}" for first, second, _score in each) for each in all_play_all("123456")
    ]
    assert found == ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
