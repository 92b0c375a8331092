"""Any game can be ended at bedtime, soon and with a proper result."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from stolek.conformance.playouts import Variant, playout, sampled
from stolek.core.last_round import has_ended
from stolek.core.moment import Moment

#: For each seat. Random play dawdles, so people need far fewer.
MOST_MOVES_IN_A_ROUND = 30


def stopping_points(moments: Sequence[Moment]) -> Iterator[int]:
    """Where a table would stop if each round were called its last, as counts of the moves made."""
    called, moves = moments[0], 0
    for now in moments[1:]:
        moves += now.actor is not None
        if now.over or has_ended(called, now):
            called = now
            yield moves


def check_the_last_round_is_never_long(variant: Variant) -> None:
    points = [0, *stopping_points(playout(variant))]
    assert (
        max(later - earlier for earlier, later in pairwise(points)) <= MOST_MOVES_IN_A_ROUND * variant.players
    )


def check_a_game_either_counts_its_rounds_or_has_one_seat_to_move(variant: Variant) -> None:
    moments = playout(variant)
    uncounted = {now.game.round(now.state) is None for now in moments}
    assert len(uncounted) == 1, "`round` is None in some states only."
    if uncounted == {True}:
        assert variant.players > 1
        assert all(len(now.to_move) <= 1 for now in moments)


def check_a_stopped_game_has_a_winner_and_nobody_leads_at_the_start(variant: Variant) -> None:
    moments = playout(variant)
    assert moments[0].after("0 stop-game").ranks == (1,) * variant.players
    for now in sampled(moments)[:-1]:
        ranks = now.after("0 stop-game").ranks
        assert ranks
        assert len(ranks) == variant.players
        assert 1 in ranks
        assert max(ranks) <= variant.players
