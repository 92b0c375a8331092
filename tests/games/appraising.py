"""What every appraiser of a game with dice or cards must hold to."""

from random import Random

import pytest

from stolek.bots.brain import observe
from stolek.bots.plans import Bench
from stolek.core.courtesies import Courtesies
from stolek.core.moment import Moment
from stolek.games import appraiser_for, brain_of, language_of, rules_of


def at(game, state):
    return Moment(game, state, Courtesies())


def moments(game_id, players=2, level="easy", seed=0, **options):
    """The unfinished moments of one game."""
    game, rng = rules_of(game_id)(players, options), Random(seed)
    bench = Bench({seat: brain_of(game_id)(game, level, rng) for seat in range(players)}, rng)
    now = Moment.first(game)
    while not now.over:
        now = bench.step(now)
    return now.history()[:-1]


def judged(now):
    """The appraiser, what the seat to move has seen, and the values of its moves."""
    appraiser = appraiser_for(now.game)
    seen = appraiser.seen(now, now.to_move[0])
    return appraiser, seen, appraiser.values(seen)


def fault(now, move):
    appraiser, seen, values = judged(now)
    assert values[move] < max(values.values())
    return str(appraiser.fault(seen, move, values))


def check_chances(now):
    chances = appraiser_for(now.game).chances(now)
    assert len(chances) == now.game.players
    assert all(type(chance) is float and 0 <= chance <= 1 for chance in chances)
    assert sum(chances) == pytest.approx(1)
    return chances


def check_choice(now):
    """The chances, the values and the hint agree, and each move has its words in both languages."""
    chances = check_chances(now)
    if not now.to_move or len(now.moves(now.to_move[0])) < 2:
        return
    appraiser, seen, values = judged(now)
    best, czech = max(values.values()), language_of(now.game.about.id, "cs")
    assert set(values) == set(seen.moves)
    assert chances[seen.seat] == pytest.approx(best, abs=0.002)
    strong = brain_of(now.game.about.id)(now.game, "strong", Random(1), 600)
    assert values[strong.choose(observe(now, seen.seat, strong))] > best - 0.05
    for move in {max(values, key=values.get), min(values, key=values.get), seen.moves[-1]}:
        is_good = values[move] > best - appraiser.noise
        words = appraiser.merit(seen, move) if is_good else appraiser.fault(seen, move, values)
        assert czech(words) != str(words)
        shown = now.after_move(seen.seat, move)
        for step in () if is_good else appraiser.punishment(seen, move):
            shown = shown.after(step)
