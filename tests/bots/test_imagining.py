"""What `Brain.imagine` keeps of a seat's memory. The conformance suite checks that it fits the view."""

import copy
from collections import Counter
from itertools import chain
from random import Random

import pytest

import stolek
from stolek.bots.brain import observe
from stolek.bots.plans import Bench
from stolek.core.game import Game
from stolek.core.moment import Moment
from stolek.games import brain_of, rules_of
from stolek.games.cards.animazoo.rules import Took
from stolek.games.cards.geomemorix.rules import Flipped
from stolek.games.cards.kent.rules import DECK
from stolek.games.cards.word_duel.deck import deck
from stolek.kit import Brain

HIDDEN = ("animazoo", "geomemorix", "kent", "owls", "trezors", "word-duel")


def imagine(now, seat, seed=0):
    brain = Brain(now.game, "strong", Random(seed))
    return brain.imagine(observe(now, seat, brain))


def decisions(game_id, players=None, seed=0, **options):
    """Of a game between sensible players, which lasts longer than a random one."""
    rng, game = Random(seed), rules_of(game_id)(players, options)
    bench = Bench({seat: brain_of(game_id)(game, "medium", rng) for seat in range(game.players)}, rng)
    now = Moment.first(game)
    while not now.over and now.count < 400:
        if now.to_move:
            yield now
        now = bench.step(now)


def guesses(game_id, players=None, seed=0, **options):
    """Each true moment, with a state that the first seat to move imagines."""
    for now in decisions(game_id, players, seed, **options):
        guess = imagine(now, now.to_move[0], now.count)._now
        assert guess.view(now.to_move[0]) == now.view(now.to_move[0])
        yield now, guess.state


def test_a_card_that_was_turned_back_stays_where_it_was_seen_in_geomemorix():
    shown = set()
    for now, guess in guesses("geomemorix"):
        shown |= {event.place for event in now.events if isinstance(event, Flipped)}
        assert all(guess.rounds[place] == now.state.rounds[place] for place in shown)
    assert len(shown) > 5


def test_owls_that_were_laid_do_not_come_back():
    for now, guess in guesses("owls", 3):
        assert Counter(chain(guess.stock, *guess.hands)) == Counter(chain(now.state.stock, *now.state.hands))


def test_food_that_was_taken_in_the_open_is_in_that_hand_in_animazoo():
    checked = 0
    for now in decisions("animazoo"):
        for took in (each for each in now.events if isinstance(each, Took) and each.place is not None):
            food = now.previous.state.table.market[took.place]
            for seed in range(5):
                assert food in imagine(now, 1 - took.seat, seed).view(took.seat).hand
                checked += 1
    assert checked > 50


def test_cards_that_were_taken_from_the_table_are_in_that_hand_in_kent():
    on_show = set()
    for now, guess in guesses("kent", seed=1):
        table = now.state.table
        if table.stage == "swapping":
            on_show = on_show | set(table.middle) if table.changes > 1 else set(table.middle)
            assert sorted(chain(guess.pile, table.middle, table.aside, *guess.hands)) == sorted(DECK)
            for true, guessed in zip(now.state.hands, guess.hands, strict=True):
                assert on_show & set(true) == on_show & set(guessed)


def test_a_signal_that_was_named_in_vain_is_not_guessed_again_in_kent():
    match = stolek.start("kent", seed=1)
    for seat, move in ((0, "signal wink"), (1, "signal yawn"), (0, "stop-kent kiss"), (0, "stop-kent grin")):
        match.play(seat, move)
    signals = {imagine(match._now, 0, seed).view(1).signal for seed in range(60)}
    assert signals == {"wink", "scratch", "tongue", "yawn", "eyebrow", "sneeze"}


@pytest.mark.parametrize(("players", "seed"), [(2, 0), (3, 1), (4, 2)])
def test_cards_that_were_won_lie_under_the_winners_pile_in_word_duel(players, seed):
    for now, guess in guesses("word-duel", players, seed, flips=None):
        assert Counter(chain(guess.pot, *guess.piles)) == Counter(deck("en").cards)
        assert not Counter(now.state.table.shown) - Counter(guess.pot)
        before = now.previous.state.table
        if before.stage == "collecting" and now.count < 30:
            won = len(now.previous.state.pot)
            assert not Counter(before.shown) - Counter(guess.piles[before.speaker][-won:])


@pytest.mark.parametrize("game", HIDDEN)
def test_nothing_comes_from_the_true_state(game):
    """With other secrets under the same view and events, the same match is imagined."""
    twins = 0
    for now in list(decisions(game))[::7]:
        seat = now.to_move[0]
        other = now.game.imagine(now.view(seat), seat, Random(1))
        twin = Moment(now.game, other, now.courtesies, None, now.previous, now.actor, now.action, now.events)
        twins += other != now.state

        assert imagine(twin, seat)._now.state == imagine(now, seat)._now.state
        assert imagine(now, seat)._now.previous is None
    assert twins


@pytest.mark.parametrize("game", HIDDEN)
def test_bots_that_remember_and_imagine_can_play_in_an_imagined_match(game):
    now = list(decisions(game))[25]
    match, bot = imagine(now, now.to_move[0]), stolek.bot("medium", seed=1)
    for _move in range(30):
        if not match.over:
            seat = match.to_move[-1]
            assert imagine(match._now, seat).view(seat) == match.view(seat)
            match.play(seat, bot.choose(match, seat))


def test_each_match_has_dice_of_its_own_and_leaves_the_real_ones_alone():
    match, untouched = stolek.start("goose", seed=1), stolek.start("goose", seed=1)
    brain, throws = Brain(match._now.game, "strong", Random(0)), set()
    for _guess in range(10):
        imagined = brain.imagine(observe(match._now, 0, brain))
        twin = copy.deepcopy(imagined)
        for each in (imagined, twin):
            each.play(0, "roll")
        assert twin.record() == imagined.record()
        throws.add(imagined.record()["steps"][1])
    for each in (match, untouched):
        each.play(0, "roll")
    assert len(throws) > 4
    assert match.record() == untouched.record()


def test_one_who_has_resigned_comes_last_in_it_too():
    match = stolek.start("goose", players=3, seed=1)
    match.play(1, "resign")
    imagined = imagine(match._now, 0)
    imagined.play(0, "stop-game")
    assert imagined.ranks == (1, 3, 1)


def test_its_record_says_that_it_cannot_be_replayed():
    imagined = imagine(stolek.start("owls", seed=1)._now, 0)
    assert isinstance(imagined, stolek.Match)
    with pytest.raises(stolek.InvalidRecord, match="imagined"):
        stolek.replay(imagined.record())


def test_a_game_with_secrets_that_cannot_be_imagined_says_what_it_needs(monkeypatch):
    monkeypatch.setattr(rules_of("trezors"), "imagine", Game.imagine)
    with pytest.raises(NotImplementedError, match=r"Trezors has secrets, so it needs imagine\("):
        imagine(stolek.start("trezors", seed=1)._now, 0)
