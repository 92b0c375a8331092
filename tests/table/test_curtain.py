"""At a shared screen, a hand is open only while its owner is the one asked."""

import pytest

from stolek.core.game import has_curtain
from stolek.games import game_ids, rules_of

GAMES = [
    game for game in game_ids() if has_curtain(rules_of(game)()) and not rules_of(game).about.own_screens
]


def looks(frame):
    return {(node["key"], node.get("look")) for node in frame["scene"]["nodes"]}


def lift(screen):
    """Gives what only the hand's owner is shown."""
    covered = screen.sees(lambda frame: "curtain" in frame and "halted" not in frame)
    screen.send(type="lift", seat=covered["curtain"]["seat"])
    secrets = looks(screen.sees(lambda frame: "curtain" not in frame)) - looks(covered)
    assert secrets
    return secrets


@pytest.fixture(params=GAMES)
def shared(world, request):
    screen = world.client().lay(request.param, "here", "here")
    screen.secrets = lift(screen)
    return screen


def test_the_games_with_a_curtain_are_found():
    assert {"animazoo", "owls", "trezors"} <= set(GAMES)


def test_its_player_can_lower_it(shared):
    shared.act("cover")
    assert not looks(shared.until("frame")) & shared.secrets
    assert ("cover", None) not in shared.offered
    assert lift(shared) == shared.secrets


def test_it_is_down_during_a_pause_and_after_it(shared):
    shared.act("pause")
    assert not looks(shared.sees(lambda frame: frame.get("paused"))) & shared.secrets
    shared.send(type="lift", seat=shared.frame["curtain"]["seat"])
    assert not looks(shared.until("frame")) & shared.secrets
    shared.act("resume")
    assert not looks(shared.sees(lambda frame: "paused" not in frame)) & shared.secrets
    assert lift(shared) == shared.secrets


def test_it_is_down_from_when_the_other_asks_to_move_to_a_phone_until_it_is_lifted(shared, world):
    mine = next(seat for seat, line in enumerate(shared.frame["seats"]) if line.get("active"))
    shared.act("move", 1 - mine)
    code = shared.until("invited")["code"]
    assert not looks(shared.frame) & shared.secrets
    assert world.client().http.post(f"/j/{code}").status_code == 303
    alone = shared.sees(lambda frame: not frame["seats"][1 - mine].get("mine"))
    assert (alone["curtain"]["seat"], looks(alone) & shared.secrets) == (mine, set())
    lift(shared)
    assert shared.frame["scene"]["gestures"]


@pytest.mark.game("owls")
def test_it_is_down_while_another_device_asks_something(world):
    shared = world.client().lay("owls", "here", "here", "phone")
    phone = world.client().join(shared)
    secrets = lift(shared)
    phone.act("last-round")
    assert not looks(shared.sees(lambda frame: frame.get("question"))) & secrets


@pytest.mark.game("owls")
def test_it_is_down_while_the_opponent_answers_an_undo(world):
    shared = world.client().lay("owls", "here", "here")
    lift(shared)
    gesture = shared.frame["scene"]["gestures"][0]
    shared.move(gesture["seat"], *gesture["moves"])
    world.wait(10)
    shared.come_back()
    secrets = lift(shared)
    shared.act("undo")
    assert not looks(shared.sees(lambda frame: frame.get("question"))) & secrets
