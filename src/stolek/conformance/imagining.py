"""A match that a bot imagines looks to its seat like the real one, and can be played to its end."""

from collections.abc import Iterator
from random import Random

from stolek.bots.brain import AnyBrain, Brain, observe
from stolek.conformance.playouts import Variant, played_out, playout, sampled
from stolek.core.game import OpenGame
from stolek.core.moment import Moment

GUESSES = 3


def imagined(now: Moment, seat: int, rng: Random) -> Iterator[Moment]:
    brain: AnyBrain = Brain(now.game, "strong", rng)
    seen = observe(now, seat, brain)
    for _guess in range(GUESSES):
        yield brain.imagine(seen)._now


def check_an_imagined_match_fits_what_a_seat_has_seen(variant: Variant) -> None:
    rng, varies = Random(0), False
    decisions = sampled([now for now in playout(variant) if now.to_move], count=30)
    for now in decisions:
        for seat in now.to_move:
            guesses = list(imagined(now, seat, rng))
            for guess in guesses:
                assert (guess.view(seat), guess.moves(seat)) == (now.view(seat), now.moves(seat))
                assert (guess.to_move, guess.scores) == (now.to_move, now.scores)
            varies |= len({guess.state for guess in guesses}) > 1
    # A guest may keep its secrets only from those who are not to move.
    assert varies != isinstance(variant.rules(), OpenGame) or not variant.is_own
    # An open game goes on from its true state, so once is enough.
    for now in decisions[:: -len(decisions) // 5] if varies else decisions[-1:]:
        played_out(next(imagined(now, now.to_move[0], rng)), rng)
