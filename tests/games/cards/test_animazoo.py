from collections import Counter

import pytest

import stolek
from stolek.games.cards._shared.decks import without
from stolek.games.cards.animazoo.deck import ANIMALS, FOOD, load
from stolek.games.cards.animazoo.rules import Animazoo, Open, State
from tests.games.cards.dealing import bot_game, complaint, match_at, wins
from tests.games.playing import refusal

MEAT, GREENS, MIXED = "carnivore", "herbivore", "omnivore"
ZONE, MARKET = ("turtle", "owl", "panda"), (MEAT, GREENS, MIXED)


def holding(hand, zoos=("", ""), other=(), pile=None, **table):
    zoos = tuple(tuple(zoo.split()) for zoo in zoos)
    wild = without(ANIMALS, [*ZONE, *zoos[0], *zoos[1]])
    table = Open(zoos, ((), ()), wild, ZONE, MARKET, stage="choosing")._replace(**table)
    pile = without(FOOD, [*hand, *other, *MARKET]) if pile is None else pile
    return match_at(Animazoo(2), State(table, (tuple(sorted(hand)), tuple(other)), pile))


def stars(zoo):
    return sum(ANIMALS[name].cost for name in zoo.split())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("lion       africa", "lion asia", "each continent"),
        ("reptile  omnivore   3", "reptile omnivore 9", "cost"),
    ],
)
def test_a_faulty_deck_is_refused(tmp_path, old, new, cause):
    assert cause in complaint(load, "animazoo", "deck.txt", tmp_path, old, new)


def test_each_starts_with_three_food_cards_before_a_full_market_and_zone():
    view = stolek.start("animazoo", players=4, seed=1).view(2)
    assert (len(view.hand), view.hand_sizes, view.pile, len(view.table.wild)) == (3, (3,) * 4, 15, 17)
    assert all(view.table.market + view.table.zone)


@pytest.mark.parametrize("hands", [(3, 4), (3, 4, 5), (3, 4, 4, 5)])
def test_a_fair_start_gives_later_seats_more_food(hands):
    assert stolek.start("animazoo", len(hands), {"fair_start": True}).view(None).hand_sizes == hands


def test_a_turn_takes_two_food_cards_and_the_market_is_refilled_only_then():
    match = holding([MIXED] * 3)
    match.play(0, "take 1")
    assert sorted(match.moves(0)) == ["take 0", "take 2", "take pile"]
    assert "second card" in refusal(match, 0, "catch turtle")
    match.play(0, "take pile")
    view = match.view(0)
    assert (len(view.hand), GREENS in view.hand, all(view.table.market), match.to_move) == (
        5,
        True,
        True,
        (1,),
    )


def test_the_turtle_costs_three_omnivore_cards_and_is_worth_three_stars():
    assert "1 more card" in refusal(holding([MIXED, MIXED, MEAT]), 0, "catch turtle")
    match = holding([MIXED] * 4)
    assert "two food cards" in refusal(match, 0, "pass")
    match.play(0, "catch turtle")
    view = match.view(0)
    assert (match.scores, view.hand, all(view.table.zone), match.to_move) == ((3, 0), (MIXED,), True, (1,))


def test_a_turn_ends_by_discarding_down_to_five():
    match = holding([GREENS] * 5)
    for move in ("take 0", "take 2"):
        match.play(0, move)
    assert sorted(match.moves(0)) == [f"discard {food}" for food in (MEAT, GREENS, MIXED)]
    match.play(0, f"discard {MEAT}")
    assert match.to_move == (0,)
    match.play(0, f"discard {MIXED}")
    assert (match.view(0).hand, match.to_move) == ((GREENS,) * 5, (1,))


def test_an_empty_pile_is_rebuilt_from_the_discards_even_in_the_middle_of_a_refill():
    match = holding([], pile=(MEAT,), discards=(MIXED,) * 4)
    for move in ("take 0", "take 1"):
        match.play(0, move)
    view = match.view(0)
    assert (view.table.market, view.pile, view.table.discards) == ((MEAT, MIXED, MIXED), 3, ())


@pytest.mark.parametrize(
    ("zoo", "bonuses"),
    [
        ("tiger eagle", ("classes",)),
        ("tiger koala", ("diets",)),
        ("eagle koala", ("classes", "diets")),
        ("lion cobra iguana skink", ("diets", "continents")),
    ],
)
def test_a_bonus_of_five_stars_goes_only_to_the_first_zoo_with_one_of_each(zoo, bonuses):
    first, late = holding([MIXED] * 3, (zoo, "")), holding([MIXED] * 3, (zoo, ""), bonuses=((), bonuses))
    for match in (first, late):
        match.play(0, "catch turtle")
    assert first.view(0).table.bonuses[0] == bonuses
    assert (first.scores[0], late.scores[0]) == (stars(zoo) + 3 + 5 * len(bonuses), stars(zoo) + 3)


def test_after_the_last_animal_is_out_each_catches_or_passes_until_all_have_passed():
    match = holding([MIXED] * 3, other=[MEAT] * 4, wild=())
    assert match.moves(0) == ["catch turtle", "pass"]
    assert "no more food" in refusal(match, 0, "take pile")
    for seat, move in ((0, "pass"), (1, "catch owl"), (0, "catch turtle"), (1, "pass")):
        match.play(seat, move)
    assert not match.over
    match.play(0, "pass")
    assert match.over


def test_tied_players_each_get_a_last_bonus_and_a_missing_continent_costs_three():
    # Three birds against three mammals, and four carnivores against two herbivores.
    zoos = ("crocodile eagle cobra swan penguin", "lion koala kangaroo")
    match = holding([], zoos, wild=())
    for seat in (0, 1):
        match.play(seat, "pass")
    assert match.scores == (stars(zoos[0]) + 5 + 5, stars(zoos[1]) + 5 - 3)


def test_ten_rounds_without_a_catch_end_the_game():
    match, turns = holding([]), 0
    while not match.over:
        (seat,) = match.to_move
        match.play(seat, match.moves(seat)[-1])
        turns += match.to_move != (seat,)
    assert (turns, match.scores) == (20, (-3, -3))


def test_no_food_is_lost_in_a_whole_game():
    for now, _seconds in bot_game("animazoo", ["easy"] * 4, seed=1):
        table = now.state.table
        held = [food for hand in now.state.hands for food in hand]
        assert Counter([*held, *now.state.pile, *table.discards, *filter(None, table.market)]) == Counter(
            FOOD
        )


@pytest.mark.slow
def test_the_sensible_bot_beats_the_random_one():
    assert wins("animazoo", "medium", "random", 20) >= 18
