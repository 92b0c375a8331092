"""Nobody sees a secret and then takes the look back.

`Game.uncovers` is not trusted: each step is taken again in states that a seat could not have told from
the real one, and what the seat then sees is compared.
"""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from stolek.conformance.playouts import frame, random_game, variants
from stolek.core.errors import IllegalMove
from stolek.core.game import OpenGame
from stolek.core.moment import Moment
from stolek.core.outside import Deal
from stolek.games import game_ids, rules_of
from stolek.games.cards._shared.decks import without
from stolek.games.cards.geomemorix.deck import ROUND_CARDS
from stolek.games.cards.kent.rules import DECK
from stolek.table.model.undo import has_undo
from tests.games.playing import after

WORLDS = 6
WITH_SECRETS = [game for game in game_ids() if not issubclass(rules_of(game), OpenGame)]
WITH_UNDO = [game for game in WITH_SECRETS if has_undo(rules_of(game)())]


def again(now, state):
    """The step that led to `now`, taken in another state. None if it is impossible there."""
    world = Moment(now.game, state, now.previous.courtesies)
    deal = world.chance
    if isinstance(deal, Deal) and deal.cards == len(deal.pile):
        # However often all the cards are drawn, they are the same ones.
        return world.after_outcome(" ".join(sorted(deal.pile)))
    with suppress(IllegalMove):
        return world.after(now.step)
    return None


def sight(now, seat):
    return now and (now.view(seat), now.events_seen_by(seat))


def steps_in_worlds(game_id, thorough):
    """For each step and seat: the step in the real state, and in those that the seat may imagine."""
    for variant in islice(variants(game_id), None if thorough else 1):
        for seed in range(3 if thorough else 1):
            game, rng = variant.rules(), Random(f"{variant} {seed}")
            for now in random_game(game, rng)[1:]:
                for seat in range(game.players):
                    guesses = [game.imagine(now.previous.view(seat), seat, rng) for _world in range(WORLDS)]
                    worlds = [again(now, state) for state in guesses]
                    # Chance would draw other cards, so it is no news that these could be drawn.
                    possible = [world for world in worlds if world or not now.previous.chance]
                    yield now, seat, again(now, now.previous.state), possible


def uncovers(now, seat):
    return now.game.uncovers(now.previous.state, now.state, seat)


@pytest.mark.parametrize("thorough", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", WITH_UNDO)
def test_a_step_whose_sight_depends_on_a_secret_uncovers_it(game, thorough):
    looks = 0
    for now, seat, real, worlds in steps_in_worlds(game, thorough):
        alike = [world for world in worlds if sight(world, seat) == sight(real, seat)]
        if len(alike) < len(worlds):
            looks += 1
            assert uncovers(now, seat), f"Seat {seat} has a free look at step {now.count}: {now.step}"
        told = {uncovers(world, seat) for world in alike} - {uncovers(real, seat)}
        assert not told, f"The offer of an undo tells seat {seat} a secret at step {now.count}: {now.step}"
    assert looks


OWLS = "* red-blue green-white red-white red-yellow green-blue blue-white red-green"
ZOO = (
    "* omnivore omnivore herbivore carnivore carnivore herbivore,"
    "* omnivore carnivore herbivore, * turtle owl panda"
)
FOOD_TAKEN = f"{ZOO}, 0 take 0, 0 take 2, * herbivore carnivore"
SHAPES = f"* {' '.join(ROUND_CARDS)}"
KENT_CARDS = "7c 7d 7h ks  2c 2d 9h jc  qh qs qc 5c  ah ad 4s 6h  7s qd 3c 10d"
KENT = f"0 signal wink, 1 signal yawn, * {KENT_CARDS} {' '.join(without(DECK, KENT_CARDS.split()))}"


@pytest.mark.parametrize(
    ("game", "steps", "offered"),
    [
        ("owls", f"{OWLS}, 0 play red-blue 0", True),
        ("owls", f"{OWLS}, 0 play red-blue 0, 0 done, * yellow-purple", True),
        ("owls", f"{OWLS}, 0 play red-blue 0, 0 done, * yellow-purple, 1 play red-yellow 2", False),
        ("animazoo", f"{ZOO}, 0 take pile, * carnivore", True),
        ("animazoo", f"{FOOD_TAKEN}, 1 take 0", True),
        ("animazoo", f"{FOOD_TAKEN}, 1 catch owl", False),
        ("geomemorix", f"{SHAPES}, 0 draw, * star", True),
        ("geomemorix", f"{SHAPES}, 0 draw, * star, 0 flip 0", False),
        ("kent", "0 signal wink", True),
        ("kent", f"{KENT}, 0 swap ks 7s, 1 ready", True),
        ("kent", f"{KENT}, 0 swap ks 7s, 1 swap jc qd", False),
        ("kent", f"{KENT}, 0 swap ks 7s, 1 gesture grin", False),
        ("kent", f"{KENT}, 0 swap ks 7s, * timeout", False),
        ("kent", f"{KENT}, 0 stop-kent grin", False),
        ("kent", f"{KENT}, 0 kent", False),
    ],
    ids=lambda value: value.rpartition(", ")[2][:24] if isinstance(value, str) else None,
)
def test_a_slip_can_be_taken_back_until_it_has_shown_something(game, steps, offered):
    now = after(game, steps, players=rules_of(game).about.min_players)._now
    assert ("undo" in [offer.action for offer in frame(now, [0]).offers]) == offered


@pytest.mark.game("trezors")
def test_opened_chests_cannot_be_closed_again_by_an_undo(world):
    person = world.client().lay("trezors", "here", "easy")
    person.on_turn()
    person.move(0, "pick coin")
    opened = person.sees(lambda frame: frame.get("race"))
    assert ("undo", None) not in person.offered
    assert person.request(type="act", action="undo")["type"] == "refused"
    assert person.frame["step"] >= opened["step"]
