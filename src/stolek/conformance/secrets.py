"""Changing what a seat cannot see changes nothing that it is sent."""

from collections.abc import Sequence
from random import Random

from stolek.conformance.playouts import Variant, playout, random_step, sampled, sent_bytes
from stolek.core.game import OpenGame
from stolek.core.moment import Moment


def onlookers(now: Moment) -> list[tuple[int | None, list[int]]]:
    """Each seat, and a spectator, with the seats that their device holds."""
    return [(None, []), *((seat, [seat]) for seat in range(now.game.players))]


def assert_guessed_secrets_change_nothing(moments: Sequence[Moment]) -> None:
    rng, secrets = Random(0), 0
    for now in sampled(moments, count=6):
        for seat, held in onlookers(now):
            guess = now.game.imagine(now.view(seat), seat, rng)
            if guess != now.state:
                secrets += 1
                twin = Moment(
                    now.game,
                    guess,
                    now.courtesies,
                    now.origin,
                    now.previous,
                    now.actor,
                    now.action,
                    now.events,
                )
                assert twin.view(seat) == now.view(seat)
                assert sent_bytes(twin, held) == sent_bytes(now, held)
                if seat is None:
                    everyone = range(now.game.players)
                    assert sent_bytes(twin, everyone) == sent_bytes(now, everyone)
    assert bool(secrets) != isinstance(moments[0].game, OpenGame)


def assert_unseen_steps_change_nothing(moments: Sequence[Moment]) -> None:
    """Does not trust the view: when two steps look alike to a seat, so must all that follows from them."""
    rng = Random(0)
    for now in sampled(moments, count=6)[1:]:
        assert now.previous
        others = {random_step(now.previous, rng) for _ in range(12)} - {now.step}
        twins = map(now.previous.after, sorted(others))
        for twin in [twin for twin in twins if twin.actor == now.actor][:4]:
            for seat, held in onlookers(now):
                if (seat is None or seat != now.actor) and twin.events_seen_by(seat) == now.events_seen_by(
                    seat
                ):
                    assert twin.view(seat) == now.view(seat), f"{seat} can tell {twin.step} from {now.step}"
                    assert sent_bytes(twin, held) == sent_bytes(now, held)


def check_secrets_hold(variant: Variant) -> None:
    moments = playout(variant)
    assert_guessed_secrets_change_nothing(moments)
    if not isinstance(moments[0].game, OpenGame):
        assert_unseen_steps_change_nothing(moments)
