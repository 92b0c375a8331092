from collections import Counter
from itertools import combinations
from math import ceil, log2
from random import Random

import pytest

from stolek.people.tournaments.pairing import all_play_all_round, swiss_round
from stolek.people.tournaments.rounds import Pairing, Score, sides
from stolek.people.tournaments.screens import sitting_together
from stolek.people.tournaments.standings import cards, points

SCORES = [Score(1, 0)] * 4 + [Score(0, 1)] * 4 + [Score(0.5, 0.5)] * 2
FORFEITS = [Score(1, 0, played=False), Score(0, 1, played=False), Score(0, 0, played=False)]


def names(count):
    return [f"p{number}" for number in range(count)]


def decided(pairings, rng, scores=SCORES):
    return [each._replace(score=each.score or rng.choice(scores)) for each in pairings]


def check_round(pairings, players, earlier):
    """Everyone is in it once, nobody meets a rival again, and nobody has a second bye."""
    assert sorted(side.player for side in sides(pairings)) == sorted(players)
    assert sum(each.second is None for each in pairings) == len(players) % 2
    met = {(side.player, side.rival) for each in earlier for side in sides(each)}
    assert met.isdisjoint((side.player, side.rival) for side in sides(pairings))


def colours(card):
    return "".join("w" if side.is_first else "b" for side in card if side and side.played)


def check_colours(players, rounds):
    for had in map(colours, cards(players, rounds).values()):
        assert abs(had.count("w") - had.count("b")) <= 2
        assert "www" not in had
        assert "bbb" not in had


@pytest.mark.parametrize(
    "counts", [range(2, 61), pytest.param(range(61, 201), marks=pytest.mark.slow)], ids=str
)
def test_a_swiss_tournament_of_any_size_has_no_repeat_balanced_colours_and_one_bye_at_most(counts):
    for count in counts:
        rng, players, rounds = Random(count), names(count), []
        planned = ceil(log2(count)) if count < 10 else min(7, ceil(log2(count)) + 1)
        for number in range(planned):
            pairings = swiss_round(players, rounds, planned - number - 1)
            check_round(pairings, players, rounds)
            rounds.append(decided(pairings, rng))
            check_colours(players, rounds)


@pytest.mark.parametrize("seed", range(20))
def test_it_holds_with_forfeits_late_entries_and_withdrawals(seed):
    rng = Random(seed)
    everyone, rounds = names(rng.randint(20, 60)), []
    playing, late = everyone[7:], everyone[:7]
    for number in range(7):
        pairings = swiss_round(playing, rounds, 6 - number)
        check_round(pairings, playing, rounds)
        rounds.append(decided(pairings, rng, SCORES + FORFEITS))
        check_colours(everyone, rounds)
        playing = [each for each in playing if rng.random() > 0.03] + late[
            number : number + rng.randint(0, 1)
        ]


@pytest.mark.parametrize("count", range(2, 15))
def test_a_small_field_plays_all_its_rounds_without_reaching_a_dead_end(count):
    for seed in range(5):
        rng, players, rounds, planned = Random(seed), names(count), [], count - 1 + count % 2
        for number in range(planned):
            pairings = swiss_round(players, rounds, planned - number - 1)
            check_round(pairings, players, rounds)
            rounds.append(decided(pairings, rng))
        assert swiss_round(players, rounds) == []


def test_the_upper_half_meets_the_lower_and_then_winners_meet_winners():
    players = names(16)
    first = swiss_round(players, [])
    assert [sorted(each[:2], key=players.index) for each in first] == [
        [f"p{n}", f"p{n + 8}"] for n in range(8)
    ]
    assert [players.index(each.first) < 8 for each in first] == [True, False] * 4
    rounds = [decided(first, Random(1), SCORES[:8])]
    for _later in range(3):
        had, pairings = cards(players, rounds), swiss_round(players, rounds)
        assert [points(had[each.first]) for each in pairings] == [
            points(had[each.second]) for each in pairings
        ]
        assert points(had[pairings[0].first]) == len(rounds)
        rounds.append(decided(pairings, Random(len(rounds)), SCORES[:8]))


def test_the_bye_goes_to_one_of_the_last_but_not_to_one_who_has_just_come():
    rounds = [[Pairing("a", "b", Score(1, 0)), Pairing("c", "d", Score(1, 0))]]
    assert swiss_round([*"abcd", "late"], rounds)[-1] in [
        Pairing(each, None, Score(1, 0, False)) for each in "bd"
    ]


def played_out(players, rounds):
    while pairings := all_play_all_round(players, rounds):
        assert sorted(side.player for side in sides(pairings)) == sorted(players)
        rounds = [*rounds, decided(pairings, Random(0))]
    games = Counter(frozenset(each[:2]) for pairings in rounds for each in pairings if each.second)
    assert games == Counter(map(frozenset, combinations(players, 2)))
    return rounds


@pytest.mark.parametrize("count", [*range(2, 14), 24])
def test_all_play_all_meets_everyone_once_in_the_fewest_rounds_with_even_colours(count):
    rounds = played_out(names(count), [])
    assert len(rounds) == count - 1 + count % 2
    assert all(
        abs(2 * had.count("w") - len(had)) <= 1 for had in map(colours, cards(names(count), rounds).values())
    )


@pytest.mark.parametrize("count", range(3, 13))
def test_one_who_enters_all_play_all_late_catches_up_without_a_rest(count):
    rounds = played_out(names(count + 1), played_out(names(count), [])[:2])
    assert len(rounds) == 2 + count


@pytest.mark.parametrize("seed", range(30))
def test_where_pupils_share_tablets_in_twos_every_game_has_screens_to_itself(seed):
    rng = Random(seed)
    devices = [f"shared-{n}" for n in range(rng.randint(1, 12))] * 2 + [
        f"own-{n}" for n in range(2 * rng.randint(0, 5))
    ]
    rng.shuffle(devices)
    own = list(zip(devices[::2], devices[1::2], strict=True))
    seated = sitting_together(own)
    assert max(Counter(device for pair in seated for device in set(pair)).values()) == 1
    used = {device for pair in seated for device in pair}
    assert all(set(sits) <= set(has) for sits, has in zip(seated, own, strict=True))
    assert used == set(devices), "Nobody leaves a device that stays unused."


def test_a_player_without_a_device_is_not_played_by_their_rival():
    assert sitting_together([("a", None), ("a", "b")]) == [("a", None), ("a", "b")]
