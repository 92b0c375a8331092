"""Any game can be ended at bedtime, soon and with a proper result."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from stolek.conformance.playouts import Variant, playout, sampled
from stolek.core.moment import Moment

#: For each seat. Random play dawdles, so people need far fewer.
MOST_MOVES_IN_A_ROUND = 30


def stopping_points(moments: Sequence[Moment]) -> Iterator[int]:
    """Where a table in its last round would stop, as counts of the moves made."""
    game, moves, mover = moments[0].game, 0, None
    for before, now in pairwise(moments):
        if not now.step.startswith("*"):
            moves, mover = moves + 1, int(now.step.split()[0])
        if game.round(before.state) is None:
            fair = mover is not None and bool(now.to_move) and now.to_move[0] < mover
        else:
            fair = game.round(now.state) != game.round(before.state)
        if fair or now.over:
            mover = None
            yield moves


def check_the_last_round_is_never_long(variant: Variant) -> None:
    points = [0, *stopping_points(playout(variant))]
    assert (
        max(later - earlier for earlier, later in pairwise(points)) <= MOST_MOVES_IN_A_ROUND * variant.players
    )


def check_a_game_either_counts_its_rounds_or_has_one_seat_to_move(variant: Variant) -> None:
    moments = playout(variant)
    rounds = [now.game.round(now.state) for now in moments]
    if None in rounds:
        assert set(rounds) == {None}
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
