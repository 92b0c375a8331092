from random import Random

from stolek.core.moment import Moment
from stolek.games import painter_of, rules_of
from stolek.games.cards.animazoo.rules import Animazoo


def example(game_id, **options):
    now = Moment.first(rules_of(game_id)(None, options))
    for step in painter_of(game_id).example:
        now = now.after(step)
    return now


def test_a_stopped_animazoo_counts_the_last_bonuses_and_fines():
    game = Animazoo()
    state = game.start().where(zoos=(("tiger",), ("owl", "swan")), bonuses=(("classes",), ()))
    running, final = game.scores(state), game.final_scores(state, ())
    # Two birds are the most of one class, and everyone lacks a continent.
    assert (final[0] - running[0], final[1] - running[1]) == (5 - 3, 5 + 5 - 3)
    assert running[0] > running[1]
    assert game.standing(state) == (2, 1)


def test_a_round_of_kent_is_a_deal():
    dealt = example("kent")
    swapped = dealt.after("0 swap ks 7s")
    called = swapped.after("0 gesture wink").after("2 kent")
    assert [now.game.round(now.state) for now in (dealt, swapped, called)] == [0, 0, 1]
    assert called.after("0 stop-game").ranks == (1, 3, 1, 3)


def test_a_round_of_word_duel_ends_with_the_word_and_its_cards_count():
    flipped = example("word-duel", judge="table")
    won = flipped.after("1 buzz").after("0 vote yes")
    assert [now.game.round(now.state) for now in (flipped, won, won.advanced(Random(0)))] == [1, 2, 2]
    stopped = won.after("0 stop-game")
    assert (stopped.scores, stopped.ranks) == ((26, 28), (2, 1))
