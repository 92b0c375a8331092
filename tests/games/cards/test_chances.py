"""The coach's numbers for Animazoo, Geomemorix and Owls."""

from random import Random
from statistics import fmean

import pytest

from stolek.core.moment import Moment
from stolek.games import appraiser_for, brain_of
from stolek.games.cards.animazoo.rules import Animazoo
from stolek.games.cards.geomemorix.deck import ROUND_CARDS
from stolek.games.cards.geomemorix.memories import memories, shown
from stolek.games.cards.geomemorix.rules import meets
from stolek.games.cards.owls import rules as owls
from stolek.games.cards.owls.deck import OWLS
from tests.games.appraising import at, check_chances, check_choice, fault, judged, moments
from tests.games.cards.test_geomemorix import ROUNDS
from tests.games.playing import after


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("animazoo", 2, {}),
        ("animazoo", 4, {"fair_start": True}),
        ("geomemorix", 2, {}),
        ("geomemorix", 3, {"rules": "to-the-letter"}),
        ("owls", 2, {}),
        ("owls", 5, {}),
    ],
)
@pytest.mark.slow
def test_chances_values_and_hints_agree(game, players, options):
    played = moments(game, players, **options)
    for now in [*played[:2], *played[3 :: len(played) // 3], *played[-3:]]:
        check_choice(now)


def with_other_secrets(now, seed):
    """The same past for the seat to move, but other cards wherever it has not looked."""
    seat = now.to_move[0]
    state = now.game.imagine(now.view(seat), seat, Random(seed))
    return Moment(now.game, state, now.courtesies, None, now.previous, now.actor, now.action, now.events)


@pytest.mark.parametrize("game", ["animazoo", "geomemorix", "owls"])
def test_cards_that_the_mover_has_not_seen_change_nothing(game):
    for now in [now for now in moments(game, 3) if now.to_move][:60:25]:
        other = with_other_secrets(now, now.count)
        assert other.state != now.state
        assert (check_chances(other), judged(other)[2]) == (check_chances(now), judged(now)[2])


def geomemorix(steps, rounds=ROUNDS):
    return after("geomemorix", f"* {' '.join(rounds)}, {steps}")._now


STAR_MISSED = "0 draw, * star, 0 flip 0, 1 draw"


def test_a_blind_guess_loses_nothing_and_its_luck_averages_out():
    now = geomemorix(f"{STAR_MISSED}, * triangle")
    values = judged(now)[2]
    assert {values[f"flip {place}"] for place in range(1, 8)} == {max(values.values())}
    afters = [check_chances(now.after(f"1 flip {place}"))[1] for place in range(1, 8)]
    assert min(afters) < check_chances(now)[1] < max(afters)
    assert fmean(afters) == pytest.approx(check_chances(now)[1], abs=0.03)


def test_geomemorix_says_what_had_been_seen():
    forgetful = f"{STAR_MISSED}, * triangle, 1 flip 0, 0 draw, * star+star, 0 flip 0, 1 draw"
    now = geomemorix(f"{forgetful}, * triangle+triangle, 1 flip 3, 0 draw, * blue-square+green-star")
    assert fault(now, "flip 3") == "This card has been face up before, and it does not fit."
    assert fault(now, "flip 5") == "You are guessing, though a card that fits has been face up before."


def test_only_one_who_has_missed_a_known_card_is_known_to_forget():
    def flawless(steps):
        now = geomemorix(steps)
        return [each.flawless for each in memories(appraiser_for(now.game).seen(now, 0).events, 2)]

    assert flawless(f"{STAR_MISSED}, * triangle, 1 flip 3") == [1, 1]
    first, second = flawless(f"{STAR_MISSED}, * triangle, 1 flip 0")
    assert second == 0 < first < 1


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, {"streak": 2}), (4, {"keep_failed": True})])
def test_among_perfect_memories_the_end_is_known_once_all_cards_are(players, options):
    for seed in range(8):
        played = moments("geomemorix", players, "strong", seed, **options)
        appraiser = appraiser_for(played[0].game)
        known = [now for now in played[::5] if len(shown(appraiser.seen(now, 0).events)) == len(ROUND_CARDS)]
        last = played[-1]
        place = next(
            at
            for at, card in enumerate(last.state.rounds)
            if meets(card, last.state.table.task) and at not in last.state.table.flipped
        )
        ranks = last.after_move(last.to_move[0], f"flip {place}").ranks
        for now in known:
            assert [chance > 0 for chance in appraiser.chances(now)] == [rank == 1 for rank in ranks]


def test_the_strong_memoriser_ends_the_game_while_it_leads():
    now = geomemorix("0 draw, * star, 0 flip 2, 0 draw, * star+star, 0 flip 0")
    table = now.state.table._replace(pile=("circle",), discards=("square",), won=(20, 20), won_this_turn=2)
    now = Moment(
        now.game, now.state._replace(table=table), now.courtesies, None, now.previous, events=now.events
    )
    appraiser, seen, _values = judged(now)
    assert [
        brain_of("geomemorix")(now.game, level, Random(0)).choose(seen) for level in ("medium", "strong")
    ] == ["retry", "draw"]
    assert "last new task" in str(appraiser.merit(seen, "draw"))


def owls_with(hand, won=(0, 0), stock=OWLS[:30], rival=OWLS[-3:]):
    hands = (tuple(sorted(hand.split())), rival)
    tops = ("red-blue", "red-green", "green-white")
    return at(owls.Owls(2), owls.State(hands, won, stock, tops, (2, 9, 3), "laying"))


def test_owls_names_the_pile_that_is_missed():
    now = owls_with("red-green red-green red-white")
    assert fault(now.after("0 play red-green 1"), "done") == "You miss a pile of 12 owls."


def test_owls_is_decided_when_no_hand_can_win_another_pile():
    now = owls_with("red-green red-white", won=(9, 9), stock=(), rival=OWLS[:2])
    assert tuple(check_chances(now)) == (0.5, 0.5)


def zoo_keeper(hand, zoos, **table):
    game = Animazoo(2)
    wild = tuple(name for name in game.start().table.wild if name not in sum(zoos, table["zone"]))
    market = ("herbivore", "omnivore", "herbivore")
    state = game.start().where(**{"zoos": zoos, "wild": wild, "market": market, "stage": "choosing"} | table)
    return at(game, state._replace(hands=(hand, ("omnivore",) * 3), pile=state.pile[5:20]))


def test_animazoo_names_a_bonus_that_is_missed_and_takes_equal_cards_for_equal():
    zoos = ("iguana", "boar"), ("panda", "turtle")
    now = zoo_keeper(("carnivore",) * 3, zoos, zone=("eagle", "macaw", "skink"))
    assert fault(now, "take 0") == "You miss a bonus that you can win right now."
    values = judged(now)[2]
    assert values["take 0"] == values["take 2"]


def test_the_last_animal_decides_a_close_game_for_sure():
    now = zoo_keeper(("carnivore",) * 2, (("iguana",), ("panda",)), zone=("owl", None, None), wild=(), idle=1)
    assert judged(now)[2] == {"catch owl": 1, "pass": 0}
